//! Whole launches, from source.

use std::num::NonZeroUsize;
use std::sync::Mutex;

use isa_amdgpu::Gfx;
use isa_amdgpu::asm::Amdgpu;
use isa_amdgpu::run::Fault;
use isa_asm::{Assembler, Format};
use isa_object::elf::Elf;
use isa_object::launch::{Error, Launch, Observer, Stop, StopCause, Traced, Value};

/// The kernel starts with its buffer's address in `s[4:5]`, its workgroup in `s2` and four times its work-item in `v1`.
fn kernel(processor: Gfx, body: &str) -> Launch {
    let source = format!(
        ".globl k\n.p2align 8\n.type k,@function\nk:\n\
         s_load_dwordx2 s[4:5], s[0:1], 0\nv_lshlrev_b32 v1, 2, v0\n{body}\ns_endpgm\n\
         .rodata\n.p2align 6\n.amdhsa_kernel k\n.amdhsa_next_free_vgpr 8\n.amdhsa_next_free_sgpr 16\n\
         .amdhsa_user_sgpr_kernarg_segment_ptr 1\n.amdhsa_kernarg_size 8\n.amdhsa_group_segment_fixed_size 512\n\
         .end_amdhsa_kernel\n"
    );
    let object = Assembler::new(Amdgpu::new(processor)).format(Format::SharedObject).assemble("k.s", source).unwrap();
    Launch::new(&Elf::parse(&object.bytes).unwrap(), "k").unwrap()
}

fn words_after(launch: Launch, count: usize) -> Vec<u32> {
    let mut bytes = vec![0; 4 * count];
    launch.run(&mut [Value::Out(&mut bytes)], &()).unwrap();
    bytes.as_chunks().0.iter().map(|word| u32::from_le_bytes(*word)).collect()
}

fn stop_of(launch: Launch, size: usize) -> Stop {
    let mut bytes = vec![7; size];
    let Err(Error::Stopped(stop)) = launch.run(&mut [Value::Out(&mut bytes)], &()) else { panic!("it did not stop") };
    assert!(bytes.iter().all(|&byte| byte == 7), "a result came back");
    stop
}

#[test]
fn a_barrier_holds_waves_until_all_have_stored() {
    let reverse = |barrier: &str| {
        format!(
            "ds_write_b32 v1, v0\n{barrier}\nv_sub_nc_u32 v2, 508, v1\nds_read_b32 v2, v2\nglobal_store_dword v1, v2, s[4:5]"
        )
    };
    for (processor, barrier) in [(Gfx::Gfx1030, "s_barrier"), (Gfx::Gfx1201, "s_barrier_signal -1\ns_barrier_wait -1")]
    {
        let words = words_after(kernel(processor, &reverse(barrier)).block([128, 1, 1]), 128);
        assert_eq!(words, (0..128).rev().collect::<Vec<_>>());
    }
}

#[test]
fn atomics_of_workgroups_on_several_threads_all_count() {
    let launch = kernel(Gfx::Gfx900, "v_mov_b32 v2, 0\nv_mov_b32 v3, 1\nglobal_atomic_add v2, v3, s[4:5]");
    let launch = launch.grid([10, 5, 4]).block([7, 5, 3]).threads(NonZeroUsize::new(4).unwrap());
    assert_eq!(words_after(launch, 1), [200 * 105]);
}

#[test]
fn work_items_know_their_workgroups() {
    let body = "s_lshl_b32 s6, s2, 3\nv_add_u32 v1, s6, v1\nv_mov_b32 v2, s2\nglobal_store_dword v1, v2, s[4:5]";
    assert_eq!(words_after(kernel(Gfx::Gfx900, body).grid([3, 1, 1]).block([2, 1, 1]), 6), [0, 0, 1, 1, 2, 2]);
}

#[test]
fn a_store_past_a_buffer_names_its_lane() {
    let stop = stop_of(kernel(Gfx::Gfx900, "global_store_dword v1, v0, s[4:5]").block([128, 1, 1]), 4 * 70);
    assert!(matches!(stop.cause, StopCause::Fault(Fault::Store { .. })));
    assert_eq!((stop.wave, stop.lane), (1, Some(6)));
    assert_eq!(stop.instruction.as_deref(), Some("global_store_dword v1, v0, s[4:5]"));
}

#[test]
fn a_kernel_cannot_change_its_code_or_leave_it() {
    let overwrite = "s_getpc_b64 s[6:7]\nglobal_store_dword v1, v0, s[6:7]";
    assert!(matches!(stop_of(kernel(Gfx::Gfx900, overwrite), 4).cause, StopCause::Fault(Fault::Store { .. })));
    assert_eq!(stop_of(kernel(Gfx::Gfx900, "s_setpc_b64 s[4:5]"), 4).cause, StopCause::NoInstruction);
}

#[test]
fn waiting_for_a_signal_that_never_comes_stops() {
    let stop = stop_of(kernel(Gfx::Gfx1201, "s_barrier_wait -1").block([64, 1, 1]), 4);
    assert_eq!((stop.cause, stop.instruction.as_deref()), (StopCause::Deadlock, Some("s_barrier_wait 0xffff")));
}

#[test]
fn an_endless_loop_stops() {
    assert_eq!(
        stop_of(kernel(Gfx::Gfx900, "again: s_branch again").max_steps(1000), 4).cause,
        StopCause::TooManySteps(1000)
    );
}

#[test]
fn what_is_not_emulated_stops() {
    assert_eq!(stop_of(kernel(Gfx::Gfx900, "s_trap 2"), 4).cause, StopCause::Fault(Fault::NoSemantics));
    assert!(stop_of(kernel(Gfx::Gfx900, "v_mov_b32 v9, 0"), 4).to_string().contains("descriptor"));
    assert!(stop_of(kernel(Gfx::Gfx900, "ds_read_b32 v2, v1 offset:512"), 4).to_string().contains("LDS"));
}

#[test]
fn a_trace_tells_what_each_instruction_changed() {
    struct Log(Mutex<Vec<String>>);
    impl Observer for Log {
        fn traces(&self) -> bool {
            true
        }

        fn trace(&self, step: &Traced<'_>) {
            self.0.lock().unwrap().extend(step.changes.iter().map(|(place, value)| format!("{place}={value}")));
        }
    }
    let log = Log(Mutex::default());
    let launch = kernel(Gfx::Gfx900, "s_cmp_eq_u32 0, 0\nds_write_b32 v1, v1").block([2, 1, 1]);
    launch.run(&mut [Value::Bytes(&[0; 8])], &log).unwrap();
    assert_eq!(
        *log.0.lock().unwrap(),
        [format!("v1=- 4{}", " -".repeat(62)), "scc=0x1".into(), "lds[0x4]=00000004".into()]
    );
}

/// A seeded walk over the encodings' bits, on registers that hold edge values.
#[test]
fn no_code_panics() {
    let mut random = fastrand::Rng::with_seed(17);
    for name in ["gfx700", "gfx803", "gfx950", "gfx1030-w64", "gfx1100", "gfx1201-w64", "gfx1250"] {
        let mut state = crate::state::State::new(crate::state::target(name), 0x1000);
        let pristine = state.wave.clone();
        let mut ran = 0;
        while ran < 3000 {
            let bytes: Vec<u8> =
                (0..16).map(|_| random.u8(..) & if random.bool() { 0xff } else { random.u8(..) }).collect();
            let Some(Ok(item)) = isa_amdgpu::Decoder::new(state.target, &bytes).next() else { continue };
            // Most of the space is the short vector encodings.
            let step = isa_amdgpu::run::Step::new(state.target, &item.instruction).ok();
            let Some(step) = step.filter(|_| bytes[3] >= 0x7c || random.u8(..) < 16) else { continue };
            if ran % 64 == 0 {
                state.wave = pristine.clone();
                state.memory.bytes.clear();
            }
            let mut edge = || [0, 1, 0x7fff_ffff, 0x8000_0000, u32::MAX, random.u32(..)][random.usize(..6)];
            step.instruction().registers(|register, _, _| match state.lanes(register.name()) {
                Some(lanes) => lanes.fill_with(&mut edge),
                None if register.name() == "mode" => state.wave.mode = edge() & 0x80_03ff,
                None => crate::state::scalars()
                    .filter(|it| it.0 == register.name())
                    .for_each(|it| state.wave.set_scalar(it.1, edge())),
            });
            let address = state.wave.pc;
            assert!(state.run(&step).is_ok() || state.wave.pc == address, "{step:?} faulted and went on");
            ran += 1;
        }
    }
}
