//! Directives with which a disassembler keeps what ordinary source cannot say of a file.

use super::Call;
use crate::section::Placement;
use crate::{Arguments, Context, Error};

/// The bytes that take the place of an instruction's usual ones.
pub(crate) struct Encoding {
    usual: Vec<u8>,
    wanted: Vec<u8>,
}

/// `.unlinked`: a flat binary keeps the placeholders of relocations.
pub(super) fn unlinked(Call { cx, .. }: Call<'_, '_>) -> Result<(), Error> {
    cx.sections.is_unlinked = true;
    keep_only_code(cx);
    Ok(())
}

/// `.address number`: where the current section was loaded.
pub(super) fn address(Call { args, cx, .. }: Call<'_, '_>) -> Result<(), Error> {
    cx.sections.current_mut().stated_address = Some(cx.constant(args)?.cast_unsigned());
    keep_only_code(cx);
    Ok(())
}

fn keep_only_code(cx: &mut Context) {
    if cx.sections.placement == Placement::Image {
        cx.sections.placement = Placement::CodeOnly;
    }
}

/// `.elf_flags processor, number`
pub(super) fn elf_flags(Call { name, args, cx, .. }: Call<'_, '_>) -> Result<(), Error> {
    let applies = names_own_processor(name, args, cx)?;
    let flags = cx.constant_in(args, 0..=u32::MAX.into())? as u32;
    cx.sections.stated_flags = applies.then_some(flags);
    Ok(())
}

/// `.encoding processor, "usual bytes", "wanted bytes"`
pub(super) fn encoding(Call { name, args, cx, .. }: Call<'_, '_>) -> Result<(), Error> {
    let applies = names_own_processor(name, args, cx)?;
    let usual = bytes(args)?;
    args.expect(',')?;
    let wanted = bytes(args)?;
    if usual.len() != wanted.len() {
        return Err(Error::new("the two encodings differ in size"));
    }
    cx.sections.next_encoding = applies.then_some(Encoding { usual, wanted });
    Ok(())
}

/// Bits mean something else on another processor, so there the directive is passed over.
fn names_own_processor(directive: &str, args: &mut Arguments<'_>, cx: &mut Context) -> Result<bool, Error> {
    let name = args.until_comma();
    args.expect(',')?;
    let is_own = cx.syntax.processor.is_none_or(|own| own.names().contains(&name));
    if !is_own {
        cx.warn(Error::new(format!("this `{directive}` is for another processor, so it is ignored")).at(name));
    }
    Ok(is_own)
}

fn bytes(args: &mut Arguments<'_>) -> Result<Vec<u8>, Error> {
    let text = args.quoted()?;
    let byte = |digits| u8::from_str_radix(digits, 16).map_err(|_| Error::new("expected a byte in hex").at(digits));
    text.split_ascii_whitespace().map(byte).collect()
}

impl Encoding {
    /// Assembles an instruction with `assemble`, and replaces its bytes if they are the usual ones.
    pub fn apply(
        self,
        cx: &mut Context,
        assemble: impl FnOnce(&mut Context) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let section = cx.sections.cursor.current;
        let start = cx.sections.current().data.len();
        let fixups = cx.fixups.all.len();
        assemble(cx)?;
        let bytes = &mut cx.sections.all[section].data[start..];
        if *bytes == self.usual && cx.fixups.all.len() == fixups {
            bytes.copy_from_slice(&self.wanted);
        } else {
            cx.warn(Error::new("the `.encoding` above is for another instruction, so this one gets its usual bytes"));
        }
        Ok(())
    }
}
