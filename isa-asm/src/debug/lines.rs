//! The line table: from `.file` and `.loc`, or else from the source's own lines.

use std::collections::BTreeMap;
use std::rc::Rc;

use foldhash::HashMap;
use gimli::write::LineProgram;

use super::files::{File, Files};
use super::output::address_at;
use crate::section::Position;
use crate::source::Origin;
use crate::{Arguments, Context, Error, Location, Target, abi};

/// What the table says of an address.
#[derive(Clone, Copy, Default)]
struct Row {
    file: u32,
    line: u32,
    column: u32,
    discriminator: u32,
    isa: u32,
    is_statement: bool,
    basic_block: bool,
    prologue_end: bool,
    epilogue_begin: bool,
}

#[derive(Default)]
pub(super) struct Table {
    pub files: Files,
    /// By the index of their section.
    rows: BTreeMap<usize, Vec<(Position, Row)>>,
    count: usize,
}

impl Table {
    fn add(&mut self, position: Position, row: Row) {
        self.rows.entry(position.section()).or_default().push((position, row));
        self.count += 1;
    }

    /// The sections that have rows.
    pub fn sections(&self) -> impl Iterator<Item = usize> {
        self.rows.keys().copied()
    }
}

#[derive(Default)]
pub(crate) struct Lines {
    pub(super) stated: Table,
    /// The latest `.loc`, and whether it still waits for its code.
    latest: Option<Row>,
    is_pending: bool,
    /// The place of the latest `.loc`, and how many came before it there.
    view: Option<(Location, i64)>,
    /// Whether each instruction gets a row for its own line.
    follows_source: bool,
    own: Table,
    own_numbers: HashMap<Rc<str>, u32>,
}

impl Lines {
    /// Describes the source at `path` itself, unless that turns out to have `.file`s.
    pub fn follow_source(&mut self, path: &str) {
        self.follows_source = true;
        self.number_of(&path.into());
    }

    fn number_of(&mut self, path: &Rc<str>) -> u32 {
        let files = &mut self.own.files.by_number;
        *self.own_numbers.entry(path.clone()).or_insert_with(|| {
            let number = files.len() as u32 + 1;
            files.insert(number, File::named(path));
            number
        })
    }

    pub(super) fn records(&self) -> usize {
        self.stated.count + self.own.count
    }

    pub(super) fn table(&self) -> &Table {
        if self.stated.files.by_number.is_empty() { &self.own } else { &self.stated }
    }

    pub(super) fn is_wanted(&self) -> bool {
        !self.table().files.by_number.is_empty()
    }

    /// Gives a `.loc` that waits the address of what comes next.
    #[inline]
    pub fn place(&mut self, position: Position) {
        if std::mem::take(&mut self.is_pending)
            && let Some(row) = self.latest
        {
            self.stated.add(position, row);
        }
    }

    /// Each section is one sequence, up to its end.
    pub(super) fn program(&self, cx: &Context, target: &dyn Target) -> Option<LineProgram> {
        let table = self.table();
        let (mut program, ids) = table.files.program(super::encoding(table.files.version(), target))?;
        for (&section, rows) in &table.rows {
            let start = cx.sections.offset_of(rows[0].0);
            program.begin_sequence(Some(address_at(rows[0].0, cx)));
            for &(position, row) in rows {
                let next = program.row();
                next.address_offset = cx.sections.offset_of(position) - start;
                next.file = ids[row.file as usize].unwrap_or(next.file);
                next.line = row.line.into();
                next.column = row.column.into();
                next.discriminator = row.discriminator.into();
                next.isa = row.isa.into();
                next.is_statement = row.is_statement;
                next.basic_block = row.basic_block;
                next.prologue_end = row.prologue_end;
                next.epilogue_begin = row.epilogue_begin;
                program.generate_row();
            }
            program.end_sequence(cx.sections.all[section].size() - start);
        }
        Some(program)
    }
}

/// Comes before each instruction.
#[inline]
pub(crate) fn note_instruction(cx: &mut Context, position: Position) {
    cx.debug.lines.place(position);
    if cx.debug.lines.follows_source {
        note_own_line(cx, position);
    }
}

/// The code of a macro counts for the line of its outermost call.
fn note_own_line(cx: &mut Context, position: Position) {
    let lines = &mut cx.debug.lines;
    if !lines.stated.files.by_number.is_empty() || !cx.sections.current().spec.has(abi::SHF_EXECINSTR) {
        return;
    }
    let statement = &cx.reader.statement;
    let callers = std::iter::successors(statement.caller(), |(_, span)| span.caller());
    let call = callers.filter(|(origin, _)| matches!(origin, Origin::Macro(_))).last();
    let span = call.map_or(statement, |(_, span)| span);
    let file = lines.number_of(&span.source.path);
    let line = span.source.line_of(span.range.start) as u32;
    lines.own.add(position, Row { file, line, is_statement: true, ..Row::default() });
}

fn number(args: &mut Arguments<'_>, cx: &mut Context) -> Result<u32, Error> {
    Ok(cx.constant_in(args, 0..=u32::MAX.into())? as u32)
}

/// `.loc file [line [column]] [option ..]`
pub(crate) fn loc(args: &mut Arguments<'_>, cx: &mut Context) -> Result<(), Error> {
    let start = *args;
    let file = number(args, cx)?;
    if !cx.debug.lines.stated.files.by_number.contains_key(&file) {
        return Err(Error::new(format!("no `.file` has the number {file}")).at(args.taken_since(start)));
    }
    let is_statement = cx.debug.lines.latest.is_none_or(|latest| latest.is_statement);
    let mut row = Row { file, is_statement, ..Row::default() };
    for field in [&mut row.line, &mut row.column] {
        if args.rest().starts_with(|first: char| first.is_ascii_digit()) {
            *field = number(args, cx)?;
        }
    }
    let mut view = cx.debug.lines.view.filter(|(place, _)| *place == cx.location()).map_or(0, |(_, view)| view + 1);
    while !args.is_empty() {
        match args.name()? {
            "basic_block" => row.basic_block = true,
            "prologue_end" => row.prologue_end = true,
            "epilogue_begin" => row.epilogue_begin = true,
            "is_stmt" => row.is_statement = cx.constant_in(args, 0..=1)? == 1,
            "isa" => row.isa = number(args, cx)?,
            "discriminator" => row.discriminator = number(args, cx)?,
            // GCC's lists of locations tell the rows of one address apart by these numbers.
            "view" if args.rest().starts_with(['-', '0']) => view = cx.constant_in(args, 0..=0)?,
            "view" => _ = cx.assign(args.name()?, view.into())?,
            other => return Err(Error::new(format!("`{other}` is no option of `.loc`")).at(other)),
        }
    }
    cx.debug.lines.view = Some((cx.location(), view));
    let lines = &mut cx.debug.lines;
    lines.place(cx.sections.position());
    lines.latest = Some(row);
    lines.is_pending = true;
    Ok(())
}

/// `.loc_label`, whose label would lie inside the table.
pub(crate) fn label(args: &mut Arguments<'_>, cx: &mut Context) -> Result<(), Error> {
    cx.debug.obstacle = Some("`.loc_label` is not supported");
    args.name().map(drop)
}
