//! A back end for an instruction set of one's own, under an IR of one's own.

use isa_core::codegen::{Constant, Expansion, Ir, Node, Selector, Storage, Type};
use isa_core::{Cause, Subtarget, Typed};
use toy::*;

#[isa(Toy)]
#[data(i32)]
#[rustfmt::skip]
enum Ops {
    #[rrr(op = 1)] #[select(add(ra, rb))]
    Add(Binary),
    #[rrr(op = 2)] #[tied(rd)] #[select(add(rd, mul(ra, rb)), rev = "2")]
    Mac(Binary),
    #[rrr(op = 3)] #[select(mul(ra, rb))]
    Mul(Binary),
    #[rri(op = 1)] #[tied(rd)] #[flags(Commutable)] #[select(target.mix(rd, #imm))]
    Mix { rd: Reg, imm: Byte },
    #[rrr(op = 4)] #[tied(rd)] #[fixed(rb = 0)] #[select(or(rd, ra))]
    Or { rd: Reg, ra: Reg },
    #[rrr(op = 5)] #[tied(rd)] #[fixed(rb = 0)] #[flags(Commutable)] #[select(xor(rd, ra))]
    Xor { rd: Reg, ra: Reg },
    #[rri(op = 2)]
    Set { rd: Reg, imm: Byte },
    #[pseudo] #[outputs(rd)] #[select(shl(ra, 1))] #[expand(Ops::Add(Binary { rd, ra, rb: ra }))]
    Double { rd: Reg, ra: Reg },
    #[pseudo] #[outputs(rd)] #[expand(Ops::Forever { rd })]
    Forever { rd: Reg },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct R(u8);

impl Storage for R {
    fn parse(name: &str, target: &Subtarget) -> Option<Self> {
        Reg::CODES.named(name, target).map(|raw| R(raw as u8))
    }

    fn holding(self, ty: Type, _: &Subtarget) -> Option<Self> {
        (ty == Type::I32).then_some(self)
    }

    fn operand(self, class: &str, _: u16) -> Option<u64> {
        (class == "Reg").then_some(self.0.into())
    }

    fn copy_from(self, source: Self, _: Type, out: &mut Expansion<'_>) -> Result<(), Error> {
        out.push(Ops::Set { rd: Reg(self.0), imm: Byte(0) })?;
        out.push(Ops::Add(Binary { rd: Reg(self.0), ra: Reg(self.0), rb: Reg(source.0) }))
    }

    fn load(self, value: Constant, _: Type, out: &mut Expansion<'_>) -> Result<(), Error> {
        let Constant::Integer(byte @ 0..=255) = value else {
            return Err(Cause::OutOfRange { min: 0, max: 255 }.into());
        };
        out.push(Ops::Set { rd: Reg(self.0), imm: Byte(byte as u8) })
    }
}

/// Operands are the indices of other rows.
enum Row {
    Argument(u8),
    Number(i32),
    Binary(&'static str, [usize; 2]),
}

struct Program<'a>(&'a [Row]);

impl Ir for Program<'_> {
    type Value = usize;
    type Register = R;

    fn node(&self, value: usize) -> Node<'_, R> {
        match self.0[value] {
            Row::Argument(number) => Node::Register(R(number)),
            Row::Number(number) => Node::Integer(number.into()),
            Row::Binary(name, _) => Node::Operation { name, ty: Some(Type::I32), from: None, operands: 2 },
        }
    }

    fn operand(&self, value: usize, index: usize) -> usize {
        if let Row::Binary(_, operands) = self.0[value] { operands[index] } else { value }
    }
}

#[rustfmt::skip]
const PROGRAM: Program<'_> = Program(&[
    Row::Argument(1), Row::Argument(2), Row::Number(1),
    Row::Binary("shl", [0, 2]), Row::Binary("mul", [0, 1]), Row::Binary("add", [4, 3]),
    Row::Binary("target.mix", [2, 5]), Row::Binary("add", [7, 7]),
    Row::Argument(0), Row::Binary("or", [0, 8]), Row::Binary("xor", [0, 8]),
]);

fn select(toy: Toy, root: usize) -> Result<String, String> {
    let mut lines = Vec::new();
    let result = Selector::new::<Ops>(toy, &[R(9)]).select(&PROGRAM, root, Some(R(0)), |it| lines.push(it.to_string()));
    result.map(|_| lines.join("; ")).map_err(|error| error.to_string())
}

#[test]
fn patterns_follow_the_processor_and_pseudos_expand() {
    assert_eq!(select(Toy::Toy1, 5).unwrap(), "mul r0, r1, r2; add r9, r1, r1; add r0, r0, r9");
    assert_eq!(select(Toy::Toy2, 6).unwrap(), "add r0, r1, r1; mac r0, r1, r2; mix r0, 1");
}

#[test]
fn sources_trade_places_only_with_the_flag() {
    assert_eq!(select(Toy::Toy1, 10).unwrap(), "xor r0, r1");
    assert_eq!(select(Toy::Toy1, 9).unwrap(), "set r9, 0; add r9, r9, r1; or r9, r0; set r0, 0; add r0, r0, r9");
}

#[test]
fn cycles_end_at_the_limits() {
    assert_eq!(
        select(Toy::Toy1, 7).unwrap_err(),
        "cannot select 7: a tree has at most 4096 nodes, and nests at most 64 deep"
    );
    let error = Ops::Forever { rd: Reg(0) }.expand(Toy::Toy1, &[R(9)], |_| {}).unwrap_err();
    assert_eq!(error.to_string(), "`FOREVER`: expansions nest at most 8 deep");
}

#[test]
fn selection_allocates_nothing() {
    let selector = Selector::new::<Ops>(Toy::Toy2, &[R(9)]);
    let counts = allocation_counter::measure(|| assert!(selector.select(&PROGRAM, 6, Some(R(0)), |_| {}).is_ok()));
    assert_eq!(counts.count_total, 0);
}
