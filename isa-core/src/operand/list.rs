//! The operands that `#[operand(list = ..)]` makes: a set of registers, with one bit for each.
#![allow(missing_docs)]

use super::{Codes, Register, Site};
use crate::{Cause, Parser, Role, Text};

fn members(set: u64) -> impl Iterator<Item = u64> {
    (0..64).filter(move |member| set >> member & 1 != 0)
}

pub fn print_list(codes: &Codes, set: u64, out: &mut Text, site: Site<'_>) {
    for (at, member) in members(set).enumerate() {
        codes.print(member, site.target(), out.push(if at == 0 { "" } else { ", " }));
    }
}

/// Reads registers and ranges such as `r4-r7`, with commas between. A list may be empty.
pub fn parse_list(codes: &Codes, bits: u8, input: &mut Parser<'_>) -> Result<u64, Cause> {
    let mut set = 0;
    let mut end = input.position();
    loop {
        let first = match codes.parse(input) {
            Err(Cause::Expected(_)) => break,
            other => other?,
        };
        let last = if input.eat(b'-') { codes.parse(input)? } else { first };
        if last < first {
            return Err(Cause::Invalid("a range of registers runs upwards"));
        } else if last >= bits.into() {
            return Err(Cause::Invalid("the list cannot hold this register"));
        }
        set = (first..=last).fold(set, |set, member| set | 1 << member);
        end = input.position();
        if !input.eat(b',') {
            break;
        }
    }
    // A comma with no register after it belongs to the rest of the syntax.
    input.rewind(end);
    Ok(set)
}

pub fn list_registers(codes: &Codes, set: u64, site: Site<'_>, each: &mut dyn FnMut(Register, Role)) {
    members(set).for_each(|member| each(codes.register(member, site.target()), site.role()));
}
