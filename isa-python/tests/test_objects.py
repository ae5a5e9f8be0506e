"""Opening, checking and running code objects, and the command."""

import array
import ctypes
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import isa
import numpy
import pytest

GPU = isa.Target("gfx1100")
SAXPY = Path(__file__).parents[2] / "examples/saxpy.o"

# out[i] = given[i] + addend
ADD = """
    s_load_b128 s[4:7], s[0:1], 0
    s_load_b32 s2, s[0:1], 16
    v_lshlrev_b32 v0, 2, v0
    s_waitcnt lgkmcnt(0)
    global_load_b32 v1, v0, s[6:7]
    s_waitcnt vmcnt(0)
    v_add_nc_u32 v1, s2, v1
    global_store_b32 v0, v1, s[4:5]
"""


def code_object(body: str, addend: str = "") -> isa.CodeObject:
    source = f"""
.text
.globl k
.p2align 8
.type k, @function
k: {body}
    s_endpgm
.size k, . - k
.rodata
.p2align 6
.amdhsa_kernel k
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_kernarg_size 20
    .amdhsa_wavefront_size32 1
    .amdhsa_next_free_vgpr 2
    .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.kernels:
  - {{.name: k, .symbol: k.kd, .kernarg_segment_size: 20, .kernarg_segment_align: 8, .group_segment_fixed_size: 0,
     .private_segment_fixed_size: 0, .wavefront_size: 32, .sgpr_count: 8, .vgpr_count: 2, .max_flat_workgroup_size: 64,
     .args: [{{.name: out, .offset: 0, .size: 8, .value_kind: global_buffer}},
             {{.name: given, .offset: 8, .size: 8, .value_kind: global_buffer}},
             {{.name: addend, .offset: 16, .size: 4, .value_kind: by_value{addend}}}]}}
...
.end_amdgpu_metadata
"""
    (only,) = isa.open(GPU.assemble(source, "hsaco"))
    return only


@pytest.fixture
def add() -> isa.Kernel:
    return code_object(ADD).kernels[0]


def test_a_file_has_functions_and_kernels() -> None:
    (saxpy,) = isa.open(SAXPY)
    function = saxpy.functions[0]
    assert (saxpy.target.name, function.name, saxpy.kernels[0].name) == ("gfx1100", "saxpy", "saxpy")
    assert bytes(saxpy) == SAXPY.read_bytes()
    own = list(function.instructions())
    assert own[-1].text == "s_endpgm" and list(saxpy.instructions())[: len(own)] == own


def test_bad_files_are_refused(tmp_path: Path) -> None:
    with pytest.raises(FileNotFoundError):
        isa.open(tmp_path / "none")
    with pytest.raises(isa.Error, match="no ELF file"):
        isa.open(b"text", "gfx1100")
    with pytest.raises(isa.Error, match="damaged"):
        isa.open(SAXPY.read_bytes()[:100])


def test_a_missing_wait_is_found() -> None:
    faulty = ADD.replace("s_waitcnt vmcnt(0)", "")
    assert code_object(ADD).check() == []
    (found,) = code_object(faulty).check()
    assert (found.kind, found.is_fault, found.function, found.fix) == ("wait", True, "k", ["s_waitcnt vmcnt(0)"])
    assert (found.instruction, found.cause) == ("v_add_nc_u32_e32 v1, s2, v1", found.address - 8)
    (found,) = GPU.check(faulty + "s_endpgm")
    assert found.diagnostic.line == 8


def test_a_kernel_runs_on_any_buffer(add: isa.Kernel) -> None:
    assert [(it.name, it.size) for it in add.parameters] == [("out", 8), ("given", 8), ("addend", 4)]
    out = numpy.zeros((2, 2), dtype=numpy.int32)
    add.run(out, array.array("i", [1, 2, 3, 4]), -2, grid=1, block=4)
    assert out.tolist() == [[-1, 0], [1, 2]]
    raw = bytearray(4)
    for addend in (0x3F800000, 1.0, numpy.float32(1), ctypes.c_float(1), bytes.fromhex("0000803f")):
        add.run(raw, b"\1\0\0\0", addend, grid=(1, 1), block=[1])
        assert raw.hex() == "0100803f"


def test_a_number_follows_the_type_that_the_metadata_names() -> None:
    out = numpy.zeros(1, dtype=numpy.float32)
    (of_float,) = code_object(ADD, ", .type_name: float").kernels
    of_float.run(out, bytes(4), 2, grid=1, block=1)
    assert out[0] == 2.0
    (of_integer,) = code_object(ADD, ", .type_name: uint").kernels
    with pytest.raises(TypeError, match="argument 3 .*`uint`"):
        of_integer.run(out, bytes(4), 2.0, grid=1, block=1)


def test_arguments_that_would_give_wrong_results_are_refused(add: isa.Kernel) -> None:
    words = numpy.arange(4, dtype=numpy.uint32)
    other = words.copy()
    cases = [
        (TypeError, "takes 3 arguments", (words, other)),
        (OverflowError, "argument 3 .* 32 bits", (words, other, 1 << 32)),
        (OverflowError, "argument 3", (words, other, 1e300)),
        (isa.Error, "a value of 4 bytes", (words, other, numpy.int64(1))),
        (TypeError, "must be a buffer", (words, 0, 1)),
        (ValueError, "contiguous", (words[::2], other, 1)),
        (ValueError, "little-endian", (words, other.astype(">u4"), 1)),
        (ValueError, "little-endian", (words.astype(object), other, 1)),
        (isa.Error, "read-only", (bytes(8), other, 1)),
        (isa.Error, "shares memory", (words, words[1:], 1)),
    ]
    for kind, message, arguments in cases:
        with pytest.raises(kind, match=message):
            add.run(*arguments, grid=1, block=2)
    with pytest.raises(ValueError, match="`grid`"):
        add.run(words, other, 1, grid=0, block=1)
    assert words.tolist() == [0, 1, 2, 3]


def test_a_fault_names_its_lane_and_changes_nothing(add: isa.Kernel) -> None:
    out = bytearray(8)
    with pytest.raises(isa.RunError, match="global_store_b32") as caught:
        add.run(out, bytes(12), 1, grid=1, block=3)
    assert (caught.value.workgroup, caught.value.lane, bytes(out)) == ((0, 0, 0), 2, bytes(8))


def test_an_endless_kernel_lets_threads_run_and_obeys_ctrl_c() -> None:
    (endless,) = code_object("top: s_branch top").kernels
    # The timer can fire only if the GIL is free.
    timer = threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT))
    # A background job starts with the signal ignored.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        endless.run(None, None, 0, grid=1, block=1, max_steps=1 << 62)
    signal.signal(signal.SIGINT, previous)


def test_the_command_is_installed() -> None:
    command = [str(Path(sys.executable).with_name("isa")), "asm", "--mcpu=mips32r5", "--filetype=bin"]
    assert subprocess.check_output(command, input=b"addu $2, $3, $4").hex() == "21106400"
    failed = subprocess.run(command, input=b"adu $2", capture_output=True, check=False)
    assert failed.returncode == 1 and b"unknown instruction" in failed.stderr
