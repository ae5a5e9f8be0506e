//! The targets. An input that needs a processor starts with its name and a blank.

use std::hint::black_box;

use isa_amdgpu::Gfx;
use isa_amdgpu::asm::Amdgpu;
use isa_amdgpu::operand::{Place, Source};
use isa_asm::{Assembler, Assembly, Diagnostics, Format};
use isa_cli::input::elf::contents::Contents;
use isa_cli::input::{ByteOrder, bundle, elf::Elf, hex};
use isa_core::codegen::{Selector, Statement, Storage};
use isa_core::expr::{self, Extent};
use isa_core::{Decoder, InstructionSet, Processor, Site, Target, Untyped};
use isa_msa::Mips;
use isa_msa::asm::MipsAssembly;

use crate::{code, objects};

pub fn named(name: &str) -> Option<fn(&[u8])> {
    Some(match name {
        "instruction" => instruction,
        "source" => source,
        "expression" => expression,
        "hex" => hex_dump,
        "bundle" => bundle,
        "kernels" => objects::kernels,
        "rewrite" => objects::rewrite,
        "selector" => selector,
        "attributes" => attributes,
        "check" => code::check,
        "steps" => code::steps,
        "launch" => code::launch,
        "process" => code::process,
        _ => return None,
    })
}

fn attributes(input: &[u8]) {
    proc_macro2::extra::invalidate_current_thread_spans();
    isa_macros_impl::simulate::Expander::default().read(&String::from_utf8_lossy(input));
}

pub enum Cpu {
    Gfx(Gfx),
    Mips(Mips),
}

pub fn split(input: &[u8]) -> Option<(Cpu, &[u8])> {
    let blank = input.iter().position(|&byte| byte == b' ')?;
    let name = str::from_utf8(&input[..blank]).ok()?;
    Some((Gfx::from_name(name).map(Cpu::Gfx).or(Mips::from_name(name).map(Cpu::Mips))?, &input[blank + 1..]))
}

#[track_caller]
pub fn assert_printable(message: &str) {
    assert!(!message.contains(|it: char| it.is_control() && !"\n\t".contains(it)), "unprintable: {message:?}");
}

fn check_error(error: &isa_core::Error, text: &str) {
    assert_printable(&error.to_string());
    assert!(error.span().is_none_or(|span| text.get(span).is_some()), "{error:?} points outside the text");
}

/// What is accepted decodes at its full length, and prints as text that is accepted too. The bytes may then differ,
/// as they do in LLVM: `v_nop_e64` prints as `v_nop`.
fn instruction(input: &[u8]) {
    fn run<I: InstructionSet>(target: Target<I::Processor>, text: &str) {
        let parsed = match I::parse_with(target, text, None) {
            Ok(parsed) => parsed,
            Err(error) => return check_error(&error, text),
        };
        let printed = parsed.instruction.to_string();
        let Some(bytes) = parsed.bytes else { return };
        let decoded = Decoder::<I>::new(target, &bytes).next().and_then(Result::ok);
        assert_eq!(decoded.map(|it| it.bytes.len()), Some(bytes.len()), "`{printed}` does not decode");
        // LLVM too prints 0.5 as 0x3800 in a 16-bit integer operand, and reads that as a literal, which may be refused.
        let is_inline_as_hex = |site: Site<'_>| {
            let is_inline = Source::at(site).is_some_and(|source| matches!(source.place(), Place::Scalar(_)));
            is_inline && site.to_string().contains("0x")
        };
        let is_excused = parsed.instruction.operands().any(is_inline_as_hex);
        assert!(is_excused || I::assemble(target, &printed).is_ok(), "`{printed}` is refused");
    }
    match split(input).map(|(cpu, text)| (cpu, String::from_utf8_lossy(text))) {
        Some((Cpu::Gfx(cpu), text)) => run::<isa_amdgpu::Instruction>(cpu.into(), &text),
        Some((Cpu::Mips(cpu), text)) => run::<isa_msa::Instruction>(cpu.into(), &text),
        None => {}
    }
}

fn selector(input: &[u8]) {
    fn run<I: InstructionSet, R: Storage>(target: Target<I::Processor>, text: &str, scratch: &[&str]) {
        let scratch: Vec<R> = scratch.iter().filter_map(|name| R::parse(name, &target)).collect();
        let scratch = &scratch[..text.len() % (scratch.len() + 1)];
        let emit = |it: &Untyped| assert!(it.encode().is_ok(), "`{it}` does not encode");
        match Statement::<R>::parse(text, &target) {
            Err(error) => check_error(&error, text),
            Ok(it) => {
                if let Err(error) = Selector::new::<I>(target, scratch).select(&it.tree, it.root, it.into, emit) {
                    assert!(text.get(it.span(error.value)).is_some(), "the error points outside the text");
                    assert_printable(&format!("{}: {}", it.name(error.value), error.reason));
                }
            }
        }
        if let Ok(pseudo) = I::parse_with(target, text, None) {
            _ = pseudo.instruction.expand(scratch, emit);
        }
    }
    match split(input).map(|(cpu, text)| (cpu, String::from_utf8_lossy(text))) {
        Some((Cpu::Gfx(cpu), text)) => {
            let scratch = ["v40", "s40", "v41", "s41", "vcc", "v[42:47]", "s[44:47]"];
            run::<isa_amdgpu::Instruction, isa_amdgpu::AnyRegister>(cpu.into(), &text, &scratch);
        }
        Some((Cpu::Mips(cpu), text)) => {
            run::<isa_msa::Instruction, isa_msa::AnyRegister>(cpu.into(), &text, &["$w30", "$1", "$w31", "$25"]);
        }
        None => {}
    }
}

fn check_run(result: Result<Assembly, Diagnostics>) -> Option<Vec<u8>> {
    assert_printable(&result.as_ref().map_or_else(|errors| errors, |it| &it.warnings).render(false));
    result.ok().map(|it| it.bytes)
}

/// The input's length chooses among an object, a linked one with its own lines, a flat binary with a listing, and retargeting.
fn source(input: &[u8]) {
    fn run<I: InstructionSet>(target: impl isa_asm::Target, from: I::Processor, source: &[u8]) {
        let assembler = Assembler::new(target);
        match source.len() % 4 {
            0 => _ = check_run(assembler.format(Format::Binary).listing(true).assemble("a.s", source)),
            1 => {
                let to = I::Processor::ALL[source.len() / 4 % I::Processor::ALL.len()];
                let result = assembler.retarget::<I>(from, to, "a.s", &String::from_utf8_lossy(source));
                assert_printable(&result.map_or_else(|errors| errors, |it| it.warnings).render(false));
            }
            choice => {
                let is_linked = choice == 3 && source.len() % 8 == 3;
                let format = if is_linked { Format::SharedObject } else { Format::Object };
                if let Some(object) =
                    check_run(assembler.format(format).debug_lines(choice == 3).assemble("a.s", source))
                {
                    Elf::parse(&object).expect("the object is sound");
                }
            }
        }
    }
    // `.include` and `.incbin` stay in the working folder.
    if input.contains(&b'/') && input.windows(3).any(|it| it.eq_ignore_ascii_case(b"inc")) {
        return;
    }
    match split(input) {
        Some((Cpu::Gfx(cpu), text)) => run::<isa_amdgpu::Instruction>(Amdgpu::new(cpu), cpu, text),
        Some((Cpu::Mips(cpu), text)) => run::<isa_msa::Instruction>(MipsAssembly::new(cpu), cpu, text),
        None => {}
    }
}

/// An expression has the same value in an operand and in a directive, where it may also name symbols.
fn expression(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    if text.contains(['\n', '\r', ';']) {
        return;
    }
    _ = black_box(expr::constant(&text, Extent::Primary));
    let source = format!("a: 1: n = 5\n.quad {text}\nb: 2: later = b - a\n");
    let flat = check_run(Assembler::new(Amdgpu::new(Gfx::Gfx900)).format(Format::Binary).assemble("a.s", &*source));
    check_run(Assembler::new(MipsAssembly::new(Mips::Mips64r6)).assemble("a.s", source.replace(".quad", "daddiu $2,")));
    match (expr::constant(&text, Extent::Whole), flat) {
        (Ok((value, length)), Some(bytes)) if length == text.len() => assert_eq!(bytes, value.to_le_bytes()),
        (Ok((_, at)) | Err(expr::Error { at, .. }), _) => assert!(text.is_char_boundary(at)),
    }
}

fn hex_dump(input: &[u8]) {
    match hex::parse(input, ByteOrder::Little) {
        // od's words are refused for a big-endian processor.
        Ok(bytes) => assert!(hex::parse(input, ByteOrder::Big).ok().is_none_or(|it| it.len() == bytes.len())),
        Err(error) => assert_printable(&error.to_string()),
    }
}

/// Offload bundles, and the ELF files around and inside them.
fn bundle(input: &[u8]) {
    fn elf(file: &[u8]) {
        match Elf::parse(file) {
            Ok(file) => {
                file.symbols.iter().for_each(|symbol| assert_printable(&symbol.name.to_string()));
                Contents::read(&file).err().inspect(|error| assert_printable(&error.to_string()));
            }
            Err(error) => assert_printable(&error.to_string()),
        }
    }
    fn read(file: &[u8]) -> Result<(), bundle::Error> {
        for bundle in bundle::find(file)?.into_iter().flatten() {
            let mut bundle = bundle?;
            for entry in bundle.entries().to_vec() {
                assert_printable(entry.processor());
                let bytes = bundle.read(&entry)?;
                assert_eq!(bytes.len() as u64, entry.size());
                elf(&bytes);
            }
        }
        Ok(())
    }
    elf(input);
    read(input).unwrap_or_else(|error| assert_printable(&error.to_string()));
}
