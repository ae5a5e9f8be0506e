//! Directives that define and describe symbols.

use super::Call;
use crate::fragment::{FillPattern, Fragment};
use crate::symbol::Definition;
use crate::{Error, SectionSpec, SymbolAttributes, abi, layout, limits, statement};

pub(super) fn set(Call { name: directive, args, cx, target }: Call<'_, '_>) -> Result<(), Error> {
    let name = args.name()?;
    args.expect(',')?;
    if directive != ".equiv" {
        return statement::assignment(cx, name, args, target);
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

/// A binding is stated once, except that a symbol may still become weak.
pub(super) fn bind(
    Call { name: directive, args, cx, .. }: Call<'_, '_>,
    binding: abi::SymbolBind,
) -> Result<(), Error> {
    args.list(|args| {
        let name = args.name()?;
        let symbol = cx.symbol(name);
        let is_common = matches!(cx.symbols[symbol].definition, Definition::Common { .. });
        let earlier = cx.attributes(symbol).binding.or(is_common.then_some(abi::STB_GLOBAL));
        let changed = || Error::new(format!("`{directive}` changes the binding that `{name}` was given")).at(name);
        match earlier.filter(|&earlier| earlier != binding) {
            None => {}
            Some(abi::STB_GNU_UNIQUE) if binding == abi::STB_GLOBAL => return Ok(()),
            Some(_) if binding == abi::STB_WEAK => cx.warn(changed()),
            Some(_) => return Err(changed().help("keep only one of `.globl`, `.weak` and `.local`")),
        }
        cx.attributes(symbol).binding = Some(binding);
        Ok(())
    })
}

pub(super) fn kind(Call { args, cx, .. }: Call<'_, '_>) -> Result<(), Error> {
    let symbol = cx.symbol(args.name()?);
    args.eat(',');
    let _ = args.eat('@') || args.eat('%') || args.eat('#');
    let attributes = cx.attributes(symbol);
    let kind = match args.name()? {
        "function" | "STT_FUNC" => abi::STT_FUNC,
        "object" | "STT_OBJECT" | "common" | "STT_COMMON" => abi::STT_OBJECT,
        "tls_object" | "STT_TLS" => abi::STT_TLS,
        "notype" | "STT_NOTYPE" => abi::STT_NOTYPE,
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
    // Of two types the more particular one holds, whichever came first.
    let by_rank = [abi::STT_NOTYPE, abi::STT_OBJECT, abi::STT_FUNC, abi::STT_GNU_IFUNC, abi::STT_TLS];
    let rank = |kind| by_rank.iter().position(|&it| it == kind).unwrap_or(by_rank.len());
    attributes.kind = std::cmp::max_by_key(attributes.kind, kind, |&kind| rank(kind));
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
        layout::append(cx, Fragment::Align { alignment, most: u64::MAX, pattern: Some(FillPattern::ZERO) }, target)?;
        cx.define_label(name)?;
        layout::append(cx, Fragment::Fill { count: size.into(), pattern: FillPattern::ZERO }, target)
    })
}
