//! `sendmsg(..)`: a message to the hardware around the shader.

use isa_core::{Cause, Decoding, Encoding, Info, Operand, Parser, Register, Role, Site, Subtarget, Text, operand};

use crate::Gfx;
use crate::operand::{Scalar, scalar_register};

/// A message that has a name. Those that start with `Get` and `SaveWaveReturning` send a value back.
#[operand(Gfx, bits = 8, what = "the name of a message")]
#[non_exhaustive]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Message {
    #[code(1, "MSG_INTERRUPT")] Interrupt,
    #[code(2, "MSG_GS", gfx = "..=10")] Geometry,
    #[code(3, "MSG_GS_DONE", gfx = "..=10")] GeometryDone,
    #[code(2, "MSG_HS_TESSFACTOR", gfx = "11..")] TessellationFactor,
    #[code(3, "MSG_DEALLOC_VGPRS", gfx = "11..")] DeallocateVgprs,
    #[code(4, "MSG_SAVEWAVE", gfx = "8..=10")] SaveWave,
    #[code(5, "MSG_STALL_WAVE_GEN", gfx = "9..=11")] StallWaveGeneration,
    #[code(6, "MSG_HALT_WAVES", gfx = "9..=11")] HaltWaves,
    #[code(7, "MSG_ORDERED_PS_DONE", gfx = "9,10")] OrderedPixelsDone,
    #[code(8, "MSG_EARLY_PRIM_DEALLOC", gfx = "9,10")] EarlyPrimitiveDeallocation,
    #[code(9, "MSG_GS_ALLOC_REQ", gfx = "9..")] GeometryAllocation,
    #[code(10, "MSG_GET_DOORBELL", gfx = "9,10")] DoorbellToExec,
    #[code(11, "MSG_GET_DDID", gfx = "10")] DispatchIdToExec,
    #[code(15, "MSG_SYSMSG", gfx = "..=10")] System,
    #[code(128, "MSG_RTN_GET_DOORBELL", gfx = "11..")] GetDoorbell,
    #[code(129, "MSG_RTN_GET_DDID", gfx = "11..")] GetDispatchId,
    #[code(130, "MSG_RTN_GET_TMA", gfx = "11..")] GetTma,
    #[code(131, "MSG_RTN_GET_REALTIME", gfx = "11..")] GetRealTime,
    #[code(132, "MSG_RTN_SAVE_WAVE", gfx = "11..")] SaveWaveReturning,
    #[code(133, "MSG_RTN_GET_TBA", gfx = "11..")] GetTba,
    #[code(134, "MSG_RTN_GET_TBA_TO_PC", gfx = "11..")] GetTbaToPc,
    #[code(135, "MSG_RTN_GET_SE_AID_ID", gfx = "12")] GetEngineId,
    #[code(10, "MSG_SAVEWAVE_HAS_TDM", gfx = "12.5")] SaveWaveHasTensors,
    #[code(136, "MSG_RTN_GET_CLUSTER_BARRIER_STATE", gfx = "12.5")] GetClusterBarrierState,
}

impl Message {
    /// The name of each operation that it takes, by number. Empty if it takes none.
    fn operations(self, target: &Subtarget) -> &'static [&'static str] {
        match self {
            Message::Geometry => &["", "GS_OP_CUT", "GS_OP_EMIT", "GS_OP_EMIT_CUT"],
            Message::GeometryDone => &["GS_OP_NOP", "GS_OP_CUT", "GS_OP_EMIT", "GS_OP_EMIT_CUT"],
            Message::System if target.generation() <= 8 => &[
                "",
                "SYSMSG_OP_ECC_ERR_INTERRUPT",
                "SYSMSG_OP_REG_RD",
                "SYSMSG_OP_HOST_TRAP_ACK",
                "SYSMSG_OP_TTRACE_PC",
            ],
            Message::System => &["", "SYSMSG_OP_ECC_ERR_INTERRUPT", "SYSMSG_OP_REG_RD", "", "SYSMSG_OP_TTRACE_PC"],
            _ => &[],
        }
    }

    fn has_stream(self, operation: u8) -> bool {
        matches!(self, Message::Geometry | Message::GeometryDone) && operation != 0
    }

    fn takes(self, operation: u8, stream: u8, target: &Subtarget) -> bool {
        let names = self.operations(target);
        let is_known =
            names.get(usize::from(operation)).map_or(names.is_empty() && operation == 0, |name| !name.is_empty());
        is_known && stream <= if self.has_stream(operation) { 3 } else { 0 }
    }
}

/// The operand of `s_sendmsg`.
///
/// It is written as in `sendmsg(MSG_INTERRUPT)` or `sendmsg(MSG_GS, GS_OP_EMIT, 0)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SendMsg {
    /// A message that means the same on every processor that has it.
    Named {
        /// What is sent.
        message: Message,
        /// Which operation, for the geometry and system messages.
        operation: u8,
        /// Which stream, for a geometry operation.
        stream: u8,
    },
    /// Anything else, as its bits.
    Bits(u16),
}

/// The masks of the message, the operation and the stream, each shifted down.
fn masks(target: &Subtarget) -> [u16; 3] {
    if target.generation() >= 11 { [0xff, 0, 0] } else { [0xf, 7, 3] }
}

fn split(bits: u16, target: &Subtarget) -> [u8; 3] {
    let [message, operation, stream] = masks(target);
    [bits & message, bits >> 4 & operation, bits >> 8 & stream].map(|part| part as u8)
}

fn join([message, operation, stream]: [u8; 3]) -> u16 {
    u16::from(message) | u16::from(operation) << 4 | u16::from(stream) << 8
}

impl SendMsg {
    fn named([id, operation, stream]: [u8; 3], target: &Subtarget) -> Option<Self> {
        let message = Message::from_raw(Message::CODES.value(id.into(), target)?);
        message.takes(operation, stream, target).then_some(SendMsg::Named { message, operation, stream })
    }

    fn from_bits(bits: u16, target: &Subtarget) -> Self {
        let parts = split(bits, target);
        SendMsg::named(parts, target).filter(|_| join(parts) == bits).unwrap_or(SendMsg::Bits(bits))
    }

    /// What stands between the parentheses. A message by name must be complete and make sense; one by number
    /// only has to fit.
    fn parse_parts(input: &mut Parser<'_>) -> Result<Self, Cause> {
        let (target, masks) = (input.target(), masks(input.target()));
        let name = input.rest().starts_with("MSG_").then(|| Message::parse(input)).transpose()?;
        let id = match name {
            Some(message) => Message::CODES.code(message.raw(), target)? as u8,
            None => input.integer_in(0..=masks[0].into())? as u8,
        };
        let operation = |input: &mut Parser<'_>| {
            let kind = if id == 15 { Message::System } else { Message::GeometryDone };
            let named = kind.operations(target).iter().position(|name| !name.is_empty() && input.eat_word(name));
            named.map_or_else(|| input.integer_in(0..=masks[1].into()).map(|it| it as u8), |it| Ok(it as u8))
        };
        let operation = input.eat(b',').then(|| operation(input)).transpose()?;
        let stream = input.eat(b',').then(|| input.integer_in(0..=masks[2].into())).transpose()?;
        let parts = [id, operation.unwrap_or(0), stream.unwrap_or(0) as u8];
        let Some(message) = name else { return Ok(SendMsg::from_bits(join(parts), target)) };
        match (message.operations(target).is_empty(), operation) {
            (true, Some(_)) => Err(Cause::Invalid("this message takes no operation")),
            (false, None) => Err(Cause::Invalid("this message needs an operation")),
            _ if stream.is_some() && !message.has_stream(parts[1]) => {
                Err(Cause::Invalid("this operation takes no stream"))
            }
            _ => SendMsg::named(parts, target).ok_or(Cause::Invalid("this message has no such operation")),
        }
    }
}

impl Operand for SendMsg {
    const INFO: Info = Info::new("SendMsg", 8);

    fn from_raw(raw: u64) -> Self {
        match raw.to_le_bytes() {
            [message, operation, stream, 1, ..] => {
                SendMsg::Named { message: Message::from_raw(message.into()), operation, stream }
            }
            _ => SendMsg::Bits(raw as u16),
        }
    }

    fn to_raw(self) -> u64 {
        match self {
            SendMsg::Named { message, operation, stream } => {
                u32::from_le_bytes([message.raw() as u8, operation, stream, 1]).into()
            }
            SendMsg::Bits(bits) => bits.into(),
        }
    }

    fn decode(code: u32, cx: &mut Decoding<'_>) -> Option<Self> {
        Some(SendMsg::from_bits(code as u16, cx.target()))
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        match self {
            SendMsg::Named { message, operation, stream } => {
                let id = message.encode(cx)? as u8;
                let is_sound = message.takes(operation, stream, cx.target());
                is_sound
                    .then(|| join([id, operation, stream]).into())
                    .ok_or(Cause::Invalid("this message has no such operation here"))
            }
            SendMsg::Bits(bits) => Ok(bits.into()),
        }
    }

    fn print(self, out: &mut Text, site: Site<'_>) {
        let target = site.target();
        match self {
            SendMsg::Named { message, operation, stream } => {
                message.print(out.push("sendmsg("), site);
                if let Some(name) = message.operations(target).get(usize::from(operation)) {
                    out.push(", ").push(name);
                }
                if message.has_stream(operation) {
                    out.push(", ").decimal(stream);
                }
                out.push(")");
            }
            SendMsg::Bits(bits) => match split(bits, target) {
                parts if let Some(named) = SendMsg::named(parts, target) => named.print(out, site),
                parts @ [id, operation, stream] if join(parts) == bits => {
                    out.push("sendmsg(").decimal(id).push(", ").decimal(operation).push(", ").decimal(stream).push(")");
                }
                _ => _ = out.decimal(bits),
            },
        }
    }

    fn registers(self, site: Site<'_>, each: &mut dyn FnMut(Register, Role)) {
        if let SendMsg::Named { message: Message::DoorbellToExec | Message::DispatchIdToExec, .. } = self {
            each(scalar_register(Scalar::ExecLo.raw(), site.target()), Role::ReadWrite);
        }
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        if !input.eat_pair("sendmsg", b'(') {
            return input.integer_in(0..=0xffff).map(|bits| SendMsg::from_bits(bits as u16, input.target()));
        }
        let message = SendMsg::parse_parts(input)?;
        input.expect(b')').map(|()| message)
    }
}
