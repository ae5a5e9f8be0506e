//! The kinds of instruction that the rules speak of.

use bitflags::bitflags;
use isa_core::{Flags, Site, Untyped};

use super::registers::{Registers, SCALAR, SGPR, SGPR_OR_VCC, VCC};
use super::step::{Part, Step};
use crate::define::*;
use crate::scalar::Sopp;
use crate::timing::Counter;
use crate::{Class, Flag, Implicit, names};

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Kinds: u128 {
        const SALU = 1 << 0;
        /// It is no wait, and none of program control.
        const SCALAR_WORK = 1 << 1;
        const BRANCH = 1 << 2;
        /// A call, a return, or a jump to another function.
        const LEAVING = 1 << 3;
        const SALU_READING_SGPR = 1 << 4;
        const SALU_READING_VCC = 1 << 5;
        const GETREG = 1 << 6;
        const SETREG = 1 << 7;
        const SETTING_VSKIP = 1 << 8;
        const DENORM_MODE = 1 << 9;
        const RETURN_FROM_TRAP = 1 << 10;
        /// Also an access to GDS, which takes M0 in the same way.
        const MESSAGE = 1 << 11;
        const DEALLOCATION = 1 << 12;
        const EARLY_M0 = 1 << 13;

        const VALU = 1 << 14;
        /// It is no `v_nop`.
        const VECTOR_WORK = 1 << 15;
        const VALU_WRITING_SCALAR = 1 << 16;
        const COMPARE = 1 << 17;
        const DPP = 1 << 18;
        const TRANSCENDENTAL = 1 << 19;
        const DOT = 1 << 20;
        const READ_LANE = 1 << 21;
        const WRITE_LANE = 1 << 22;
        const PERMLANE = 1 << 23;
        const DIV_FMAS = 1 << 24;
        const DOUBLE_FMA = 1 << 25;
        /// It shifts its result to a byte or to the upper half.
        const SHIFTED_RESULT = 1 << 26;
        /// A source is `vccz` or `execz`.
        const ZERO_FLAG = 1 << 27;
        const ACC_READ = 1 << 28;
        const ACC_WRITE = 1 << 29;

        const MFMA = 1 << 30;
        const WMMA = 1 << 31;
        /// A product that runs on the matrix core proper.
        const XDL = 1 << 32;
        const SPARSE = 1 << 33;
        const SINGLE_MFMA = 1 << 34;
        const SMALL_DOUBLE_MFMA = 1 << 35;
        const LARGE_DOUBLE_MFMA = 1 << 36;
        const TWO_PASSES = 1 << 37;

        const SMEM = 1 << 38;
        const VMEM = 1 << 39;
        const LDS = 1 << 40;
        const EXPORT = 1 << 41;
        /// Of VMEM, it is in none of the flat formats.
        const RESOURCE = 1 << 42;
        /// Of VMEM, it cannot reach LDS.
        const DEVICE = 1 << 43;
        const SCALAR_BUFFER = 1 << 44;
        /// It brings back a result.
        const LOAD = 1 << 45;
        const STORE = 1 << 46;
        /// Its data has more than two words, and it takes no offset from a register.
        const WIDE_STORE = 1 << 47;
        const OVERWRITING_ITS_SOURCE = 1 << 48;
        const FLOAT_ATOMIC = 1 << 49;
        /// An image's coordinates take two more words, or three.
        const LONG_NSA = 1 << 50;
        /// A buffer's offset has bit 1 or 2 set.
        const ODD_OFFSET = 1 << 51;

        const WAIT = 1 << 52;
        const WAIT_FOR_ALL = 1 << 53;
        const WAIT_FOR_LGKM = 1 << 54;
        const WAIT_FOR_STORES = 1 << 55;
        const SA_SDST = 1 << 56;
        const VA_SDST = 1 << 57;
        const VA_VCC = 1 << 58;
        const VA_VDST = 1 << 59;
        const VM_VSRC = 1 << 60;

        /// Two vector operations at once.
        const PAIR = 1 << 61;

        /// A load of a parameter, or a direct one from LDS.
        const PARAMETER = 1 << 62;
        /// It may read or write LDS, and is no copy.
        const LDS_ACCESS = 1 << 63;
        /// A copy between memory and LDS.
        const LDS_COPY = 1 << 64;
        const GWS = 1 << 65;
        const ORDERED_COUNT = 1 << 66;
        const ASYNC_ARRIVAL = 1 << 67;
        const END = 1 << 68;
        const WRITING_VCC = 1 << 69;
        const WRITING_HALF_OF_VCC = 1 << 70;

        const SETTING_STATE = 1 << 71;
        /// It reads a hardware register that the instructions before it may change.
        const READING_STATUS = 1 << 72;
        const USING_XNACK_STATE = 1 << 73;
        const READING_SCRATCH_LO = 1 << 74;
        const READING_SCRATCH_HI = 1 << 75;
        /// It waits for both `sa_sdst` and `va_sdst`.
        const WAIT_FOR_SGPRS = 1 << 76;
        /// It waits for all that `s_wait_alu` can.
        const WAIT_FOR_ALUS = 1 << 77;
        const WAIT_FOR_IDLE = 1 << 78;
    }
}

impl Kinds {
    /// `step` has all but its kinds.
    pub fn of(instruction: &Untyped, step: &Step) -> Kinds {
        let description = instruction.description();
        let unit = match step.request {
            _ if description.has(Flag::SALU) => scalar(instruction, step),
            Some(request) => memory(instruction, step, request),
            None if description.has(Flag::VALU) => vector(instruction, step),
            None => Kinds::empty(),
        };
        let kinds = unit | description.fact().map_or(Kinds::empty(), |&fact| special(fact, step)) | vcc_write(step);
        let kinds =
            if instruction.target().has(Feature::Clusters) { kinds | state_access(instruction, kinds) } else { kinds };
        let is_plain = kinds.intersects(Kinds::SMALL_DOUBLE_MFMA | Kinds::LARGE_DOUBLE_MFMA | Kinds::SINGLE_MFMA);
        // Up to CDNA 2, singles run on the matrix core too.
        if kinds.contains(Kinds::MFMA | Kinds::SINGLE_MFMA) && !instruction.target().has(Feature::Cdna3) {
            return (kinds - Kinds::SINGLE_MFMA) | Kinds::XDL;
        }
        kinds | Kinds::XDL.only_if(kinds.intersects(Kinds::MFMA | Kinds::WMMA) && !is_plain)
    }

    fn only_if(self, condition: bool) -> Kinds {
        if condition { self } else { Kinds::empty() }
    }
}

fn special(fact: Special, step: &Step) -> Kinds {
    match fact {
        Special::Dot => Kinds::DOT,
        Special::ReadLane => Kinds::READ_LANE,
        Special::WriteLane => Kinds::WRITE_LANE,
        Special::Permlane => Kinds::PERMLANE,
        Special::DivFmas => Kinds::DIV_FMAS,
        Special::DoubleFma => Kinds::DOUBLE_FMA,
        Special::AccRead => Kinds::ACC_READ,
        Special::AccWrite => Kinds::ACC_WRITE,
        Special::SingleMatrix => Kinds::SINGLE_MFMA,
        Special::DoubleMatrix if step.passes <= 4 => Kinds::SMALL_DOUBLE_MFMA,
        Special::DoubleMatrix => Kinds::LARGE_DOUBLE_MFMA,
        Special::VectorNop | Special::WideShift => Kinds::empty(),
        Special::GetReg => Kinds::GETREG,
        Special::SetReg => Kinds::SETREG,
        Special::DenormMode => Kinds::DENORM_MODE,
        Special::ReturnFromTrap => Kinds::RETURN_FROM_TRAP,
        Special::EarlyM0 => Kinds::EARLY_M0,
        Special::FloatAtomic => Kinds::FLOAT_ATOMIC,
        Special::OrderedCount => Kinds::ORDERED_COUNT,
        Special::AsyncArrival => Kinds::ASYNC_ARRIVAL,
        Special::SetState => Kinds::SETTING_STATE,
    }
}

fn vcc_write(step: &Step) -> Kinds {
    match step.matching(Part::WRITTEN, VCC).map(|it| it.within(VCC)).reduce(Registers::around) {
        Some(VCC) => Kinds::WRITING_VCC,
        Some(_) => Kinds::WRITING_HALF_OF_VCC,
        None => Kinds::empty(),
    }
}

/// What it uses of the wave's state that gfx12.5 does not guard.
fn state_access(instruction: &Untyped, kinds: Kinds) -> Kinds {
    use HwRegister::*;
    let by_source = |site: Site<'_>| match Source::at(site).map(Source::place) {
        Some(Place::Scalar(Scalar::FlatScratchBaseLo | Scalar::FlatScratchBaseHi)) if is_wide(site) => {
            Kinds::READING_SCRATCH_LO | Kinds::READING_SCRATCH_HI
        }
        Some(Place::Scalar(Scalar::FlatScratchBaseLo)) => Kinds::READING_SCRATCH_LO,
        Some(Place::Scalar(Scalar::FlatScratchBaseHi)) => Kinds::READING_SCRATCH_HI,
        _ => Kinds::empty(),
    };
    let Some(HwReg { id: HwRegId::Named(register), .. }) = instruction.downcast(names::HWREG) else {
        return instruction.sources().map(by_source).collect();
    };
    match register {
        XnackMask | XnackStatePriv => Kinds::USING_XNACK_STATE,
        _ if !kinds.contains(Kinds::GETREG) => Kinds::empty(),
        Status | StatePriv | ExceptionFlagsPriv | ExceptionFlagsUser => Kinds::READING_STATUS,
        ScratchBaseLo => Kinds::READING_SCRATCH_LO,
        ScratchBaseHi => Kinds::READING_SCRATCH_HI,
        _ => Kinds::empty(),
    }
}

fn is_wide(site: Site<'_>) -> bool {
    site.description().width().is_some_and(|bits| bits > 32)
}

fn scalar(instruction: &Untyped, step: &Step) -> Kinds {
    const VSKIP_BIT: u8 = 28;
    let description = instruction.description();
    let is_zero = |counter| step.waits.count(counter) == Some(0);
    let is_wait = !step.waits.is_empty();
    let covers_vskip = |field: HwReg| {
        field.id == HwRegId::Named(HwRegister::Mode) && (field.offset..field.offset + field.size).contains(&VSKIP_BIT)
    };
    let sets_vskip = description.writes(Implicit::MODE) && instruction.downcast(names::HWREG).is_some_and(covers_vskip);
    let control = match instruction.typed() {
        Some(Sopp::SWaitcntDepctr { counters }) => dependencies(counters),
        Some(Sopp::SWaitIdle) => dependencies(DepCtr(0)) | Kinds::WAIT_FOR_IDLE,
        Some(Sopp::SEndpgm { .. }) => Kinds::END,
        Some(Sopp::SSendmsg { message: SendMsg::Named { message: Message::DeallocateVgprs, .. } }) => {
            Kinds::DEALLOCATION
        }
        Some(Sopp::SSendmsg { .. } | Sopp::SSendmsghalt { .. } | Sopp::STtracedata) => Kinds::MESSAGE,
        Some(_) => Kinds::empty(),
        None => Kinds::SCALAR_WORK.only_if(!is_wait),
    };
    Kinds::SALU
        | control
        | Kinds::BRANCH.only_if(description.flags().contains(Flags::Branch))
        | Kinds::SALU_READING_SGPR.only_if(step.has(Part::READ, SGPR))
        | Kinds::SALU_READING_VCC.only_if(step.has(Part::READ, VCC))
        | Kinds::SETTING_VSKIP.only_if(sets_vskip)
        | Kinds::WAIT.only_if(is_wait)
        | Kinds::WAIT_FOR_ALL.only_if([Counter::Load, Counter::Export, Counter::Lds].into_iter().all(is_zero))
        | Kinds::WAIT_FOR_LGKM.only_if(is_zero(Counter::Lds))
        | Kinds::WAIT_FOR_STORES.only_if(is_zero(Counter::Store))
}

fn dependencies(counters: DepCtr) -> Kinds {
    let all = [
        (Dependency::SaSdst, Kinds::SA_SDST),
        (Dependency::VaSdst, Kinds::VA_SDST),
        (Dependency::VaVcc, Kinds::VA_VCC),
        (Dependency::VaVdst, Kinds::VA_VDST),
        (Dependency::VmVsrc, Kinds::VM_VSRC),
    ];
    let is_zero = |counter| counters.count(counter) == Some(0);
    let kinds: Kinds = all.into_iter().filter(|it| is_zero(it.0)).map(|(_, kind)| kind).collect();
    kinds
        | Kinds::WAIT_FOR_SGPRS.only_if(kinds.contains(Kinds::SA_SDST | Kinds::VA_SDST))
        | Kinds::WAIT_FOR_ALUS.only_if(all.into_iter().all(|it| is_zero(it.0)))
}

fn vector(instruction: &Untyped, step: &Step) -> Kinds {
    let description = instruction.description();
    let is_transcendental = matches!(
        description.class(),
        Some(Class::Transcendental | Class::DoubleTranscendental | Class::UniformTranscendental)
    );
    let first_source = instruction.downcast(names::SRC0).map(Source::place);
    let is_zero_flag =
        |site| matches!(Source::at(site).map(Source::place), Some(Place::Scalar(Scalar::Vccz | Scalar::Execz)));
    let is_matrix = step.passes > 0;
    Kinds::VALU
        | Kinds::VECTOR_WORK.only_if(description.fact() != Some(&Special::VectorNop))
        | Kinds::VALU_WRITING_SCALAR.only_if(step.has(Part::WRITTEN, SCALAR))
        | Kinds::COMPARE.only_if(description.flags().contains(Flags::Compare) || description.has(Flag::VOPC))
        | Kinds::PAIR.only_if(description.has(Flag::VOPD))
        | Kinds::DPP.only_if(description.has(Flag::DPP))
        | Kinds::TRANSCENDENTAL.only_if(is_transcendental)
        | Kinds::SHIFTED_RESULT.only_if(instruction.target().has(Feature::Cdna3) && shifts_result(instruction))
        | Kinds::ZERO_FLAG.only_if(instruction.target().generation() < 10 && instruction.sources().any(is_zero_flag))
        | Kinds::EARLY_M0
            .only_if(description.has(Flag::VINTRP) || first_source == Some(Place::Scalar(Scalar::LdsDirect)))
        | Kinds::MFMA.only_if(is_matrix && description.has(Flag::MAI))
        | Kinds::WMMA.only_if(description.has(Flag::WMMA))
        | Kinds::SPARSE.only_if(is_matrix && instruction.operand(names::INDEX).is_some())
        | Kinds::TWO_PASSES.only_if(step.passes == 2)
}

fn shifts_result(instruction: &Untyped) -> bool {
    instruction.downcast(names::DST_SEL).is_some_and(|part: Select| part != Select::Dword)
        || instruction.downcast(names::VDST).is_some_and(Source::is_high)
        || instruction.downcast(names::BYTE) == Some(OddByte(true))
        || instruction.operand(names::SRC2).is_some_and(chooses_odd_byte)
}

/// A third source of a whole word has no halves, so its bit of `op_sel` serves the result.
fn chooses_odd_byte(site: Site<'_>) -> bool {
    Source::at(site).is_some_and(Source::is_high)
        && site.description().width() == Some(32)
        && !site.instruction().description().has(Flag::VOP3P)
}

fn memory(instruction: &Untyped, step: &Step, request: Request) -> Kinds {
    let description = instruction.description();
    let is_flat = description.has(Flag::FLAT);
    let unit = match request {
        Request::Scalar => Kinds::SMEM | Kinds::SCALAR_BUFFER.only_if(step.words(Part::BASE) > 2),
        Request::Lds => Kinds::LDS,
        Request::Gds => Kinds::LDS | Kinds::MESSAGE,
        _ if request.is_export() => Kinds::EXPORT,
        Request::Message => Kinds::empty(),
        Request::Parameter => {
            let waits_for_sources = instruction.target().generation() >= 12
                && instruction.downcast(names::WAIT_VM_VSRC) == Some(WaitVmVsrc(0));
            Kinds::PARAMETER
                | Kinds::VA_VDST.only_if(step.outstanding_results == Some(0))
                | Kinds::VM_VSRC.only_if(waits_for_sources)
        }
        Request::Flat => Kinds::VMEM,
        _ => Kinds::VMEM | Kinds::DEVICE | Kinds::RESOURCE.only_if(!is_flat),
    };
    let is_store = description.flags().contains(Flags::MayStore);
    let is_image = description.has(Flag::MIMG);
    let has_scalar_offset = step.has(Part::OFFSET, SGPR_OR_VCC);
    let results = step.accesses.iter().filter(|it| it.part.intersects(Part::WRITTEN));
    let overwrites_source = results.clone().any(|result| step.has(Part::READ, result.registers));
    let is_wide_store = is_store && unit.contains(Kinds::VMEM) && step.words(Part::DATA) > 2;
    let is_load = results.count() > 0;
    let takes_m0 = unit.contains(Kinds::VMEM) && description.reads(Implicit::M0);
    let is_copy = request == Request::Copy || takes_m0 && !is_load && description.flags().contains(Flags::MayLoad);
    let is_access = description.flags().intersects(Flags::MayLoad | Flags::MayStore);
    unit | Kinds::LOAD.only_if(is_load)
        | Kinds::LDS_ACCESS.only_if(is_access && matches!(request, Request::Lds | Request::Flat))
        | Kinds::LDS_COPY.only_if(is_copy)
        | Kinds::GWS.only_if(description.has(Flag::GWS))
        | Kinds::STORE.only_if(is_store)
        | Kinds::WIDE_STORE.only_if(is_wide_store && !is_image && !has_scalar_offset)
        | Kinds::OVERWRITING_ITS_SOURCE.only_if(overwrites_source)
        | Kinds::EARLY_M0.only_if(takes_m0)
        | Kinds::LONG_NSA.only_if(is_image && step.size >= 16)
        | Kinds::ODD_OFFSET.only_if(instruction.downcast(names::OFFSET).is_some_and(|BufferOffset(it)| it & 6 != 0))
}
