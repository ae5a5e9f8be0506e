//! LDS and the memory families, against fixed bytes.

use isa_amdgpu::ds::Ds;
use isa_amdgpu::ds::operands::{DsOffset, Gds};
use isa_amdgpu::ds::shapes::Load;
use isa_amdgpu::isa_core::{Cause, Processor, Role};
use isa_amdgpu::memory::operands::*;
use isa_amdgpu::memory::shapes::*;
use isa_amdgpu::memory::{Flat, Smem};
use isa_amdgpu::operand::{Scalar, Vgpr};
use isa_amdgpu::{Decoder, Gfx, Instruction, InstructionSet, Typed};

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

#[track_caller]
fn both_ways(gfx: Gfx, text: &str, code: &str) {
    let bytes = Instruction::assemble(gfx, text).unwrap();
    assert_eq!(hex(&bytes), code);
    let decoded = Decoder::new(gfx, &bytes).next().unwrap().unwrap().instruction;
    assert_eq!(decoded.display(gfx).to_string(), text);
    assert_eq!(decoded, Instruction::parse(gfx, text).unwrap());
}

#[track_caller]
fn refusal(gfx: Gfx, text: &str) -> Cause {
    Instruction::assemble(gfx, text).unwrap_err().cause()
}

/// The names of the registers that have a role, in order.
fn registers(gfx: Gfx, text: &str, has_role: fn(Role) -> bool) -> String {
    let mut names = Vec::new();
    let instruction = Instruction::parse(gfx, text).unwrap().untyped(gfx).unwrap();
    instruction.registers(|register, role, _| names.extend(has_role(role).then_some(register.name())));
    names.join(" ")
}

#[test]
fn a_data_share_load_has_each_generations_name_and_bits() {
    let load =
        Ds::DsReadB32(Load { vdst: Vgpr(1).into(), addr: Vgpr(2).into(), offset: DsOffset(16), gds: Gds(false) });
    assert_eq!(hex(&load.encode(Gfx::Gfx900).unwrap()), "10006cd802000001");
    assert_eq!(hex(&load.encode(Gfx::Gfx1100).unwrap()), "1000d8d802000001");
    assert_eq!(load.display(Gfx::Gfx1100).to_string(), "ds_load_b32 v1, v2 offset:16");
}

#[test]
fn the_data_share_reads_m0_up_to_gfx8_and_with_gds() {
    assert_eq!(registers(Gfx::Gfx803, "ds_write_b32 v1, v2", Role::reads), "v1 v2 exec_lo exec_hi m0");
    assert_eq!(registers(Gfx::Gfx900, "ds_write_b32 v1, v2", Role::reads), "v1 v2 exec_lo exec_hi");
    assert_eq!(registers(Gfx::Gfx900, "ds_write_b32 v1, v2 gds", Role::reads), "v1 v2 m0 exec_lo exec_hi");
}

#[test]
fn swizzles_print_by_pattern() {
    both_ways(Gfx::Gfx1010, "ds_swizzle_b32 v8, v2 offset:swizzle(QUAD_PERM,0,1,2,3)", "e480d4d802000008");
    both_ways(Gfx::Gfx1010, "ds_swizzle_b32 v8, v2 offset:swizzle(BITMASK_PERM,\"01pip\")", "0709d4d802000008");
    both_ways(Gfx::Gfx900, "ds_swizzle_b32 v1, v2 offset:swizzle(BROADCAST,32,1)", "20007ad802000001");
}

#[test]
fn data_is_all_in_vector_or_all_in_accumulation_registers() {
    both_ways(Gfx::Gfx90a, "ds_permute_b32 a2, v5, a35", "00007cda05230002");
    assert!(Instruction::assemble(Gfx::Gfx90a, "ds_permute_b32 a2, v5, v35").is_err());
    assert!(Instruction::assemble(Gfx::Gfx908, "ds_permute_b32 a2, v5, a35").is_err());
}

#[test]
fn atomics_are_twins_of_their_returning_forms() {
    let twin = |text| Instruction::parse(Gfx::Gfx900, text).unwrap().operation().twin().map(|it| it.name());
    assert_eq!(twin("ds_add_u32 v1, v2"), Some("DS_ADD_RTN_U32"));
    assert_eq!(twin("global_atomic_add_x2 v[0:1], v2, v[4:5], s[0:1] glc"), Some("GLOBAL_ATOMIC_ADD_X2"));
    assert_eq!(twin("buffer_atomic_smin v1, off, s[4:7], 0"), Some("BUFFER_ATOMIC_SMIN_RTN"));
    assert_eq!(twin("ds_wrxchg_rtn_b32 v0, v1, v2"), None);
}

#[test]
fn a_returning_atomic_keeps_its_meaning_on_gfx12() {
    let add = Instruction::parse(Gfx::Gfx900, "global_atomic_add v1, v2, v3, s[4:5] glc").unwrap();
    assert_eq!(add.display(Gfx::Gfx1201).to_string(), "global_atomic_add_u32 v1, v2, v3, s[4:5] th:TH_ATOMIC_RETURN");
    assert_eq!(hex(&add.encode(Gfx::Gfx1201).unwrap()), "04400dee0100900102000000");
}

#[test]
fn a_scalar_offset_is_in_bytes_on_every_generation() {
    let (sdata, sbase) = (Scalar::Sgpr(1).into(), Scalar::Sgpr(2).into());
    let load = Smem::SLoadDword(ScalarLoad { sdata, sbase, offset: 0x400.into(), cache: Cache::DEFAULT });
    assert_eq!(load.display(Gfx::Gfx704).to_string(), "s_load_dword s1, s[2:3], 0x100");
    assert_eq!(hex(&load.encode(Gfx::Gfx704).unwrap()), "ff8200c000010000");
    assert_eq!(hex(&load.encode(Gfx::Gfx900).unwrap()), "410002c000040000");
    assert_eq!(load.encode(Gfx::Gfx600).unwrap_err().cause(), Cause::OutOfRange { min: 0, max: 0xff });
    both_ways(Gfx::Gfx900, "s_load_dword s1, s[2:3], s5 offset:0x0", "414002c00000000a");
}

#[test]
fn a_global_address_is_a_pair_only_without_a_base() {
    let (vdst, vaddr) = (Vgpr(1).into(), Vgpr(2).into());
    let load = FlatLoad { vdst, vaddr, saddr: GlobalBase::OFF, offset: AddressOffset(-1), cache: Cache::DEFAULT };
    let text = |load| Flat::GlobalLoadDword(load).display(Gfx::Gfx900).to_string();
    assert_eq!(text(load), "global_load_dword v1, v[2:3], off offset:-1");
    assert_eq!(text(FlatLoad { saddr: Scalar::Sgpr(4).into(), ..load }), "global_load_dword v1, v2, s[4:5] offset:-1");
    assert_eq!(hex(&Flat::GlobalLoadDword(load).encode(Gfx::Gfx1201).unwrap()), "7c0005ee0100000002ffffff");
    assert!(Instruction::assemble(Gfx::Gfx900, "global_load_dword v1, v2, off").is_err());
}

#[test]
fn scratch_modes_depend_on_the_processor() {
    both_ways(Gfx::Gfx1030, "scratch_load_dword v1, off, off", "004030dc00007f01");
    both_ways(Gfx::Gfx1030, "scratch_load_dword v1, v2, off", "004030dc02007d01");
    both_ways(Gfx::Gfx942, "scratch_load_dword v1, v2, s4", "006050dc02000401");
    assert!(Instruction::assemble(Gfx::Gfx1030, "scratch_load_dword v1, v2, s4").is_err());
    assert!(Instruction::assemble(Gfx::Gfx900, "scratch_load_dword v1, off, off").is_err());
}

#[test]
fn offsets_that_do_not_fit_are_refused() {
    let range = |min, max| Cause::OutOfRange { min, max };
    assert_eq!(refusal(Gfx::Gfx900, "buffer_load_dword v1, off, s[4:7], 0 offset:4096"), range(0, 4095));
    assert_eq!(refusal(Gfx::Gfx1030, "flat_load_dword v1, v[2:3] offset:2048"), range(0, 2047));
    assert_eq!(refusal(Gfx::Gfx803, "flat_load_dword v1, v[2:3] offset:4"), range(0, 0));
    assert_eq!(refusal(Gfx::Gfx1100, "global_load_b32 v1, v[2:3], off offset:-4097"), range(-4096, 4095));
    assert_eq!(refusal(Gfx::Gfx900, "s_load_dword s1, s[2:3], 0x100000"), range(-0x10_0000, 0xf_ffff));
}

#[test]
fn cache_policies_go_by_each_generations_names() {
    both_ways(Gfx::Gfx90a, "global_load_dword a1, v2, s[4:5] glc slc", "008053dc02008401");
    both_ways(Gfx::Gfx942, "global_load_dword a1, v2, s[4:5] sc0 nt sc1", "008053de02008401");
    both_ways(Gfx::Gfx1201, "s_load_b32 s1, s[2:3], 0x4 th:TH_LOAD_BYPASS scope:SCOPE_SYS", "4100e0f5040000f8");
}

#[test]
fn an_element_format_keeps_its_meaning_across_generations() {
    let text = "tbuffer_load_format_x v1, off, s[4:7], s3 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_FLOAT]";
    both_ways(Gfx::Gfx803, text, "0000a0eb00010103");
    let load = Instruction::parse(Gfx::Gfx803, text).unwrap();
    assert!(load.display(Gfx::Gfx1100).to_string().ends_with("format:[BUF_FMT_32_FLOAT]"));
    assert_eq!(hex(&load.encode(Gfx::Gfx1100).unwrap()), "0000b0e800010103");
}

#[test]
fn image_operands_follow_from_the_modifiers() {
    let text = "image_sample_d v0, [v1, v2, v3, v4, v5, v6], s[8:15], s[4:7] dmask:0x1 dim:SQ_RSRC_IMG_2D";
    both_ways(Gfx::Gfx1030, text, "0c0188f0010022000203040506000000");
    assert!(Instruction::assemble(Gfx::Gfx1030, &text.replace("2D", "3D")).is_err());
    assert!(Instruction::assemble(Gfx::Gfx1030, &text.replace("0x1", "0x3")).is_err());
    let text = "image_load v[0:2], v4, s[8:15] dmask:0x7 dim:1D tfe d16";
    assert_eq!(registers(Gfx::Gfx1100, text, Role::writes), "v0 v1 v2");
}

#[test]
fn a_compressed_export_reads_two_registers() {
    both_ways(Gfx::Gfx1010, "exp mrt1 v1, v1, v2, v2 compr vm", "1f1400f801020000");
    both_ways(Gfx::Gfx1201, "export mrt1 v1, v2, off, v4 done", "1b0800f801020004");
    assert!(Instruction::assemble(Gfx::Gfx1010, "exp mrt1 v1, v2, v3, v4 compr").is_err());
}

#[test]
fn a_compressed_export_takes_whole_registers() {
    let bytes = Instruction::assemble(Gfx::Gfx900, "exp mrt0 v1, off, v2, off compr").unwrap();
    assert_eq!(hex(&bytes), "0f0400c401020000");
    assert!(Instruction::assemble(Gfx::Gfx900, "exp mrt0 off, v1, off, off compr").is_err());
}

#[test]
fn every_temporal_hint_has_a_name_that_reads_back() {
    both_ways(Gfx::Gfx1201, "global_load_b32 v1, v2, s[4:5] th:TH_LOAD_RESERVED", "040005ee0100700002000000");
    both_ways(Gfx::Gfx1201, "global_atomic_add_u32 v2, v0, s[4:5] th:TH_ATOMIC_CASCADE_RT", "04400dee0000400002000000");
    let returning = "global_atomic_add_u32 v1, v2, v0, s[4:5] th:TH_ATOMIC_CASCADE_RT_RETURN";
    both_ways(Gfx::Gfx1201, returning, "04400dee0100500002000000");
}

#[test]
fn whatever_decodes_encodes_to_the_same_bytes() {
    let mut state = 0x2545_f491_4f6c_dd1d_u64;
    let mut random = move || {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        (state >> 24) as u8
    };
    for &gfx in Gfx::ALL {
        let mut count = 0;
        for _ in 0..2000 {
            let mut bytes: [u8; 20] = std::array::from_fn(|_| random());
            bytes[3] |= 0xc0;
            let Some(Ok(decoded)) = Decoder::new(gfx, &bytes).next() else { continue };
            let text = decoded.instruction.display(gfx).to_string();
            assert_eq!(decoded.encode(gfx).as_deref(), Ok(decoded.bytes), "{gfx:?}: {text}");
            decoded.instruction.untyped(gfx).unwrap().registers(|it, _, _| assert_ne!(it.name(), "?", "{text}"));
            count += 1;
        }
        assert!(count > 100, "only {count} words decode on {gfx:?}");
    }
}

#[test]
fn an_image_access_without_a_dim_does_not_move_to_gfx10() {
    let load = Instruction::parse(Gfx::Gfx900, "image_load v0, v4, s[8:15] dmask:0x1").unwrap();
    assert_eq!(hex(&load.encode(Gfx::Gfx803).unwrap()), "000100f004000200");
    assert!(load.encode(Gfx::Gfx1010).is_err());
}
