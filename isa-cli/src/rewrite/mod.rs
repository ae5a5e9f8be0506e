//! Edits the functions of an object as blocks of typed instructions.
//!
//! ```no_run
//! # #[cfg(feature = "amdgpu")]
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! use isa_cli::{Amdgpu, input::elf::Elf, isa_asm::Format, rewrite::Rewriter};
//!
//! let file = std::fs::read("saxpy.hsaco")?;
//! let file = Elf::parse(&file)?;
//! let mut object = Rewriter::<Amdgpu>::new(&file)?;
//! object.function("saxpy")?.before(0)?.assemble("s_setprio 3")?;
//! std::fs::write("eager.hsaco", object.finish(Format::SharedObject)?.bytes)?;
//! # Ok(()) }
//! # #[cfg(not(feature = "amdgpu"))] fn main() {}
//! ```
//!
//! The object goes through the source that `isa disasm` writes, so all that follows an edit there does so here.

mod function;
mod islands;
mod layout;
mod patch;

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashMap};

use isa_asm::flow::{Graph, Line, RegisterSets};
use isa_asm::{Error, Format};
use isa_core::{Flags, Flow, Register, Subtarget, Untyped};

pub use self::function::{Function, Label};
pub use self::islands::Islands;
pub use self::patch::Patch;
use crate::code::Object;
use crate::commands::asm::Environment;
use crate::input::Name;
use crate::input::elf::contents::Contents;
use crate::input::elf::{Elf, SymbolKind};
use crate::machine::{Job, Machine, Selection, Sets};
use crate::source::plan::Plan;
use crate::{Architecture, source};

/// What rewriting needs to know of an instruction set. Only [`pools`](Self::pools) is required.
pub trait Rewritable: Architecture {
    /// How a branch gets to a target that is out of its reach, unless the assembler relaxes it by itself.
    const ISLANDS: Option<Islands> = None;

    /// Gives the registers among which each of a file's functions may find free ones.
    fn pools<'a>(file: &Elf<'a>) -> Pools<'a>;

    /// Sets of the registers that new code must leave alone. By default those are the live ones, and all where the
    /// function returns or an instruction does more than its operands tell.
    fn busy(graph: &Graph) -> Vec<RegisterSets> {
        vec![graph.backward(|line, effects| {
            effects.of_liveness(line);
            let is_opaque = line.instruction.description().flags().contains(Flags::UnmodeledSideEffects);
            if is_opaque || matches!(line.flow, Flow::Return | Flow::Stop) {
                effects.add_all();
            }
        })]
    }

    /// How many of the instructions after this one must follow it with nothing between. By default, its delay slot.
    fn governs(instruction: &Untyped) -> usize {
        instruction.description().flags().contains(Flags::DelaySlot).into()
    }

    /// Makes what the file says of its functions fit their edits.
    #[doc(hidden)]
    fn __follow(_file: &Elf<'_>, _edited: &[Edited<'_>], _plan: &mut Plan<'_>) -> Result<(), Error> {
        Ok(())
    }
}

/// Takes a function's name and target.
pub type Pools<'a> = Box<dyn Fn(Name<'a>, &Subtarget) -> Pool + 'a>;

/// The registers that new code in one function may use.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Pool {
    /// Those that are free wherever they are not busy, in the order in which to take them.
    pub shared: Vec<Register>,
    /// Those that neither the function nor its callers and callees use. They come after the others.
    pub unused: Vec<Register>,
}

/// A function, and what has been done to it.
#[doc(hidden)]
pub struct Edited<'a> {
    pub name: Name<'a>,
    pub old: &'a [Line],
    pub added: Vec<&'a Untyped>,
    /// The offset from its start of the first byte that changes or moves.
    pub first_change: u64,
}

/// A new object.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rewritten {
    /// The file.
    pub bytes: Vec<u8>,
    /// What it lacks of the old one, such as debug information that fits.
    pub warnings: Vec<String>,
}

/// An object, and the edits to its functions.
pub struct Rewriter<'a, A: Rewritable> {
    file: &'a Elf<'a>,
    object: Object<'a>,
    /// The object's machine, with its modes as options.
    assembler: Box<dyn Machine>,
    contents: Contents<'a>,
    pools: Pools<'a>,
    /// For each name in the code: the index of its section among the object's, and of its mark there.
    marks: HashMap<&'a [u8], (usize, usize)>,
    /// By the index of their section among the object's, and their offset.
    functions: BTreeMap<(usize, usize), Function<'a, A>>,
    variables: String,
}

fn plain(error: impl std::fmt::Display) -> Error {
    Error::new(format!("{error:#}"))
}

impl<'a, A: Rewritable> Rewriter<'a, A> {
    /// Starts with no edits.
    pub fn new(file: &'a Elf<'a>) -> Result<Self, Error> {
        let mut sets = Sets::default();
        sets.add::<A>();
        let machine = sets.select_for(file, &Selection::default()).map_err(plain)?;
        let object = Object::elf(machine, file, None).map_err(plain)?;
        let assembler = sets.select(&object.machine.selection()).map_err(plain)?;
        let mut marks = HashMap::new();
        for (section, code) in object.sections.iter().enumerate() {
            for (index, mark) in code.marks.iter().enumerate().filter(|(_, it)| it.symbol.kind != SymbolKind::Data) {
                if mark.symbol.is_global || !marks.contains_key(mark.symbol.name.0) {
                    marks.insert(mark.symbol.name.0, (section, index));
                }
            }
        }
        let contents = Contents::read(file).map_err(plain)?;
        if contents.sections.is_empty() {
            return Err(plain("a file with no table of sections cannot be rewritten"));
        }
        let (functions, variables) = Default::default();
        Ok(Self { file, object, assembler, contents, pools: A::pools(file), marks, functions, variables })
    }

    /// The function of that name: as far as its size, or else to the next symbol. It must hold only instructions.
    pub fn function(&mut self, name: impl AsRef<[u8]>) -> Result<&mut Function<'a, A>, Error> {
        let name = Name(name.as_ref());
        let &(section, mark) = self.marks.get(name.0).ok_or_else(|| plain(format!("there is no function `{name}`")))?;
        let code = &self.object.sections[section];
        let mark = &code.marks[mark];
        let range = mark.offset..code.end_of(mark);
        let nearest = self.functions.range((section, 0)..(section, range.end)).next_back().map(|(_, it)| it);
        if let Some(other) = nearest.filter(|other| other.range.end > range.start && other.range != range) {
            return Err(plain(format!("`{name}` overlaps `{}`, which is being edited", other.name)));
        }
        Ok(match self.functions.entry((section, range.start)) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let machine = self.object.machine_at(code, range.start);
                let pool = (self.pools)(mark.symbol.name, machine.target());
                entry.insert(Function::read(mark.symbol.name, code, range, machine, &self.contents, pool)?)
            }
        })
    }

    /// Adds a global variable of `size` bytes, which starts as zeros at a multiple of 16.
    pub fn add_variable(&mut self, name: &str, size: u64) -> Result<(), Error> {
        let refusal = || plain(format!("`{}` cannot be the name of a variable", name.escape_debug()));
        let name = Name(name.as_bytes()).as_identifier().ok_or_else(refusal)?;
        self.variables += &format!(
            ".bss\n.p2align 4\n.globl {name}\n.protected {name}\n.type {name},@object\n.size {name}, {size}\n{name}: .zero {size}\n"
        );
        Ok(())
    }

    /// Writes the object with its edits. It is refused if it holds an address that would not follow code that moves.
    pub fn finish(&self, format: Format) -> Result<Rewritten, Error> {
        let mut text = Vec::new();
        let mut plan = Plan::new(&self.object, &self.contents, self.object.machine.syntax().map_err(plain)?);
        let mut edited = Vec::new();
        for (number, (&(section, _), function)) in self.functions.iter().enumerate() {
            let Some(changes) = function.changes() else { continue };
            let prefix = format!("{}edit{number}_", plan.syntax.private_prefix);
            let edits = layout::edits(function, &prefix);
            let edits = edits.map_err(|error| plain(format!("`{}`: {error}", function.name)))?;
            plan.sections[self.object.sections[section].index].edits.extend(edits);
            edited.push(changes);
        }
        A::__follow(self.file, &edited, &mut plan)?;
        let losses = source::write_planned("isa", plan, &mut text).map_err(plain)?;
        if let Some(first) = losses.stale.first() {
            return Err(plain(format!("the object cannot be rewritten safely: {first}")));
        }
        text.extend(self.variables.bytes());
        let job = Job { path: "the rewritten object", source: text, environment: &Environment::default() };
        let assembly = self.assembler.assemble(job, format, false).map_err(plain)?.map_err(plain)?;
        let warnings = losses.others.into_iter().chain(assembly.warnings.iter().map(|it| it.message.clone()));
        Ok(Rewritten { warnings: warnings.collect(), bytes: assembly.bytes })
    }
}
