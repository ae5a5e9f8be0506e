//! DWARF: line tables and call frames. The directives are noted as they come, and `gimli` writes them after layout.

pub(crate) mod files;
pub(crate) mod frames;
pub(crate) mod lines;
mod output;
mod unit;

use gimli::write::Sections;
use gimli::{Encoding, Format};

use self::frames::Frames;
use self::lines::Lines;
use self::output::Output;
use crate::section::Placement;
use crate::{Context, Error, Field, Reference, Severity, Target};

#[derive(Default)]
pub(crate) struct DebugInfo {
    pub lines: Lines,
    frames: Frames,
    /// Why there can be no line table, though the source asks for one.
    obstacle: Option<&'static str>,
}

impl DebugInfo {
    pub fn records(&self) -> usize {
        self.lines.records() + self.frames.records()
    }
}

impl From<gimli::write::Error> for Error {
    fn from(error: gimli::write::Error) -> Self {
        Self::new(format!("the debug information cannot be written: {error}"))
    }
}

fn address_size(target: &dyn Target) -> u8 {
    if target.elf_header().is_64 { 8 } else { 4 }
}

fn encoding(version: u16, target: &dyn Target) -> Encoding {
    Encoding { format: Format::Dwarf32, version, address_size: address_size(target) }
}

/// Whether the target has a relocation for an address, or for a `relative` one, in `size` bytes of data.
fn can_relocate(cx: &Context, target: &dyn Target, size: u8, relative: bool) -> bool {
    let mut declared = cx.syntax.elf().into_iter().flat_map(|elf| elf.data_relocations);
    let reference = Reference {
        value: None,
        distance: None,
        specifier: 0,
        relative,
        symbol: Some(cx.sections.current().symbol),
        addend: 0,
        offset: 0,
        defined: true,
        local: true,
    };
    declared.any(|rule| rule.bytes == size && rule.is_relative == relative && rule.operator.is_empty())
        || target.resolve(Field::Data, &reference, &mut [0; 8][..size.into()]).is_ok()
}

/// Once the source is read: gives up what the output cannot hold, with a warning.
pub(crate) fn close(cx: &mut Context, target: &dyn Target) {
    let is_flat = cx.sections.placement != Placement::Linked;
    if is_flat && (cx.debug.lines.is_wanted() || cx.debug.frames.is_wanted()) {
        cx.warn(Error::new("a flat binary holds no debug information"));
        cx.debug = DebugInfo::default();
    }
    frames::close(cx, target);
    let has_addresses = || [4, address_size(target)].into_iter().all(|size| can_relocate(cx, target, size, false));
    if cx.debug.lines.is_wanted() && !has_addresses() {
        cx.debug.obstacle = Some("the target has no relocations for addresses in data");
    }
    if let Some(obstacle) = cx.debug.obstacle {
        cx.warn(Error::new(format!("no debug information is written: {obstacle}")));
        cx.debug.lines = Lines::default();
        cx.sections.lacks_line_table = true;
    }
}

/// After layout: appends the tables to their sections.
pub(crate) fn write(cx: &mut Context, target: &dyn Target) -> Result<(), Error> {
    let DebugInfo { lines, frames, .. } = std::mem::take(&mut cx.debug);
    let mut sections = Sections::new(Output::new(cx.syntax.big_endian));
    if let Some(program) = lines.program(cx, target) {
        unit::write(program, &lines, cx, &mut sections)?;
    }
    if let Err((error, span)) = frames.write(cx, target, &mut sections) {
        cx.diagnose(Severity::Error, error, &span);
        return Ok(());
    }
    output::append(&sections, cx, target)
}
