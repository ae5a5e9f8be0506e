#!/usr/bin/env python3
"""Times decoding to text beside Capstone, on bare little-endian MIPS32 code: `against_capstone.py FILE`."""

import sys
import time
from collections.abc import Callable
from pathlib import Path

import capstone  # type: ignore[import-untyped]
import isa

ROUNDS = 9


def main(path: str) -> None:
    target = isa.Target("mips32r5")
    engine = capstone.Cs(capstone.CS_ARCH_MIPS, capstone.CS_MODE_MIPS32)
    # Both get the same words: those that both know.
    words = [bytes(it) for it in target.decode(Path(path).read_bytes(), strict=False) if it.is_valid]
    words = [word for word in words if list(engine.disasm_lite(word, 0))]
    code = b"".join(words)
    contenders: dict[str, Callable[[], list[str]]] = {
        "isa": lambda: [it.text for it in target.decode(code)],
        "Capstone, disasm_lite": lambda: [f"{name} {rest}" for _, _, name, rest in engine.disasm_lite(code, 0)],
        "Capstone, disasm": lambda: [f"{it.mnemonic} {it.op_str}" for it in engine.disasm(code, 0)],
    }
    best = dict.fromkeys(contenders, float("inf"))
    for _ in range(ROUNDS):
        for name, decode in contenders.items():
            start = time.perf_counter()
            lines = decode()
            best[name] = min(best[name], time.perf_counter() - start)
            assert len(lines) == len(words)
    print(f"{len(words)} instructions, Capstone {capstone.__version__}")
    for name, seconds in best.items():
        print(f"{name:22} {seconds / len(words) * 1e9:6.0f} ns each, {seconds / best['isa']:5.1f} times isa's time")


if __name__ == "__main__":
    main(*sys.argv[1:])
