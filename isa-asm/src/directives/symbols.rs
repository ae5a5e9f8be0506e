//! Directives that define and describe symbols.

use super::Call;
use crate::section::{Pattern, Stretch};
use crate::{Error, SectionSpec, SymbolAttributes, abi, limits};

pub(super) fn set(Call { name: directive, args, cx, target }: Call<'_, '_>) -> Result<(), Error> {
    let name = args.name()?;
    args.expect(',')?;
    if directive != ".equiv" {
        return cx.assignment(name, args, target);
    }
    let (value, symbol) = (cx.expression(args)?, cx.symbol(name));
    cx.symbols[symbol].is_assignable = false;
    cx.assign(name, value)?;
    cx.symbols[symbol].is_assignable = false;
    Ok(())
}

pub(super) fn mark(Call { args, cx, .. }: Call<'_, '_>, change: fn(&mut SymbolAttributes)) -> Result<(), Error> {
    args.list(|args| {
        let symbol = cx.symbol(args.name()?);
        change(cx.attributes(symbol));
        Ok(())
    })
}

pub(super) fn kind(Call { args, cx, .. }: Call<'_, '_>) -> Result<(), Error> {
    let symbol = cx.symbol(args.name()?);
    args.eat(',');
    let _ = args.eat('@') || args.eat('%') || args.eat('#');
    let attributes = cx.attributes(symbol);
    attributes.kind = match args.name()? {
        "function" | "STT_FUNC" => abi::STT_FUNC,
        "object" | "STT_OBJECT" if attributes.kind == abi::STT_TLS => abi::STT_TLS,
        "object" | "STT_OBJECT" | "common" | "STT_COMMON" => abi::STT_OBJECT,
        "tls_object" | "STT_TLS" => abi::STT_TLS,
        "notype" | "STT_NOTYPE" => attributes.kind,
        "gnu_indirect_function" | "STT_GNU_IFUNC" => abi::STT_GNU_IFUNC,
        "gnu_unique_object" => {
            attributes.binding = Some(abi::STB_GNU_UNIQUE);
            abi::STT_OBJECT
        }
        other => {
            let error = Error::new(format!("unknown symbol type `{other}`")).at(other);
            return Err(error.suggest(other, ["function", "object", "tls_object", "notype"]));
        }
    };
    Ok(())
}

pub(super) fn size(Call { args, cx, .. }: Call<'_, '_>) -> Result<(), Error> {
    let symbol = cx.symbol(args.name()?);
    args.expect(',')?;
    let size = cx.expression(args)?;
    cx.set_size(symbol, size);
    Ok(())
}

pub(super) fn common(Call { name: directive, args, cx, target }: Call<'_, '_>) -> Result<(), Error> {
    let name = args.name()?;
    args.expect(',')?;
    let size = cx.constant_in(args, 0..=limits::RESERVED as i64)?;
    let alignment = match args.eat(',') {
        true if cx.syntax.common_align_is_exponent => 1 << cx.constant_in(args, 0..=31)?,
        true => super::data::alignment(cx, args)?,
        false => 1,
    };
    let symbol = cx.symbol(name);
    if directive != ".lcomm" && cx.attributes(symbol).binding != Some(abi::STB_LOCAL) {
        return cx.define_common(name, size as u64, alignment, abi::SHN_COMMON);
    }
    cx.attributes(symbol).kind = abi::STT_OBJECT;
    cx.set_size(symbol, size);
    cx.in_section(&SectionSpec::new(".bss"), |cx| {
        cx.stretch(Stretch::Align { alignment, most: u64::MAX, pattern: Some(Pattern::ZERO) }, target)?;
        cx.define_label(name)?;
        cx.stretch(Stretch::Fill { count: size.into(), pattern: Pattern::ZERO }, target)
    })
}
