//! `.cfi_*`: how to find a function's caller from each of its instructions.

use gimli::write::{
    CallFrameInstruction as Rule, CommonInformationEntry, Expression, FrameDescriptionEntry, FrameTable, Sections,
};
use gimli::{DwEhPe, EndianSlice, LittleEndian, Register, leb128};

use super::output::{Output, address_at, address_of};
use super::{address_size, can_relocate, encoding};
use crate::section::Position;
use crate::source::Span;
use crate::{Arguments, Context, Error, FrameConventions, Severity, Symbol, Target};

/// The directives that may stand in a frame, for suggestions.
const NAMES: &str = "endproc def_cfa def_cfa_register def_cfa_offset adjust_cfa_offset offset rel_offset val_offset register \
    restore undefined same_value remember_state restore_state return_column signal_frame personality lsda escape";

pub(super) struct Frames {
    closed: Vec<Frame>,
    open: Option<Frame>,
    rules: usize,
    in_eh_frame: bool,
    in_debug_frame: bool,
    /// Whether directives have been passed over, since the target has no conventions.
    is_ignored: bool,
}

impl Default for Frames {
    fn default() -> Self {
        Self { closed: Vec::new(), open: None, rules: 0, in_eh_frame: true, in_debug_frame: false, is_ignored: false }
    }
}

struct Frame {
    span: Span,
    start: Position,
    end: Position,
    conventions: FrameConventions,
    personality: Option<(DwEhPe, Symbol)>,
    lsda: Option<(DwEhPe, Symbol)>,
    is_signal: bool,
    rules: Vec<(Position, Rule)>,
    /// The distance of the frame's address from its register, and what `.cfi_remember_state` has saved of that.
    cfa_offset: i32,
    remembered: Vec<i32>,
    /// Whether a rule could not be kept. The others alone would mislead.
    is_incomplete: bool,
}

/// Carries out the directive `name`, which starts with `.cfi_`.
pub(crate) fn directive(
    name: &str,
    args: &mut Arguments<'_>,
    cx: &mut Context,
    target: &dyn Target,
) -> Result<(), Error> {
    let Some(conventions) = target.frame_conventions() else {
        cx.debug.frames.is_ignored = true;
        args.take_rest();
        return Ok(());
    };
    match name {
        ".cfi_sections" => choose_sections(args, &mut cx.debug.frames),
        ".cfi_startproc" => start(conventions, args, cx),
        _ => {
            let outside = || Error::new(format!("`{name}` belongs between `.cfi_startproc` and `.cfi_endproc`"));
            let mut frame = cx.debug.frames.open.take().ok_or_else(outside)?;
            let outcome = frame.take(name, &mut Operands { args, cx, target });
            let frames = &mut cx.debug.frames;
            frames.rules += 1;
            if name == ".cfi_endproc" {
                frames.closed.push(frame)
            } else {
                frames.open = Some(frame)
            }
            outcome
        }
    }
}

fn choose_sections(args: &mut Arguments<'_>, frames: &mut Frames) -> Result<(), Error> {
    frames.in_eh_frame = false;
    frames.in_debug_frame = false;
    args.list(|args| {
        match args.name()? {
            ".eh_frame" => frames.in_eh_frame = true,
            ".debug_frame" => frames.in_debug_frame = true,
            other => return Err(Error::new("expected `.eh_frame` or `.debug_frame`").at(other)),
        }
        Ok(())
    })
}

/// `.cfi_startproc [simple]`
fn start(mut conventions: FrameConventions, args: &mut Arguments<'_>, cx: &mut Context) -> Result<(), Error> {
    if args.rest() == "simple" {
        args.take_rest();
        conventions.stack_pointer = None;
    }
    let here = cx.sections.position();
    let frame = Frame {
        span: cx.reader.statement.clone(),
        start: here,
        end: here,
        conventions,
        personality: None,
        lsda: None,
        is_signal: false,
        rules: Vec::new(),
        cfa_offset: 0,
        remembered: Vec::new(),
        is_incomplete: false,
    };
    match cx.debug.frames.open.replace(frame) {
        Some(_) => Err(Error::new("the frame before this one has no `.cfi_endproc`")),
        None => Ok(()),
    }
}

/// Once the source is read.
pub(super) fn close(cx: &mut Context, target: &dyn Target) {
    if let Some(frame) = cx.debug.frames.open.take() {
        cx.diagnose(Severity::Error, Error::new("this frame has no `.cfi_endproc`"), &frame.span);
    }
    let frames = &cx.debug.frames;
    let has_addresses = || {
        (!frames.in_eh_frame || can_relocate(cx, target, 4, true))
            && (!frames.in_debug_frame || can_relocate(cx, target, address_size(target), false))
    };
    if frames.is_ignored || frames.is_wanted() && !has_addresses() {
        cx.warn(Error::new("the `.cfi_` directives are ignored: this target does not describe frames"));
        cx.debug.frames = Frames::default();
    }
}

/// The arguments of a directive, each with the comma after it.
struct Operands<'a, 'text> {
    args: &'a mut Arguments<'text>,
    cx: &'a mut Context,
    target: &'a dyn Target,
}

impl Operands<'_, '_> {
    fn then<T>(&mut self, value: T) -> Result<T, Error> {
        if self.args.is_empty() { Ok(value) } else { self.args.expect(',').map(|()| value) }
    }

    /// A name, or DWARF's number.
    fn register(&mut self) -> Result<Register, Error> {
        let mut after_name = *self.args;
        let number = match self.target.dwarf_register(after_name.until_comma()) {
            Some(number) => {
                *self.args = after_name;
                number
            }
            None => self.cx.constant_in(self.args, 0..=u16::MAX.into())? as u16,
        };
        self.then(Register(number))
    }

    fn offset(&mut self) -> Result<i32, Error> {
        let offset = self.cx.constant_in(self.args, (-i32::MAX).into()..=i32::MAX.into())?;
        self.then(offset as i32)
    }

    /// `encoding, symbol`, or 0xff for none.
    fn pointer(&mut self) -> Result<Option<(DwEhPe, Symbol)>, Error> {
        let start = *self.args;
        let encoding = DwEhPe(self.cx.constant_in(self.args, 0..=0xff)? as u8);
        if encoding.is_absent() {
            return Ok(None);
        }
        let has_size = ![gimli::DW_EH_PE_uleb128, gimli::DW_EH_PE_sleb128].contains(&encoding.format());
        let is_plain = [gimli::DW_EH_PE_absptr, gimli::DW_EH_PE_pcrel].contains(&encoding.application());
        if !(encoding.is_valid_encoding() && has_size && is_plain) {
            let error = Error::new("a pointer must have a fixed size, and be absolute or relative to its place");
            return Err(error.at(self.args.taken_since(start)));
        }
        self.args.expect(',')?;
        Ok(Some((encoding, self.cx.symbol(self.args.name()?))))
    }

    fn bytes(&mut self) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        self.args.list(|args| self.cx.constant_in(args, -128..=255).map(|byte| bytes.push(byte as u8)))?;
        Ok(bytes)
    }
}

impl Frame {
    fn take(&mut self, name: &str, operands: &mut Operands<'_, '_>) -> Result<(), Error> {
        let here = operands.cx.sections.position();
        if here.section() != self.start.section() {
            return Err(Error::new("this frame started in another section"));
        }
        self.end = here;
        match name {
            ".cfi_endproc" => {}
            ".cfi_personality" => self.personality = operands.pointer()?,
            ".cfi_lsda" => self.lsda = operands.pointer()?,
            ".cfi_signal_frame" => self.is_signal = true,
            ".cfi_return_column" => self.conventions.return_address = operands.register()?.0,
            ".cfi_restore" | ".cfi_undefined" | ".cfi_same_value" => loop {
                let rule = self.rule(name, operands)?;
                self.rules.extend(rule.map(|rule| (here, rule)));
                if operands.args.is_empty() {
                    break;
                }
            },
            ".cfi_escape" => match escaped(&operands.bytes()?) {
                Some(rules) => self.rules.extend(rules.into_iter().map(|rule| (here, rule))),
                None => self.give_up(
                    Error::new("only rules with an expression can be escaped, so this frame is left out"),
                    operands,
                ),
            },
            _ => match self.rule(name, operands)? {
                Some(rule) => self.rules.push((here, rule)),
                None => {
                    let known = NAMES.split_whitespace().map(|name| format!(".cfi_{name}"));
                    let error = Error::new(format!("`{name}` is not supported, so this frame is left out"));
                    self.give_up(error.suggest(name, known), operands);
                }
            },
        }
        Ok(())
    }

    fn give_up(&mut self, warning: Error, operands: &mut Operands<'_, '_>) {
        operands.args.take_rest();
        if !std::mem::replace(&mut self.is_incomplete, true) {
            operands.cx.warn(warning);
        }
    }

    /// `None` if there is no such directive.
    fn rule(&mut self, name: &str, operands: &mut Operands<'_, '_>) -> Result<Option<Rule>, Error> {
        let cfa_offset = i64::from(self.cfa_offset);
        Ok(Some(match name {
            ".cfi_def_cfa" => Rule::Cfa(operands.register()?, self.move_cfa(operands.offset()?.into())?),
            ".cfi_def_cfa_register" => Rule::CfaRegister(operands.register()?),
            ".cfi_def_cfa_offset" => Rule::CfaOffset(self.move_cfa(operands.offset()?.into())?),
            ".cfi_adjust_cfa_offset" => Rule::CfaOffset(self.move_cfa(cfa_offset + i64::from(operands.offset()?))?),
            ".cfi_offset" => Rule::Offset(operands.register()?, self.slot(operands.offset()?.into())?),
            ".cfi_rel_offset" => {
                Rule::Offset(operands.register()?, self.slot(i64::from(operands.offset()?) - cfa_offset)?)
            }
            ".cfi_val_offset" => Rule::ValOffset(operands.register()?, self.slot(operands.offset()?.into())?),
            ".cfi_register" => Rule::Register(operands.register()?, operands.register()?),
            ".cfi_restore" => Rule::Restore(operands.register()?),
            ".cfi_undefined" => Rule::Undefined(operands.register()?),
            ".cfi_same_value" => Rule::SameValue(operands.register()?),
            ".cfi_remember_state" => {
                self.remembered.push(self.cfa_offset);
                Rule::RememberState
            }
            ".cfi_restore_state" => {
                self.cfa_offset = self.remembered.pop().ok_or_else(|| Error::new("no state has been remembered"))?;
                Rule::RestoreState
            }
            _ => return Ok(None),
        }))
    }

    /// Only a negative offset is counted in slots.
    fn move_cfa(&mut self, offset: i64) -> Result<i32, Error> {
        self.cfa_offset = if offset < 0 { self.slot(offset)? } else { narrow(offset)? };
        Ok(self.cfa_offset)
    }

    fn slot(&self, offset: i64) -> Result<i32, Error> {
        let size = self.conventions.slot_size;
        match offset.checked_rem(size.into()) {
            Some(0) => narrow(offset),
            _ => Err(Error::new(format!("the offset {offset} is no multiple of {}", size.unsigned_abs()))),
        }
    }
}

fn narrow(offset: i64) -> Result<i32, Error> {
    let narrow = i32::try_from(offset).ok().filter(|&offset| offset != i32::MIN);
    narrow.ok_or_else(|| Error::new(format!("the offset {offset} does not fit in 32 bits")))
}

/// The rules that these bytes encode, if all are of the kinds that have no directive.
fn escaped(bytes: &[u8]) -> Option<Vec<Rule>> {
    type Bytes<'a> = EndianSlice<'a, LittleEndian>;
    let register = |rest: &mut Bytes<'_>| leb128::read::u16(rest).ok().map(Register);
    let expression = |rest: &mut Bytes<'_>| {
        let length = usize::try_from(leb128::read::unsigned(rest).ok()?).ok()?;
        let (expression, after) = rest.slice().split_at_checked(length)?;
        *rest = Bytes::new(after, LittleEndian);
        Some(Expression::raw(expression.into()))
    };
    let mut rest = Bytes::new(bytes, LittleEndian);
    let mut rules = Vec::new();
    while let Some((&opcode, after)) = rest.slice().split_first() {
        rest = Bytes::new(after, LittleEndian);
        rules.push(match gimli::DwCfa(opcode) {
            gimli::DW_CFA_nop => continue,
            gimli::DW_CFA_def_cfa_expression => Rule::CfaExpression(expression(&mut rest)?),
            gimli::DW_CFA_expression => Rule::Expression(register(&mut rest)?, expression(&mut rest)?),
            gimli::DW_CFA_val_expression => Rule::ValExpression(register(&mut rest)?, expression(&mut rest)?),
            gimli::DW_CFA_GNU_args_size => Rule::ArgsSize(leb128::read::unsigned(&mut rest).ok()?.try_into().ok()?),
            _ => return None,
        });
    }
    Some(rules)
}

/// The section that a table is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// `.eh_frame`, which a program reads as it runs.
    Exceptions,
    /// `.debug_frame`
    Debugger,
}

impl Frames {
    pub fn records(&self) -> usize {
        self.rules
    }

    pub fn is_wanted(&self) -> bool {
        self.is_ignored || self.open.is_some() || !self.closed.is_empty()
    }

    pub fn write(
        &self,
        cx: &Context,
        target: &dyn Target,
        sections: &mut Sections<Output>,
    ) -> Result<(), (Error, Span)> {
        let Some(first) = self.closed.first() else { return Ok(()) };
        let blame_first = |error: gimli::write::Error| (error.into(), first.span.clone());
        if self.in_eh_frame {
            self.table(Kind::Exceptions, cx, target)?.write_eh_frame(&mut sections.eh_frame).map_err(blame_first)?;
        }
        if self.in_debug_frame {
            self.table(Kind::Debugger, cx, target)?
                .write_debug_frame(&mut sections.debug_frame)
                .map_err(blame_first)?;
        }
        Ok(())
    }

    fn table(&self, kind: Kind, cx: &Context, target: &dyn Target) -> Result<FrameTable, (Error, Span)> {
        let mut table = FrameTable::default();
        for frame in self.closed.iter().filter(|frame| !frame.is_incomplete) {
            let entry = frame.entry(kind, cx).map_err(|error| (error, frame.span.clone()))?;
            let common = table.add_cie(frame.common_entry(kind, target));
            table.add_fde(common, entry);
        }
        Ok(table)
    }
}

impl Frame {
    fn common_entry(&self, kind: Kind, target: &dyn Target) -> CommonInformationEntry {
        let FrameConventions { return_address, slot_size, stack_pointer } = self.conventions;
        // Version 1 holds the register in a byte.
        let version = match kind {
            Kind::Exceptions if return_address <= 0xff => 1,
            Kind::Exceptions => 3,
            Kind::Debugger => 4,
        };
        let mut entry = CommonInformationEntry::new(encoding(version, target), 1, slot_size, Register(return_address));
        if let Some(register) = stack_pointer {
            entry.add_instruction(Rule::Cfa(Register(register), 0));
        }
        if kind == Kind::Exceptions {
            entry.fde_address_encoding = gimli::DW_EH_PE_pcrel | gimli::DW_EH_PE_sdata4;
            entry.personality = self.personality.map(|(encoding, symbol)| (encoding, address_of(symbol)));
            entry.lsda_encoding = self.lsda.map(|(encoding, _)| encoding);
            entry.signal_trampoline = self.is_signal;
        }
        entry
    }

    fn entry(&self, kind: Kind, cx: &Context) -> Result<FrameDescriptionEntry, Error> {
        let offset = |position| {
            let offset = cx.sections.offset_of(position) - cx.sections.offset_of(self.start);
            u32::try_from(offset).map_err(|_| Error::new("this frame spans more than 4 GiB"))
        };
        let mut entry = FrameDescriptionEntry::new(address_at(self.start, cx), offset(self.end)?);
        entry.lsda = self.lsda.filter(|_| kind == Kind::Exceptions).map(|(_, symbol)| address_of(symbol));
        for (position, rule) in &self.rules {
            entry.add_instruction(offset(*position)?, rule.clone());
        }
        Ok(entry)
    }
}
