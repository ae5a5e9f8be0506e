//! The operations that a pattern can name, and the types of their operands.

use crate::model::Ty;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// So many operands of its own type.
    Alike(usize),
    /// A value, and an integer that counts places.
    Shift,
    Compare,
    Convert,
    Select,
    Splat,
    Insert,
    Extract,
    /// A value for each lane.
    Build,
    /// Two vectors, and the lane of theirs that each lane takes.
    Shuffle,
    Load,
    Store,
    /// An address, and so many values.
    Atomic(usize),
}

#[derive(Clone, Copy)]
pub struct Signature {
    pub kind: Kind,
    /// Whether its own type must be a float, or must not.
    pub is_float: Option<bool>,
    /// Whether its first two operands can trade places.
    pub commutes: bool,
}

const INTEGER: Option<bool> = Some(false);
const FLOAT: Option<bool> = Some(true);

#[rustfmt::skip]
const OPERATIONS: &[(Kind, Option<bool>, bool, &str)] = &[
    (Kind::Alike(1), INTEGER, false, "not abs ctpop ctlz cttz ctlz.zero_poison cttz.zero_poison bitreverse bswap"),
    (Kind::Alike(2), INTEGER, true, "add mul and or xor smin smax umin umax sadd.sat uadd.sat mulhs mulhu"),
    (Kind::Alike(2), INTEGER, true, "avgfloors avgflooru avgceils avgceilu abds abdu"),
    (Kind::Alike(2), INTEGER, false, "sub sdiv udiv srem urem ssub.sat usub.sat"),
    (Kind::Alike(3), INTEGER, false, "fshl fshr"),
    (Kind::Shift, INTEGER, false, "shl lshr ashr"),
    (Kind::Alike(1), FLOAT, false, "fneg fabs sqrt ceil floor trunc round roundeven rint exp2 log2"),
    (Kind::Alike(2), FLOAT, true, "fadd fmul minnum maxnum minimum maximum"),
    (Kind::Alike(2), FLOAT, false, "fsub fdiv frem copysign"),
    (Kind::Alike(3), FLOAT, true, "fma fmuladd"),
    (Kind::Shift, FLOAT, false, "ldexp"),
    (Kind::Compare, INTEGER, true, "icmp.eq icmp.ne"),
    (Kind::Compare, INTEGER, false, "icmp.slt icmp.sle icmp.sgt icmp.sge icmp.ult icmp.ule icmp.ugt icmp.uge"),
    (Kind::Compare, FLOAT, true, "fcmp.false fcmp.oeq fcmp.one fcmp.ord fcmp.uno fcmp.ueq fcmp.une fcmp.true"),
    (Kind::Compare, FLOAT, false, "fcmp.olt fcmp.ole fcmp.ogt fcmp.oge fcmp.ult fcmp.ule fcmp.ugt fcmp.uge"),
    (Kind::Convert, INTEGER, false, "sext zext trunc fptosi fptoui"),
    (Kind::Convert, FLOAT, false, "fpext fptrunc sitofp uitofp"),
    (Kind::Select, None, false, "select"),
    (Kind::Splat, None, false, "splat"),
    (Kind::Insert, None, false, "insertelement"),
    (Kind::Extract, None, false, "extractelement"),
    (Kind::Build, None, false, "build_vector"),
    (Kind::Shuffle, None, false, "shufflevector"),
    (Kind::Load, None, false, "load"),
    (Kind::Store, None, false, "store"),
    (Kind::Atomic(1), None, false, "atomicrmw.xchg"),
    (Kind::Atomic(1), INTEGER, false, "atomicrmw.add atomicrmw.sub atomicrmw.and atomicrmw.nand atomicrmw.or"),
    (Kind::Atomic(1), INTEGER, false, "atomicrmw.xor atomicrmw.min atomicrmw.max atomicrmw.umin atomicrmw.umax"),
    (Kind::Atomic(1), INTEGER, false, "atomicrmw.uinc_wrap atomicrmw.udec_wrap atomicrmw.usub_cond atomicrmw.usub_sat"),
    (Kind::Atomic(1), FLOAT, false, "atomicrmw.fadd atomicrmw.fsub atomicrmw.fmin atomicrmw.fmax"),
    (Kind::Atomic(2), INTEGER, false, "cmpxchg"),
];

pub fn names() -> impl Iterator<Item = &'static str> {
    OPERATIONS.iter().flat_map(|row| row.3.split(' '))
}

/// `trunc` has one meaning for integers and another for floats.
pub fn signature(name: &str, ty: Option<Ty>) -> Option<Signature> {
    let rows = OPERATIONS.iter().filter(|row| row.3.split(' ').any(|it| it == name));
    let &(kind, is_float, commutes, _) = rows.max_by_key(|row| row.1 == ty.map(|ty| ty.is_float))?;
    Some(Signature { kind, is_float, commutes })
}

/// The comparison that gives the same answer for swapped operands, if that is another one.
pub fn mirror(name: &str) -> Option<String> {
    let (family, test) =
        name.split_once("cmp.").and_then(|(family, test)| Some((family, test.split_at_checked(1)?)))?;
    let other = [("lt", "gt"), ("gt", "lt"), ("le", "ge"), ("ge", "le")].into_iter().find(|pair| pair.0 == test.1)?;
    Some(format!("{family}cmp.{}{}", test.0, other.1))
}

/// What a user expects of a value.
#[derive(Clone, Copy, PartialEq)]
pub enum Want {
    Type(Ty),
    Address,
    Index,
    /// The mask of a shuffle.
    Mask(Ty),
    /// It is the root.
    Anything,
}

/// A comparison of vectors gives all ones or zero in each lane.
fn condition(ty: Ty) -> Ty {
    if ty.lanes == 0 { Ty::integer(1) } else { Ty { is_float: false, ..ty } }
}

impl Kind {
    /// Whether its value has the type that it is named with.
    pub fn gives_its_type(self) -> bool {
        !matches!(self, Kind::Compare | Kind::Extract | Kind::Store)
    }

    pub fn result(self, ty: Ty) -> Option<Ty> {
        match self {
            Kind::Compare => Some(condition(ty)),
            Kind::Extract => Some(Ty { lanes: 0, ..ty }),
            Kind::Store => None,
            _ => Some(ty),
        }
    }

    pub fn operands(self, ty: Ty, from: Option<Ty>) -> Vec<Want> {
        let (own, element) = (Want::Type(ty), Want::Type(Ty { lanes: 0, ..ty }));
        match self {
            Kind::Alike(count) => vec![own; count],
            Kind::Shift => vec![own, Want::Type(if ty.lanes == 0 { Ty::integer(32) } else { condition(ty) })],
            Kind::Compare => vec![own, own],
            Kind::Convert => vec![from.map_or(Want::Anything, Want::Type)],
            Kind::Select => vec![Want::Type(condition(ty)), own, own],
            Kind::Splat => vec![element],
            Kind::Insert => vec![own, element, Want::Index],
            Kind::Extract => vec![own, Want::Index],
            Kind::Build => vec![element; ty.lanes.into()],
            Kind::Shuffle => vec![own, own, Want::Mask(condition(ty))],
            Kind::Load => vec![Want::Address],
            Kind::Store => vec![own, Want::Address],
            Kind::Atomic(count) => [vec![Want::Address], vec![own; count]].concat(),
        }
    }
}

pub fn can_convert(name: &str, to: Ty, from: Ty) -> bool {
    let holds = match name {
        "sext" | "zext" | "fpext" => from.is_float == to.is_float && from.bits < to.bits,
        "trunc" | "fptrunc" => from.is_float == to.is_float && from.bits > to.bits,
        _ => from.is_float != to.is_float,
    };
    holds && from.lanes == to.lanes
}
