//! Interpolation of a triangle's attributes at each pixel, and the loads that feed it from gfx11 on.

use isa_core::{Cause, Info, Operand, Parser, Site, Text};

use crate::define::*;

/// A step of interpolation. M0 says where in LDS the attributes are.
///
/// An attribute is `P0 + i * P10 + j * P20`, for a pixel's coordinates `i` and `j` within its triangle.
#[isa(Gfx)]
#[uses(MODE)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Interpolate {
    // Straight from LDS

    /// Takes the first step: `P0 + i * P10`.
    #[vintrp(op = 0, gfx = "..=10 & !Cdna2")]
    VInterpP1F32 { vdst: VReg<F32>, src0: VReg<F32>, attr: Attribute, #[forms] form: InterpolationForm },
    /// Takes the second step: adds `j * P20` to the destination.
    #[vintrp(op = 1, gfx = "..=10 & !Cdna2")] #[tied(vdst)]
    VInterpP2F32 { vdst: VReg<F32>, src0: VReg<F32>, attr: Attribute, #[forms] form: InterpolationForm },
    /// Copies one of the three parameters, for flat shading.
    #[vintrp(op = 2, gfx = "..=10 & !Cdna2")]
    VInterpMovF32 { vdst: VReg<F32>, src0: Parameter, attr: Attribute, #[forms] form: InterpolationForm },
    /// Takes the first step for a 16-bit attribute, to a float.
    #[vop3_interp(op = 628, gfx = "8..=9 & !Cdna2")] #[vop3_interp(op = 834, gfx = "10")]
    VInterpP1llF16 { vdst: VReg<F32>, src0: VReg<F32>, attr: Attribute, high: High, clamp: Clamp, omod: Omod },
    /// Takes the first step for a 16-bit attribute whose `P0` is in a register, to a float.
    #[vop3_interp(op = 629, gfx = "8..=9 & !Cdna2")] #[vop3_interp(op = 835, gfx = "10")]
    VInterpP1lvF16 {
        vdst: VReg<F32>, src0: VReg<F32>, attr: Attribute, src1: VReg<F16>, high: High, clamp: Clamp,
        omod: Omod,
    },
    /// Takes the second step for a 16-bit attribute, to the half of the destination that `op_sel` picks.
    #[vop3_interp(op = 631, gfx = "9 & !Cdna2")] #[mnemonic("v_interp_p2_f16")] #[with(op_sel)]
    VInterpP2F16Opsel {
        vdst: VReg<F16>, src0: VReg<F32>, attr: Attribute, src1: VReg<F32>, high: High, clamp: Clamp,
        #[text] op_sel: OpSel,
    },
    /// Takes the second step for a 16-bit attribute, to the destination's lower half.
    #[vop3_interp(op = 630, gfx = "8..=9 & !Cdna2")] #[vop3_interp(op = 858, gfx = "10")]
    #[mnemonic("v_interp_p2_legacy_f16", gfx = "9")]
    VInterpP2F16 {
        vdst: VReg<F16>, src0: VReg<F32>, attr: Attribute, src1: VReg<F32>, high: High, clamp: Clamp,
    },

    // Through registers

    /// Loads an attribute's three parameters into the first three lanes of each four.
    #[ldsdir(op = 0)] #[mnemonic("lds_param_load", gfx = "11")] #[alias("lds_param_load")] #[uses(!MODE)] #[fact(Request::Parameter)]
    DsParamLoad { vdst: VReg<B32>, attr: Attribute, wait_vdst: WaitVdst, wait_vm_vsrc: WaitVmVsrc },
    /// Loads the one value that M0 points at into every lane.
    #[ldsdir(op = 1)] #[mnemonic("lds_direct_load", gfx = "11")] #[alias("lds_direct_load")] #[uses(!MODE)] #[fact(Request::Parameter)]
    DsDirectLoad { vdst: VReg<B32>, wait_vdst: WaitVdst, wait_vm_vsrc: WaitVmVsrc },
    /// Takes the first step, with parameters from neighbouring lanes.
    #[vinterp(op = 0)] #[mnemonic("v_interp_p10_f32")] #[without(op_sel)]
    VInterpP10F32Inreg(InRegisters<F32, F32, F32>),
    /// Takes the second step, with a parameter from a neighbouring lane.
    #[vinterp(op = 1)] #[mnemonic("v_interp_p2_f32")] #[without(op_sel)] #[alias("v_interp_p2_new_f32", gfx = "11")]
    VInterpP2F32Inreg(InRegisters<F32, F32, F32>),
    /// Takes the first step with 16-bit parameters, to a float.
    #[vinterp(op = 2)] #[mnemonic("v_interp_p10_f16_f32")]
    VInterpP10F16F32Inreg(InRegisters<F32, F16, F16>),
    /// Takes the second step with a 16-bit parameter, to a half.
    #[vinterp(op = 3)] #[mnemonic("v_interp_p2_f16_f32")]
    VInterpP2F16F32Inreg(InRegisters<F16, F16, F32>),
    /// Takes the first step with 16-bit parameters, to a float, rounding towards zero.
    #[vinterp(op = 4)] #[mnemonic("v_interp_p10_rtz_f16_f32")]
    VInterpP10RtzF16F32Inreg(InRegisters<F32, F16, F16>),
    /// Takes the second step with a 16-bit parameter, to a half, rounding towards zero.
    #[vinterp(op = 5)] #[mnemonic("v_interp_p2_rtz_f16_f32")]
    VInterpP2RtzF16F32Inreg(InRegisters<F16, F16, F32>),
}

/// A parameter, a coordinate, and what their product is added to.
#[shape(Gfx)]
#[rustfmt::skip]
pub struct InRegisters<D, A, C> {
    pub vdst: VReg<D>, pub src0: VReg<A>, pub src1: VReg<F32>, pub src2: VReg<C>, pub clamp: Clamp,
    #[text] pub op_sel: OpSel, pub wait_exp: WaitExp,
}

/// One of the three values that an attribute has for a triangle.
#[operand(Gfx, bits = 2)]
#[rustfmt::skip]
pub enum Parameter {
    /// The second vertex's value, less the first's.
    #[code(0, "p10")] P10,
    /// The third vertex's value, less the first's.
    #[code(1, "p20")] P20,
    /// The first vertex's value.
    #[code(2, "p0")] P0,
}

/// Takes the upper halves of 16-bit parameters.
#[operand(Gfx, switch = "high")]
pub struct High(pub bool);

/// Waits until at most so many exports are outstanding.
#[operand(Gfx, bits = 3, keyword = "wait_exp", always)]
pub struct WaitExp(pub u8);

/// Waits until at most so many vector memory instructions have yet to read their sources.
#[operand(Gfx, bits = 1, keyword = "wait_vm_vsrc", always)]
pub struct WaitVmVsrc(pub u8);

/// Waits until at most so many results of the vector ALU are outstanding.
///
/// It is written as in `wait_vdst:3` or `wait_va_vdst:3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct WaitVdst(pub u8);

impl WaitVdst {
    fn keyword(target: &isa_core::Subtarget) -> &'static str {
        if target.generation() >= 12 { "wait_va_vdst" } else { "wait_vdst" }
    }
}

impl Operand for WaitVdst {
    const INFO: Info = Info::new("WaitVdst", 4).style(isa_core::Style::Always).plain();

    fn from_raw(raw: u64) -> Self {
        WaitVdst(raw as u8)
    }

    fn to_raw(self) -> u64 {
        self.0.into()
    }

    fn print(self, out: &mut Text, site: Site<'_>) {
        out.push(Self::keyword(site.target())).push(":").decimal(self.0);
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        input.keyword(Self::keyword(input.target()))?;
        input.integer_in(0..=15).map(|count| WaitVdst(count as u8))
    }
}

/// One channel of an attribute, written `attr3.x`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Attribute {
    /// From 0 to 32.
    pub index: u8,
    /// From 0 for `x` to 3 for `w`.
    pub channel: u8,
}

const CHANNELS: [&str; 4] = ["x", "y", "z", "w"];

impl Operand for Attribute {
    const INFO: Info = Info::new("Attribute", 8);

    fn from_raw(raw: u64) -> Self {
        Attribute { index: raw as u8, channel: (raw >> 8) as u8 }
    }

    fn to_raw(self) -> u64 {
        u64::from(self.channel) << 8 | u64::from(self.index)
    }

    fn decode(code: u32, _: &mut isa_core::Decoding<'_>) -> Option<Self> {
        Some(Attribute { index: code as u8 & 63, channel: code as u8 >> 6 })
    }

    fn encode(self, cx: &mut isa_core::Encoding<'_>) -> Result<u32, Cause> {
        match (self.index, self.channel) {
            (33.., _) if cx.is_strict() => Err(Cause::OutOfRange { min: 0, max: 32 }),
            (index, channel @ 0..4) => Ok(u32::from(channel << 6 | index)),
            _ => Err(Cause::Invalid("an attribute has four channels")),
        }
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        out.push("attr").decimal(self.index).push(".").push(CHANNELS.get(usize::from(self.channel)).unwrap_or(&"?"));
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        let word = input.peek_word();
        let read = word.strip_prefix("attr").and_then(|rest| rest.split_once('.')).and_then(|(index, channel)| {
            Some(Attribute {
                index: index.parse().ok()?,
                channel: CHANNELS.iter().position(|it| *it == channel)? as u8,
            })
        });
        read.inspect(|_| input.advance(word.len())).ok_or(Cause::Expected("an attribute, such as `attr0.x`"))
    }
}
