//! Operands as an emulator reads them.

use isa_amdgpu::Gfx::{self, *};
use isa_amdgpu::operand::data::*;
use isa_amdgpu::operand::{Scalar, Src0, Vgpr};
use isa_amdgpu::scalar::Sopp;
use isa_amdgpu::scalar::operands::{Delay, DelayAlu, DepCtr, Dependency};
use isa_amdgpu::vector::operands::{Dpp8Lanes, DppControl, Omod, Select, Unused};
use isa_amdgpu::vector::{Float, Form, Interpolate, Packed};
use isa_amdgpu::{Instruction, InstructionSet, Typed};

fn form(gfx: Gfx, modifiers: &str) -> Form {
    match Instruction::parse(gfx, &format!("v_add_f32 v0, v1, v2 {modifiers}")).unwrap() {
        Instruction::Float(Float::VAddF32(add)) => add.form,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_constant_has_the_bits_of_its_operands_type() {
    assert_eq!(Src0::<F16>::from(Scalar::One).constant_bits(Gfx900), Some(0x3c00));
    assert_eq!(Src0::<Bf16>::from(Scalar::One).constant_bits(Gfx1100), Some(0x3f80));
    assert_eq!(Src0::<B32>::from(Scalar::One).constant_bits(Gfx900), Some(0x3f80_0000));
    assert_eq!(Src0::<LowF16>::from(Scalar::One).constant_bits(Gfx1200), Some(0x3c00));
    assert_eq!(Src0::<F64>::float(1.5).unwrap().constant_bits(Gfx900), Some(1.5f64.to_bits()));
    assert_eq!(Src0::<B16>::from(-2).constant_bits(Gfx900), Some(0xfffe));
    assert_eq!(Src0::<B32>::from(-2).constant_bits(Gfx900), Some(0xffff_fffe));
    assert_eq!(Src0::<B64>::from(-2).constant_bits(Gfx900), Some(u64::MAX - 1));
    assert_eq!(Src0::<B32>::from(Vgpr(3)).constant_bits(Gfx900), None);
    let factor = Src0::<Narrowed<PkF16, SplatF16>>::from(Scalar::Two);
    assert_eq!([factor.constant_bits(Gfx1030), factor.constant_bits(Gfx1100)], [Some(0x4000), Some(0x4000_4000)]);
}

#[test]
fn abs_and_neg_work_on_the_sign_bit_of_the_type() {
    assert_eq!(Src0::<F16>::from(Vgpr(0)).negated().apply_sign(0x3c00), 0xbc00);
    assert_eq!(Src0::<F32>::from(Vgpr(0)).absolute().apply_sign(0xbf80_0000), 0x3f80_0000);
    assert_eq!(Src0::<F64>::from(Vgpr(0)).absolute().negated().apply_sign(1), 1 << 63 | 1);
}

#[test]
fn every_form_tells_its_modifiers() {
    for (gfx, text, clamp, omod, source) in [
        (Gfx900, "", false, Omod::None, None),
        (Gfx900, "clamp div:2", true, Omod::Half, None),
        (Gfx900, "clamp mul:2 src0_sel:WORD_1", true, Omod::Times2, None),
        (Gfx900, "row_mirror", false, Omod::None, Some(14)),
        (Gfx1100, "dpp8:[7,6,5,4,3,2,1,0]", false, Omod::None, Some(6)),
        (Gfx1100, "clamp mul:4 row_shl:2", true, Omod::Times4, Some(3)),
        (Gfx1100, "clamp dpp8:[0,5,0,0,0,0,0,0]", true, Omod::None, Some(5)),
    ] {
        let form = form(gfx, text);
        assert_eq!((form.clamp(), form.omod(), form.dpp().and_then(|dpp| dpp.source_lane(1))), (clamp, omod, source));
    }
    assert_eq!(form(Gfx900, "src1_sel:BYTE_2").sdwa().map(|sdwa| sdwa.src1_sel), Some(Select::Byte(2)));
    assert_eq!([Omod::None, Omod::Times2, Omod::Times4, Omod::Half].map(Omod::factor), [1.0, 2.0, 4.0, 0.5]);

    let mixed = Instruction::parse(Gfx1100, "v_fma_mix_f32 v0, v1, v2, v3 row_share:3 bank_mask:0x2 fi:1");
    let Ok(Instruction::Packed(Packed::VFmaMixF32(mixed))) = mixed else { panic!("{mixed:?}") };
    let dpp = mixed.form.dpp().unwrap();
    assert_eq!(
        (dpp.source_lane(20), dpp.writes(20), dpp.writes(24), dpp.fetches_inactive),
        (Some(19), true, false, true)
    );

    let step = Instruction::parse(Gfx900, "v_interp_p1_f32 v0, v1, attr0.x clamp mul:2");
    let Ok(Instruction::Interpolate(Interpolate::VInterpP1F32 { form, .. })) = step else { panic!("{step:?}") };
    assert_eq!((form.clamp(), form.omod()), (true, Omod::Times2));
}

#[test]
fn each_dpp_control_names_its_lanes() {
    use DppControl::*;
    for (control, sources) in [
        (QuadPerm(0b00_01_10_11), [Some(3), Some(12), Some(18), Some(60)]),
        (RowShl(2), [Some(2), None, Some(19), None]),
        (RowShr(2), [None, Some(13), None, Some(61)]),
        (RowRor(2), [Some(14), Some(13), Some(31), Some(61)]),
        (WaveShl, [Some(1), Some(16), Some(18), None]),
        (WaveRol, [Some(1), Some(16), Some(18), Some(0)]),
        (WaveShr, [None, Some(14), Some(16), Some(62)]),
        (WaveRor, [Some(63), Some(14), Some(16), Some(62)]),
        (RowMirror, [Some(15), Some(0), Some(30), Some(48)]),
        (RowHalfMirror, [Some(7), Some(8), Some(22), Some(56)]),
        (RowBcast15, [None, None, Some(15), Some(47)]),
        (RowBcast31, [None, None, None, Some(31)]),
        (RowShare(5), [Some(5), Some(5), Some(21), Some(53)]),
        (RowXmask(3), [Some(3), Some(12), Some(18), Some(60)]),
    ] {
        assert_eq!([0, 15, 17, 63].map(|lane| control.source_lane(lane)), sources, "{control:?}");
    }
    assert_eq!(Dpp8Lanes(0o0000_0050).source_lane(9), 13);
}

#[test]
fn a_selection_takes_and_places_its_bits() {
    assert_eq!([Select::Byte(3), Select::Word(0), Select::Dword].map(Select::bits), [24..32, 0..16, 0..32]);
    assert_eq!([false, true].map(|sign| Select::Word(1).extract(0x8001_0002, sign)), [0x8001, 0xffff_8001]);
    let placed =
        [Unused::Pad, Unused::SignExtend, Unused::Preserve].map(|it| Select::Byte(1).insert(0x180, 0x1122_3344, it));
    assert_eq!(placed, [0x8000, 0xffff_8000, 0x1122_8044]);
    assert_eq!(Select::Dword.insert(7, u32::MAX, Unused::Preserve), 7);
}

#[test]
fn a_delay_has_typed_fields() {
    let text = "s_delay_alu instid0(TRANS32_DEP_2) | instskip(SKIP_1) | instid1(SALU_CYCLE_3)";
    let imm = DelayAlu::new(Delay::Transcendental(2), 2, Delay::SaluCycles(3)).unwrap();
    assert_eq!((imm, Instruction::parse(Gfx1100, text)), (DelayAlu(0x5a6), Ok(Sopp::SDelayAlu { imm }.into())));
    assert_eq!(
        (imm.first(), imm.skip(), imm.second()),
        (Some(Delay::Transcendental(2)), Some(2), Some(Delay::SaluCycles(3)))
    );
    assert_eq!(
        (DelayAlu(0x7f).first(), DelayAlu(0x7f).skip(), DelayAlu(0x7f).second()),
        (None, None, Some(Delay::None))
    );
    assert_eq!(DelayAlu::new(Delay::Valu(5), 0, Delay::None), None);
    assert_eq!(DelayAlu::new(Delay::Valu(4), 6, Delay::None), None);
}

#[test]
fn a_dependency_counter_is_read_and_set_by_name() {
    let counters = DepCtr::NONE.with(Dependency::VaVdst, 3).and_then(|it| it.with(Dependency::VmVsrc, 0)).unwrap();
    let text = Sopp::SWaitcntDepctr { counters }.display(Gfx1100).to_string();
    assert_eq!(text, "s_waitcnt_depctr depctr_va_vdst(3) depctr_vm_vsrc(0)");
    assert_eq!([Dependency::VaVdst, Dependency::SaSdst].map(|it| counters.count(it)), [Some(3), None]);
    assert_eq!(DepCtr::NONE.with(Dependency::VaVcc, 2), None);
}

#[test]
fn a_pair_is_two_ordinary_operations() {
    let halves = [
        ("fmac_f32 D, A, B", "v_fmac_f32_e32 D, A, B"),
        ("fmaak_f32 D, A, B, 0x1234", "v_fmaak_f32 D, A, B, 0x1234"),
        ("fmamk_f32 D, A, 0x1234, B", "v_fmamk_f32 D, A, 0x1234, B"),
        ("mul_f32 D, A, B", "v_mul_f32_e32 D, A, B"),
        ("add_f32 D, A, B", "v_add_f32_e32 D, A, B"),
        ("sub_f32 D, A, B", "v_sub_f32_e32 D, A, B"),
        ("subrev_f32 D, A, B", "v_subrev_f32_e32 D, A, B"),
        ("mul_dx9_zero_f32 D, A, B", "v_mul_dx9_zero_f32_e32 D, A, B"),
        ("mov_b32 D, 0x1234", "v_mov_b32_e32 D, 0x1234"),
        ("cndmask_b32 D, A, B", "v_cndmask_b32_e32 D, A, B, vcc_lo"),
        ("max_f32 D, A, B", "v_max_f32_e32 D, A, B"),
        ("min_f32 D, A, B", "v_min_f32_e32 D, A, B"),
        ("dot2acc_f32_f16 D, A, B", "v_dot2_f32_f16 D, A, B, D"),
        ("dot2acc_f32_bf16 D, A, B", "v_dot2_f32_bf16 D, A, B, D"),
        ("add_nc_u32 D, A, B", "v_add_nc_u32_e32 D, A, B"),
        ("lshlrev_b32 D, A, B", "v_lshlrev_b32_e32 D, A, B"),
        ("and_b32 D, A, B", "v_and_b32_e32 D, A, B"),
    ];
    let even = |text: &str| text.replace('D', "v0").replace('A', "v2").replace('B', "v4");
    let odd = |text: &str| text.replace('D', "v1").replace('A', "v3").replace('B', "v5");
    for (first, second) in halves[..14].iter().flat_map(|first| halves.iter().map(move |second| (first, second))) {
        let text = format!("v_dual_{} :: v_dual_{}", even(first.0), odd(second.0));
        let Ok(Instruction::Dual(pair)) = Instruction::parse(Gfx1100, &text) else { panic!("{text}") };
        assert_eq!(pair.split().map(|half| half.display(Gfx1100).to_string()), [even(first.1), odd(second.1)]);
        assert!(pair.split().iter().all(|half| half.encode(Gfx1200).is_ok()), "{text}");
    }
}

#[test]
fn every_processor_has_an_id_of_its_own() {
    use isa_amdgpu::{Feature, Processor};
    for &gfx in Gfx::ALL {
        let target = isa_amdgpu::Target::from(gfx);
        let numbers = (0..=255).filter(|&number| Gfx::from_elf(number, 0, 0) == Some(target));
        assert_eq!(numbers.count(), 1, "{gfx} needs `facts(Id(..))`");
        let [major, minor, stepping] = gfx.version();
        assert!(target.has(Feature::Generic) || gfx.name() == format!("gfx{major}{minor:x}{stepping:x}"), "{gfx}");
    }
}
