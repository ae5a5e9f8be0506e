//! What a program learns of an instruction at run time, as types.

use isa_core::*;

#[derive(Debug, PartialEq)]
pub struct Passes(u8);

#[derive(Debug, PartialEq)]
pub struct Lanes(u8);

#[subtargets(key = rev, unit = 16, flags = Flag, registers = Implicit, classes = Class)]
#[target_flags(Privileged, Slow)]
#[registers(CARRY, LINK = Reg(14))]
#[model(Alu(Simple = 1, Multiply = 8))]
pub enum Cpu {
    #[target("1", facts(Lanes(4)))]
    Old,
    #[target("2", extends = Old)]
    New,
    #[target("3", extends = New, facts(Lanes(8)))]
    Newest,
}

#[operand(Cpu, bits = 4, register = 32)]
#[code(0..=15, "r{}")]
pub struct Reg(pub u8);

#[operand(Cpu, bits = 4, signed)]
pub struct Small(pub i8);

#[operand(Cpu, bits = 4, signed, scale = 2, relative, from = 2)]
pub struct Distance(pub i8);

#[operand(Cpu, bits = 1)]
pub enum Condition {
    #[code(0, "eq")]
    Equal,
    #[code(1, "ne")]
    Unequal,
}

#[operand(Cpu, bits = 1)]
pub enum Factor {
    #[code(0, 0.5)]
    Half,
    #[code(1, 2)]
    Twice,
}

#[operand(Cpu, switch = "clamp")]
pub struct Clamp(pub bool);

#[format(Cpu, bits = "op:6 cond/factor clamp rd:4 rs/imm/to:4")]
#[fixed(cond = 0, clamp = 0, rd = 0, ignored)]
#[outputs(rd)]
pub struct short {}

#[isa(Cpu)]
#[fact(Passes(1))]
#[rustfmt::skip]
pub enum Arithmetic {
    #[group(defs(CARRY), sched(Simple))]
    #[short(op = 0)] Add { rd: Reg, imm: Small, clamp: Clamp },
    #[short(op = 1)] #[fact(!Passes)] Scale { rd: Reg, rs: Reg, factor: Factor },
    #[group(sched(Multiply), flags(Slow))]
    #[short(op = 2)] #[fact(Passes(4))] #[fact(Passes(2), rev = "2..")] Multiply { rd: Reg, rs: Reg },
    #[short(op = 3)] #[only(rev = "3")] Divide { rd: Reg, rs: Reg },
}

#[isa(Cpu)]
#[rustfmt::skip]
pub enum Control {
    #[short(op = 4)] #[uses(CARRY)] #[defs(LINK)] #[flags(Privileged, Call)] Call { cond: Condition, to: Distance },
}

#[isa_set(Cpu, operands = names)]
pub enum All {
    Arithmetic(Arithmetic),
    Control(Control),
}

fn untyped(cpu: Cpu, line: &str) -> Untyped {
    All::parse(cpu, line).unwrap().untyped(cpu).unwrap()
}

fn description(line: &str) -> Description {
    untyped(Cpu::Newest, line).description()
}

#[test]
fn flags_registers_and_classes_are_enums() {
    let call = description("call eq, 4");
    assert!(call.has(Flag::Privileged) && !call.has(Flag::Slow));
    assert!(call.reads(Implicit::CARRY) && !call.writes(Implicit::CARRY) && call.writes(Implicit::LINK));
    assert_eq!((call.class::<Class>(), description("divide r1, r2").class()), (None, Some(Class::Multiply)));
    assert_eq!((Flag::from_name("Slow"), Implicit::LINK.name()), (Some(Flag::Slow), "LINK"));
}

#[test]
fn a_group_holds_up_to_the_next_one() {
    let lines = ["add r1, 2", "scale r1, r2, 2", "multiply r1, r2", "divide r1, r2"];
    assert_eq!(lines.map(|line| description(line).writes(Implicit::CARRY)), [true, true, false, false]);
    assert_eq!(lines.map(|line| description(line).has(Flag::Slow)), [false, false, true, true]);
    assert!(All::parse(Cpu::New, "divide r1, r2").is_err());
}

#[test]
fn the_last_fact_of_a_type_counts() {
    let passes = |cpu, line| untyped(cpu, line).description().fact::<Passes>();
    assert_eq!([passes(Cpu::Old, "add r1, 2"), passes(Cpu::Old, "scale r1, r2, 2")], [Some(&Passes(1)), None]);
    assert_eq!([Cpu::Old, Cpu::New].map(|cpu| passes(cpu, "multiply r1, r2").unwrap().0), [4, 2]);
    let lanes = |cpu| Target::from(cpu).fact::<Lanes>().unwrap().0;
    assert_eq!([Cpu::Old, Cpu::New, Cpu::Newest].map(lanes), [4, 4, 8]);
}

#[test]
fn operation_ids_are_dense() {
    let lines = ["add r1, 2", "scale r1, r2, 2", "multiply r1, r2", "divide r1, r2", "call ne, 0"];
    let typed = lines.map(|line| All::parse(Cpu::Newest, line).unwrap().operation_id());
    assert_eq!((typed.map(OperationId::index), All::OPERATION_COUNT), ([0, 1, 2, 3, 4], 5));
    assert_eq!(lines.map(|line| untyped(Cpu::Newest, line).operation_id::<All>().unwrap()), typed);
    let call = untyped(Cpu::Old, lines[4]);
    assert_eq!(call.operation_id::<Control>().map(OperationId::index), Some(0));
    assert_eq!(call.operation_id::<Arithmetic>(), None);
}

#[test]
fn access_to_an_operand_checks_its_type() {
    let mut add = untyped(Cpu::Old, "add r1, -2");
    assert_eq!((add.downcast(names::IMM), add.downcast::<Reg>(names::IMM)), (Some(Small(-2)), None));
    assert!(add.replace(names::IMM, Reg(3)).is_err() && add.replace(names::RS, Reg(3)).is_err());
    add.replace(names::RD, Reg(3)).unwrap();
    assert_eq!(add.to_string(), "add r3, -2");
}

#[test]
fn every_operand_has_a_value() {
    let values = |line| untyped(Cpu::Old, line).operands().map(|site| site.value()).collect::<Vec<_>>();
    assert!(matches!(values("add r1, 0")[0], Value::Register { first, count: 1, .. } if first.number() == 1));
    assert_eq!(values("add r1, -2 clamp")[1..], [Value::Integer(-2), Value::Switch(true)]);
    assert_eq!(values("call ne, -4"), [Value::Name("ne"), Value::Distance(-2)]);
    assert_eq!(
        [values("scale r1, r1, 0.50")[2], values("scale r1, r1, 1+1")[2]],
        [Value::Float(0.5), Value::Integer(2)]
    );
}
