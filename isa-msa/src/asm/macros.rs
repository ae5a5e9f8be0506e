//! Instructions that stand for a short sequence: `li`, `la`, comparing branches, and operands too wide to fit.

use isa_asm::{Arguments, Context, Error};

use super::{MipsAssembly, register};

/// The operations with a 16-bit immediate, each with its twin that takes a register instead.
#[rustfmt::skip]
const IMMEDIATE_TWINS: &[(&str, &str)] = &[
    ("addi", "add"), ("addiu", "addu"), ("daddi", "dadd"), ("daddiu", "daddu"), ("slti", "slt"), ("sltiu", "sltu"),
    ("andi", "and"), ("ori", "or"), ("xori", "xor"), ("", "nor"), ("", "mul"),
];
/// Loads that overwrite their whole register, which can therefore hold the address first.
const LOADS: &[&str] = &["lb", "lbu", "lh", "lhu", "lw", "lwu", "ld", "ll", "lld"];
const OTHER_ACCESSES: &[&str] = &[
    "sb", "sh", "sw", "sd", "sc", "scd", "lwl", "lwr", "swl", "swr", "ldl", "ldr", "sdl", "sdr", "lwc1", "ldc1",
    "swc1", "sdc1",
];

/// The instructions that put `value` in a register, each ended by a `;`.
fn load_immediate(rd: u8, value: i64) -> String {
    let (high, low) = (value >> 16 & 0xffff, value & 0xffff);
    let or_low = if low == 0 { String::new() } else { format!("ori ${rd}, ${rd}, {low};") };
    let shift = |by: u32| {
        if by < 32 { format!("dsll ${rd}, ${rd}, {by};") } else { format!("dsll32 ${rd}, ${rd}, {};", by - 32) }
    };
    let spare = 48u32.saturating_sub(value.leading_zeros());
    match value {
        -0x8000..0x8000 => format!("addiu ${rd}, $0, {value};"),
        0x8000..0x1_0000 => format!("ori ${rd}, $0, {value};"),
        -0x8000_0000..0x8000_0000 => format!("lui ${rd}, {high};{or_low}"),
        0xffff_ffff => format!("lui ${rd}, 0xffff; dsrl32 ${rd}, ${rd}, 0;"),
        0x8000_0000..0x1_0000_0000 => format!("ori ${rd}, $0, {high};{}{or_low}", shift(16)),
        _ if value.trailing_zeros() >= spare => format!("ori ${rd}, $0, {};{}", value >> spare & 0xffff, shift(spare)),
        _ if high != 0 => {
            format!("{}{}ori ${rd}, ${rd}, {high};{1}{or_low}", load_immediate(rd, value >> 32), shift(16))
        }
        _ => format!("{}{}{or_low}", load_immediate(rd, value >> 32), shift(32)),
    }
}

/// A 32-bit value as a register holds it.
fn sign_extended(value: i64) -> Result<i64, Error> {
    match value {
        -0x8000_0000..=0xffff_ffff => Ok((value as i32).into()),
        _ => Err(Error::new(format!("{value:#x} does not fit in 32 bits"))),
    }
}

fn number(text: &str, cx: &mut Context) -> Result<i64, Error> {
    let mut args = Arguments::new(text);
    cx.constant(&mut args).and_then(|value| args.end().map(|()| value))
}

impl MipsAssembly {
    fn register(&self, text: &str) -> Option<u8> {
        register::number(text, self.module.is_n64)
    }

    fn temporary(&self) -> Result<u8, Error> {
        self.modes.temporary.ok_or_else(|| Error::new("this needs `$at`, which `.set noat` has taken away"))
    }

    /// Splits `offset($base)`. Either part may be missing.
    fn memory_operand<'a>(&self, text: &'a str) -> (&'a str, u8) {
        let split = text.strip_suffix(')').and_then(|text| text.rsplit_once('('));
        match split.and_then(|(offset, base)| Some((offset.trim(), self.register(base.trim())?))) {
            Some(("", base)) => ("0", base),
            parts => parts.unwrap_or((text, 0)),
        }
    }

    fn pointer_operations(&self) -> (&'static str, &'static str) {
        if self.module.is_n64 { ("daddu", "daddiu") } else { ("addu", "addiu") }
    }

    /// The sequence that `text` stands for, if it is a macro.
    pub(super) fn expansion(&self, text: &str, cx: &mut Context) -> Result<Option<String>, Error> {
        let (mnemonic, operands) = text.split_once([' ', '\t']).unwrap_or((text, ""));
        let (mnemonic, operands) =
            (&*mnemonic.to_ascii_lowercase(), operands.split(',').map(str::trim).collect::<Vec<_>>());
        let twin = IMMEDIATE_TWINS.iter().find(|twins| [twins.0, twins.1].contains(&mnemonic));
        let first = operands.first().and_then(|first| self.register(first));
        let is_last_register = operands.last().is_some_and(|last| register::is_register(last));
        Ok(Some(match (mnemonic, first, &operands[..]) {
            ("li", Some(rd), [_, value]) => load_immediate(rd, sign_extended(number(value, cx)?)?),
            ("dli", Some(rd), [_, value]) if self.module.is_mips64 => load_immediate(rd, number(value, cx)?),
            ("la" | "dla", Some(rd), [_, address]) if !is_last_register => self.load_address(rd, address, cx)?,
            ("j", None, [label]) if self.expands_pic => format!("beq $0, $0, {label}"),
            ("jal", None, [callee]) if self.expands_pic => self.call(callee, cx)?,
            (_, Some(rs), [_, other, label]) if mnemonic.starts_with('b') => {
                match self.branch(mnemonic, rs, other, label, cx)? {
                    Some(code) => code,
                    None => return Ok(None),
                }
            }
            _ if is_last_register => return Ok(None),
            (_, _, [data, address]) if is_access(mnemonic) => {
                let (offset, base) = self.memory_operand(address);
                let own = first.filter(|&rd| LOADS.contains(&mnemonic) && rd != base && rd != 0);
                let scratch = own.map_or_else(|| self.temporary(), Ok)?;
                let (upper, low) = self.upper_address(scratch, offset, cx)?;
                format!("{upper}{}{mnemonic} {data}, {low}(${scratch})", self.add_base(scratch, scratch, base))
            }
            (_, Some(rd), [.., source, value]) if operands.len() <= 3 => {
                let (Some(rs), Some(&(short, long))) = (self.register(source), twin) else { return Ok(None) };
                let value = number(value, cx)?;
                let is_narrow = !self.module.is_mips64 || matches!(long, "add" | "addu" | "mul");
                let value = if is_narrow { sign_extended(value)? } else { value };
                let range = if matches!(long, "and" | "or" | "xor") { 0..0x1_0000 } else { -0x8000..0x8000 };
                if range.contains(&value) && !short.is_empty() {
                    return Ok(Some(format!("{short} ${rd}, ${rs}, {value}")));
                }
                let scratch = if rd == rs || long == "mul" { self.temporary()? } else { rd };
                let (left, right) =
                    if long.starts_with("slt") || scratch != rd { (rs, scratch) } else { (scratch, rs) };
                format!("{}{long} ${rd}, ${left}, ${right}", load_immediate(scratch, value))
            }
            _ => return Ok(None),
        }))
    }

    fn add_base(&self, rd: u8, rs: u8, base: u8) -> String {
        if base == 0 { String::new() } else { format!("{} ${rd}, ${rs}, ${base};", self.pointer_operations().0) }
    }

    /// The code that puts all but the last 16 bits of an address in `rd`, and the operand for those bits.
    fn upper_address(&self, rd: u8, address: &str, cx: &mut Context) -> Result<(String, String), Error> {
        let value = cx.expression(&mut Arguments::new(address))?;
        let low = format!("%lo({address})");
        Ok(match (value.known(), self.expands_pic, self.module.is_n64) {
            (Some(number), _, is_n64) => {
                let upper = if is_n64 { number } else { sign_extended(number)? }.wrapping_sub((number as i16).into());
                (load_immediate(rd, if is_n64 { upper } else { (upper as i32).into() }), low)
            }
            (None, false, false) => (format!("lui ${rd}, %hi({address});"), low),
            (None, false, true) => {
                let step = |part| format!("daddiu ${rd}, ${rd}, %{part}({address}); dsll ${rd}, ${rd}, 16;");
                (format!("lui ${rd}, %highest({address});{}{}", step("higher"), step("hi")), low)
            }
            (None, true, false) if cx.is_local_so_far(value) => (format!("lw ${rd}, %got({address})($28);"), low),
            (None, true, is_n64) => {
                // The table holds the symbol's own address, so an offset is added afterwards.
                let mut args = Arguments::new(address);
                let (name, offset) = (args.name()?, number(&format!("0{}", args.rest()), cx)?);
                let load = if is_n64 { "ld" } else { "lw" };
                (format!("{load} ${rd}, %got_address(\"{name}\")($28);"), offset.to_string())
            }
        })
    }

    fn load_address(&self, rd: u8, operand: &str, cx: &mut Context) -> Result<String, Error> {
        let (address, base) = self.memory_operand(operand);
        let (add, is_n64) = (self.pointer_operations().1, self.module.is_n64);
        let mut args = Arguments::new(address);
        let value = cx.expression(&mut args)?;
        args.end()?;
        if let Some(small @ -0x8000..0x8000) = value.known() {
            return Ok(format!("{add} ${rd}, ${base}, {small}"));
        }
        let scratch = if base == rd { self.temporary()? } else { rd };
        let code = match (value.known(), self.modes.temporary.filter(|&at| at != scratch && at != base)) {
            (Some(number), _) => load_immediate(scratch, if is_n64 { number } else { sign_extended(number)? }),
            (None, _) if self.expands_pic && operand == address && rd == 25 && !cx.is_local_so_far(value) => {
                format!("{} $25, %call16({address})($28);", if is_n64 { "ld" } else { "lw" })
            }
            // With a second register the two halves are built side by side.
            (None, Some(at)) if is_n64 && !self.expands_pic => format!(
                "lui ${scratch}, %highest({address}); lui ${at}, %hi({address});\
                 daddiu ${scratch}, ${scratch}, %higher({address}); daddiu ${at}, ${at}, %lo({address});\
                 dsll32 ${scratch}, ${scratch}, 0; daddu ${scratch}, ${scratch}, ${at};"
            ),
            (None, _) => match self.upper_address(scratch, address, cx)? {
                (upper, low) if low == "0" => upper,
                (upper, low) => format!("{upper}{add} ${scratch}, ${scratch}, {low};"),
            },
        };
        Ok(code + &self.add_base(rd, scratch, base))
    }

    /// Position-independent code calls through `$t9`, from which the callee finds its `$gp`.
    fn call(&self, callee: &str, cx: &mut Context) -> Result<String, Error> {
        let mut code = self.load_address(25, callee, cx)? + "jalr $25;";
        if let Some(restore) = self.saved_gp.as_ref().filter(|_| !self.module.is_n64) {
            code += if self.modes.reorder { "" } else { "nop;" };
            code += restore;
        }
        Ok(code)
    }

    /// `blt`, `ble`, `bgt` and `bge`, also unsigned, and these and `beq` and `bne` with a number.
    fn branch(
        &self,
        mnemonic: &str,
        rs: u8,
        other: &str,
        label: &str,
        cx: &mut Context,
    ) -> Result<Option<String>, Error> {
        let (relation, compare) = mnemonic.strip_suffix('u').map_or((mnemonic, "slt"), |signed| (signed, "sltu"));
        let is_equality = matches!(mnemonic, "beq" | "bne");
        if !is_equality && !matches!(relation, "blt" | "ble" | "bgt" | "bge") {
            return Ok(None);
        }
        let (load, rt) = match self.register(other) {
            Some(_) if is_equality => return Ok(None),
            Some(rt) => (String::new(), rt),
            None => match number(other, cx)? {
                0 if is_equality => (String::new(), 0),
                value => {
                    let (at, value) =
                        (self.temporary()?, if self.module.is_mips64 { value } else { sign_extended(value)? });
                    (load_immediate(at, value), at)
                }
            },
        };
        // Each relation is `less < greater` or its negation.
        let (less, greater) = if matches!(relation, "blt" | "bge") { (rs, rt) } else { (rt, rs) };
        let holds = matches!(relation, "blt" | "bgt");
        let (if_nonzero, pick) = (if holds { "bne" } else { "beq" }, |yes, no| if holds { yes } else { no });
        Ok(Some(
            load + &match (less, greater, compare) {
                _ if is_equality => format!("{mnemonic} ${rs}, ${rt}, {label}"),
                (_, 0, "slt") => format!("{} ${less}, {label}", pick("bltz", "bgez")),
                (0, _, "slt") => format!("{} ${greater}, {label}", pick("bgtz", "blez")),
                (0, _, _) => format!("{if_nonzero} ${greater}, $0, {label}"),
                _ => format!("{compare} ${0}, ${less}, ${greater}; {if_nonzero} ${0}, $0, {label}", self.temporary()?),
            },
        ))
    }
}

/// Whether `mnemonic` is a load or a store that can take any address.
pub(super) fn is_access(mnemonic: &str) -> bool {
    LOADS.contains(&mnemonic) || OTHER_ACCESSES.contains(&mnemonic)
}
