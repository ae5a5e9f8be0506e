"""The inputs that each target starts from, taken from the project's tests, examples and manual."""

import re
import struct
import subprocess
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent


def texts(*patterns: str) -> Iterator[str]:
    return (path.read_text() for pattern in patterns for path in sorted(PROJECT.glob(pattern)))


def literals(*patterns: str) -> Iterator[str]:
    """The string literals of Rust files."""
    for text in texts(*patterns):
        for raw, plain in re.findall(r'r#"(.*?)"#|\'\\?"\'|"((?:[^"\\]|\\.)*)"', text, re.DOTALL):
            plain = re.sub(r"\\\n\s*", "", plain)
            yield raw or re.sub(r"\\(.)", lambda it: {"n": "\n", "t": "\t", "r": "\r"}.get(it[1], it[1]), plain)


def blocks(*patterns: str) -> Iterator[str]:
    """The code blocks of Markdown files."""
    return (
        block
        for text in texts(*patterns)
        for block in re.findall(r"^```\S*\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    )


def instruction() -> Iterator[str]:
    for text in texts("tests/vectors/*/*.txt"):
        yield from (f"{cpu} {line}" for cpu, line in re.findall(r"^(\w+)\S* \w+ (.*)", text, re.MULTILINE))
    for line in literals("isa-amdgpu/tests/*.rs"):
        yield from (f"{cpu} {line}" for cpu in ["gfx700", "gfx942", "gfx1030", "gfx1201"])
    yield from (f"mips64r6 {line}" for line in literals("isa-msa/tests/*.rs"))


def source() -> Iterator[str]:
    common = [
        *literals("isa-asm/tests/*.rs", "isa-cli/tests/*/*.rs", "tests/retarget.rs", "tests/objects/*.rs"),
        *blocks("docs/assembler.md"),
    ]
    directives = [f"{name} a, 4" for name in literals("isa-*/src/**/*.rs") if re.fullmatch(r"\.\w+", name)]
    for cpus, tests in [
        (["gfx90a", "gfx1010"], "isa-amdgpu/tests/asm.rs"),
        (["mips32r5", "mips64r6"], "isa-msa/tests/asm.rs"),
    ]:
        for text in [*common, *directives, *literals(tests)]:
            # The length chooses what is done with a source.
            yield from (f"{cpu} {text}{' ' * blanks}" for cpu in cpus for blanks in range(4))


def expression() -> Iterator[str]:
    yield from literals("isa-core/src/expr.rs")
    for text in literals("isa-*/tests/*.rs"):
        yield from re.findall(r"(?:\.byte|\.long|\.quad|\.word|\.if|=|,) ([^\n;]+)", text)


def hex_dump() -> Iterator[str]:
    return literals("isa-cli/src/input/hex/tests.rs")


def containers(kernel: bytes) -> Iterator[bytes]:
    """An archive, an offload binary, bundle sections and a Windows library."""
    strings = b"triple\0amdgcn-amd-amdhsa\0arch\0gfx900\0"
    start = 104 + len(strings)
    package = struct.pack("<13Q", 0x1AD10FF10, start + 4, 32, 40, 0, 72, 2, start, 4, 104, 111, 129, 134)
    package += strings + b"code"
    yield package
    members = (b"a.o/".ljust(48) + b"%-10d`\n" % len(it) + it + b"\n" * (len(it) % 2) for it in [package, kernel])
    yield b"!<arch>\n" + b"".join(members)
    yield assembled("--mcpu=gfx900", '.section "__CLANG_OFFLOAD_BUNDLE__hip-amdgcn-amd-amdhsa--gfx900"\n.long 1')
    header = b"MZ".ljust(60, b"\0") + struct.pack("<I4s2H3I2H", 64, b"PE", 0x8664, 1, 0, 0, 0, 112, 0x2000)
    header += struct.pack("<H110x8s4I16x", 0x20B, b".llvm.of", len(package), 4096, len(package), 256)
    yield header.ljust(256, b"\0") + package


def isa(arguments: str, data: bytes) -> bytes:
    command = ["cargo", "run", "-q", "-p", "isa-cli", "--", *arguments.split()]
    return subprocess.run(command, cwd=PROJECT, input=data, stdout=subprocess.PIPE, check=True).stdout


def assembled(options: str, source: str, kind: str = "obj") -> bytes:
    return isa(f"asm --filetype={kind} {options}", source.encode())


def objects() -> Iterator[bytes]:
    kernel = (PROJECT / "examples/saxpy.o").read_bytes()
    yield kernel
    call = "s_getpc_b64 s[0:1]\ns_add_u32 s0, s0, table@rel32@lo+4\ns_addc_u32 s1, s1, table@rel32@hi+12\ns_endpgm"
    source = isa("disasm", kernel).decode().replace("s_endpgm", call) + ".rodata\ntable: .quad saxpy\n"
    yield from (assembled("", source, kind) for kind in ["obj", "hsaco"])
    stage = ".entry_point: main, .vgpr_count: 9, .lds_size: 4, .float_mode: 192, .threadgroup_dimensions: [8, 8, 1]"
    pipeline = f".hardware_stages: {{.cs: {{{stage}}}, .ps: {{{stage}}}}}, .registers: {{0x2e12: 1, 0x2e13: 0x8006}}"
    source = f"main: s_endpgm\n.amdgpu_pal_metadata\namdpal.pipelines: [{{{pipeline}}}]\n.end_amdgpu_pal_metadata"
    yield assembled("--mcpu=gfx1030 --triple=amdgcn-amd-amdpal", source)
    source = ".globl f\nf: la $2, x\n1: bnez $2, 1b\njal g\njr $31\n.size f, . - f\n.data\nx: .word f"
    yield from (assembled(f"--mcpu={cpu}", source) for cpu in ["mips32r5", "mips64r6"])


def bundle() -> Iterator[bytes]:
    kernel = (PROJECT / "examples/saxpy.o").read_bytes()
    yield kernel
    yield from containers(kernel)
    for contents in [b"code", kernel]:
        plain = b"__CLANG_OFFLOAD_BUNDLE__" + struct.pack("<Q", 2)
        for at, name in enumerate([b"hipv4-amdgcn-amd-amdhsa--gfx90a:xnack+", b"hip-amdgcn-amd-amdhsa-gfx803"]):
            plain += struct.pack("<3Q", 160 + at * len(contents), len(contents), len(name)) + name
        plain = plain.ljust(160, b"\0") + contents * 2
        yield from [plain, plain + bytes(8) + plain]
        # A zstd frame of one stored block.
        zstd = (
            b"\x28\xb5\x2f\xfd\xa0"
            + struct.pack("<I", len(plain))
            + (len(plain) << 3 | 1).to_bytes(3, "little")
            + plain
        )
        for method, packed in [(0, zlib.compress(plain)), (0, zlib.compress(plain, 0)), (1, zstd)]:
            yield b"CCOB" + struct.pack("<2HIQ", 1, method, len(plain), 0) + packed
            yield b"CCOB" + struct.pack("<2H2IQ", 2, method, len(packed) + 24, len(plain), 0) + packed
            yield b"CCOB" + struct.pack("<2H3Q", 3, method, len(packed) + 32, len(plain), 0) + packed


def selector() -> Iterator[str]:
    for text in texts("tests/codegen/*.tsv"):
        yield from (f"{cpu} {tree}" for cpu, tree in re.findall(r"^\w+\t(\w+)\S*\t([^\t]*)", text, re.MULTILINE))
    for line in literals("tests/codegen/*.rs", "tests/qemu/*.rs", "isa-cli/tests/commands/select.rs"):
        yield from (f"{cpu} {line}" for cpu in ["gfx900", "gfx1100", "mips32r5", "mips64r6"])


def attributes() -> Iterator[str]:
    def bare(text: str) -> str:
        return re.sub(r"^(use .*|//!.*|fn main\(.*(\n .*)*(\n})?)\n", "", text, flags=re.MULTILINE)

    toy = "".join(texts("tests/toy/lib.rs"))
    yield from map(bare, blocks("isa-core/docs/language.md", "examples/riscv/README.md"))
    yield from (bare(text.replace("use toy::*;", toy)) for text in texts("tests/ui/*/*.rs"))


def encodings() -> dict[str, list[bytes]]:
    """The bytes of the test vectors, for each processor."""
    by_cpu: dict[str, list[bytes]] = {}
    for text in texts("tests/vectors/*/*.txt"):
        for cpu, code in re.findall(r"^(\w+)\S* ([0-9a-f]+) ", text, re.MULTILINE):
            by_cpu.setdefault(cpu, []).append(bytes.fromhex(code))
    return by_cpu


def machine_code() -> Iterator[bytes]:
    """Every encoding once, in short runs of mixed kinds."""
    for cpu, codes in encodings().items():
        runs = len(codes) // 16 + 1
        yield from (f"{cpu} ".encode() + b"".join(codes[start::runs]) + bytes(start % 4) for start in range(runs))


def launch() -> Iterator[bytes]:
    yield assembled("", isa("disasm", (PROJECT / "examples/saxpy.o").read_bytes()).decode(), "hsaco")
    body = "v_lshlrev_b32 v1, 2, v0\n1: ds_write_b32 v1, v0\ns_branch 1b\n" + "s_nop 0\n" * 32
    for cpu in ["gfx700", "gfx900", "gfx942", "gfx1030", "gfx1201", "gfx1250"]:
        settings = ["next_free_vgpr 64", "next_free_sgpr 64", "group_segment_fixed_size 1024"]
        settings += ["private_segment_fixed_size 64", "user_sgpr_dispatch_ptr 1", "user_sgpr_queue_ptr 1"]
        settings += ["accum_offset 32"] * (cpu == "gfx942")
        descriptor = "".join(f".amdhsa_{setting}\n" for setting in settings)
        source = f".globl k\n.p2align 8\nk: {body}.rodata\n.p2align 6\n.amdhsa_kernel k\n{descriptor}.end_amdhsa_kernel"
        yield assembled(f"--mcpu={cpu}", source, "hsaco")


def process() -> Iterator[bytes]:
    """Programs that make a system call, as flat images and as ELF files."""
    o32 = [4001, 4003, 4004, 4045, 4090, 4091, 4125, 4145, 4146, 4210]
    n64 = [5000, 5001, 5009, 5010, 5011, 5012, 5018, 5019, 5058]
    for cpu, calls in [("mips32r5", o32), ("mips64r6", n64)]:
        for call in calls:
            source = f"li $4, 1\nmove $5, $sp\nli $6, 3\nli $7, 0x802\n1: li $2, {call}\nsyscall\nmove $4, $2\nb 1b"
            code = assembled(f"--mcpu={cpu}", source, "bin")
            yield f"{cpu} ".encode() + code
            yield f"{cpu} ".encode() + executable(code, is_64=cpu == "mips64r6")


def executable(code: bytes, *, is_64: bool) -> bytes:
    """A little-endian MIPS program of one segment."""
    base, word = 0x400000, "Q" if is_64 else "I"
    header, segment = (64, 56) if is_64 else (52, 32)
    size = header + segment + len(code)
    file = b"\x7fELF" + bytes([1 + is_64, 1, 1]) + bytes(9)
    file += struct.pack(f"<2HI3{word}I6H", 2, 8, 1, base + header + segment, header, 0, 0, header, segment, 1, 0, 0, 0)
    if is_64:
        return file + struct.pack("<2I6Q", 1, 7, 0, base, base, size, size, 4096) + code
    return file + struct.pack("<8I", 1, 0, base, base, size, size, 7, 4096) + code


SEEDS: dict[str, Callable[[], Iterator[str | bytes]]] = {
    "instruction": instruction,
    "source": source,
    "expression": expression,
    "hex": hex_dump,
    "bundle": bundle,
    "kernels": objects,
    "rewrite": objects,
    "selector": selector,
    "attributes": attributes,
    "check": machine_code,
    "steps": machine_code,
    "launch": launch,
    "process": process,
}
