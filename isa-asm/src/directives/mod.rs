//! The directives that every target has.

mod data;
mod files;
mod sections;
mod symbols;

use crate::diagnostic::Among;
use crate::statement::lower_case;
use crate::{Arguments, Context, Error, SectionSpec, Target, abi};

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
    ".long" | ".int" | ".word" | ".4byte" | ".dc.l" => |call| data::integers(call, 4),
    ".quad" | ".8byte" => |call| data::integers(call, 8),
    ".octa" => data::octa,
    ".float" | ".single" | ".double" => data::reals,
    ".ascii" | ".asciz" | ".string" => data::strings,
    ".uleb128" | ".sleb128" => data::leb128,
    ".fill" => data::fill,
    ".zero" | ".space" | ".skip" => data::space,
    ".org" => data::origin,
    ".align" | ".balign" | ".balignw" | ".balignl" | ".p2align" | ".p2alignw" | ".p2alignl" => data::align,
    ".reloc" => data::relocation,

    ".text" | ".data" | ".bss" | ".rodata" | ".tdata" | ".tbss" => sections::conventional,
    ".section" | ".pushsection" => sections::section,
    ".popsection" => sections::pop,
    ".previous" => sections::previous,
    ".subsection" => sections::subsection,
    ".ident" => sections::ident,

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

    ".macro" => |call| call.cx.define_macro(call.args),
    ".purgem" => |call| call.cx.purge_macro(call.args),
    ".exitm" => |call| call.cx.exit_macro(),
    ".altmacro" | ".noaltmacro" => alternate_macros,
    ".rept" | ".rep" | ".irp" | ".irpc" => |call| call.cx.repeat(call.name, call.args),
    ".endm" | ".endmacro" => |call| call.cx.exit_macro().or(Err(Error::new("this `.endm` has no `.macro`"))),
    ".endr" => |_| Err(Error::new("this `.endr` has no `.rept`, `.irp` or `.irpc`")),

    ".include" => files::include,
    ".incbin" => files::include_binary,
    ".error" | ".err" | ".warning" | ".abort" => message,
    ".print" => print,
    ".end" => end,
    ".file" => file,
    ".loc" | ".loc_label" => debug,
}

/// The directives that shape the source, and so have no place in a listing.
const UNLISTED: &[&str] =
    &[".macro", ".purgem", ".exitm", ".endm", ".rept", ".rep", ".irp", ".irpc", ".include", ".print", ".warning"];

impl Context {
    pub(crate) fn directive(
        &mut self,
        word: &str,
        text: &str,
        mut args: Arguments<'_>,
        target: &mut dyn Target,
    ) -> Result<(), Error> {
        let name = &*lower_case(word);
        if self.listing.is_some() && !UNLISTED.contains(&name) {
            self.list(text);
        }
        self.operands.clear();
        let mut offered = args;
        if target.directive(name, &mut offered, self)? {
            return offered.end();
        }
        let handler = handler(name).or(name.starts_with(".cfi_").then_some(debug)).ok_or_else(|| {
            let conditions = [".if", ".ifdef", ".ifndef", ".else", ".elseif", ".endif"];
            let known = NAMES.iter().copied().chain(conditions);
            Error::new(format!("unknown directive `{word}`"))
                .at(word)
                .suggest(name, known)
                .suggest_among(word, Among::Macros)
        })?;
        handler(Call { name, args: &mut args, cx: self, target })?;
        args.end()
    }

    /// Appends an ELF note to `.note`.
    pub fn emit_note(&mut self, owner: &str, kind: u32, contents: &[u8], is_loaded: bool) -> Result<(), Error> {
        let flags = if is_loaded { abi::SHF_ALLOC } else { abi::SectionFlags(0) };
        self.in_section(&SectionSpec { flags, alignment: 4, ..SectionSpec::new(".note") }, |cx| {
            for word in [owner.len() as i64 + 1, contents.len() as i64, kind.into()] {
                cx.emit_value(word, 4)?;
            }
            cx.emit(owner.as_bytes())?;
            cx.emit(&[0; 4][owner.len() % 4..])?;
            cx.emit(contents)?;
            cx.emit(&[0; 3][..contents.len().wrapping_neg() % 4])
        })
    }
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
    cx.printed.extend(args.quoted()?.chars().map(shown).chain(['\n']));
    Ok(())
}

fn end(call: Call<'_, '_>) -> Result<(), Error> {
    call.cx.frames.clear();
    call.cx.conditions.clear();
    Ok(())
}

/// With a number, `.file` belongs to the line table. Without, it names the source in the symbol table.
fn file(call: Call<'_, '_>) -> Result<(), Error> {
    if !call.args.rest().starts_with('"') {
        return debug(call);
    }
    call.cx.file_names.push(call.args.text()?);
    call.cx.other_records += 1;
    Ok(())
}

fn debug(call: Call<'_, '_>) -> Result<(), Error> {
    if !std::mem::replace(&mut call.cx.has_debug_directives, true) {
        call.cx.warn(Error::new("debug directives are ignored: no debug information is written"));
    }
    ignore(call)
}
