//! The directives that every target has.

pub(crate) mod copied;
mod data;
mod files;
mod sections;
mod symbols;

use crate::diagnostic::Among;
use crate::statement::lower_case;
use crate::{Arguments, Context, Error, Target, abi, debug, dialect, macros};

/// What a directive is carried out with.
struct Call<'a, 'text> {
    name: &'a str,
    args: &'a mut Arguments<'text>,
    cx: &'a mut Context,
    target: &'a dyn Target,
}

type Handler = fn(Call<'_, '_>) -> Result<(), Error>;

/// Declares the lookup and the list of names from one table.
macro_rules! directives {
    ($($($name:literal)|+ => $handler:expr,)*) => {
        const NAMES: &[&str] = &[$($($name),+),*];

        fn handler(name: &str) -> Option<Handler> {
            match name {
                $($($name)|+ => Some($handler),)*
                _ => None,
            }
        }
    };
}

directives! {
    ".byte" | ".dc.b" => |call| data::integers(call, 1),
    ".short" | ".hword" | ".2byte" | ".value" | ".dc" | ".dc.w" => |call| data::integers(call, 2),
    ".long" | ".int" | ".4byte" | ".dc.l" => |call| data::integers(call, 4),
    ".quad" | ".8byte" => |call| data::integers(call, 8),
    ".half" => |call| data::words(call, 1),
    ".word" => |call| data::words(call, 2),
    ".dword" => |call| data::words(call, 4),
    ".octa" => data::octa,
    ".float" | ".single" | ".double" => data::reals,
    ".ascii" | ".asciz" | ".string" => data::strings,
    ".uleb128" | ".sleb128" => data::leb128,
    ".fill" => data::fill,
    ".zero" | ".space" | ".skip" => data::space,
    ".org" => data::origin,
    ".align" | ".balign" | ".balignw" | ".balignl" | ".p2align" | ".p2alignw" | ".p2alignl" => data::align,
    ".reloc" => data::relocation,
    ".exact" | ".noexact" | ".pushexact" | ".popexact" => |call| call.cx.modes.switch(call.name),

    ".text" | ".data" | ".bss" | ".rodata" | ".tdata" | ".tbss" => sections::conventional,
    ".section" | ".pushsection" => sections::section,
    ".popsection" => sections::pop,
    ".previous" => sections::previous,
    ".subsection" => sections::subsection,
    ".ident" => sections::ident,

    ".unlinked" => copied::unlinked,
    ".address" => copied::address,
    ".elf_flags" => copied::elf_flags,
    ".encoding" => copied::encoding,

    ".set" | ".equ" | ".equiv" => symbols::set,
    ".globl" | ".global" => |call| symbols::bind(call, abi::STB_GLOBAL),
    ".weak" => |call| symbols::bind(call, abi::STB_WEAK),
    ".local" => |call| symbols::bind(call, abi::STB_LOCAL),
    ".hidden" => |call| symbols::mark(call, |symbol| symbol.visibility = abi::STV_HIDDEN),
    ".protected" => |call| symbols::mark(call, |symbol| symbol.visibility = abi::STV_PROTECTED),
    ".internal" => |call| symbols::mark(call, |symbol| symbol.visibility = abi::STV_INTERNAL),
    ".type" => symbols::kind,
    ".size" => symbols::size,
    ".comm" | ".common" | ".lcomm" => symbols::common,
    // Undefined symbols are external anyway, and a linker that has no address table keeps every function distinct.
    ".extern" | ".addrsig" | ".addrsig_sym" => ignore,
    // Hints that change nothing in an ELF object's meaning.
    ".no_dead_strip" | ".cg_profile" => ignore,

    ".macro" => |call| macros::define(call.cx, call.args),
    ".purgem" => |call| macros::purge(call.cx, call.args),
    ".exitm" => |call| call.cx.reader.exit_expansion(),
    ".altmacro" | ".noaltmacro" => alternate_macros,
    ".rept" | ".rep" | ".irp" | ".irpc" => |call| macros::repeat(call.cx, call.name, call.args),
    ".endm" | ".endmacro" => |call| call.cx.reader.exit_expansion().or(Err(Error::new("this `.endm` has no `.macro`"))),
    ".endr" => |_| Err(Error::new("this `.endr` has no `.rept`, `.irp` or `.irpc`")),

    ".include" => files::include,
    ".incbin" => files::include_binary,
    ".error" | ".err" | ".warning" | ".abort" => message,
    ".print" => print,
    ".end" => end,
    ".file" => file,
    ".loc" => |call| debug::lines::loc(call.args, call.cx),
    ".loc_label" => |call| debug::lines::label(call.args, call.cx),
}

/// The directives that shape the source, and so have no place in a listing.
const UNLISTED: &[&str] =
    &[".macro", ".purgem", ".exitm", ".endm", ".rept", ".rep", ".irp", ".irpc", ".include", ".print", ".warning"];

/// `text` is the directive `word` with its `args`.
pub(crate) fn carry_out(
    cx: &mut Context,
    word: &str,
    text: &str,
    args: Arguments<'_>,
    target: &mut dyn Target,
) -> Result<(), Error> {
    let name = &*lower_case(word);
    let entry = cx.listing.records();
    if cx.listing.is_wanted && !UNLISTED.contains(&name) {
        cx.listing.add(text, cx.sections.position());
    }
    let mut offered = args;
    if target.directive(name, &mut offered, cx)? {
        offered.end()?;
    } else {
        let (name, args) = dialect::translate_directive(cx.syntax.conventions(), name, args);
        common(cx, name, args, target).unwrap_or_else(|| Err(unknown(cx, word, text)))?;
    }
    cx.listing.end_directive(entry, cx.sections.position());
    Ok(())
}

/// `None` if there is no such directive.
fn common(cx: &mut Context, name: &str, mut args: Arguments<'_>, target: &dyn Target) -> Option<Result<(), Error>> {
    let handler = handler(name).or(name.starts_with(".cfi_").then_some(frame))?;
    Some(handler(Call { name, args: &mut args, cx, target }).and_then(|()| args.end()))
}

fn unknown(cx: &Context, word: &str, text: &str) -> Error {
    const CONDITIONS: [&str; 6] = [".if", ".ifdef", ".ifndef", ".else", ".elseif", ".endif"];
    let declared = cx.syntax.conventions().directives.iter().map(|directive| directive.name);
    if declared.clone().any(|name| name.eq_ignore_ascii_case(word)) {
        return Error::new(format!("`{text}` is not supported"));
    }
    let known = NAMES.iter().copied().chain(CONDITIONS).chain(declared);
    let error = Error::new(format!("unknown directive `{word}`")).at(word);
    error.suggest(&lower_case(word), known).suggest_among(word, Among::Macros)
}

fn ignore(call: Call<'_, '_>) -> Result<(), Error> {
    call.args.take_rest();
    Ok(())
}

fn alternate_macros(call: Call<'_, '_>) -> Result<(), Error> {
    call.cx.macros.is_alternate = call.name == ".altmacro";
    Ok(())
}

fn message(Call { name, args, cx, .. }: Call<'_, '_>) -> Result<(), Error> {
    let text = if args.is_empty() { format!("`{name}` was reached") } else { args.quoted()?.into() };
    match name {
        ".warning" => cx.warn(Error::new(text)),
        ".abort" => cx.report(Error::fatal(text)),
        _ => cx.report(Error::new(text)),
    }
    Ok(())
}

fn print(Call { args, cx, .. }: Call<'_, '_>) -> Result<(), Error> {
    let shown = |character: char| if character.is_control() && character != '\t' { ' ' } else { character };
    cx.log.printed.extend(args.quoted()?.chars().map(shown).chain(['\n']));
    Ok(())
}

fn end(call: Call<'_, '_>) -> Result<(), Error> {
    call.cx.reader.stop();
    Ok(())
}

/// With a number, `.file` belongs to the line table. Without, it names the source in the symbol table.
fn file(call: Call<'_, '_>) -> Result<(), Error> {
    if !call.args.rest().starts_with('"') {
        return debug::files::declare(call.args, call.cx);
    }
    call.cx.symbols.file_names.push(call.args.text()?);
    Ok(())
}

fn frame(Call { name, args, cx, target }: Call<'_, '_>) -> Result<(), Error> {
    debug::frames::directive(name, args, cx, target)
}
