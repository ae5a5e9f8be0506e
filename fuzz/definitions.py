#!/usr/bin/env python3
"""Invents instruction sets, and checks that the macros encode, decode, print and parse them as this model does.

Usage: fuzz/definitions.py [SEED [SETS]]
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parent.parent
OPERATIONS = 12
ROWS = 6


@dataclass
class Field:
    """An operand, with some of its values as text and code, and some text that it must refuse."""

    name: str
    width: int
    declaration: str
    values: list[tuple[str, int]]
    refused: list[str]
    is_number: bool = False
    is_modifier: bool = False


@dataclass
class Item:
    """Some bits of a layout."""

    width: int
    field: Field | None = None
    low: int = 0
    is_inverted: bool = False
    fixed: int | None = None

    def text(self) -> str:
        if self.field:
            return f"{'!' * self.is_inverted}{self.field.name}[{self.low + self.width - 1}:{self.low}]"
        return f"_:{self.width}" if self.fixed is None else f"{self.fixed:0{self.width}b}"

    def bits(self, codes: dict[str, int]) -> int:
        if not self.field:
            return self.fixed or 0
        code = codes[self.field.name] >> self.low
        return (~code if self.is_inverted else code) % (1 << self.width)


def number(random: Random, name: str, room: int) -> Field:
    bits = random.choice([random.randint(1, min(room, 12)), random.randint(1, min(room, 64))])
    is_signed = random.random() < 0.5
    is_plain = bits > 40 or random.random() < 0.4
    scale, bias = (1, 0) if is_plain else (random.choice([1, 2, 3, 4, 8]), random.choice([0, 0, 1, -4, 100]))
    has_own_bits = random.random() < 0.6
    width = min(bits + random.choice([0, 0, 2]), room, 64) if has_own_bits else bits
    least = -(2 ** (bits - 1)) if is_signed else 0
    most = least + 2**bits - 1
    rust_types = [(f"u{size}", 0, 2**size) for size in (8, 16, 32, 64)]
    rust_types += [(f"i{size}", -(2 ** (size - 1)), 2 ** (size - 1)) for size in (8, 16, 32, 64)]
    fitting = [it for it, low, end in rust_types if low <= least * scale + bias and most * scale + bias < end]
    keys = [f"bits = {bits}"] * has_own_bits + ["signed"] * is_signed + [f"scale = {scale}", f"bias = {bias}"]
    counts = [least, most, 0, *(random.randint(least, most) for _ in range(4))]
    outside = [(least - 1) * scale + bias, (most + 1) * scale + bias, *([bias + 1] * (scale > 1))]
    return Field(
        name,
        width,
        f"#[operand(Cpu, {', '.join(keys)})] pub struct TYPE(pub {random.choice(fitting)});",
        [(str(count * scale + bias), count % 2**width) for count in counts],
        [str(value) for value in outside if bits < 63],
        is_number=True,
    )


def register(random: Random, name: str, room: int) -> Field:
    width = random.randint(1, min(room, 10))
    low = random.randrange(2**width)
    high = random.randrange(low, 2**width)
    first = random.choice([0, low, 3])
    prefix = random.choice(["r", "$", "%x", "R"])
    codes = [low, high, random.randint(low, high)]
    return Field(
        name,
        width,
        f'#[operand(Cpu, bits = {width}, register = 32)] #[code({low}..={high}, "{prefix}{{}}", first = {first})]'
        " pub struct TYPE(pub u16);",
        [(f"{prefix}{code - low + first}", code) for code in codes],
        [f"{prefix}{high - low + first + 1}"],
    )


def choice(random: Random, name: str, room: int) -> Field:
    width = random.randint(1, min(room, 4))
    count = random.randint(1, min(2**width, 6))
    names = random.sample(["X", "X+", "-X", "X++", "eq", "eql", "e.q", "a1", "a"], count)
    values = list(zip(names, random.sample(range(2**width), count), strict=True))
    variants = ", ".join(f'#[code({code}, "{text}")] V{code}' for text, code in values)
    return Field(name, width, f"#[operand(Cpu, bits = {width})] pub enum TYPE {{ {variants} }}", values, ["other"])


def table(random: Random, name: str, room: int) -> Field:
    width = random.randint(1, min(room, 3))
    numbers = random.sample(range(-50, 50), random.randint(1, 2**width))
    declaration = f"#[operand(Cpu, bits = {width}, values = {numbers})] pub struct TYPE(pub i8);"
    return Field(name, width, declaration, [(str(it), code) for code, it in enumerate(numbers)], ["77"], is_number=True)


def switch(_: Random, name: str, _room: int) -> Field:
    declaration = f'#[operand(Cpu, switch = "on_{name}")] pub struct TYPE(pub bool);'
    return Field(name, 1, declaration, [("", 0), (f"on_{name}", 1)], [], is_modifier=True)


def keyword(random: Random, name: str, room: int) -> Field:
    width = random.randint(1, min(room, 8))
    default = random.randrange(2**width)
    declaration = f'#[operand(Cpu, bits = {width}, keyword = "{{}}", default = {default})] pub struct TYPE(pub u8);'
    values = [("" if code == default else f"{name}:{code}", code) for code in (0, default, 2**width - 1)]
    return Field(name, width, declaration, values, [f"{name}:{2**width}"], is_modifier=True)


def split(random: Random, width: int, most: int) -> list[int]:
    """Widths that add up to this one."""
    cuts = sorted(random.sample(range(1, width), min(width - 1, random.randrange(most))))
    return [end - start for start, end in zip([0, *cuts], [*cuts, width], strict=True)]


class Operation:
    """An operation with a format of its own. Its first byte in memory is its opcode."""

    def __init__(self, random: Random, opcode: int, unit: int, is_big_endian: bool) -> None:
        self.name = f"op{opcode}"
        self.is_big_endian = is_big_endian
        units = random.choice([random.randint(1, 64 // unit), random.randint(1, 128 // unit)])
        self.fields = list(self.invent_fields(random, units * unit - 8))
        self.words = self.invent_words(random, opcode, [count * unit for count in split(random, units, 3)])
        self.pieces = [self.invent_piece(random, field) for field in self.fields if not field.is_modifier]

    @staticmethod
    def invent_fields(random: Random, room: int) -> Iterator[Field]:
        for name in "abcdefghij"[: random.choice([1, 2, 3, 3, 4, 5, 10])]:
            if room > 0:
                field = random.choice([number, number, register, choice, table, switch, keyword])(random, name, room)
                room -= field.width
                yield field

    def invent_words(self, random: Random, opcode: int, widths: list[int]) -> list[list[Item]]:
        items = []
        for field in self.fields:
            low = 0
            for width in split(random, field.width, random.choice([1, 1, 4])):
                items.append(Item(width, field, low, is_inverted=random.random() < 0.15))
                low += width
        spare = sum(widths) - 8 - sum(item.width for item in items)
        for width in split(random, spare, 4) if spare else []:
            items.append(Item(width, fixed=random.choice([None, random.getrandbits(width)])))
        random.shuffle(items)
        words = [self.take(items, width) for width in [widths[0] - 8, *widths[1:]]]
        words[0].insert(0 if self.is_big_endian else len(words[0]), Item(8, fixed=opcode))
        return words

    @staticmethod
    def take(items: list[Item], width: int) -> list[Item]:
        """Takes so many bits off the end, and splits an item if it must."""
        word = []
        while width > 0:
            item = items.pop()
            if item.width > width:
                fixed = None if item.fixed is None else 0
                items.append(Item(item.width - width, item.field, item.low + width, item.is_inverted, fixed))
                item = Item(width, item.field, item.low, item.is_inverted, fixed)
            word.append(item)
            width -= item.width
        return word

    @staticmethod
    def invent_piece(random: Random, field: Field) -> tuple[Field, str]:
        """The text around an operand, for which `@` stands."""
        return field, random.choice(["@", "@", "[@]", "(@)", "{@}", "lsl @", *["#@"] * field.is_number])

    def declaration(self) -> str:
        bits = " | ".join(" ".join(item.text() for item in word) for word in self.words)
        types = [field.declaration.replace("TYPE", self.type_of(field)) for field in self.fields]
        return "\n".join([*types, f'#[format(Cpu, bits = "{bits}")] pub struct {self.name} {{}}'])

    def type_of(self, field: Field) -> str:
        return f"{self.name.title()}{field.name.upper()}"

    def variant(self) -> str:
        escaped = [(field, text.replace("{", "{{").replace("}", "}}")) for field, text in self.pieces]
        syntax = ", ".join(text.replace("@", f"{{{field.name}}}") for field, text in escaped)
        fields = ", ".join(f"{field.name}: {self.type_of(field)}" for field in self.fields)
        return f'#[{self.name}] #[syntax("{syntax}")] {self.name.title()} {{ {fields} }},'

    def line(self, texts: dict[str, str]) -> str:
        operands = ", ".join(text.replace("@", texts[field.name]) for field, text in self.pieces)
        modifiers = [texts[field.name] for field in self.fields if field.is_modifier]
        return " ".join(filter(None, [self.name, operands, *modifiers]))

    def code(self, codes: dict[str, int]) -> bytes:
        code = b""
        for word in self.words:
            bits = 0
            for item in word:
                bits = bits << item.width | item.bits(codes)
            code += bits.to_bytes(sum(item.width for item in word) // 8, "big" if self.is_big_endian else "little")
        return code

    def row(self, random: Random) -> str:
        chosen = {field.name: random.choice(field.values) for field in self.fields}
        line = self.line({name: text for name, (text, _) in chosen.items()})
        return f'("{line}", "{self.code({name: code for name, (_, code) in chosen.items()}).hex()}"),'

    def refused(self) -> list[str]:
        valid = {field.name: field.values[0][0] for field in self.fields}
        return [f'"{self.line(valid | {field.name: text})}",' for field in self.fields for text in field.refused]


def instruction_set(seed: int) -> str:
    random = Random(seed)
    unit, is_big_endian = random.choice([8, 16, 32]), random.random() < 0.5
    operations = [Operation(random, opcode, unit, is_big_endian) for opcode in random.sample(range(256), OPERATIONS)]
    lines = "\n".join
    return f"""
        mod seed{seed} {{
            use isa_core::*;
            use crate::harness::*;
            #[subtargets(key = cpu, unit = {unit}, byte_order = {"big" if is_big_endian else "little"})]
            #[dialect(comment = ";")]
            pub enum Cpu {{ #[target("1")] One }}
            {lines(operation.declaration() for operation in operations)}
            #[isa(Cpu)] pub enum Ops {{ {lines(operation.variant() for operation in operations)} }}
            #[isa_set(Cpu)] pub enum All {{ Ops(Ops) }}
            const ROWS: &[Row] = &[{lines(operation.row(random) for _ in range(ROWS) for operation in operations)}];
            #[test]
            fn agrees() {{
                round_trips::<All>(Cpu::One, ROWS);
                refuses::<All>(Cpu::One, &[{lines(line for it in operations for line in it.refused())}]);
                mutations_agree::<All>(Cpu::One, &ROWS[..{OPERATIONS}]);
            }}
        }}"""


def main() -> int:
    first = int(sys.argv[1]) if len(sys.argv) > 1 else 0
    count = int(sys.argv[2]) if len(sys.argv) > 2 else 10
    harness = f'#[allow(dead_code)] #[path = "{ROOT}/tests/other_sets/harness.rs"] mod harness;'
    crate = Path(tempfile.gettempdir(), "isa-invented")
    (crate / "src").mkdir(parents=True, exist_ok=True)
    sets = "".join(instruction_set(seed) for seed in range(first, first + count))
    (crate / "src/lib.rs").write_text(harness + sets)
    (crate / "Cargo.lock").write_text((ROOT / "Cargo.lock").read_text())
    (crate / "Cargo.toml").write_text(
        f'[package]\nname = "invented"\nedition = "2024"\n[dependencies]\nisa-core.path = "{ROOT}/isa-core"\n'
        "[profile.dev]\ndebug = false\n[profile.dev.package.isa-core]\nopt-level = 2\n"
    )
    environment = {"CARGO_TARGET_DIR": str(ROOT / "target/invented"), **os.environ}
    return subprocess.run(["cargo", "test", "--quiet", "--lib"], cwd=crate, env=environment, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
