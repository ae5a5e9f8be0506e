//! The directives of MIPS.

use isa_asm::{Arguments, Context, Error, SectionSpec, Symbol, abi};
use isa_core::Processor;

use super::object::FloatAbi;
use super::resolve::DATA_HANDLES;
use super::{MipsAssembly, register, relocation};
use crate::{Feature, Mips};

/// What `.set` switches, and `.set push` saves.
#[derive(Clone, Copy)]
pub(super) struct Modes {
    /// Whether the assembler fills delay slots.
    pub reorder: bool,
    /// Whether a macro may take several instructions without a warning.
    pub macros: bool,
    /// The register that macros may overwrite.
    pub temporary: Option<u8>,
    /// What `.set fp=` has put in place of the module's.
    pub float_abi: Option<FloatAbi>,
}

/// After one of these, the assembler cannot tell what follows the last instruction.
#[rustfmt::skip]
const LEAVE_SECTION: &[&str] = &[
    ".text", ".data", ".bss", ".rodata", ".rdata", ".sdata", ".sbss", ".tdata", ".tbss",
    ".section", ".pushsection", ".popsection", ".previous",
];

/// The function between `.ent` and `.end`, with the words of its record in `.pdr`.
pub(super) struct Function {
    name: String,
    start: Symbol,
    /// The mask and offset of saved general registers, the same for floating point, and the frame's three values.
    record: [i64; 7],
}

fn register_argument(args: &mut Arguments<'_>, is_n64: bool) -> Result<u8, Error> {
    let name = args.until_comma();
    register::number(name, is_n64).ok_or_else(|| Error::new("expected a general register").at(name))
}

impl MipsAssembly {
    pub(super) fn carry_out(&mut self, name: &str, args: &mut Arguments<'_>, cx: &mut Context) -> Result<bool, Error> {
        use relocation::{DTPREL32, DTPREL64, GPREL32, R64, TPREL32, TPREL64};
        if LEAVE_SECTION.contains(&name) {
            self.close_slot(cx)?;
            self.packs_data = false;
        }
        self.check_alignment(name, args, cx);
        match name {
            ".set" if !args.rest().contains(',') => self.set(args, cx)?,
            ".gnu_attribute" => self.attribute(args, cx)?,
            ".asciiz" => args.list(|args| cx.emit(&args.string()?).and_then(|()| cx.emit(&[0])))?,
            ".module" => self.module_option(args.take_rest())?,
            ".nan" => self.module.nan_2008 = choice(args.take_rest(), [("legacy", false), ("2008", true)])?,
            ".abicalls" => self.module.is_pic = true,
            ".option" => {
                self.expands_pic = choice(args.take_rest(), [("pic0", false), ("pic2", true)])?;
                self.module.is_pic = self.expands_pic;
            }
            ".ent" => {
                self.abandon_function(cx);
                let name = args.name()?;
                let start = cx.symbol(name);
                cx.attributes(start).kind = abi::STT_FUNC;
                (self.function, self.saved_gp) = (Some(Function { name: name.into(), start, record: [0; 7] }), None);
                if args.eat(',') {
                    cx.constant(args)?;
                }
            }
            ".end" => self.end_function(args, cx)?,
            ".frame" | ".mask" | ".fmask" => self.describe_frame(name, args, cx)?,
            ".cpload" | ".cprestore" | ".cpsetup" | ".cpreturn" | ".cpadd" => self.global_pointer(name, args, cx)?,
            ".half" | ".dword" => args.list(|args| {
                let value = cx.expression(args)?;
                cx.emit_value(value, if name == ".half" { 2 } else { 8 })
            })?,
            ".gpword" => relocated(args, cx, 4, [GPREL32, 0])?,
            ".gpdword" => relocated(args, cx, 8, [GPREL32, if self.module.is_n64 { R64 } else { 0 }])?,
            ".dtprelword" => relocated(args, cx, 4, [DTPREL32, 0])?,
            ".dtpreldword" => relocated(args, cx, 8, [DTPREL64, 0])?,
            ".tprelword" => relocated(args, cx, 4, [TPREL32, 0])?,
            ".tpreldword" => relocated(args, cx, 8, [TPREL64, 0])?,
            ".rdata" => cx.switch_section(&SectionSpec::new(".rodata"))?,
            ".sdata" | ".sbss" => {
                const NEAR_GP: u64 = 0x1000_0000;
                let mut section = SectionSpec::new(if name == ".sbss" { ".bss" } else { ".data" });
                (section.name, section.flags.0) = (name.into(), section.flags.0 | NEAR_GP);
                cx.switch_section(&section)?;
            }
            // It marks a label as code, which matters only to the compressed encodings.
            ".insn" => {}
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// GNU as moves data to a multiple of its size, and llvm-mc does not. Here it stays, with a warning.
    fn check_alignment(&mut self, name: &str, args: &Arguments<'_>, cx: &mut Context) {
        let size = match name {
            ".align" => return self.packs_data = args.rest() == "0",
            ".half" | ".hword" | ".short" => 2,
            ".word" | ".int" | ".long" | ".float" | ".single" | ".gpword" => 4,
            ".dword" | ".quad" | ".double" | ".gpdword" => 8,
            _ => return,
        };
        if !self.packs_data && cx.offset_so_far().is_some_and(|offset| offset % size != 0) {
            let warning = Error::new(format!("this data is not aligned to {size} bytes, as it would be with GNU as"));
            cx.warn(
                warning.help(format!("write `.align {}` before its label, or `.align 0` to pack data", size.ilog2())),
            );
            // What follows it is misaligned for the same reason.
            self.packs_data = true;
        }
    }

    /// `.gnu_attribute`, of which compilers write the tags for floating point and for MSA.
    fn attribute(&mut self, args: &mut Arguments<'_>, cx: &mut Context) -> Result<(), Error> {
        const FLOAT_ABI: i64 = 4;
        const MSA_ABI: i64 = 8;
        let tag = cx.constant(args)?;
        args.expect(',')?;
        let value = cx.constant(args)?;
        self.module.stated_float_abi = Some(match (tag, value) {
            (MSA_ABI, _) | (FLOAT_ABI, 0) => return Ok(()),
            (FLOAT_ABI, 1) => FloatAbi::Bits32,
            (FLOAT_ABI, 3) => FloatAbi::Soft,
            (FLOAT_ABI, 5) => FloatAbi::Either,
            (FLOAT_ABI, 6 | 7) => {
                self.module.odd_singles = value == 6;
                FloatAbi::Bits64
            }
            _ => return Err(Error::new(format!("the value {value} for tag {tag} is not supported"))),
        });
        Ok(())
    }

    fn set(&mut self, args: &mut Arguments<'_>, cx: &mut Context) -> Result<(), Error> {
        let option = args.name()?;
        match option {
            "reorder" => self.modes.reorder = true,
            "noreorder" => {
                self.close_slot(cx)?;
                (self.modes.reorder, self.module.has_noreorder) = (false, true);
            }
            "macro" | "nomacro" => self.modes.macros = option == "macro",
            "at" if args.eat('=') => {
                self.modes.temporary = Some(register_argument(args, self.module.is_n64)?).filter(|&number| number != 0);
            }
            "at" | "noat" => self.modes.temporary = (option == "at").then_some(1),
            "push" => self.saved_modes.push((self.modes, self.instructions.target())),
            "pop" => {
                let (modes, target) =
                    self.saved_modes.pop().ok_or_else(|| Error::new("this `.set pop` has no `.set push`"))?;
                self.modes = modes;
                self.instructions.set_target(target);
            }
            "msa" | "nomsa" => {
                self.instructions.set_target(self.instructions.target().with(Feature::Msa, option == "msa")?)
            }
            "mips0" => self.switch_processor(self.initial.name())?,
            "arch" if args.eat('=') => self.switch_processor(args.take_rest())?,
            _ if option.starts_with("mips") && option != "mips16" => self.switch_processor(option)?,
            "fp" if args.eat('=') => self.modes.float_abi = Some(float_abi(args.take_rest())?),
            // These change no encoding here.
            "nomicromips" | "nomips16" | "nodsp" | "nomt" | "oddspreg" | "nooddspreg" | "hardfloat" | "softfloat"
            | "bopt" | "nobopt" | "volatile" | "novolatile" | "move" | "nomove" => {}
            _ => {
                let error = Error::new(format!("`.set {option}` is not supported")).at(option);
                return Err(
                    error.suggest(option, ["reorder", "noreorder", "macro", "nomacro", "noat", "push", "pop", "msa"])
                );
            }
        }
        Ok(())
    }

    /// Only the instructions change: the byte order and MSA stay as they are.
    fn switch_processor(&mut self, name: &str) -> Result<(), Error> {
        // Release 2 encodes the instructions of all before it alike.
        let processor = match name {
            "mips1" | "mips2" | "mips32" => Some(Mips::Mips32r2),
            "mips3" | "mips4" | "mips5" | "mips64" | "r4000" => Some(Mips::Mips64r2),
            _ => Mips::from_name(name),
        };
        let processor = processor.ok_or_else(|| Error::new(format!("unknown architecture `{name}`")).at(name))?;
        let old = self.instructions.target();
        let new = isa_core::Target::from(processor);
        let new = new.with(Feature::BigEndian, old.is_big_endian())?.with(Feature::Msa, old.has(Feature::Msa))?;
        self.instructions.set_target(new);
        Ok(())
    }

    fn module_option(&mut self, option: &str) -> Result<(), Error> {
        match option.split_once('=').map_or((option, ""), |(name, value)| (name.trim(), value.trim())) {
            ("fp", width) => self.module.stated_float_abi = Some(float_abi(width)?),
            ("oddspreg" | "nooddspreg", "") => self.module.odd_singles = option == "oddspreg",
            ("softfloat", "") => self.module.stated_float_abi = Some(FloatAbi::Soft),
            ("hardfloat", "") => _ = self.module.stated_float_abi.take_if(|it| *it == FloatAbi::Soft),
            ("msa" | "nomsa", "") => {
                self.module.has_msa = option == "msa";
                self.instructions.set_target(self.instructions.target().with(Feature::Msa, option == "msa")?);
            }
            ("arch", name) => self.module_processor(name)?,
            (name, "") if name.starts_with("mips") && name != "mips16" => self.module_processor(name)?,
            _ => return Err(Error::new(format!("`.module {option}` is not supported")).at(option)),
        }
        Ok(())
    }

    fn module_processor(&mut self, name: &str) -> Result<(), Error> {
        self.switch_processor(name)?;
        let target = self.instructions.target();
        if self.emitted > 0 && target.processor() != self.initial.processor() {
            return Err(Error::new("`.module` must choose the processor before any instruction"));
        } else if self.module.is_n64 && !target.has(Feature::Gp64) {
            return Err(Error::new("the n64 ABI needs a 64-bit processor").at(name));
        }
        self.initial = target;
        (self.module.release, self.module.is_mips64) = (target.generation(), target.has(Feature::Gp64));
        self.module.nan_2008 |= target.has(Feature::Nan2008);
        Ok(())
    }

    /// Warns of a function that is still open.
    pub(super) fn abandon_function(&mut self, cx: &mut Context) {
        if let Some(Function { name, .. }) = self.function.take() {
            cx.warn(Error::new(format!("`.ent {name}` has no `.end`, so the function has no size")));
        }
    }

    fn describe_frame(&mut self, name: &str, args: &mut Arguments<'_>, cx: &mut Context) -> Result<(), Error> {
        let is_n64 = self.module.is_n64;
        let mut unused = [0; 7];
        let record = self.function.as_mut().map_or(&mut unused, |function| &mut function.record);
        let word = i32::MIN.into()..=u32::MAX.into();
        if name == ".frame" {
            record[5] = register_argument(args, is_n64)?.into();
            record[4] = args.expect(',').and_then(|()| cx.constant_in(args, word))?;
            record[6] = args.expect(',').and_then(|()| register_argument(args, is_n64))?.into();
        } else {
            let first = if name == ".mask" { 0 } else { 2 };
            record[first] = cx.constant_in(args, word.clone())?;
            record[first + 1] = args.expect(',').and_then(|()| cx.constant_in(args, word))?;
        }
        Ok(())
    }

    fn end_function(&mut self, args: &mut Arguments<'_>, cx: &mut Context) -> Result<(), Error> {
        let name = (!args.is_empty()).then(|| args.name()).transpose()?;
        let function = self.function.take().filter(|function| name.is_none_or(|name| name == function.name));
        let Some(Function { start, record, .. }) = function else {
            let Some(name) = name else {
                cx.warn(Error::new("this `.end` has no `.ent`; on MIPS it closes a function, not the file"));
                return Ok(());
            };
            return Err(Error::new(format!("there is no `.ent {name}`")).at(name));
        };
        let end = cx.here();
        let address = cx.address(start, None);
        let size = cx.address(end, Some(start));
        cx.set_size(start, size);
        self.saved_gp = None;
        let mut records = SectionSpec::new(".pdr");
        records.alignment = 4;
        cx.in_section(&records, |cx| {
            [address].into_iter().chain(record.map(Into::into)).try_for_each(|word| cx.emit_value(word, 4))
        })
    }

    /// The directives that set up `$gp`. They give code only if it is position-independent, and of their ABI.
    fn global_pointer(&mut self, name: &str, args: &mut Arguments<'_>, cx: &mut Context) -> Result<(), Error> {
        // After `.abicalls`, they show that the source counts on `$gp`.
        self.expands_pic |= self.module.is_pic;
        let is_n64 = self.module.is_n64;
        let code = match name {
            ".cpload" => {
                let own = register_argument(args, is_n64)?;
                (!is_n64)
                    .then(|| format!("lui $28, %hi(_gp_disp); addiu $28, $28, %lo(_gp_disp); addu $28, $28, ${own}"))
            }
            ".cprestore" => {
                let offset = cx.constant_in(args, 0..=0x7fff)?;
                if !is_n64 {
                    self.saved_gp = Some(format!("lw $28, {offset}($29)"));
                }
                (!is_n64).then(|| format!("sw $28, {offset}($29)"))
            }
            ".cpsetup" => {
                let own = register_argument(args, is_n64)?;
                args.expect(',')?;
                let place = args.until_comma();
                let (save, restore) = match register::number(place, is_n64) {
                    Some(keeper) => (format!("or ${keeper}, $28, $0"), format!("or $28, ${keeper}, $0")),
                    None => (format!("sd $28, {place}($29)"), format!("ld $28, {place}($29)")),
                };
                let base =
                    args.expect(',').and_then(|()| args.name()).map(|name| format!("%neg(%gp_rel(\"{name}\"))"))?;
                if is_n64 {
                    self.saved_gp = Some(restore);
                }
                is_n64.then(|| {
                    format!("{save}; lui $28, %hi({base}); addiu $28, $28, %lo({base}); daddu $28, $28, ${own}")
                })
            }
            ".cpreturn" => self.saved_gp.clone().filter(|_| is_n64),
            _ => Some(format!(
                "{} ${1}, ${1}, $28",
                if is_n64 { "daddu" } else { "addu" },
                register_argument(args, is_n64)?
            )),
        };
        code.filter(|_| self.expands_pic).map_or(Ok(()), |code| self.sequence(&code, false, cx))
    }
}

fn choice<T: Copy, const N: usize>(word: &str, choices: [(&str, T); N]) -> Result<T, Error> {
    let chosen = choices.iter().find(|choice| choice.0 == word).map(|choice| choice.1);
    chosen.ok_or_else(|| Error::new(format!("expected `{}`", choices.map(|choice| choice.0).join("` or `"))).at(word))
}

fn float_abi(width: &str) -> Result<FloatAbi, Error> {
    choice(width, [("32", FloatAbi::Bits32), ("64", FloatAbi::Bits64), ("xx", FloatAbi::Either)])
}

/// Data that always gets a relocation of these types.
fn relocated(args: &mut Arguments<'_>, cx: &mut Context, size: usize, kinds: [u8; 2]) -> Result<(), Error> {
    args.list(|args| {
        let value = cx.expression(args)?;
        cx.emit_fixup(&[0; 8][..size], value, DATA_HANDLES | u32::from(u16::from_le_bytes(kinds)))
    })
}
