//! Cache policies and cache maintenance, by the scope that they keep coherent.
//!
//! Where one spelling serves several scopes, it stands for the widest. Hints other than "not needed again" change no
//! result, and are dropped.

use isa_core::{Error, Subtarget, Translation, Untyped};

use super::refuse;
use crate::define::*;
use crate::memory::{Direction, Flat, Mubuf, Smem};
use crate::names;

/// The bits of a policy are the same for every kind of access.
type Bits = Cache<Reading>;

/// In the order of the codes on CDNA 3 and gfx12.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Scope {
    Wave,
    Workgroup,
    Device,
    System,
}

const SCOPES: [Scope; 4] = [Scope::Wave, Scope::Workgroup, Scope::Device, Scope::System];

/// The ways to spell a policy.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spelling {
    /// `glc` takes a load past the caches that are not coherent. Stores and atomics always go past them.
    Gcn,
    /// As `Gcn`, but `glc` passes only the first of those caches, and `dlc` the second.
    Gfx10,
    /// As `Gcn`, and `dlc` is a hint.
    Gfx11,
    /// `sc0` and `sc1` are the scope's number. An atomic has only `sc1`.
    Cdna3,
    /// `scope:` and `th:`.
    Gfx12,
}

impl Spelling {
    fn of(target: &Subtarget, is_scalar: bool) -> Self {
        match target.generation() {
            _ if target.has(Feature::Cdna3) && !is_scalar => Spelling::Cdna3,
            ..=9 => Spelling::Gcn,
            10 => Spelling::Gfx10,
            11 => Spelling::Gfx11,
            _ => Spelling::Gfx12,
        }
    }
}

#[derive(Clone, Copy)]
struct Policy {
    scope: Scope,
    is_nontemporal: bool,
    /// Only an image's atomic says so in its policy. The others have an operation for it.
    returns: bool,
}

impl Policy {
    fn read(bits: Bits, spelling: Spelling, direction: Direction) -> Self {
        let [glc, slc, dlc, scc] = [Bits::GLC, Bits::SLC, Bits::DLC, Bits::SCC].map(|bit| bits.contains(bit));
        let is_atomic = direction == Direction::Atomic;
        let scope = match (spelling, direction) {
            (Spelling::Gfx12, _) => SCOPES[usize::from(bits.scope())],
            (Spelling::Cdna3, Direction::Atomic) if !scc => Scope::Device,
            (Spelling::Cdna3, Direction::Load | Direction::Store) => SCOPES[2 * usize::from(scc) + usize::from(glc)],
            (_, Direction::Atomic) => Scope::System,
            (Spelling::Gfx10, Direction::Load) if glc && !dlc => Scope::Workgroup,
            _ if glc || scc => Scope::System,
            (_, Direction::Store) => Scope::Device,
            (_, Direction::Load) => Scope::Wave,
        };
        let (is_nontemporal, returns) = match spelling {
            Spelling::Gfx12 if is_atomic => (bits.hint() & 2 != 0, bits.hint() & 1 != 0),
            Spelling::Gfx12 => (bits.hint() == 1, false),
            _ => (slc, is_atomic && glc),
        };
        Policy { scope, is_nontemporal, returns }
    }

    fn write(self, spelling: Spelling, direction: Direction) -> Bits {
        let Policy { scope, is_nontemporal, returns } = self;
        let only_if = |holds, bit| if holds { bit } else { Bits::DEFAULT };
        let coherence = match (spelling, direction) {
            (Spelling::Gfx12, _) => {
                let hint = u8::from(is_nontemporal) << u8::from(direction == Direction::Atomic) | u8::from(returns);
                return Bits::hinted(hint, scope as u8).unwrap_or_default();
            }
            (Spelling::Cdna3, Direction::Atomic) => only_if(scope == Scope::System, Bits::SCC),
            (Spelling::Cdna3, _) => {
                only_if(matches!(scope, Scope::Workgroup | Scope::System), Bits::GLC)
                    | only_if(scope >= Scope::Device, Bits::SCC)
            }
            (_, Direction::Atomic) => Bits::DEFAULT,
            (_, Direction::Store) => only_if(scope == Scope::System, Bits::GLC),
            (Spelling::Gfx10, Direction::Load) if scope >= Scope::Device => Bits::GLC | Bits::DLC,
            (_, Direction::Load) => only_if(scope > Scope::Wave, Bits::GLC),
        };
        coherence | only_if(is_nontemporal, Bits::SLC) | only_if(returns, Bits::GLC)
    }
}

/// Gives `new` the policy that means there what that of `old` does.
pub(super) fn translate_policy(old: &Untyped, new: &mut Untyped) -> Result<(), Error> {
    let Some(site) = old.operand(names::CACHE) else { return Ok(()) };
    let is_scalar = old.typed::<Smem>().is_some();
    let from = Spelling::of(old.target(), is_scalar);
    let to = Spelling::of(new.target(), is_scalar);
    if let Some((bits, &direction)) = site.downcast().zip(site.fact()).filter(|_| from != to) {
        if Bits::contains(bits, Bits::SCALE_OFFSET) {
            return refuse("that processor cannot scale an offset");
        }
        let mut policy = Policy::read(bits, from, direction);
        policy.is_nontemporal &= !is_scalar;
        new.replace_at(site.description().index(), policy.write(to, direction))?;
    }
    Ok(())
}

/// What an instruction does to the caches within a scope.
#[derive(Clone, Copy)]
pub(super) struct Maintenance {
    writes_back: bool,
    invalidates: bool,
    scope: Scope,
}

impl Maintenance {
    /// What the instruction does, if it maintains caches and the new processor does that in another way.
    pub fn of(translation: &Translation<'_>) -> Option<Self> {
        let old = translation.original();
        let from = Spelling::of(old.target(), false);
        let to = Spelling::of(translation.target(), false);
        if from == to || matches!((from, to), (Spelling::Gfx10, Spelling::Gfx11) | (Spelling::Gfx11, Spelling::Gfx10)) {
            return None;
        }
        let stated = old.downcast(names::CACHE).map(|bits| Policy::read(bits, from, Direction::Load).scope);
        let (writes_back, invalidates, implied) = match (old.typed(), old.typed()) {
            (Some(Mubuf::BufferGl0Inv), _) => (false, true, Scope::Workgroup),
            // CDNA 2 has another instruction for the system's scope.
            (Some(Mubuf::BufferWbinvl1 | Mubuf::BufferWbinvl1Vol), _) if old.target().has(Feature::Cdna2) => {
                (false, true, Scope::Device)
            }
            (Some(Mubuf::BufferWbinvl1 | Mubuf::BufferWbinvl1Vol | Mubuf::BufferWbinvl1Sc), _)
            | (Some(Mubuf::BufferInvl2 | Mubuf::BufferGl1Inv | Mubuf::BufferInv { .. }), _)
            | (_, Some(Flat::GlobalInv { .. })) => (false, true, Scope::System),
            (Some(Mubuf::BufferWbl2 { .. }), _) | (_, Some(Flat::GlobalWb { .. })) => (true, false, Scope::System),
            (_, Some(Flat::GlobalWbinv { .. })) => (true, true, Scope::System),
            _ => return None,
        };
        Some(Maintenance { writes_back, invalidates, scope: stated.unwrap_or(implied) })
    }

    pub fn push(self, translation: &mut Translation<'_>) -> Result<(), Error> {
        let target = *translation.target();
        let spelling = Spelling::of(&target, false);
        let cache =
            Policy { scope: self.scope, is_nontemporal: false, returns: false }.write(spelling, Direction::Load);
        if self.writes_back {
            match spelling {
                Spelling::Gfx12 => translation.push(Flat::GlobalWb { cache }),
                Spelling::Cdna3 => translation.push(Mubuf::BufferWbl2 { cache: cache.cast() }),
                _ if target.has(Feature::Cdna2) => translation.push(Mubuf::BufferWbl2 { cache: Cache::DEFAULT }),
                _ => refuse("that processor has no instruction to write its second-level cache back"),
            }?;
        }
        match spelling {
            _ if !self.invalidates => Ok(()),
            Spelling::Gfx12 => translation.push(Flat::GlobalInv { cache }),
            Spelling::Cdna3 => translation.push(Mubuf::BufferInv { cache }),
            Spelling::Gfx10 | Spelling::Gfx11 => {
                if self.scope >= Scope::Device {
                    translation.push(Mubuf::BufferGl1Inv)?;
                }
                translation.push(Mubuf::BufferGl0Inv)
            }
            Spelling::Gcn => {
                if self.scope == Scope::System && target.has(Feature::Cdna2) {
                    translation.push(Mubuf::BufferInvl2)?;
                }
                translation.push(Mubuf::BufferWbinvl1)
            }
        }
    }
}
