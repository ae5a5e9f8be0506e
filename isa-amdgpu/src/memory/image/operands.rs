//! The operands of image accesses, and how many registers they take.

use isa_core::{Cause, Encoding, Info, Name, Operand, Parser, Site, Style, Text, Untyped, operand};

use super::coordinates::Arguments;
use crate::memory::buffer::operands::{leaves_half, registers_for_halves};
use crate::memory::operands::{Extent, Tfe};
use crate::{Flag, Gfx, names};

/// One bit for each of red, green, blue and alpha. For a gather it picks one; for an atomic it gives the size.
#[operand(Gfx, bits = 4, keyword = "dmask", hex)]
pub struct Dmask(pub u8);

/// Whether coordinates count in texels.
#[operand(Gfx, switch = "unorm", off = "nounorm")]
pub struct Unorm(pub bool);

/// Whether the image's descriptor has only four words.
#[operand(Gfx, switch = "r128", off = "nor128")]
pub struct R128(pub bool);

/// Whether coordinates have 16 bits, two to a register.
#[operand(Gfx, switch = "a16", off = "noa16")]
pub struct A16(pub bool);

/// Whether to report a level of detail that is not in memory.
#[operand(Gfx, switch = "lwe", off = "nolwe")]
pub struct Lwe(pub bool);

/// Whether the image is an array.
#[operand(Gfx, switch = "da", off = "noda")]
pub struct Da(pub bool);

/// Whether components have 16 bits.
#[operand(Gfx, switch = "d16", off = "nod16")]
pub struct D16(pub bool);

/// The kind of image.
///
/// It is written as in `dim:SQ_RSRC_IMG_2D` or `dim:2D`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dim {
    /// One dimension.
    Line,
    /// Two dimensions.
    Plane,
    /// Three dimensions.
    Volume,
    /// The six faces of a cube.
    Cube,
    /// An array of lines.
    Lines,
    /// An array of planes.
    Planes,
    /// A plane with several samples for each pixel.
    Multisampled,
    /// An array of those.
    MultisampledPlanes,
    /// Before gfx10, only the descriptor tells. Later processors refuse this.
    #[default]
    Unstated,
}

/// Each kind, with its name, its number of coordinates, and how many of those have gradients.
const DIMS: [(Dim, &str, u8, u8); 8] = [
    (Dim::Line, "1D", 1, 1),
    (Dim::Plane, "2D", 2, 2),
    (Dim::Volume, "3D", 3, 3),
    (Dim::Cube, "CUBE", 3, 2),
    (Dim::Lines, "1D_ARRAY", 2, 1),
    (Dim::Planes, "2D_ARRAY", 3, 2),
    (Dim::Multisampled, "2D_MSAA", 3, 2),
    (Dim::MultisampledPlanes, "2D_MSAA_ARRAY", 4, 2),
];

impl Operand for Dim {
    const INFO: Info = Info::new("Dim", 3).style(Style::Required).default(Dim::Unstated as u32);

    fn from_raw(raw: u64) -> Self {
        DIMS.get(raw as usize).map_or(Dim::Unstated, |row| row.0)
    }

    fn to_raw(self) -> u64 {
        self as u64
    }

    fn encode(self, _: &mut Encoding<'_>) -> Result<u32, Cause> {
        if self == Dim::Unstated {
            Err(Cause::Invalid("from gfx10 on, the instruction states it"))
        } else {
            Ok(self as u32)
        }
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        if let Some((_, name, ..)) = DIMS.get(self as usize) {
            out.push("dim:SQ_RSRC_IMG_").push(name);
        }
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        input.keyword("dim")?;
        let word = input.peek_word();
        input.advance(word.len());
        let name = word.strip_prefix("SQ_RSRC_IMG_").unwrap_or(word);
        let found = DIMS.iter().find(|row| row.1.eq_ignore_ascii_case(name)).map(|row| row.0);
        found.ok_or(Cause::Expected("1D, 2D, 3D, CUBE, 1D_ARRAY, 2D_ARRAY, 2D_MSAA or 2D_MSAA_ARRAY"))
    }
}

fn has_a16(instruction: &Untyped) -> bool {
    instruction.downcast(names::A16) == Some(A16(true))
}

/// A register for each component in [`Dmask`], or four for a gather; fewer with [`D16`], and one more with [`Tfe`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ImageData {}

impl Extent for ImageData {
    const FIELD: Name = names::VDATA;
    const RULE: &'static str = "its number of registers does not agree with `dmask`, `d16` and `tfe`";

    fn count(instruction: &Untyped) -> u8 {
        let mut count = components(instruction);
        if has_d16(instruction) {
            count = registers_for_halves(count, instruction.target());
        }
        count + u8::from(instruction.downcast(names::TFE) == Some(Tfe(true)))
    }

    fn ends_in_half(instruction: &Untyped) -> bool {
        has_d16(instruction) && leaves_half(components(instruction), instruction.target())
    }
}

fn components(instruction: &Untyped) -> u8 {
    let Dmask(mask) = instruction.downcast(names::DMASK).unwrap_or_default();
    if instruction.description().has(Flag::ImageGather) { 4 } else { mask.count_ones().max(1) as u8 }
}

fn has_d16(instruction: &Untyped) -> bool {
    instruction.downcast(names::D16) == Some(D16(true))
}

/// The arguments that find a texel: those that the operation's target flags name, and the coordinates of its [`Dim`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Texel {}

impl Arguments for Texel {
    fn count(instruction: &Untyped) -> (u8, u8) {
        let has = |flag| instruction.description().has(flag);
        let whole =
            [Flag::ImageOffset, Flag::ImageBias, Flag::ImageCompare].map(|flag| u8::from(has(flag))).iter().sum::<u8>();
        let level = u8::from(has(Flag::ImageLevel));
        let [gradients, g16, query] = [Flag::ImageGradients, Flag::ImageG16, Flag::ImageQuery].map(has);
        let Some(&(_, _, coordinates, axes)) =
            instruction.downcast(names::DIM).and_then(|dim: Dim| DIMS.get(dim as usize))
        else {
            // Only the descriptor knows the kind of image. Text may round up to four registers, or to eight.
            let most = whole + if gradients { 6 } else { 0 } + 3 + level;
            return (whole + u8::from(gradients) + 1, most.max(4));
        };
        let place = if query { level } else { coordinates + level };
        let place = if has_a16(instruction) { place.div_ceil(2) } else { place };
        let slopes = if g16 { 2 * axes.div_ceil(2) } else { 2 * axes };
        let count = whole + place + if gradients { slopes } else { 0 };
        (count, count)
    }
}

/// A node's address in `NODE` registers, then a ray's length, origin, direction and inverse direction. With
/// [`A16`], the last two share three registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ray<const NODE: u8> {}

impl<const NODE: u8> Arguments for Ray<NODE> {
    fn groups(instruction: &Untyped) -> &'static [u8] {
        if has_a16(instruction) { const { &[NODE, 1, 3, 3] } } else { const { &[NODE, 1, 3, 3, 3] } }
    }
}

/// A hierarchy's address, a ray's length and mask, its origin and direction, and the offsets of `NODES` nodes. The
/// origin and direction are written back, as an instance transforms them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum InstanceRay<const NODES: u8> {}

impl<const NODES: u8> Arguments for InstanceRay<NODES> {
    const WRITTEN: &'static [usize] = &[2, 3];

    fn groups(_: &Untyped) -> &'static [u8] {
        const { &[2, 2, 3, 3, NODES] }
    }
}
