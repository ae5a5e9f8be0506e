//! The operands of exports.

use isa_core::{Cause, Info, Operand, Parser, Register, Role, Site, Text, operand};

use crate::operand::data::B32;
use crate::operand::{VReg, Vgpr};
use crate::{Gfx, names};

/// Where an export goes.
#[operand(Gfx, bits = 6, what = "an export target")]
#[non_exhaustive]
#[rustfmt::skip]
pub enum ExportTarget {
    /// The colour of a render target.
    #[code(0..=7, "mrt{}")] Color(u8),
    /// Depth, stencil and the mask of samples.
    #[code(8, "mrtz")] Depth,
    /// Nowhere, for a shader with no output.
    #[code(9, "null", gfx = "..=10")] Null,
    /// A vertex's position, and its clipping distances.
    #[code(12..=15, "pos{}")] #[code(16..=16, first = 4, gfx = "10..")] Position(u8),
    /// The vertices that make up a primitive.
    #[code(20, "prim", gfx = "10..")] Primitive,
    /// One of the two colours that are blended.
    #[code(21..=22, "dual_src_blend{}", gfx = "11..")] Blend(u8),
    /// An attribute of a vertex.
    #[code(32..=63, "param{}", gfx = "..=10")] Parameter(u8),
}

/// Whether the first two registers hold all four components, as 16 bits each.
#[operand(Gfx, switch = "compr", off = "nocompr")]
pub struct Compressed(pub bool);

/// Whether EXEC is exported too, as the mask of pixels that are still alive.
#[operand(Gfx, switch = "vm", off = "novm")]
pub struct ValidMask(pub bool);

/// One bit for each of the four components, which is set if it is exported.
#[operand(Gfx, bits = 4, hidden)]
pub struct Enabled(pub u8);

/// The registers of an export. Its text names one for each component, or `off` where that is not [`Enabled`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Exported(pub [Vgpr; 4]);

impl Exported {
    fn components(self, site: Site<'_>) -> [Option<Vgpr>; 4] {
        let Enabled(enabled) = site.instruction().downcast(names::ENABLED).unwrap_or_default();
        let Compressed(is_compressed) = site.instruction().downcast(names::COMPR).unwrap_or_default();
        [0, 1, 2, 3].map(|at| (enabled >> at & 1 != 0).then_some(self.0[at >> usize::from(is_compressed)]))
    }
}

/// Whether `compr` is among the modifiers that are next.
fn is_compressed(input: &mut Parser<'_>) -> bool {
    let start = input.position();
    while input.eat(b',') || input.eat_word("done") || input.eat_word("vm") {}
    let found = input.eat_word("compr");
    input.rewind(start);
    found
}

impl Operand for Exported {
    const INFO: Info = Info::new("ExportedRegisters", 32).plain();

    fn from_raw(raw: u64) -> Self {
        Exported((raw as u32).to_le_bytes().map(Vgpr))
    }

    fn to_raw(self) -> u64 {
        u32::from_le_bytes(self.0.map(|Vgpr(number)| number)).into()
    }

    fn print(self, out: &mut Text, site: Site<'_>) {
        for (gap, component) in ["", ", ", ", ", ", "].into_iter().zip(self.components(site)) {
            out.push(gap).push(component.map_or("off", |register| Vgpr::CODES.name(register.raw(), site.target())));
        }
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        let mut components = [None; 4];
        let mut enabled = 0;
        for (at, component) in components.iter_mut().enumerate() {
            input.eat(b',');
            if !input.eat_word("off") {
                *component = Some(Vgpr(VReg::<B32>::parse_place(input)?.number()));
                enabled |= 1 << at;
            }
        }
        if is_compressed(input) {
            let [red, green, blue, alpha] = components;
            if [(red, green), (blue, alpha)].into_iter().any(|(low, high)| high.is_some() && low != high) {
                return Err(Cause::Invalid("with `compr`, two components share a register, as in `v1, v1, v2, v2`"));
            }
            // The hardware exports both halves of a register or neither.
            (components, enabled) = ([red, blue, None, None], (enabled & 0b0101) * 3);
        }
        input.set_next(Enabled(enabled));
        Ok(Exported(components.map(Option::unwrap_or_default)))
    }

    fn registers(self, site: Site<'_>, each: &mut dyn FnMut(Register, Role)) {
        self.components(site).into_iter().flatten().for_each(|register| register.registers(site, each));
    }
}
