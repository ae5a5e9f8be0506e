//! Branches on any comparison, with a register or a number.

use isa_asm::Error;

use super::{Expander, Operand};

/// What a mnemonic such as `bltul` asks for.
#[derive(Clone, Copy)]
pub(super) struct Condition<'a> {
    relation: &'a str,
    /// `slt` or `sltu`.
    compare: &'static str,
    /// `l` for a branch that is likely, or nothing.
    likely: &'static str,
}

impl<'a> Condition<'a> {
    pub fn named(mnemonic: &'a str) -> Option<Self> {
        let (relation, suffix) = mnemonic.split_at_checked(3)?;
        let compare = if suffix.starts_with('u') { "sltu" } else { "slt" };
        let likely = if suffix.ends_with('l') { "l" } else { "" };
        matches!((relation, suffix), ("beq" | "bne", "" | "l") | ("blt" | "ble" | "bgt" | "bge", "" | "u" | "l" | "ul"))
            .then_some(Self { relation, compare, likely })
    }
}

impl Expander<'_> {
    pub(super) fn branch(
        &mut self,
        condition: Condition<'_>,
        rs: u8,
        other: Operand,
        label: &str,
    ) -> Result<(), Error> {
        let Condition { relation, compare, likely } = condition;
        let rt = self.in_register(other)?;
        // Each order is `less < greater` or its negation.
        let (less, greater) = if matches!(relation, "blt" | "bge") { (rs, rt) } else { (rt, rs) };
        let holds = matches!(relation, "blt" | "bgt");
        let pick = |yes, no| if holds { yes } else { no };
        let (mnemonic, registers) = match (less, greater, compare) {
            _ if matches!(relation, "beq" | "bne") => (relation, format!("${rs}, ${rt}")),
            (_, 0, "slt") => (pick("bltz", "bgez"), format!("${less}")),
            (0, _, "slt") => (pick("bgtz", "blez"), format!("${greater}")),
            (0, _, _) => (pick("bne", "beq"), format!("${greater}, $0")),
            _ => {
                let at = self.temporary()?;
                self.emit(&format!("{compare} ${at}, ${less}, ${greater}"))?;
                (pick("bne", "beq"), format!("${at}, $0"))
            }
        };
        self.emit(&format!("{mnemonic}{likely} {registers}, {label}"))
    }
}
