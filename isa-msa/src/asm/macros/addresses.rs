//! `la`, calls, and loads and stores at any address.

use isa_asm::{Arguments, Error, Expr};

use super::constants::{load_immediate, sign_extended};
use super::{Expander, operands};
use crate::asm::relocation;
use crate::asm::resolve::LOW_HALF_HANDLES;

/// Loads that overwrite their whole register, which can therefore hold the address first.
const LOADS: &[&str] = &["lb", "lbu", "lh", "lhu", "lw", "lwu", "ld", "ll", "lld"];
#[rustfmt::skip]
const OTHER_ACCESSES: &[&str] = &[
    "sb", "sh", "sw", "sd", "lwl", "lwr", "swl", "swr", "ldl", "ldr", "sdl", "sdr",
    "lwc1", "ldc1", "swc1", "sdc1", "l.s", "l.d", "s.s", "s.d",
];
/// Release 6 leaves these an offset of fewer than 16 bits.
const SHORTENED: &[&str] = &["ll", "lld", "sc", "scd", "cache", "pref", "lwc2", "ldc2", "swc2", "sdc2"];

/// Whether `mnemonic` is a load or a store that can take any address.
pub fn is_access(mnemonic: &str) -> bool {
    [LOADS, OTHER_ACCESSES, SHORTENED].iter().any(|names| names.contains(&mnemonic))
}

pub fn has_short_offset(mnemonic: &str, release: u8) -> bool {
    release >= 6 && SHORTENED.contains(&mnemonic)
}

impl Expander<'_> {
    fn pointer_operations(&self) -> (&'static str, &'static str, &'static str) {
        if self.is_n64() { ("daddu", "daddiu", "ld") } else { ("addu", "addiu", "lw") }
    }

    fn expression(&mut self, text: &str) -> Result<Expr, Error> {
        let mut args = Arguments::new(text);
        self.cx.expression(&mut args).and_then(|value| args.end().map(|()| value))
    }

    fn add_base(&mut self, rd: u8, rs: u8, base: u8) -> Result<(), Error> {
        if base == 0 { Ok(()) } else { self.emit(&format!("{} ${rd}, ${rs}, ${base}", self.pointer_operations().0)) }
    }

    fn as_address(&self, number: i64) -> Result<i64, Error> {
        if self.is_n64() { Ok(number) } else { sign_extended(number) }
    }

    /// `la`. As in a call, `$t9` gets the entry that the dynamic linker may fill in lazily.
    pub(super) fn load_address(&mut self, rd: u8, operand: &str) -> Result<(), Error> {
        let (address, base) = operands::memory(operand, self.is_n64());
        let (add, value) = (self.pointer_operations().1, self.expression(address)?);
        if relocation::has_operator(address) || matches!(value.known(), Some(-0x8000..0x8000)) {
            return self.emit(&format!("{add} ${rd}, ${base}, {address}"));
        }
        let scratch = if base == rd && base != 0 { self.temporary()? } else { rd };
        let is_pic = self.assembly.expands_pic;
        match (value.known(), self.assembly.modes.temporary.filter(|&at| at != scratch && at != base)) {
            (Some(number), _) => self.emit(&load_immediate(scratch, self.as_address(number)?))?,
            (None, _) if is_pic && self.cx.addend_so_far(value) == Some(0) => {
                self.load_symbol(scratch, address, rd == 25 && base == 0)?;
            }
            // With a second register the two halves are built side by side.
            (None, Some(at)) if self.is_n64() && !is_pic => self.emit(&format!(
                "lui ${scratch}, %highest({address}); lui ${at}, %hi({address});\
                 daddiu ${scratch}, ${scratch}, %higher({address}); daddiu ${at}, ${at}, %lo({address});\
                 dsll32 ${scratch}, ${scratch}, 0; daddu ${scratch}, ${scratch}, ${at}"
            ))?,
            (None, _) => {
                let low = self.upper_address(scratch, address, base)?;
                self.emit(&format!("{add} ${scratch}, ${scratch}, {low}"))?;
            }
        }
        self.add_base(rd, scratch, base)
    }

    /// Loads a symbol's address from the global offset table. Under o32 a local one takes a second instruction.
    fn load_symbol(&mut self, rd: u8, symbol: &str, is_callee: bool) -> Result<(), Error> {
        let (value, load) = (self.expression(symbol)?, self.pointer_operations().2);
        let entry = if is_callee { "%got_call" } else { "%got_address" };
        self.emit(&format!("{load} ${rd}, {entry}({symbol})($28)"))?;
        let may_be_local = !self.is_n64() && !self.cx.is_declared_global(value);
        if may_be_local && self.cx.is_local_so_far(value) {
            return self.emit(&format!("addiu ${rd}, ${rd}, %got_rest({symbol})"));
        }
        self.cx.emit_fixup(&[], value, LOW_HALF_HANDLES + u32::from(rd))?;
        if may_be_local {
            self.cx.relaxable();
        }
        Ok(())
    }

    /// Puts all but the last 16 bits of an address in `rd`, and gives the operand for those. `base` is kept.
    fn upper_address(&mut self, rd: u8, address: &str, base: u8) -> Result<String, Error> {
        let value = self.expression(address)?;
        let code = match (value.known(), self.assembly.expands_pic, self.is_n64()) {
            (Some(number), _, is_n64) => {
                let upper = self.as_address(number)?.wrapping_sub((number as i16).into());
                load_immediate(rd, if is_n64 { upper } else { (upper as i32).into() })
            }
            (None, true, _) => return self.upper_address_from_table(rd, address, value, base),
            (None, false, false) => format!("lui ${rd}, %hi({address})"),
            (None, false, true) => {
                let step = |part| format!("daddiu ${rd}, ${rd}, %{part}({address}); dsll ${rd}, ${rd}, 16;");
                format!("lui ${rd}, %highest({address});{}{}", step("higher"), step("hi"))
            }
        };
        if value.known().is_none() && self.assembly.module.is_pic {
            let warning =
                Error::new("this address is absolute, although `.abicalls` calls the code position-independent");
            self.cx.warn(warning.help("write `.option pic2` to load it through `$gp`, or else `.option pic0`"));
        }
        self.emit(&code).map(|()| format!("%lo({address})"))
    }

    fn upper_address_from_table(&mut self, rd: u8, address: &str, value: Expr, base: u8) -> Result<String, Error> {
        let (add, _, load) = self.pointer_operations();
        let far = self.cx.addend_so_far(value).filter(|&addend| i16::try_from(addend).is_err());
        let spare = self.assembly.modes.temporary.filter(|&at| at != rd && at != base);
        let has_page_entry = !self.is_n64() && self.cx.is_local_so_far(value);
        let Some((far, at)) = far.zip(spare) else {
            if far.is_some() && !has_page_entry {
                let error = Error::new("this offset from a symbol needs a second free register");
                return Err(error.help("load the address with `la` first"));
            }
            self.emit(&format!("{load} ${rd}, %got_address({address})($28)"))?;
            return Ok(format!("%got_rest({address})"));
        };
        // A far offset is added afterwards. Even for a local symbol, the table need not have a page outside its section.
        self.load_symbol(rd, &format!("({address})-({far})"), false)?;
        let upper = self.upper_address(at, &far.to_string(), base)?;
        self.emit(&format!("{add} ${rd}, ${rd}, ${at}")).map(|()| upper)
    }

    /// Position-independent code calls through `$t9`, from which the callee finds its `$gp`.
    pub(super) fn call(&mut self, operands: &[&str]) -> Result<(), Error> {
        match operands {
            [.., last] if self.register(last).is_some() => self.emit(&format!("jalr {}", operands.join(", ")))?,
            [callee] => self.load_address(25, callee).and_then(|()| self.emit("jalr $25"))?,
            _ => return Err(Error::new("expected a function, or a register that holds one")),
        }
        match self.assembly.saved_gp.clone() {
            _ if self.is_n64() => Ok(()),
            Some(restore) if self.assembly.modes.reorder => self.emit(&restore),
            Some(restore) => self.emit(&format!("nop; {restore}")),
            None => {
                self.cx.warn(Error::new("the callee may change `$gp`, and there is no `.cprestore` to get it back"));
                Ok(())
            }
        }
    }

    pub(super) fn access(&mut self, mnemonic: &str, data: &str, operand: &str) -> Result<(), Error> {
        let (offset, base) = operands::memory(operand, self.is_n64());
        let is_short = has_short_offset(mnemonic, self.release());
        if relocation::has_operator(offset) && !is_short {
            return self.emit(&format!("{mnemonic} {data}, {offset}(${base})"));
        }
        let reach = if is_short { 0x100 } else { 0x8000 };
        if let Some(offset) = self.expression(offset)?.known().filter(|offset| (-reach..reach).contains(offset)) {
            return self.emit(&format!("{mnemonic} {data}, {offset}(${base})"));
        }
        let own = self.register(data).filter(|&rd| LOADS.contains(&mnemonic) && rd != base && rd != 0);
        let scratch = own.map_or_else(|| self.temporary(), Ok)?;
        if is_short {
            self.load_address(scratch, operand)?;
            return self.emit(&format!("{mnemonic} {data}, 0(${scratch})"));
        }
        let low = self.upper_address(scratch, offset, base)?;
        self.add_base(scratch, scratch, base)?;
        self.emit(&format!("{mnemonic} {data}, {low}(${scratch})"))
    }

    /// A base and an offset from which the `size` bytes at `operand` are all in reach.
    fn reach(&mut self, operand: &str, size: i64) -> Result<(u8, i64), Error> {
        let (offset, base) = operands::memory(operand, self.is_n64());
        match self.expression(offset)?.known() {
            Some(offset) if (-0x8000..=0x8000 - size).contains(&offset) => Ok((base, offset)),
            _ => self.temporary().and_then(|at| self.load_address(at, operand).map(|()| (at, 0))),
        }
    }

    /// `ld` and `sd` on a 32-bit processor, which move two registers in a row.
    pub(super) fn access_pair(&mut self, is_load: bool, rd: u8, operand: &str) -> Result<(), Error> {
        let (base, offset) = self.reach(operand, 8)?;
        let mnemonic = if is_load { "lw" } else { "sw" };
        let order = if is_load && rd == base { [1, 0] } else { [0, 1] };
        let part = |at: u8| format!("{mnemonic} ${}, {}(${base});", rd + at, offset + 4 * i64::from(at));
        self.emit(&order.map(part).concat())
    }

    /// `ulw` and its kin. `plain` is the access without its `u`, which release 6 can do at any address.
    pub(super) fn access_unaligned(&mut self, plain: &str, rd: u8, operand: &str) -> Result<(), Error> {
        let size = match plain {
            "ld" | "sd" => 8,
            "lw" | "sw" => 4,
            _ => 2,
        };
        let (base, offset) = self.reach(operand, size)?;
        let first = format!("{offset}(${base})");
        let last = format!("{}(${base})", offset + size - 1);
        if self.release() >= 6 {
            return self.emit(&format!("{plain} ${rd}, {first}"));
        }
        let (high, low) = if self.is_big_endian() { (first, last) } else { (last, first) };
        let needs_temporary = size == 2 || rd == base && plain.starts_with('l');
        let at = if needs_temporary { self.temporary()? } else { rd };
        let load_high = if plain == "lhu" { "lbu" } else { "lb" };
        let (rotate, width) = if self.has_wide_registers() { ("drotr", 64) } else { ("rotr", 32) };
        self.emit(&match plain {
            "sh" if base == at => {
                format!("sb ${rd}, {low}; {rotate} ${rd}, 8; sb ${rd}, {high}; {rotate} ${rd}, {}", width - 8)
            }
            "sh" => format!("sb ${rd}, {low}; srl ${at}, ${rd}, 8; sb ${at}, {high}"),
            "lh" | "lhu" => {
                let (upper, lower) = if base == at { (rd, at) } else { (at, rd) };
                format!("{load_high} ${upper}, {high}; lbu ${lower}, {low}; sll ${upper}, 8; or ${rd}, ${at}")
            }
            _ if at != rd => format!("{plain}l ${at}, {high}; {plain}r ${at}, {low}; move ${rd}, ${at}"),
            _ => format!("{plain}l ${rd}, {high}; {plain}r ${rd}, {low}"),
        })
    }
}
