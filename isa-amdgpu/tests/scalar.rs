//! The scalar ALU, at the edges of its operands.

use isa_amdgpu::isa_core::Cause;
use isa_amdgpu::scalar::Sopp;
use isa_amdgpu::scalar::operands::GprIndexMode;
use isa_amdgpu::{Decoder, Gfx, Instruction, InstructionSet, Typed};

#[test]
fn a_comparison_of_halves_takes_a_16_bit_literal() {
    let assemble = |constant| Instruction::assemble(Gfx::Gfx1201, &format!("s_cmp_ge_f16 {constant}, 0"));
    assert_eq!(*assemble("0x3e00").unwrap(), [0xff, 0x80, 0x56, 0xbf, 0x00, 0x3e, 0, 0]);
    assert_eq!(assemble("0x12345").unwrap_err().cause(), Cause::OutOfRange { min: -0x8000, max: 0xffff });
    assert!(assemble("1.5").is_err());
}

#[test]
fn a_half_is_never_written_as_a_wider_float() {
    let assemble = |constant| Instruction::assemble(Gfx::Gfx1201, &format!("s_ceil_f16 s0, {constant}"));
    assert_eq!(*assemble("0.5").unwrap(), [0xf0, 0x6b, 0x80, 0xbe]);
    assert_eq!(*assemble("0x3e00").unwrap(), [0xff, 0x6b, 0x80, 0xbe, 0x00, 0x3e, 0, 0]);
    let refusal = assemble("1.5").unwrap_err().to_string();
    assert_eq!(refusal, "`src0`: write this 16-bit float as its bits, such as 0x3e00 for 1.5");
}

#[test]
fn an_index_mode_has_four_bits() {
    assert!(Decoder::new(Gfx::Gfx900, &[0x0f, 0x00, 0x9d, 0xbf]).next().unwrap().is_ok());
    assert!(Decoder::new(Gfx::Gfx900, &[0x1f, 0x00, 0x9d, 0xbf]).next().unwrap().is_err());
    let built = Sopp::SSetGprIdxMode { mode: GprIndexMode(16) }.encode(Gfx::Gfx900);
    assert_eq!(built.unwrap_err().cause(), Cause::OutOfRange { min: 0, max: 15 });
}
