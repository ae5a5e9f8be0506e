//! An instruction set that is defined with attributes gets the assembler and the builder with no code of its own.

use isa_asm::{Assembler, Builder, Diagnostics, Format, Instructions};
use isa_core::{format, isa, isa_set, operand, subtargets};

#[subtargets(key = rev, unit = 16)]
enum Toy {
    #[target("1")]
    Toy1,
}

#[operand(Toy, bits = 4, register = 32)]
#[code(0..=15, "r{}")]
struct Reg(u8);

#[operand(Toy, bits = 8)]
struct Byte(u8);

#[operand(Toy, bits = 8, signed, scale = 2, relative)]
struct Distance(i16);

#[operand(Toy, bits = 8, scale = 4, relative, from = 4, align = 4)]
struct Pool(u16);

#[format(Toy)]
#[layout(bits = "op:4 reg:4 value:8")]
struct short {}

#[isa(Toy)]
enum Basic {
    #[short(op = 1)]
    Load { reg: Reg, value: Byte },
    #[short(op = 2)]
    #[flags(Branch)]
    Loop { reg: Reg, value: Distance },
    #[short(op = 3)]
    Fetch { reg: Reg, value: Pool },
}

#[isa_set(Toy)]
enum Instruction {
    Basic(Basic),
}

const LOAD: Basic = Basic::Load { reg: Reg(3), value: Byte(7) };
const LOOP: Basic = Basic::Loop { reg: Reg(3), value: Distance(0) };

fn assemble(source: &str) -> Result<Vec<u8>, Diagnostics> {
    let assembler = Assembler::new(Instructions::<Instruction>::new(Toy::Toy1)).format(Format::Binary);
    assembler.assemble("toy.s", source).map(|assembly| assembly.bytes)
}

#[test]
fn operands_take_symbols_and_labels() {
    let source = "n = 3\ntop: load r1, n * 2\nload r2, end - top\nloop r1, top; loop r1, end\nend:";
    assert_eq!(assemble(source).unwrap(), [6, 0x11, 8, 0x12, 0xfe, 0x21, 1, 0x21]);
}

#[test]
fn a_distance_may_count_from_an_aligned_address() {
    assert_eq!(assemble("fetch r1, pool; fetch r2, pool; .zero 4; pool:").unwrap()[..4], [1, 0x31, 1, 0x32]);
    assert!(assemble(".zero 2; fetch r1, odd; .zero 6; odd:").is_err());
}

#[test]
fn errors_point_into_the_instruction() {
    let errors = assemble("lod r1, 1\nload r1, 256\nloop r1, far\n.zero 300\nfar: load r1, far").unwrap_err();
    let marked = errors.iter().map(|error| error.place.as_ref().map(|place| &place.text[place.range.clone()]).unwrap());
    assert_eq!(marked.collect::<Vec<_>>(), ["lod", "256", "loop r1, far", "load r1, far"]);
    assert_eq!(errors[0].help.as_deref(), Some("did you mean `load`?"));
    assert_eq!(errors[2].message, "cannot reach a target 302 bytes away");
}

#[test]
fn the_builder_points_branches_at_labels() {
    let mut code = Builder::<Instruction>::new(Toy::Toy1);
    let (top, end) = (code.label(), code.label());
    code.bind(top).unwrap();
    code.branch(LOOP, end).unwrap();
    code.push(LOAD).unwrap();
    code.branch(LOOP, top).unwrap();
    code.bind(end).unwrap();
    assert_eq!(code.finish(0).unwrap(), [3, 0x23, 7, 0x13, 0xfe, 0x23]);
}

#[test]
fn the_builder_pads_branches_of_a_faulty_length() {
    let mut code = Builder::<Instruction>::new(Toy::Toy1)
        .with_branch_padding(|distance| if distance == 4 { &[0, 0] } else { &[] });
    let end = code.label();
    code.branch(LOOP, end).unwrap();
    code.push(LOAD).unwrap();
    code.bind(end).unwrap();
    assert_eq!(code.finish(0).unwrap(), [3, 0x23, 0, 0, 7, 0x13]);
}

#[test]
fn the_builder_refuses_misused_labels() {
    let mut code = Builder::<Instruction>::new(Toy::Toy1);
    let (bound, unbound) = (code.label(), code.label());
    code.bind(bound).unwrap();
    assert!(code.bind(bound).unwrap_err().to_string().contains("already bound"));
    assert!(code.branch(LOAD, bound).unwrap_err().to_string().contains("no operand for a label"));
    code.branch(LOOP, unbound).unwrap();
    assert!(code.finish(0).unwrap_err().to_string().contains("never bound"));
}
