//! The modes in which Linux starts a program, and how it is called.
//!
//! The calls of o32 start at 4000, those of n64 at 5000, and those of n32 at 6000.

use isa_core::Target;
use isa_core::semantics::{Memory, Service, Start, SystemCall};

use super::Core;
use crate::{Feature, Mips};

const V0: usize = 2;
const A0: usize = 4;
const A3: usize = 7;

/// A number in o32, n64 and n32.
type Numbers = [u64; 3];

const SET_THREAD_AREA: Numbers = [4283, 5242, 6246];
const SERVICES: &[(Numbers, Service)] = &[
    ([4003, 5000, 6000], Service::Read),
    ([4004, 5001, 6001], Service::Write),
    ([4145, 5018, 6018], Service::Readv),
    ([4146, 5019, 6019], Service::Writev),
    ([4001, 5058, 6058], Service::Exit),
    ([4246, 5205, 6205], Service::Exit), // exit_group
    ([4045, 5012, 6012], Service::Brk),
    ([4090, 5009, 6009], Service::Mmap),
    ([4210, 5009, 6009], Service::Mmap), // mmap2
    ([4091, 5011, 6011], Service::Munmap),
    ([4125, 5010, 6010], Service::Mprotect),
    (SET_THREAD_AREA, Service::Done),
    ([4147, 5197, 6197], Service::Done),     // cacheflush
    ([4054, 5015, 6015], Service::Optional), // ioctl
    ([4076, 5095, 6095], Service::Optional), // getrlimit
    ([4085, 5087, 6087], Service::Optional), // readlink
    ([4167, 5024, 6024], Service::Optional), // mremap
    ([4194, 5013, 6013], Service::Optional), // rt_sigaction
    ([4195, 5014, 6014], Service::Optional), // rt_sigprocmask
    ([4215, 5005, 6005], Service::Optional), // fstat
    ([4218, 5027, 6027], Service::Optional), // madvise
    ([4252, 5212, 6213], Service::Optional), // set_tid_address
    ([4293, 5252, 6256], Service::Optional), // fstatat
    ([4298, 5257, 6261], Service::Optional), // readlinkat
    ([4309, 5268, 6272], Service::Optional), // set_robust_list
    ([4338, 5297, 6302], Service::Optional), // prlimit64
    ([4353, 5313, 6317], Service::Optional), // getrandom
    ([4366, 5326, 6330], Service::Optional), // statx
    ([4367, 5327, 6331], Service::Optional), // rseq
];

/// The constants that have other values on MIPS: the generic one, and its own.
const MAP_ANONYMOUS: (u64, u64) = (0x20, 0x800);
const ENOSYS: (u16, u16) = (38, 89);

pub fn request(core: &mut Core) -> SystemCall {
    let number = core.general[V0].cast_unsigned();
    let service = SERVICES.iter().find(|(numbers, _)| numbers.contains(&number)).map(|&(_, service)| service);
    let mut arguments: [u64; 4] = core::array::from_fn(|index| core.general[A0 + index].cast_unsigned());
    if SET_THREAD_AREA.contains(&number) {
        core.thread_pointer = core.general[A0];
    } else if service == Some(Service::Mmap) {
        let (generic, own) = MAP_ANONYMOUS;
        let flags = arguments[3];
        arguments[3] = (flags % generic) | if flags & own == 0 { 0 } else { generic };
    }
    SystemCall::new(number, service, arguments)
}

/// `$a3` tells whether `$v0` is an error.
pub fn answer(core: &mut Core, result: Result<u64, u16>) {
    let (generic, own) = ENOSYS;
    let value = result.unwrap_or_else(|error| if error == generic { own } else { error }.into());
    core.general[V0] = core.native(value.cast_signed());
    core.general[A3] = result.is_err().into();
}

/// The modes that a program's file asks for. Only o32 before release 6 can do without `fp64`.
pub fn in_modes_of_file(target: Target<Mips>, start: Start, memory: &mut dyn Memory) -> Target<Mips> {
    const EF_MIPS_FP64: u32 = 0x200;
    const EF_MIPS_NAN2008: u32 = 0x400;
    const EF_MIPS_ABI_O32: u32 = 0x1000;
    /// The byte `fp_abi` of the segment `PT_MIPS_ABIFLAGS`. From this value on, it takes registers of 64 bits.
    const FP_ABI_AT: u64 = 7;
    const FP_ABI_XX: u8 = 5;

    let Some(flags) = start.elf_flags else { return target };
    let [_, _, _, abi_flags] = start.processor_segments;
    let mut fp_abi = [0];
    let is_stated = abi_flags.is_some_and(|at| memory.read(at.wrapping_add(FP_ABI_AT), &mut fp_abi).is_ok());
    let takes_fp64 = flags & EF_MIPS_FP64 != 0 || is_stated && fp_abi[0] >= FP_ABI_XX;
    let is_o32 = flags & EF_MIPS_ABI_O32 != 0 || !target.has(Feature::Gp64);
    let mut target = target;
    if is_o32 && !takes_fp64 && target.generation() < 6 {
        target = target.with(Feature::Fp64, false).unwrap_or(target);
    }
    if flags & EF_MIPS_NAN2008 != 0 {
        target = target.with(Feature::Nan2008, true).unwrap_or(target);
    }
    target
}
