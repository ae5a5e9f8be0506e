#!/usr/bin/env python3
"""Compares our bytes, text and speed with LLVM 22's, on random C that clang compiles."""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

Command = list[str | Path]

HERE = Path(__file__).resolve().parent
TIMED_LINES = 100_000
ROUNDS = 6
INTEGERS = ["int", "unsigned", "long long", "short", "unsigned char", "int4", "short8"]
FLOATS = ["float", "double", "float4"]
VECTORS = {"int4": "int", "short8": "short", "float4": "float"}


@dataclass
class Target:
    cpu: str

    @property
    def is_mips(self) -> bool:
        return self.cpu.startswith("mips")

    @property
    def triple(self) -> str:
        if not self.is_mips:
            return "amdgcn-amd-amdhsa"
        return "mips64el-linux-gnuabi64" if self.cpu.startswith("mips64") else "mipsel-linux-gnu"

    @property
    def features(self) -> str:
        if self.is_mips:
            return "+msa,+fp64"
        return "+real-true16" if self.cpu.startswith(("gfx11", "gfx12")) else ""

    def clang(self) -> Command:
        own = [f"-march={self.cpu}", "-mmsa", "-mfp64"] if self.is_mips else [f"-mcpu={self.cpu}", "-nogpulib"]
        return ["clang-22", "-target", self.triple, *own, "-O2", "-w", "-fno-addrsig"]

    def llvm_mc(self) -> Command:
        return ["llvm-mc-22", f"--triple={self.triple}", f"--mcpu={self.cpu}", f"--mattr={self.features}"]


def run(command: Command, given: bytes = b"") -> bytes:
    done = subprocess.run(command, input=given, capture_output=True, check=False)
    if done.returncode:
        sys.exit(f"{command[0]} failed:\n{done.stderr.decode()[:2000]}")
    return done.stdout


def expression(draw: random.Random, kind: str, depth: int) -> str:
    if depth == 0:
        other = draw.choice([it for it in INTEGERS + FLOATS if it not in VECTORS])
        converted = [] if kind in VECTORS else [f"({kind})(({other} *)memory)[index + {draw.randrange(64)}]"]
        return draw.choice([f"(({kind} *)memory)[{draw.choice(['index', 'n', str(draw.randrange(99))])}]", *converted])
    operator = draw.choice(["+", "-", "*", "*"] + (["&", "|", "^", ">>", "<<"] if kind in INTEGERS else ["/"]))
    constant = str(draw.choice([1, 3, 7])) + ("" if kind in INTEGERS else ".5f")
    second = constant if draw.random() < 0.3 else expression(draw, kind, draw.randrange(depth))
    return f"({expression(draw, kind, depth - 1)} {operator} {second})"


def statement(draw: random.Random) -> str:
    kind = draw.choice(INTEGERS + FLOATS)
    store = f"(({kind} *)memory)[index + {draw.randrange(32)}] = {expression(draw, kind, 3)};"
    scalar = draw.choice(["int", "float", "unsigned"])
    guard = f"if ({expression(draw, scalar, 1)} < {expression(draw, scalar, 0)})"
    return draw.choice(["", "", "", guard, "for (int index = 0; index < n; index += 3)"]) + store


def program(seed: int, functions: int) -> str:
    draw = random.Random(seed)
    types = [f"typedef {element} {name} __attribute__((vector_size(16)));" for name, element in VECTORS.items()]
    bodies = ("\n".join(statement(draw) for _ in range(20)) for _ in range(functions))
    head = "void f{}(GLOBAL char *memory, int index, int n)"
    code = "\n".join(f"{head.format(number)} {{\n{body}\n}}" for number, body in enumerate(bodies))
    space = "#ifdef __AMDGCN__\n#define GLOBAL __attribute__((address_space(1)))\n#else\n#define GLOBAL\n#endif"
    return "\n".join([space, *types, code.replace(" *)memory", " GLOBAL *)memory")])


def code_of(path: Path) -> bytes:
    return run(["llvm-objcopy-22", "--dump-section", ".text=/dev/stdout", path, "/dev/null"])


def is_printed_unsigned(ours: list[str], theirs: list[str]) -> bool:
    """Whether the only difference is a negative immediate of MSA, which LLVM prints as its 5 or 10 bits."""
    if ours[:-1] != theirs[:-1] or not re.fullmatch(r"\S+ \$w.* -\d+", " ".join(ours)):
        return False
    bits = 10 if ours[0].startswith("ldi.") else 5
    return theirs[-1] == str(int(ours[-1]) % 2**bits)


def seconds(command: Command) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


@dataclass
class Comparison:
    isa: Path
    target: Target
    folder: Path

    def assemblers(self, source: Path) -> tuple[Command, Command]:
        theirs = [*self.target.llvm_mc(), "--filetype=obj", source, "-o", self.folder / "llvm.o"]
        ours: Command = [self.isa, "asm", f"--mcpu={self.target.cpu}", f"--triple={self.target.triple}"]
        return theirs, [*ours, "--filetype=obj", source, "-o", self.folder / "isa.o"]

    def instructions(self) -> list[dict[str, str]]:
        return [json.loads(line) for line in run([self.isa, "objdump", "--json", self.folder / "llvm.o"]).splitlines()]

    def differences(self, source: Path) -> Iterator[str]:
        """Assembles `source` with both, and has both print each distinct instruction."""
        for command in self.assemblers(source):
            run(command)
        theirs, ours = code_of(self.folder / "llvm.o"), code_of(self.folder / "isa.o")
        if theirs != ours:
            at = next((at for at, pair in enumerate(zip(theirs, ours, strict=False)) if pair[0] != pair[1]), None)
            yield "the code differs " + ("in its size" if at is None else f"at byte {at:#x}")
        texts = {item["bytes"]: item["text"] for item in self.instructions()}
        listed = "\n".join(" ".join(f"{byte:#x}" for byte in bytes.fromhex(code)) for code in texts)
        printed = run([*self.target.llvm_mc(), "--disassemble"], listed.encode()).decode().splitlines()
        words = [line.split(";")[0].split() for line in printed if not line.lstrip().startswith(".")]
        for (code, text), expected in zip(texts.items(), words, strict=True):
            if text.split() != expected and not is_printed_unsigned(text.split(), expected):
                yield f"{code} prints as `{text}`, not `{' '.join(expected)}`"

    def timings(self) -> Iterator[tuple[str, float, float]]:
        """Each job, with LLVM's nanoseconds for an instruction and ours. `differences` has left the object."""
        target, code = self.target, self.folder / "code.bin"
        code.write_bytes(code_of(self.folder / "llvm.o"))
        theirs: Command = [self.folder / "disassemble", target.triple, target.cpu, target.features]
        ours: Command = [self.isa.parent / "examples" / "throughput", target.cpu, code]
        rounds = [(float(run(theirs, code.read_bytes())), json.loads(run(ours))["decode_print_ns"]) for _ in range(3)]
        yield "decode and print", min(it[0] for it in rounds), min(it[1] for it in rounds)

        # LLVM does not read all of MIPS's branches and negative vector constants as it prints them.
        texts = [it["text"] for it in self.instructions()]
        texts = [it for it in texts if not (target.is_mips and it.startswith(("b", "j", "ldi.")))]
        source = self.folder / "timed.s"
        head = [".set noreorder", ".set noat"] if target.is_mips else []
        source.write_text("\n".join([*head, *random.Random(1).choices(texts, k=TIMED_LINES), ""]))
        dump: Command = ["llvm-objdump-22", "-d", f"--mattr={target.features}", self.folder / "llvm.o"]
        own_dump: Command = [self.isa, "objdump", self.folder / "llvm.o"]
        jobs = {"asm": self.assemblers(source), "objdump": (dump, own_dump)}
        for job, commands in jobs.items():
            rounds = [(seconds(commands[0]), seconds(commands[1])) for _ in range(ROUNDS)]
            llvm, isa = (min(side) * 1e9 / TIMED_LINES for side in zip(*rounds, strict=True))
            yield job, llvm, isa


def build_timer(folder: Path) -> None:
    flags = run(["llvm-config-22", "--cflags", "--ldflags", "--libs"]).decode().split()
    run(["clang-22", "-O2", HERE / "disassemble.c", *flags, "-o", folder / "disassemble"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("isa", type=Path, help="the command; for --speed, with examples/throughput beside it")
    parser.add_argument("--cpu", default="gfx900,gfx1100,gfx1201,mips64r5", help="a list")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--functions", type=int, default=40, help="how many to compile for each processor")
    parser.add_argument("--speed", action="store_true", help="also times both")
    options = parser.parse_args()
    failures = 0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if options.speed:
            build_timer(folder)
        for target in map(Target, options.cpu.split(",")):
            source = folder / "compiled.s"
            run([*target.clang(), "-xc", "-S", "-", "-o", source], program(options.seed, options.functions).encode())
            comparison = Comparison(options.isa.resolve(), target, folder)
            differences = list(comparison.differences(source))
            failures += len(differences)
            count = len(comparison.instructions())
            print(f"{target.cpu}: {len(differences)} differences in {count} instructions", *differences[:9], sep="\n  ")
            for job, llvm, isa in comparison.timings() if options.speed else []:
                print(f"  {job:17} LLVM {llvm:6.0f} ns  isa {isa:5.0f} ns  {llvm / isa:5.1f} times as fast")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
