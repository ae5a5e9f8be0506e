//! Arithmetic with any number, comparisons that set a register, rotations and checked division.

use isa_asm::Error;

use super::constants::load_immediate;
use super::{Expander, Operand};

/// The operations with a 16-bit immediate, each with its twin that takes a register instead.
#[rustfmt::skip]
const IMMEDIATE_TWINS: &[(&str, &str)] = &[
    ("addi", "add"), ("addiu", "addu"), ("daddi", "dadd"), ("daddiu", "daddu"), ("slti", "slt"), ("sltiu", "sltu"),
    ("andi", "and"), ("ori", "or"), ("xori", "xor"),
    ("", "nor"), ("", "sub"), ("", "subu"), ("", "dsub"), ("", "dsubu"), ("", "mul"),
];

/// How much of its registers an operation looks at.
#[derive(Clone, Copy)]
pub(super) enum Width {
    Word,
    Doubleword,
    Register,
}

type Rule = fn(&mut Expander<'_>, &str, u8, u8, Operand) -> Result<(), Error>;

/// The macro of the form `rd, rs, register or number` that has this name.
pub(super) fn rule(mnemonic: &str) -> Option<(Rule, Width)> {
    let rule: Rule = match mnemonic {
        "seq" | "sne" | "sgt" | "sgtu" | "sge" | "sgeu" | "sle" | "sleu" => {
            |it, name, rd, rs, rt| it.set(name, rd, rs, rt)
        }
        "rol" | "drol" | "dror" => |it, name, rd, rs, rt| it.rotate(name, rd, rs, rt),
        "div" | "divu" | "rem" | "remu" | "mod" | "modu" | "ddiv" | "ddivu" | "drem" | "dremu" | "dmod" | "dmodu" => {
            |it, name, rd, rs, rt| it.divide(name, rd, rs, rt)
        }
        "dmul" => |it, _, rd, rs, rt| it.multiply_doublewords(rd, rs, rt),
        _ if twins(mnemonic).is_some() => |it, name, rd, rs, rt| it.operate(name, rd, rs, rt),
        _ => return None,
    };
    let width = match mnemonic.as_bytes() {
        [b'd', b'i', b'v', ..] | [b'a', b'd', b'd', ..] | [b's', b'u', b'b', ..] | [b'm' | b'r', ..] => Width::Word,
        [b'd', ..] => Width::Doubleword,
        _ => Width::Register,
    };
    Some((rule, width))
}

fn twins(mnemonic: &str) -> Option<(&'static str, &'static str)> {
    IMMEDIATE_TWINS.iter().copied().find(|twins| !mnemonic.is_empty() && [twins.0, twins.1].contains(&mnemonic))
}

/// Whether a real instruction has this name and takes only a number, so that a register is a mistake.
pub(super) fn takes_only_numbers(mnemonic: &str) -> bool {
    twins(mnemonic).is_some_and(|(short, _)| short == mnemonic)
}

impl Expander<'_> {
    fn operate(&mut self, mnemonic: &str, rd: u8, rs: u8, operand: Operand) -> Result<(), Error> {
        let (short, long) = twins(mnemonic).unwrap_or(("", mnemonic));
        let value = match operand {
            Operand::Register(rt) => return self.emit(&format!("{long} ${rd}, ${rs}, ${rt}")),
            Operand::Number(value) => value,
        };
        let range = if matches!(long, "and" | "or" | "xor") { 0..0x1_0000 } else { -0x8000..0x8000 };
        let is_dropped = self.release() >= 6 && matches!(mnemonic, "add" | "dadd");
        if range.contains(&value) && !short.is_empty() && !is_dropped {
            return self.emit(&format!("{short} ${rd}, ${rs}, {value}"));
        }
        let scratch = if rd == rs || long == "mul" { self.temporary()? } else { rd };
        let is_ordered = long.starts_with("slt") || long.contains("sub");
        let (left, right) = if is_ordered || scratch != rd { (rs, scratch) } else { (scratch, rs) };
        self.emit(&format!("{}{long} ${rd}, ${left}, ${right}", load_immediate(scratch, value)))
    }

    /// `seq`, `sne`, and the orders that `slt` lacks.
    fn set(&mut self, mnemonic: &str, rd: u8, rs: u8, operand: Operand) -> Result<(), Error> {
        let (relation, compare) = mnemonic.strip_suffix('u').map_or((mnemonic, "slt"), |signed| (signed, "sltu"));
        match relation {
            "seq" | "sne" => {
                let difference = match operand {
                    Operand::Register(0) | Operand::Number(0) => rs,
                    _ => self.operate("xor", rd, rs, operand).map(|()| rd)?,
                };
                return self.emit(&match relation {
                    "seq" => format!("sltiu ${rd}, ${difference}, 1"),
                    _ => format!("sltu ${rd}, $0, ${difference}"),
                });
            }
            "sge" => self.operate(compare, rd, rs, operand)?,
            _ => self.in_register(operand).and_then(|rt| self.emit(&format!("{compare} ${rd}, ${rt}, ${rs}")))?,
        }
        if relation == "sgt" { Ok(()) } else { self.emit(&format!("xori ${rd}, ${rd}, 1")) }
    }

    fn rotate(&mut self, mnemonic: &str, rd: u8, rs: u8, count: Operand) -> Result<(), Error> {
        let (prefix, width) = if mnemonic == "rol" { ("", 32) } else { ("d", 64) };
        let is_left = mnemonic != "dror";
        let code = match count {
            Operand::Number(count) if !(0..width).contains(&count) => {
                return Err(Error::new(format!("{count} is out of range (0..={})", width - 1)));
            }
            Operand::Number(count) => {
                format!("{prefix}rotr ${rd}, ${rs}, {}", if is_left { (width - count) % width } else { count })
            }
            Operand::Register(rt) if is_left => {
                let scratch = if rd == rs { self.temporary()? } else { rd };
                format!("{prefix}subu ${scratch}, $0, ${rt}; {prefix}rotrv ${rd}, ${rs}, ${scratch}")
            }
            Operand::Register(rt) => format!("drotrv ${rd}, ${rs}, ${rt}"),
        };
        self.emit(&code)
    }

    fn multiply_doublewords(&mut self, rd: u8, rs: u8, operand: Operand) -> Result<(), Error> {
        let rt = self.in_register(operand)?;
        self.emit(&match self.release() {
            6.. => format!("dmul ${rd}, ${rs}, ${rt}"),
            _ => format!("dmultu ${rs}, ${rt}; mflo ${rd}"),
        })
    }

    /// Before release 6 the result comes from HI or LO, and a divisor of zero raises `break 7`.
    fn divide(&mut self, mnemonic: &str, rd: u8, rs: u8, divisor: Operand) -> Result<(), Error> {
        if matches!(divisor, Operand::Number(0)) {
            return Err(Error::new("division by zero"));
        }
        let rt = self.in_register(divisor)?;
        if self.release() >= 6 || mnemonic.contains("mod") {
            return self.emit(&format!("{} ${rd}, ${rs}, ${rt}", mnemonic.replace("rem", "mod")));
        }
        self.emit(&format!("{} $0, ${rs}, ${rt}", mnemonic.replace("rem", "div")))?;
        if rd == 0 {
            return Ok(());
        }
        if matches!(divisor, Operand::Register(_)) {
            self.emit_with_slots(&format!("bne ${rt}, $0, 12; nop; break 7"))?;
        }
        self.emit(&format!("{} ${rd}", if mnemonic.contains("rem") { "mfhi" } else { "mflo" }))
    }

    /// `abs` and `dabs`, with `subtract` for the width.
    pub(super) fn absolute(&mut self, subtract: &str, rd: u8, rs: u8) -> Result<(), Error> {
        let copy = if rd == rs { "nop".into() } else { format!("move ${rd}, ${rs}") };
        self.emit_with_slots(&format!("bgez ${rs}, 12; {copy}; {subtract} ${rd}, $0, ${rs}"))
    }
}
