//! What gfx1250 and gfx1251 add: 64-bit literals, pairs of three words, and more than 256 vector registers.

use isa_amdgpu::Gfx::{self, Gfx900, Gfx950, Gfx1100, Gfx1201, Gfx1250, Gfx1251};
use isa_amdgpu::isa_core::{Operand, Text, Untyped};
use isa_amdgpu::operand::{Place, SSrc32, SSrc64, Scalar};
use isa_amdgpu::scalar::Sop1;
use isa_amdgpu::vector::VgprMsb;
use isa_amdgpu::{Decoder, Feature, Instruction, InstructionSet, Target, Typed};

fn hex(gfx: Gfx, text: &str) -> String {
    Instruction::assemble(gfx, text).unwrap().iter().map(|byte| format!("{byte:02x}")).collect()
}

fn refusal(gfx: Gfx, text: &str) -> String {
    Instruction::assemble(gfx, text).unwrap_err().to_string()
}

fn untyped(gfx: Gfx, text: &str) -> Untyped {
    Instruction::parse(gfx, text).unwrap().untyped(gfx).unwrap()
}

#[test]
fn a_number_takes_the_shortest_literal_that_holds_it() {
    for (text, bytes) in [
        ("s_mov_b64 s[0:1], 0x7fffffff", "ff0180beffffff7f"),
        ("s_mov_b64 s[0:1], 0x80000000", "fe0180be0000008000000000"),
        ("s_mov_b64 s[0:1], -17", "fe0180beefffffffffffffff"),
        ("s_mov_b64 s[0:1], lit64(1)", "fe0180be0100000000000000"),
        ("v_ceil_f64 v[0:1], 0x1234567800000000", "ff30007e78563412"),
        ("v_add_f64 v[0:1], |1.1|, v[0:1]", "fe0000049a9999999999f13f"),
        ("v_mov_b64_e64 v[0:1], 0x80000000", "00009dd5ff00000000000080"),
        ("v_fmaak_f64 v[0:1], 1.5, v[0:1], 1.5", "fe000048000000000000f83f"),
    ] {
        assert_eq!(hex(Gfx1250, text), bytes, "{text}");
    }
    assert!(refusal(Gfx1250, "v_ceil_f64_e64 v[0:1], 1.1").contains("lower half"));
    assert!(refusal(Gfx1250, "s_add_nc_u64 s[0:1], 0x1234, lit64(0x1234)").contains("one literal"));
}

#[test]
fn the_text_of_a_literal_keeps_its_width_and_bits() {
    let values = [0, 1, 0x1234, 1 << 31, 0x1_2345_6789, 0x3ff0 << 48, 0x3ff8 << 48, u64::MAX - 16, u64::MAX];
    // `s_mov_b64`, `v_ceil_f64` and `v_fmaak_f64` with 64 bits, and the first two with 32.
    for (word, size) in [(0xbe80_01fe_u32, 8), (0x7e00_30fe, 8), (0x4800_00fe, 8), (0xbe80_01ff, 4), (0x7e00_30ff, 4)] {
        for value in values {
            let bytes = [&word.to_le_bytes(), &value.to_le_bytes()[..size]].concat();
            let instruction = Decoder::new(Gfx1250, &bytes).next().unwrap().unwrap().instruction;
            assert_eq!(*instruction.encode(Gfx1250).unwrap(), *bytes);
            let text = instruction.display(Gfx1250).to_string();
            assert_eq!(*Instruction::assemble(Gfx1250, &text).unwrap(), *bytes, "{text}");
        }
    }
}

#[test]
fn a_wide_literal_is_never_cut() {
    let (sdst, place) = (Scalar::Sgpr(0), Place::Literal64(0x1_2345_6789));
    let src0 = SSrc64::new(place);
    assert_eq!((src0.place(), src0.constant_bits(Gfx1250)), (place, Some(0x1_2345_6789)));
    assert!(Sop1::SMovB64 { sdst: sdst.into(), src0 }.encode(Gfx1201).is_err());
    assert!(Sop1::SMovB32 { sdst: sdst.into(), src0: SSrc32::new(place) }.encode(Gfx1250).is_err());
    assert!(Sop1::SMovB64 { sdst: sdst.into(), src0: SSrc64::from_raw(src0.to_raw()) }.encode(Gfx1250).is_err());
}

#[test]
fn a_pair_takes_three_words_only_where_two_cannot_serve() {
    let size = |text| hex(Gfx1250, text).len() / 8;
    assert_eq!(size("v_dual_add_f32 v0, v1, v2 :: v_dual_add_f32 v1, v1, v2"), 2);
    assert_eq!(size("v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v2, v2"), 3);
    assert_eq!(size("v_dual_add_f32 v1, neg(1.0), v0 :: v_dual_add_f32 v4, v2, v3"), 3);
    assert!(refusal(Gfx1250, "v_dual_add_f64 v[0:1], v[0:1], v[2:3] :: v_dual_add_f32 v2, v5, v0").contains("bank"));
    assert!(
        refusal(Gfx1250, "v_dual_add_f64 v[0:1], v[0:1], v[2:3] :: v_dual_add_f32 v1, v2, v0")
            .contains("same register")
    );
}

#[test]
fn a_pair_of_three_words_splits_with_its_modifiers() {
    let text = "v_dual_fma_f64 v[0:1], -v[0:1], v[2:3], v[4:5] :: v_dual_cndmask_b32 v2, v2, -v0, s3";
    let Ok(Instruction::WideDual(pair)) = Instruction::parse(Gfx1250, text) else { panic!("{text}") };
    let halves = pair.split().map(|half| half.display(Gfx1250).to_string());
    assert_eq!(halves, ["v_fma_f64 v[0:1], -v[0:1], v[2:3], v[4:5]", "v_cndmask_b32_e64 v2, v2, -v0, s3"]);
}

#[test]
fn only_gfx1251_has_dpp_on_doubles() {
    assert_eq!(hex(Gfx1251, "v_add_f64 v[0:1], v[0:1], v[0:1] row_share:1"), "fa000004005101ff");
    assert!(Instruction::parse(Gfx1250, "v_add_f64 v[0:1], v[0:1], v[0:1] row_share:1").is_err());
    assert!(refusal(Gfx1251, "v_mul_lo_u32 v0, v0, v0 row_shl:1").contains("row_share"));
}

#[test]
fn waves_have_32_lanes() {
    assert!(Target::from(Gfx1250).with(Feature::Wave64, true).is_err());
    assert!(Target::from(Gfx1250).with_attributes("+wavefrontsize32").is_ok());
}

#[test]
fn older_processors_do_not_take_a_new_product_for_packed_arithmetic() {
    let bytes =
        Instruction::assemble(Gfx1250, "v_wmma_f32_16x16x128_fp8_fp8 v[0:7], v[0:15], v[0:15], v[0:7]").unwrap();
    assert!(Decoder::new(Gfx1201, &bytes).next().unwrap().is_err());
}

#[test]
fn upper_bits_go_by_an_operands_place() {
    let msb = VgprMsb::default().after(&untyped(Gfx1250, "s_set_vgpr_msb 0x1f9"));
    for annotated in [
        "v_fma_f32 v1 /*v769*/, -v2 /*v258*/, |v3 /*v515*/|, v4 /*v772*/",
        "v_add_f16_e32 v1.h /*v769.h*/, s2, v3.l /*v515.l*/",
        "v_fmamk_f32 v1 /*v769*/, v2 /*v258*/, 0x1234, v3 /*v771*/",
        "v_dual_mov_b32 v1 /*v769*/, s2 :: v_dual_fmamk_f32 v4 /*v772*/, v5 /*v261*/, 0x1234, v6 /*v774*/",
        "ds_store_2addr_b32 v1 /*v257*/, v2 /*v514*/, v3 /*v771*/",
        "global_store_b32 v[2:3] /*v[258:259]*/, v4 /*v516*/, off",
        "buffer_store_b32 v1 /*v769*/, v2 /*v258*/, s[0:3], s0 offen",
        "v_wmma_ld_scale_paired_b32 v0, v0",
    ] {
        let plain: String = annotated.split(" /*").map(|part| part.split_once("*/").map_or(part, |it| it.1)).collect();
        let mut text = Text::new();
        msb.print(&untyped(Gfx1250, &plain), &mut text);
        assert_eq!(text.as_str(), annotated);
    }
    let mut names = Vec::new();
    msb.registers(&untyped(Gfx1250, "ds_load_b96 v[0:2], v1"), |register, _, _| names.push(register.name()));
    assert_eq!(names, ["v768", "v769", "v770", "v257", "exec_lo"]);
}

#[test]
fn upper_bits_follow_a_write_to_mode() {
    let after = |gfx, operands| VgprMsb(0x41).after(&untyped(gfx, &format!("s_setreg_imm32_b32 {operands}"))).0;
    for (operands, on_gfx1250, on_gfx1251) in [
        ("hwreg(HW_REG_MODE), 0x1b000", 0xc6, 0xc6),
        ("hwreg(HW_REG_MODE, 0, 4), 0x2003", 0x80, 0x41),
        ("hwreg(HW_REG_MODE, 14, 2), 3", 0, 0x43),
        ("hwreg(HW_REG_STATUS), 0xff000", 0x41, 0x41),
    ] {
        assert_eq!([after(Gfx1250, operands), after(Gfx1251, operands)], [on_gfx1250, on_gfx1251], "{operands}");
    }
}

#[test]
fn a_tuple_runs_on_past_v255() {
    let text = "ds_load_b128 v[254:257], v1";
    let mut names = Vec::new();
    untyped(Gfx1250, text).registers(|register, role, _| names.extend(role.writes().then(|| register.name())));
    assert_eq!(names, ["v254", "v255", "v256", "v257"]);
    assert!(Instruction::parse(Gfx1201, text).is_err());
}

#[test]
fn what_means_something_else_does_not_move() {
    let moves = |from, text, to: Gfx| untyped(from, text).on(to).and_then(|it| it.encode()).is_ok();
    for (from, text, to) in [
        (Gfx1250, "s_mov_b64 s[0:1], 0x80000000", Gfx1201),
        (Gfx1250, "s_set_vgpr_msb 1", Gfx1201),
        (Gfx1250, "global_load_b32 v0, v0, s[0:1] scale_offset", Gfx1201),
        (Gfx1250, "global_load_b32 v0, v0, s[0:1] scale_offset", Gfx1100),
        (Gfx1250, "v_cvt_f32_fp8 v0, v0 clamp", Gfx950),
        (Gfx1250, "s_getreg_b32 s0, hwreg(HW_REG_MODE, 12, 8)", Gfx1201),
        (Gfx1250, "s_mov_b32 s0, ttmp6", Gfx1201),
        (Gfx1201, "s_mov_b64 s[0:1], src_private_base", Gfx1250),
        (Gfx1201, "v_add_f64 v[1:2], v[0:1], v[0:1]", Gfx1250),
        (Gfx900, "v_cmp_eq_u32 vcc, v0, v1", Gfx1250),
    ] {
        assert!(!moves(from, text, to), "`{text}` from {from} to {to}");
    }
    assert!(moves(Gfx1250, "s_getreg_b32 s0, hwreg(HW_REG_MODE, 0, 4)", Gfx1201));
    assert!(moves(Gfx1250, "global_load_b32 v0, v0, s[0:1] scope:SCOPE_SYS", Gfx1100));
}

#[test]
fn sext_is_never_dropped() {
    for (gfx, text) in [
        (Gfx1250, "v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 sext(v3), 1"),
        (Gfx1250, "v_dual_fma_f32 v71, v69, -v82, v54 :: v_dual_mov_b32 sext(v84), 60"),
        (Gfx1250, "scratch_load_b32 v13, sext(v23), s14"),
        (Gfx1250, "s_load_b32 s8, s[2:3], sext(s4)"),
        (Gfx900, "exp mrt0 sext(v0), off, off, off"),
        (Gfx900, "image_load v0, sext(v1), s[0:7] dmask:1"),
    ] {
        assert!(Instruction::parse(gfx, &text.replace("sext(", "").replace(')', "")).is_ok(), "{text}");
        assert!(Instruction::parse(gfx, text).is_err(), "{text}");
    }
}

#[test]
fn a_bf16_literal_shows_all_its_bits() {
    let bytes = [0xff, 0xf6, 0x5e, 0x7f, 0xfc, 0xb1, 0xf5, 0x27];
    let decoded = Decoder::new(Gfx1250, &bytes).next().unwrap().unwrap();
    assert_eq!(decoded.instruction.display(Gfx1250).to_string(), "v_rsq_bf16_e32 v47.h, 0x27f5b1fc");
}
