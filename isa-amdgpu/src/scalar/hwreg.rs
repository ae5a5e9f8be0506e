//! `hwreg(..)`: a field of a hardware register.

use isa_core::{Cause, Decoding, Encoding, Info, Operand, Parser, Register, Role, Site, Subtarget, Text, operand};

use crate::Gfx;
use crate::operand::{Scalar, scalar_register};

/// A hardware register that has a name.
#[operand(Gfx, bits = 6, what = "the name of a hardware register")]
#[non_exhaustive]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum HwRegister {
    #[code(1, "HW_REG_WAVE_MODE", gfx = "12")] #[code(1, "HW_REG_MODE")] Mode,
    #[code(2, "HW_REG_WAVE_STATUS", gfx = "12")] #[code(2, "HW_REG_STATUS")] Status,
    #[code(3, "HW_REG_TRAPSTS", gfx = "..=11")] TrapStatus,
    #[code(4, "HW_REG_HW_ID", gfx = "..=9")] HwId,
    #[code(4, "HW_REG_WAVE_STATE_PRIV", "HW_REG_STATE_PRIV", gfx = "12")] StatePriv,
    #[code(5, "HW_REG_WAVE_GPR_ALLOC", gfx = "12")] #[code(5, "HW_REG_GPR_ALLOC")] GprAlloc,
    #[code(6, "HW_REG_WAVE_LDS_ALLOC", gfx = "12")] #[code(6, "HW_REG_LDS_ALLOC")] LdsAlloc,
    #[code(7, "HW_REG_IB_STS")] IbStatus,
    #[code(15, "HW_REG_SH_MEM_BASES", gfx = "9..=11")] MemoryBases,
    #[code(16, "HW_REG_TBA_LO", gfx = "9,10")] TbaLo,
    #[code(17, "HW_REG_TBA_HI", gfx = "9,10")] TbaHi,
    #[code(18, "HW_REG_TMA_LO", gfx = "9,10")] TmaLo,
    #[code(19, "HW_REG_TMA_HI", gfx = "9,10")] TmaHi,
    #[code(17, "HW_REG_WAVE_EXCP_FLAG_PRIV", "HW_REG_EXCP_FLAG_PRIV", gfx = "12")] ExceptionFlagsPriv,
    #[code(18, "HW_REG_WAVE_EXCP_FLAG_USER", "HW_REG_EXCP_FLAG_USER", gfx = "12")] ExceptionFlagsUser,
    #[code(19, "HW_REG_WAVE_TRAP_CTRL", "HW_REG_TRAP_CTRL", gfx = "12")] TrapControl,
    #[code(20, "HW_REG_FLAT_SCR_LO", gfx = "10,11")] #[code(20, "HW_REG_WAVE_SCRATCH_BASE_LO", "HW_REG_SCRATCH_BASE_LO", gfx = "12")]
    ScratchBaseLo,
    #[code(21, "HW_REG_FLAT_SCR_HI", gfx = "10,11")] #[code(21, "HW_REG_WAVE_SCRATCH_BASE_HI", "HW_REG_SCRATCH_BASE_HI", gfx = "12")]
    ScratchBaseHi,
    #[code(20, "HW_REG_XCC_ID", gfx = "Cdna3")] XccId,
    #[code(22, "HW_REG_XNACK_MASK", gfx = "10.1")] #[code(34, gfx = "12.5")] XnackMask,
    #[code(23, "HW_REG_WAVE_HW_ID1", gfx = "12")] #[code(23, "HW_REG_HW_ID1", gfx = "10..")] #[code(23, "HW_REG_HW_ID", gfx = "10")] HwId1,
    #[code(24, "HW_REG_WAVE_HW_ID2", gfx = "12")] #[code(24, "HW_REG_HW_ID2", gfx = "10..")] HwId2,
    #[code(25, "HW_REG_POPS_PACKER", gfx = "10")] PopsPacker,
    #[code(26, "HW_REG_WAVE_SCHED_MODE", gfx = "12")] SchedulingMode,
    #[code(29, "HW_REG_SHADER_CYCLES", gfx = "10.3,11")] #[code(29, "HW_REG_SHADER_CYCLES_LO", gfx = "12")] ShaderCyclesLo,
    #[code(30, "HW_REG_SHADER_CYCLES_HI", gfx = "12")] ShaderCyclesHi,
    #[code(31, "HW_REG_WAVE_DVGPR_ALLOC_LO", "HW_REG_DVGPR_ALLOC_LO", gfx = "12")] DynamicVgprsLo,
    #[code(32, "HW_REG_WAVE_DVGPR_ALLOC_HI", "HW_REG_DVGPR_ALLOC_HI", gfx = "12")] DynamicVgprsHi,

    #[code(27, "HW_REG_PERF_SNAPSHOT_DATA", gfx = "11")] #[code(10, gfx = "12")] #[code(21, "HW_REG_SQ_PERF_SNAPSHOT_DATA", gfx = "Cdna3")]
    SnapshotData,
    #[code(15, "HW_REG_PERF_SNAPSHOT_DATA1", gfx = "12")] #[code(22, "HW_REG_SQ_PERF_SNAPSHOT_DATA1", gfx = "Cdna3")] SnapshotData1,
    #[code(16, "HW_REG_PERF_SNAPSHOT_DATA2", gfx = "12")] SnapshotData2,
    #[code(18, "HW_REG_PERF_SNAPSHOT_PC_LO", gfx = "11")] #[code(11, gfx = "12")] #[code(23, "HW_REG_SQ_PERF_SNAPSHOT_PC_LO", gfx = "Cdna3")]
    SnapshotPcLo,
    #[code(19, "HW_REG_PERF_SNAPSHOT_PC_HI", gfx = "11")] #[code(12, gfx = "12")] #[code(24, "HW_REG_SQ_PERF_SNAPSHOT_PC_HI", gfx = "Cdna3")]
    SnapshotPcHi,

    #[code(28, "HW_REG_IB_STS2", gfx = "12.5")] IbStatus2,
    #[code(33, "HW_REG_XNACK_STATE_PRIV", gfx = "12.5")] XnackStatePriv,
}

/// Which hardware register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HwRegId {
    /// The same register on every processor that has it.
    Named(HwRegister),
    /// One with no name, by its number.
    Number(u8),
}

/// Some bits of a hardware register.
///
/// It is written as in `hwreg(HW_REG_MODE)` or `hwreg(HW_REG_MODE, 4, 2)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HwReg {
    /// The register.
    pub id: HwRegId,
    /// The lowest bit, below 32.
    pub offset: u8,
    /// How many bits, from 1 to 32.
    pub size: u8,
}

impl HwRegId {
    fn from_code(code: u8, target: &Subtarget) -> Self {
        HwRegister::CODES
            .value(code.into(), target)
            .map_or(HwRegId::Number(code), |raw| HwRegId::Named(HwRegister::from_raw(raw)))
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        if input.rest().starts_with("HW_REG_") {
            return HwRegister::parse(input).map(HwRegId::Named);
        }
        input.integer_in(0..=63).map(|code| HwRegId::from_code(code as u8, input.target()))
    }
}

impl HwReg {
    /// All 32 bits of a register.
    pub const fn whole(register: HwRegister) -> Self {
        HwReg { id: HwRegId::Named(register), offset: 0, size: 32 }
    }

    fn from_bits(bits: u16, target: &Subtarget) -> Self {
        HwReg {
            id: HwRegId::from_code(bits as u8 & 63, target),
            offset: (bits >> 6) as u8 & 31,
            size: (bits >> 11) as u8 + 1,
        }
    }

    /// `{id: .., offset: .., size: ..}`, after its brace.
    fn parse_fields(input: &mut Parser<'_>) -> Result<Self, Cause> {
        let mut id = None;
        let mut offset = None;
        let mut size = None;
        while !input.eat(b'}') {
            if (id, offset, size) != (None, None, None) {
                input.expect(b',')?;
            }
            let is_repeated = if input.eat_pair("id", b':') {
                id.replace(HwRegId::parse(input)?).is_some()
            } else if input.eat_pair("offset", b':') {
                offset.replace(input.integer_in(0..=31)? as u8).is_some()
            } else if input.eat_pair("size", b':') {
                size.replace(input.integer_in(1..=32)? as u8).is_some()
            } else {
                return Err(Cause::Expected("`id:`, `offset:` or `size:`"));
            };
            if is_repeated {
                return Err(Cause::Invalid("the field is given twice"));
            }
        }
        Ok(HwReg { id: id.unwrap_or(HwRegId::Number(0)), offset: offset.unwrap_or(0), size: size.unwrap_or(32) })
    }
}

impl Operand for HwReg {
    const INFO: Info = Info::new("HwReg", 16);

    fn from_raw(raw: u64) -> Self {
        let [id, is_named, offset, size, ..] = raw.to_le_bytes();
        HwReg {
            id: if is_named != 0 { HwRegId::Named(HwRegister::from_raw(id.into())) } else { HwRegId::Number(id) },
            offset,
            size,
        }
    }

    fn to_raw(self) -> u64 {
        let id = match self.id {
            HwRegId::Named(register) => register.raw() | 1 << 8,
            HwRegId::Number(number) => number.into(),
        };
        id | u64::from(self.offset) << 16 | u64::from(self.size) << 24
    }

    fn decode(code: u32, cx: &mut Decoding<'_>) -> Option<Self> {
        Some(HwReg::from_bits(code as u16, cx.target()))
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        let id = match self.id {
            HwRegId::Named(register) => register.encode(cx)?,
            HwRegId::Number(number) => number.into(),
        };
        if id > 63 || self.offset > 31 || !(1..=32).contains(&self.size) {
            return Err(Cause::Invalid("the register is 0 to 63, the offset 0 to 31 and the size 1 to 32"));
        }
        Ok(id | u32::from(self.offset) << 6 | u32::from(self.size - 1) << 11)
    }

    /// Some hardware registers hold a register that other instructions use.
    fn registers(self, site: Site<'_>, each: &mut dyn FnMut(Register, Role)) {
        let scalar = match self.id {
            HwRegId::Named(HwRegister::ScratchBaseLo) => Scalar::FlatScratchLo,
            HwRegId::Named(HwRegister::ScratchBaseHi) => Scalar::FlatScratchHi,
            HwRegId::Named(HwRegister::Status) if self.offset == 0 && site.target().generation() < 12 => Scalar::Scc,
            _ => return,
        };
        let is_set = site.instruction().description().num_defs() == 0 && scalar != Scalar::Scc;
        each(scalar_register(scalar.raw(), site.target()), if is_set { Role::ReadWrite } else { Role::Read });
    }

    fn print(self, out: &mut Text, site: Site<'_>) {
        out.push("hwreg(");
        match self.id {
            HwRegId::Named(register) => register.print(out, site),
            HwRegId::Number(number) => _ = out.decimal(number),
        }
        if (self.offset, self.size) != (0, 32) {
            out.push(", ").decimal(self.offset).push(", ").decimal(self.size);
        }
        out.push(")");
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        if input.eat(b'{') {
            return HwReg::parse_fields(input);
        } else if !input.eat_pair("hwreg", b'(') {
            return input.integer_in(0..=0xffff).map(|bits| HwReg::from_bits(bits as u16, input.target()));
        }
        let mut hwreg = HwReg { id: HwRegId::parse(input)?, offset: 0, size: 32 };
        if input.eat(b',') {
            hwreg.offset = input.integer_in(0..=31)? as u8;
            input.expect(b',')?;
            hwreg.size = input.integer_in(1..=32)? as u8;
        }
        input.expect(b')').map(|()| hwreg)
    }
}
