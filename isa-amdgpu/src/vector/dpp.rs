//! The controls of data-parallel primitives, which let a lane read another lane's register.

use isa_core::{Cause, Decoding, Encoding, Info, Operand, Parser, Site, Style, Subtarget, Text, operand};

use crate::{Feature, Gfx};

/// Which lane each lane reads. A row is sixteen lanes.
///
/// It is written as in `quad_perm:[1,0,3,2]`, `row_shl:1` or `row_mirror`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DppControl {
    /// Any lane of the same four: two bits for each, the first lane's lowest.
    QuadPerm(u8),
    /// The lane from 1 to 15 places up in the row.
    RowShl(u8),
    /// The lane from 1 to 15 places down in the row.
    RowShr(u8),
    /// The lane from 1 to 15 places down, wrapping round the row.
    RowRor(u8),
    /// The next lane up in the wave. Up to gfx9.
    WaveShl,
    /// The next lane up, wrapping round the wave. Up to gfx9.
    WaveRol,
    /// The next lane down in the wave. Up to gfx9.
    WaveShr,
    /// The next lane down, wrapping round the wave. Up to gfx9.
    WaveRor,
    /// The opposite lane in the row.
    RowMirror,
    /// The opposite lane in its half of the row.
    RowHalfMirror,
    /// The last lane of the row before. Up to gfx9.
    RowBcast15,
    /// Lane 31, for the upper two rows. Up to gfx9.
    RowBcast31,
    /// One lane of the row, for all of it. From gfx10 on, and as `row_newbcast` from CDNA 2 on.
    RowShare(u8),
    /// The lane of the row whose number differs in these bits. From gfx10 on.
    RowXmask(u8),
}

/// The raw value of a control whose number is out of range.
const INVALID: u64 = 0x1ff;

impl DppControl {
    /// Its name and number in the text, if the target has it.
    fn spelling(self, target: &Subtarget) -> Option<(&'static str, Option<u8>)> {
        let is_old = target.generation() < 10;
        Some(match self {
            Self::QuadPerm(_) => ("quad_perm", None),
            Self::RowShl(count @ 1..16) => ("row_shl", Some(count)),
            Self::RowShr(count @ 1..16) => ("row_shr", Some(count)),
            Self::RowRor(count @ 1..16) => ("row_ror", Some(count)),
            Self::WaveShl if is_old => ("wave_shl", Some(1)),
            Self::WaveRol if is_old => ("wave_rol", Some(1)),
            Self::WaveShr if is_old => ("wave_shr", Some(1)),
            Self::WaveRor if is_old => ("wave_ror", Some(1)),
            Self::RowMirror => ("row_mirror", None),
            Self::RowHalfMirror => ("row_half_mirror", None),
            Self::RowBcast15 if is_old => ("row_bcast", Some(15)),
            Self::RowBcast31 if is_old => ("row_bcast", Some(31)),
            Self::RowShare(lane @ 0..16) if !is_old => ("row_share", Some(lane)),
            Self::RowShare(lane @ 0..16) if target.has(Feature::Cdna2) => ("row_newbcast", Some(lane)),
            Self::RowXmask(bits @ 0..16) if !is_old => ("row_xmask", Some(bits)),
            _ => return None,
        })
    }
}

const UNKNOWN: Cause = Cause::Invalid("this processor has no such DPP control, or its number is out of range");

impl Operand for DppControl {
    const INFO: Info = Info::new("DppControl", 9).style(Style::Required);

    fn from_raw(raw: u64) -> Self {
        let low = raw as u8 & 15;
        match raw {
            0..0x100 => Self::QuadPerm(raw as u8),
            0x100..0x110 => Self::RowShl(low),
            0x110..0x120 => Self::RowShr(low),
            0x120..0x130 => Self::RowRor(low),
            0x130 => Self::WaveShl,
            0x134 => Self::WaveRol,
            0x138 => Self::WaveShr,
            0x13c => Self::WaveRor,
            0x140 => Self::RowMirror,
            0x141 => Self::RowHalfMirror,
            0x142 => Self::RowBcast15,
            0x143 => Self::RowBcast31,
            0x150..0x160 => Self::RowShare(low),
            0x160..0x170 => Self::RowXmask(low),
            _ => Self::RowShl(u8::MAX),
        }
    }

    fn to_raw(self) -> u64 {
        let series = |first: u64, number: u8| if number < 16 { first + u64::from(number) } else { INVALID };
        match self {
            Self::QuadPerm(lanes) => lanes.into(),
            Self::RowShl(count) => series(0x100, count),
            Self::RowShr(count) => series(0x110, count),
            Self::RowRor(count) => series(0x120, count),
            Self::WaveShl => 0x130,
            Self::WaveRol => 0x134,
            Self::WaveShr => 0x138,
            Self::WaveRor => 0x13c,
            Self::RowMirror => 0x140,
            Self::RowHalfMirror => 0x141,
            Self::RowBcast15 => 0x142,
            Self::RowBcast31 => 0x143,
            Self::RowShare(lane) => series(0x150, lane),
            Self::RowXmask(bits) => series(0x160, bits),
        }
    }

    fn decode(code: u32, cx: &mut Decoding<'_>) -> Option<Self> {
        Some(Self::from_raw(code.into())).filter(|control| control.spelling(cx.target()).is_some())
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        self.spelling(cx.target()).map(|_| self.to_raw() as u32).ok_or(UNKNOWN)
    }

    fn print(self, out: &mut Text, site: Site<'_>) {
        let (name, number) = self.spelling(site.target()).unwrap_or(("?", None));
        match (self, number) {
            (Self::QuadPerm(lanes), _) => print_lanes(lanes.into(), 2, out.push(name)),
            (_, Some(number)) => _ = out.push(name).push(":").decimal(number),
            (_, None) => _ = out.push(name),
        }
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        let name = input.peek_word();
        if input.eat_pair("quad_perm", b':') {
            return parse_lanes(2, input).map(|lanes| Self::QuadPerm(lanes as u8));
        } else if !name.starts_with("row_") && !name.starts_with("wave_") || name == "row_mask" {
            return Err(Cause::Expected("a DPP control"));
        }
        input.advance(name.len());
        let number = if input.eat(b':') { Some(input.integer_in(0..=31)? as u8) } else { None };
        let mut all = (0x100..0x170).map(Self::from_raw);
        all.find(|control| control.spelling(input.target()) == Some((name, number))).ok_or(UNKNOWN)
    }
}

/// Writes `:[a,b,..]`, for as many lanes as `bits` bits can name.
fn print_lanes(lanes: u32, bits: u32, out: &mut Text) {
    for at in 0..1 << bits {
        out.push(if at == 0 { ":[" } else { "," }).decimal(lanes >> (at * bits) & ((1 << bits) - 1));
    }
    out.push("]");
}

fn parse_lanes(bits: u32, input: &mut Parser<'_>) -> Result<u32, Cause> {
    let mut lanes = 0;
    for at in 0..1 << bits {
        input.expect(if at == 0 { b'[' } else { b',' })?;
        lanes |= (input.integer_in(0..=(1 << bits) - 1)? as u32) << (at * bits);
    }
    input.expect(b']').map(|()| lanes)
}

/// Which lane of its group of eight each lane reads: three bits for each, the first lane's lowest.
///
/// It is written as in `dpp8:[7,6,5,4,3,2,1,0]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dpp8Lanes(pub u32);

impl Operand for Dpp8Lanes {
    const INFO: Info = Info::new("Dpp8Lanes", 24).style(Style::Required).plain();

    fn from_raw(raw: u64) -> Self {
        Dpp8Lanes(raw as u32)
    }

    fn to_raw(self) -> u64 {
        self.0.into()
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        print_lanes(self.0, 3, out.push("dpp8"));
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        input.keyword("dpp8")?;
        parse_lanes(3, input).map(Dpp8Lanes)
    }
}

/// The rows of the wave, or the groups of four lanes in each row, that write their result.
#[operand(Gfx, bits = 4, keyword = "{}", default = 15, always, hex)]
pub struct DppMask(pub u8);

/// Whether a lane with nothing to read takes zero, instead of keeping its old result.
///
/// It is written `bound_ctrl:1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BoundCtrl(pub bool);

impl Operand for BoundCtrl {
    const INFO: Info = Info::new("BoundCtrl", 1).style(Style::Optional).plain();

    fn from_raw(raw: u64) -> Self {
        BoundCtrl(raw != 0)
    }

    fn to_raw(self) -> u64 {
        self.0.into()
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        out.push("bound_ctrl:1");
    }

    fn as_value(self, _: Site<'_>) -> isa_core::Value {
        isa_core::Value::Switch(self.0)
    }

    /// Before gfx11, `bound_ctrl:0` means "take zero", and so sets the bit too.
    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        input.keyword("bound_ctrl")?;
        Ok(BoundCtrl(input.integer_in(0..=1)? == 1 || input.target().generation() < 11))
    }
}

/// Whether lanes that are switched off can be read. From gfx10 on.
///
/// It is written `fi:1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct FetchInactive(pub bool);

/// In DPP8's field of two bits, the codes are 1 and 2.
impl Operand for FetchInactive {
    const INFO: Info = Info::new("FetchInactive", 1).style(Style::Optional);

    fn from_raw(raw: u64) -> Self {
        FetchInactive(raw != 0)
    }

    fn to_raw(self) -> u64 {
        self.0.into()
    }

    fn decode(code: u32, cx: &mut Decoding<'_>) -> Option<Self> {
        code.checked_sub(cx.covered() >> 1).filter(|&bit| bit < 2).map(|bit| FetchInactive(bit != 0))
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        Ok(u32::from(self.0) + (cx.covered() >> 1))
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        out.push("fi:1");
    }

    fn as_value(self, _: Site<'_>) -> isa_core::Value {
        isa_core::Value::Switch(self.0)
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        input.keyword("fi")?;
        input.integer_in(0..=1).map(|bit| FetchInactive(bit != 0))
    }
}
