//! Data, fill and alignment.

use std::num::IntErrorKind;

use super::Call;
use crate::arguments::split_word;
use crate::fixup::Stated;
use crate::fragment::{FillPattern, Fragment};
use crate::section::check_fit;
use crate::{Arguments, Context, Error, Relocation, abi, layout};

/// Reads with `read`, and points an error that has no place at the text that was read.
fn placed<'a, T>(
    args: &mut Arguments<'a>,
    read: impl FnOnce(&mut Arguments<'a>) -> Result<T, Error>,
) -> Result<T, Error> {
    let start = *args;
    read(args).map_err(|error| match error.0.text {
        Some(_) => error,
        None => error.at(args.taken_since(start)),
    })
}

pub(super) fn integers(Call { args, cx, .. }: Call<'_, '_>, size: usize) -> Result<(), Error> {
    cx.debug.lines.place(cx.sections.position());
    let takes_strings = size == 1 && cx.syntax.conventions().has_byte_strings;
    args.list(|args| {
        placed(args, |args| {
            if takes_strings && args.rest().starts_with('"') {
                return cx.emit(&args.string()?);
            }
            let value = cx.expression(args)?;
            cx.emit_value(value, size)
        })
    })
}

/// `.half`, `.word` and `.dword`, whose sizes the instruction set decides.
pub(super) fn words(call: Call<'_, '_>, halves: usize) -> Result<(), Error> {
    let size = halves * usize::from(call.cx.syntax.conventions().word_bytes) / 2;
    if size == 16 { octa(call) } else { integers(call, size) }
}

pub(super) fn octa(Call { args, cx, .. }: Call<'_, '_>) -> Result<(), Error> {
    args.list(|args| {
        let word = split_word(args.rest()).0;
        let number = word.trim_end_matches(['u', 'U', 'l', 'L']);
        let (digits, radix) = match number.as_bytes() {
            [b'0', b'x' | b'X', ..] => (&number[2..], 16),
            [b'0', b'b' | b'B', ..] => (&number[2..], 2),
            [b'0', ..] => (number, 8),
            _ => (number, 10),
        };
        let wide = match u128::from_str_radix(digits, radix) {
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => {
                return Err(Error::new("this number does not fit in 128 bits").at(word));
            }
            parsed => parsed.ok(),
        };
        let value = match wide.filter(|&wide| wide > i64::MAX as u128) {
            Some(wide) => {
                args.take(word.len());
                wide
            }
            None => cx.constant(args)? as u128,
        };
        cx.emit(&if cx.syntax.big_endian { value.to_be_bytes() } else { value.to_le_bytes() })
    })
}

pub(super) fn reals(Call { name, args, cx, .. }: Call<'_, '_>) -> Result<(), Error> {
    args.list(|args| {
        let text = args.until_comma();
        let malformed = |_| Error::new("expected a decimal floating-point number").at(text);
        // The NaN of other assemblers has every bit of its fraction set.
        match name {
            ".double" => {
                let value: f64 = text.parse().map_err(malformed)?;
                cx.emit_value(value.to_bits() as i64 | if value.is_nan() { i64::MAX } else { 0 }, 8)
            }
            _ => {
                let value: f32 = text.parse().map_err(malformed)?;
                cx.emit_value(i64::from(value.to_bits() as i32 | if value.is_nan() { i32::MAX } else { 0 }), 4)
            }
        }
    })
}

pub(super) fn strings(Call { name, args, cx, .. }: Call<'_, '_>) -> Result<(), Error> {
    args.list(|args| {
        cx.emit(&args.string()?)?;
        while name == ".ascii" && args.rest().starts_with('"') {
            cx.emit(&args.string()?)?;
        }
        cx.emit(if name == ".ascii" { &[] } else { &[0] })
    })
}

pub(super) fn leb128(Call { name, args, cx, target }: Call<'_, '_>) -> Result<(), Error> {
    args.list(|args| {
        let value = cx.expression(args)?;
        layout::append(cx, Fragment::Leb128 { value, signed: name == ".sleb128" }, target)
    })
}

fn pattern(cx: &mut Context, args: &mut Arguments<'_>, size: usize) -> Result<FillPattern, Error> {
    placed(args, |args| {
        let value = cx.constant(args)?;
        check_fit(value, size).map(|()| FillPattern { value, size })
    })
}

pub(super) fn fill(Call { args, cx, target, .. }: Call<'_, '_>) -> Result<(), Error> {
    let count = cx.expression(args)?;
    let size = if args.eat(',') { cx.constant_in(args, 0..=8)? as usize } else { 1 };
    // Whatever the size, the value has 32 bits at most.
    let value = if args.eat(',') { pattern(cx, args, if size == 0 { 4 } else { size.min(4) })?.value } else { 0 };
    // Its four bytes come first, in either byte order.
    let shift = if cx.syntax.big_endian { 8 * size.saturating_sub(4) } else { 0 };
    let pattern = FillPattern { value: (value & 0xffff_ffff) << shift, size };
    if size == 0 { Ok(()) } else { layout::append(cx, Fragment::Fill { count, pattern }, target) }
}

pub(super) fn space(Call { args, cx, target, .. }: Call<'_, '_>) -> Result<(), Error> {
    let count = cx.expression(args)?;
    let pattern = if args.eat(',') { pattern(cx, args, 1)? } else { FillPattern::ZERO };
    layout::append(cx, Fragment::Fill { count, pattern }, target)
}

pub(super) fn origin(Call { args, cx, target, .. }: Call<'_, '_>) -> Result<(), Error> {
    let to = cx.expression(args)?;
    let pattern = args.eat(',').then(|| pattern(cx, args, 1)).transpose()?;
    layout::move_to(cx, to, pattern, target)
}

/// Reads an alignment in bytes.
pub(super) fn alignment(cx: &mut Context, args: &mut Arguments<'_>) -> Result<u64, Error> {
    placed(args, |args| match (cx.constant_in(args, 0..=1 << 31)? as u64).max(1) {
        bytes if bytes.is_power_of_two() => Ok(bytes),
        bytes => Err(Error::new(format!("the alignment {bytes} is not a power of two"))),
    })
}

pub(super) fn align(Call { name, args, cx, target }: Call<'_, '_>) -> Result<(), Error> {
    let is_exponent = name.starts_with(".p2") || name == ".align" && cx.syntax.align_is_exponent;
    let alignment = if is_exponent { 1 << cx.constant_in(args, 0..=31)? } else { alignment(cx, args)? };
    let size = match name.as_bytes() {
        [.., b'w'] => 2,
        [.., b'l'] => 4,
        _ => 1,
    };
    let pattern = if args.eat(',') && !args.rest().starts_with(',') {
        Some(pattern(cx, args, size)?)
    } else {
        Some(FillPattern::ZERO).filter(|_| !cx.sections.current().spec.has(abi::SHF_EXECINSTR))
    };
    let most = if args.eat(',') { cx.constant_in(args, 1..=i64::MAX)? as u64 } else { u64::MAX };
    layout::append(cx, Fragment::Align { alignment, most, pattern }, target)
}

pub(super) fn relocation(Call { args, cx, target, .. }: Call<'_, '_>) -> Result<(), Error> {
    let offset = cx.expression(args)?;
    args.expect(',')?;
    let is_verbatim = args.rest().starts_with(|first: char| first.is_ascii_digit());
    let relocation = if is_verbatim {
        Relocation::new(abi::RelocationType(cx.constant_in(args, 0..=u32::MAX.into())? as u32))
    } else {
        let name = args.name()?;
        target.relocation_named(name).ok_or_else(|| Error::new("unknown relocation type").at(name))?
    };
    let value = if args.eat(',') { cx.expression(args)? } else { 0.into() };
    let purpose = cx.fixups.add_stated(Stated { offset, relocation, is_verbatim });
    cx.add_fixup(0, value, purpose)
}
