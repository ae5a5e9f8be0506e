//! A crate of its own adds to a shipped instruction set, or takes only a part of it.

use isa_amdgpu::define::*;
use isa_amdgpu::scalar::{Sop2, Sopp};
use isa_asm::{Assembler, Format};
use isa_core::{Decoder, InstructionSet, Typed};

#[isa(Gfx)]
enum Custom {
    /// Averages two unsigned words.
    #[sop2(op = 0x5f, gfx = "9..")]
    SAvgU32 { sdst: SDst32, src0: SSrc32, src1: SSrc32 },
}

#[isa_set(Gfx)]
enum Extended {
    Shipped(isa_amdgpu::Instruction),
    Custom(Custom),
}

#[isa_set(Gfx)]
enum Control {
    Sopp(Sopp),
}

const AVERAGE: [u8; 4] = [0x01, 0x85, 0x80, 0xaf];
const ADD: [u8; 4] = [0x01, 0x85, 0x00, 0x80];

#[test]
fn one_decoder_reads_both_sets() {
    let code = [AVERAGE, ADD].concat();
    let all: Vec<Extended> = Decoder::new(Gfx::Gfx900, &code).map(|it| it.unwrap().instruction).collect();
    assert!(matches!(all[0], Extended::Custom(Custom::SAvgU32 { .. })));
    assert!(matches!(all[1], Extended::Shipped(isa_amdgpu::Instruction::Sop2(Sop2::SAddU32 { .. }))));
    assert_eq!(all[0].display(Gfx::Gfx900).to_string(), "s_avg_u32 s0, s1, 5");
    assert!(isa_amdgpu::Decoder::new(Gfx::Gfx900, &AVERAGE).next().unwrap().is_err());
}

#[test]
fn one_assembler_takes_both_sets() {
    let source =
        "top: s_avg_u32 s0, s1, 5\n .byte .amdgcn.next_free_sgpr, 0, 0, 0\n s_add_u32 s0, s1, 5\n s_branch top";
    let target = isa_amdgpu::asm::Amdgpu::<Extended>::for_set(Gfx::Gfx900);
    let assembly = Assembler::new(target).format(Format::Binary).assemble("both.s", source).unwrap();
    assert_eq!(assembly.bytes, [AVERAGE, [2, 0, 0, 0], ADD, [0xfc, 0xff, 0x82, 0xbf]].concat());
}

#[test]
fn an_added_instruction_exists_only_where_it_says() {
    let error = Extended::assemble(Gfx::Gfx803, "s_avg_u32 s0, s1, 5").unwrap_err();
    assert!(error.to_string().starts_with("`s_avg_u32` is not available on gfx803"), "{error}");
}

#[test]
fn a_set_may_hold_only_some_of_the_shipped_families() {
    assert_eq!(*Control::assemble(Gfx::Gfx900, "s_endpgm").unwrap(), [0x00, 0x00, 0x81, 0xbf]);
    assert!(Decoder::<Control>::new(Gfx::Gfx900, &ADD).next().unwrap().is_err());
}
