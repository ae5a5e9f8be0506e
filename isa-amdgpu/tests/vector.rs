//! The vector ALU, through its typed values and its text.

use isa_amdgpu::operand::{Place, Scalar, Vgpr};
use isa_amdgpu::vector::operands::{Clamp, Omod};
use isa_amdgpu::vector::shapes::Binary;
use isa_amdgpu::vector::{Float, Form};
use isa_amdgpu::{Decoder, Gfx, Instruction, InstructionSet, Typed};

fn printed(gfx: Gfx, text: &str) -> String {
    Instruction::parse(gfx, text).unwrap().display(gfx).to_string()
}

fn refusal(gfx: Gfx, text: &str) -> String {
    Instruction::assemble(gfx, text).unwrap_err().to_string()
}

#[test]
fn one_value_takes_each_generations_opcode() {
    let src1 = isa_amdgpu::operand::VSrc::from(Scalar::Sgpr(2));
    let form = Form::E64 { clamp: Clamp(true), omod: Omod::None };
    let src0 = isa_amdgpu::operand::Src0::from(Vgpr(1)).negated();
    let add = Float::VAddF32(Binary { vdst: Vgpr(0).into(), src0, src1, form });
    assert_eq!(*add.encode(Gfx::Gfx900).unwrap(), [0x00, 0x80, 0x01, 0xd1, 0x01, 0x05, 0x00, 0x20]);
    assert_eq!(*add.encode(Gfx::Gfx1100).unwrap(), [0x00, 0x80, 0x03, 0xd5, 0x01, 0x05, 0x00, 0x20]);
}

#[test]
fn operands_match_alike_in_every_form() {
    for text in ["v_add_f32 v0, v7, v2", "v_add_f32 v0, -v7, v2", "v_add_f32 v0, v7, v2 row_shl:1"] {
        let Ok(Instruction::Float(Float::VAddF32(add))) = Instruction::parse(Gfx::Gfx900, text) else {
            panic!("{text}")
        };
        assert_eq!(add.src0.place(), Place::Vgpr(7));
    }
}

#[test]
fn the_shortest_form_that_fits_is_taken() {
    assert_eq!(printed(Gfx::Gfx900, "v_add_f32 v0, s1, v2"), "v_add_f32_e32 v0, s1, v2");
    assert_eq!(printed(Gfx::Gfx900, "v_add_f32 v0, v1, s2"), "v_add_f32_e64 v0, v1, s2");
    assert_eq!(
        printed(Gfx::Gfx1100, "v_add_f16 v0.h, v200.l, v2.l"),
        "v_add_f16_e64 v0.h, v200.l, v2.l op_sel:[0,0,1]"
    );
}

#[test]
fn the_constant_bus_widens_on_gfx10() {
    assert!(refusal(Gfx::Gfx900, "v_add_f32 v0, s1, s2").contains("constant bus"));
    assert_eq!(printed(Gfx::Gfx1030, "v_add_f32 v0, s1, s2"), "v_add_f32_e64 v0, s1, s2");
    assert!(refusal(Gfx::Gfx1030, "v_fma_f32 v0, s1, s2, s3").contains("constant bus"));
}

#[test]
fn a_carry_cannot_be_left_out_where_its_name_also_means_no_carry() {
    assert!(Instruction::parse(Gfx::Gfx803, "v_add_u32 v1, v2, v3").is_err());
    assert_eq!(printed(Gfx::Gfx900, "v_add_co_u32 v1, v2, v3"), "v_add_co_u32_e32 v1, vcc, v2, v3");
}

#[test]
fn a_pair_needs_different_banks() {
    assert!(refusal(Gfx::Gfx1100, "v_dual_mul_f32 v0, v0, v2 :: v_dual_mul_f32 v1, v4, v3").contains("same bank"));
    assert!(refusal(Gfx::Gfx1100, "v_dual_mul_f32 v0, v0, v2 :: v_dual_mul_f32 v2, v1, v3").contains("even"));
}

#[test]
fn a_matrix_that_runs_past_the_last_register_is_no_instruction() {
    let bytes = [0xaa, 0x05, 0x42, 0xcc, 0xd2, 0xdd, 0xe7, 0x8f];
    assert!(Decoder::new(Gfx::Gfx1100, &bytes).next().unwrap().is_err());
}

#[test]
fn a_dot_product_on_cdna3_takes_no_selection_of_halves() {
    let text = "v_dot2_f32_f16 v7, v1, v2, v3 op_sel_hi:[0,0,0]";
    assert_eq!(printed(Gfx::Gfx90a, text), text);
    assert!(refusal(Gfx::Gfx942, text).contains("no selection of halves"));
}

#[test]
fn an_operation_without_a_result_takes_no_clamp() {
    assert!(Instruction::assemble(Gfx::Gfx900, "v_nop clamp").is_err());
}

#[test]
fn two_minus_signs_cancel_where_neither_can_be_a_modifier() {
    assert_eq!(printed(Gfx::Gfx900, "v_mov_b32 v0, --1"), "v_mov_b32_e32 v0, 1");
    assert_eq!(refusal(Gfx::Gfx900, "v_add_f32 v0, --1, v0"), "`src0`: write `neg(-1)` to negate a negative number");
}
