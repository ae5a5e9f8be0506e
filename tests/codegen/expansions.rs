use isa_amdgpu::Gfx::{self, *};
use isa_core::codegen::Storage;
use isa_core::{Cause, Flags, InstructionSet, Target, Typed};
use isa_msa::Mips;

fn expand<I: InstructionSet, R: Storage>(on: I::Processor, text: &str, scratch: &[&str]) -> Result<String, String> {
    let scratch: Vec<R> = scratch.iter().map(|name| R::parse(name, &Target::from(on)).unwrap()).collect();
    let mut lines = Vec::new();
    let result = I::parse(on, text).unwrap().expand(on, &scratch, |real| lines.push(real.to_string()));
    assert!(result.is_ok() || lines.is_empty(), "a failure emitted {lines:?}");
    result.map(|()| lines.join("; ")).map_err(|error| error.to_string())
}

fn amdgpu(gfx: Gfx, text: &str, scratch: &[&str]) -> Result<String, String> {
    expand::<isa_amdgpu::Instruction, isa_amdgpu::AnyRegister>(gfx, text, scratch)
}

/// LLVM 22 gives the same instructions for each of these.
#[test]
#[rustfmt::skip]
fn amdgpu_pseudos_expand_as_in_llvm() {
    let cases = [
        (Gfx900, "si_spill_s64_save s[8:9], v0, 0", "v_writelane_b32 v0, s8, 0; v_writelane_b32 v0, s9, 1"),
        (Gfx900, "si_spill_s64_restore s[10:11], v0, 2", "v_readlane_b32 s10, v0, 2; v_readlane_b32 s11, v0, 3"),
        (Gfx900, "s_mov_b64_imm_pseudo s[0:1], -3", "s_mov_b64 s[0:1], -3"),
        (Gfx900, "s_mov_b64_imm_pseudo s[0:1], 0xffffffff", "s_mov_b64 s[0:1], 0xffffffff"),
        (Gfx900, "s_mov_b64_imm_pseudo s[0:1], 0x3ff0000000000000", "s_mov_b64 s[0:1], 1.0"),
        (Gfx1201, "s_mov_b64_imm_pseudo s[0:1], -100", "s_mov_b32 s0, 0xffffff9c; s_mov_b32 s1, -1"),
        (Gfx900, "s_mov_b64_imm_pseudo s[0:1], 0x123456789abcdef", "s_mov_b32 s0, 0x89abcdef; s_mov_b32 s1, 0x1234567"),
        (Gfx900, "v_mov_b64_pseudo v[0:1], -3", "v_mov_b32_e32 v0, -3; v_mov_b32_e32 v1, -1"),
        (Gfx942, "v_mov_b64_pseudo v[0:1], 100000", "v_mov_b64_e32 v[0:1], 0x186a0"),
        (Gfx900, "s_add_u64_pseudo s[0:1], s[4:5], s[8:9]", "s_add_u32 s0, s4, s8; s_addc_u32 s1, s5, s9"),
        (Gfx900, "s_sub_u64_pseudo s[0:1], s[4:5], s[8:9]", "s_sub_u32 s0, s4, s8; s_subb_u32 s1, s5, s9"),
        (Gfx1201, "s_add_u64_pseudo s[0:1], s[4:5], s[8:9]", "s_add_nc_u64 s[0:1], s[4:5], s[8:9]"),
        (Gfx942, "v_add_u64_pseudo v[0:1], v[4:5], v[8:9]", "v_lshl_add_u64 v[0:1], v[4:5], 0, v[8:9]"),
        (Gfx803, "s_get_fpmode s0", "s_getreg_b32 s0, hwreg(HW_REG_MODE, 0, 19); s_and_b32 s0, 0x7f3ff, s0"),
        (Gfx900, "s_get_fpmode s0", "s_getreg_b32 s0, hwreg(HW_REG_MODE, 0, 24); s_and_b32 s0, 0x87f3ff, s0"),
        (Gfx1030, "s_setreg_b32_mode hwreg(HW_REG_MODE, 0, 4), s0", "s_setreg_b32 hwreg(HW_REG_MODE, 0, 4), s0"),
        (Gfx1030, "s_setreg_imm32_b32_mode 0x1801, 3", "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 4), 3"),
        (Gfx1010, "s_cbranch_scc0_pad_s_nop 64", "s_cbranch_scc0 64; s_nop 0"),
    ];
    for (gfx, pseudo, reals) in cases {
        assert_eq!(amdgpu(gfx, pseudo, &[]).as_deref(), Ok(reals), "{gfx}");
    }
}

#[test]
fn a_marked_instruction_expands_to_the_plain_one() {
    let mut count = 0;
    for operation in isa_amdgpu::pseudo::ScalarPseudo::operations() {
        let name = operation.name().to_lowercase();
        let marks = [("_term", ""), ("_soft", ""), ("_pad_s_nop", "; s_nop 0")];
        let Some((plain, after)) = marks.iter().find_map(|it| Some((name.strip_suffix(it.0)?, it.1))) else { continue };
        let gfx = if operation.processors().contains(&Target::from(Gfx1030)) { Gfx1030 } else { Gfx1201 };
        let operand = |it: isa_core::OperandDescription| match (it.class(), it.width()) {
            ("Waitcnt", _) => "vmcnt(1)".to_owned(),
            (_, Some(32)) => format!("s{}", it.index()),
            (_, Some(_)) => format!("s[{}:{}]", 2 * it.index(), 2 * it.index() + 1),
            (class, None) => if class == "Simm16" { "0x2" } else { "2" }.to_owned(),
        };
        let operands = operation.encodings().next().unwrap().operands().map(operand).collect::<Vec<_>>().join(", ");
        assert_eq!(amdgpu(gfx, &format!("{name} {operands}"), &[]), Ok(format!("{plain} {operands}{after}")));
        count += 1;
    }
    assert_eq!(count, 31);
}

#[test]
fn a_spill_takes_a_lane_for_each_register() {
    for words in [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 32] {
        let operands = format!("s[4:{}], v7, 3", 3 + words);
        let lines = |line: fn(u32) -> String| Ok((0..words).map(line).collect::<Vec<_>>().join("; "));
        let save = amdgpu(Gfx900, &format!("si_spill_s{}_save {operands}", 32 * words), &[]);
        assert_eq!(save, lines(|at| format!("v_writelane_b32 v7, s{}, {}", 4 + at, 3 + at)));
        let restore = amdgpu(Gfx900, &format!("si_spill_s{}_restore {operands}", 32 * words), &[]);
        assert_eq!(restore, lines(|at| format!("v_readlane_b32 s{}, v7, {}", 4 + at, 3 + at)));
    }
    let past_the_wave = amdgpu(Gfx1100, "si_spill_s64_save s[0:1], v0, 31", &[]);
    assert_eq!(past_the_wave.unwrap_err(), "`lane`: the value must be from 0 to 30");
}

#[test]
fn setting_the_float_mode_keeps_the_other_bits() {
    let reals = "s_getreg_b32 s5, hwreg(HW_REG_MODE, 0, 19); s_xor_b32 s5, s5, s4; s_andn2_b32 s5, s5, 0x7f3ff; \
                 s_xor_b32 s5, s5, s4; s_setreg_b32 hwreg(HW_REG_MODE, 0, 19), s5";
    assert_eq!(amdgpu(Gfx803, "s_set_fpmode s4", &["v0", "s4", "s5"]).unwrap(), reals);
    let lacking = "`S_SET_FPMODE`: it needs a scratch register of class ScalarRegister";
    assert_eq!(amdgpu(Gfx803, "s_set_fpmode s4", &["s4"]).unwrap_err(), lacking);
    let other_bits = amdgpu(Gfx900, "s_setreg_b32_mode hwreg(HW_REG_MODE, 8, 4), s0", &[]);
    assert_eq!(other_bits.unwrap_err(), "`hwreg`: expected floating-point bits of MODE");
}

#[test]
fn pairs_that_overlap_go_through_a_scratch_register() {
    let reals = "v_xor_b32_e32 v9, v0, v4; v_xor_b32_e32 v2, v1, v5; v_mov_b32_e32 v1, v9";
    assert_eq!(amdgpu(Gfx900, "v_xor_b64_pseudo v[1:2], v[0:1], v[4:5]", &["v9"]).unwrap(), reals);
}

#[test]
fn a_source_that_is_also_the_destination_is_read_in_time() {
    let on_gfx900 = |text| amdgpu(Gfx900, text, &["v9"]).unwrap();
    assert_eq!(on_gfx900("v_abs_i32_pseudo v0, v0"), "v_sub_u32_e32 v9, 0, v0; v_max_i32_e32 v0, v9, v0");
    assert_eq!(on_gfx900("v_bcnt_b64_pseudo v1, v[0:1]"), "v_bcnt_u32_b32 v9, v0, 0; v_bcnt_u32_b32 v1, v1, v9");
    let reals = "s_mul_i32 s9, s1, s0; s_mul_i32 s8, s0, s1; s_add_i32 s9, s8, s9; s_mul_hi_u32 s8, s0, s0; \
                 s_add_i32 s9, s8, s9; s_mul_i32 s0, s0, s0; s_mov_b32 s1, s9";
    assert_eq!(amdgpu(Gfx900, "s_mul_u64_pseudo s[0:1], s[0:1], s[0:1]", &["s9", "s8"]).unwrap(), reals);
    let reals = "v_bfrev_b32_e32 v9, v1; v_bfrev_b32_e32 v1, v0; v_mov_b32_e32 v0, v9";
    assert_eq!(on_gfx900("v_bfrev_b64_pseudo v[0:1], v[0:1]"), reals);
}

#[test]
fn a_constant_is_split_by_its_64_bit_value() {
    let add = |constant| amdgpu(Gfx900, &format!("s_add_u64_pseudo s[0:1], s[2:3], {constant}"), &[]);
    assert_eq!(add("-5").unwrap(), "s_add_u32 s0, s2, -5; s_addc_u32 s1, s3, -1");
    assert_eq!(add("1000").unwrap(), "s_add_u32 s0, s2, 0x3e8; s_addc_u32 s1, s3, 0");
    assert_eq!(add("1.0").unwrap(), "s_add_u32 s0, s2, 0; s_addc_u32 s1, s3, 0x3ff00000");
    assert_eq!(add("-1000").unwrap_err(), "`S_ADD_U64_PSEUDO`: the value must be from -16 to 2147483647");
}

#[test]
fn msa_pseudos_expand_to_known_sequences() {
    let msa = |text| expand::<isa_msa::Instruction, isa_msa::AnyRegister>(Mips::Mips32r5, text, &["$5", "$2"]);
    assert_eq!(msa("copy_fw_pseudo $f3, $w0, 2").unwrap(), "splati.w $w3, $w0[2]");
    assert_eq!(msa("fill_fw_pseudo $w0, $f1").unwrap(), "splati.w $w0, $w1[0]");
    assert_eq!(msa("insert_fw_pseudo $w0, 1, $f1").unwrap(), "insve.w $w0[1], $w1[0]");
    let rotation = "sll $2, $5, 2; sld.b $w0, $w0[$2]; insert.w $w0[0], $6; negu $2, $2; sld.b $w0, $w0[$2]";
    assert_eq!(msa("insert_w_vidx_pseudo $w0, $5, $6").unwrap(), rotation);
    assert_eq!(msa("snz_w_pseudo $3, $w2").unwrap(), "bnz.w $w2, 12; addiu $3, $zero, 1; addiu $3, $zero, 0");
    assert_eq!(msa("copy_fw_pseudo $f3, $w0, 4").unwrap_err(), "`lane`: the value must be from 0 to 3");
}

#[test]
fn every_pseudo_has_an_expansion_and_no_encoding() {
    let all = isa_amdgpu::Instruction::operations().chain(isa_msa::Instruction::operations());
    for encoding in all.flat_map(|operation| operation.encodings()) {
        assert_eq!(encoding.expansion().is_some(), encoding.flags().contains(Flags::Pseudo), "{encoding:?}");
    }
    let pseudo = isa_amdgpu::Instruction::parse(Gfx900, "s_mov_b32_term s0, 1").unwrap();
    assert_eq!(pseudo.encode(Gfx900).unwrap_err().cause(), Cause::NeedsExpansion);
    assert_eq!(pseudo.description(Gfx900).unwrap().expansion(), Some("Sop1::SMovB32 { sdst, src0 }"));
}
