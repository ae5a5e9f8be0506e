"""Decoding, inspecting, editing and assembling."""

import random
from pathlib import Path

import isa
import numpy
import pytest

GPU = isa.Target("gfx1100")
MIPS = isa.Target("mips32r5")
VECTORS = Path(__file__).parents[2] / "tests/vectors"


def names(registers: frozenset[isa.Register]) -> set[str]:
    return {register.name for register in registers}


def test_a_target_has_modes() -> None:
    wide = isa.Target("gfx1100", "+wavefrontsize64")
    assert names(wide.parse("v_mov_b32 v0, v1").reads) >= {"v1", "exec_lo", "exec_hi"}
    assert wide != GPU == isa.Target("gfx1100")
    assert eval(repr(wide), {"Target": isa.Target}) == wide
    assert isa.Target("mips32r5", triple="mips-linux-gnu").assemble("addu $2, $3, $4").hex() == "00641021"
    assert {"gfx90a", "mips64r6"} <= set(isa.processors())
    with pytest.raises(isa.Error, match="unknown processor `gfx1`"):
        isa.Target("gfx1")


def test_decoding_takes_any_buffer() -> None:
    words = numpy.array([0x80008501, 0, 0xBFB00000, 0], dtype=numpy.uint32)[::2]
    add, end = GPU.decode(words, address=0x100)
    assert (add.text, add.operation, add.format, add.flow) == ("s_add_u32 s0, s1, 5", "S_ADD_U32", "sop2", "next")
    assert (repr(end), end.flow) == ("<Instruction 's_endpgm' at 0x104>", "return")
    assert list(GPU.decode(bytearray(words.tobytes()), 0x100)) == [add, end]
    with pytest.raises(TypeError):
        GPU.decode("text")  # type: ignore[arg-type]


def test_bytes_that_are_no_instruction_raise_or_are_marked() -> None:
    code = bytes.fromhex("ffffffff 0000b0bf 01")
    instructions = GPU.decode(code, 8)
    with pytest.raises(isa.DecodeError, match="at 0x8") as caught:
        next(instructions)
    assert (caught.value.address, caught.value.size, next(instructions).text) == (8, 4, "s_endpgm")
    marked = [(it.is_valid, it.text) for it in GPU.decode(code, strict=False)]
    assert marked == [(False, ".long 0xffffffff"), (True, "s_endpgm"), (False, ".byte 0x01")]


@pytest.mark.parametrize("processor", ["gfx600", "gfx90a", "gfx1250", "mips64r6"])
def test_any_blob_decodes_to_the_same_bytes(processor: str) -> None:
    blob = random.Random(1).randbytes(20_001)
    instructions = list(isa.Target(processor).decode(blob, strict=False))
    assert b"".join(it.encode() for it in instructions) == blob
    for it in instructions:
        assert it.text and all(operand.value is not None for operand in it.operands.values())


def test_operands_have_values() -> None:
    load = GPU.parse("global_load_b64 v[2:3], v1, s[4:5] offset:-16 glc")
    values = {name: (it.kind, it.value) for name, it in load.operands.items()}
    assert (values["offset"], values["cache"]) == (("integer", -16), ("other", "glc"))
    result = load.operands["vdst"]
    assert ([it.number for it in result.registers], result.role, result.text) == ([2, 3], "write", "v[2:3]")
    assert names(load.reads) == {"v1", "s4", "s5", "exec_lo"} and "MayLoad" in load.flags
    assert GPU.parse("v_add_f32 v0, 0.5, v1").operands["src0"].value == 0.5


@pytest.mark.parametrize(
    ("target", "before", "edits", "after"),
    [
        (GPU, "s_add_u32 s0, s1, 5", {"src1": 0x12345}, "s_add_u32 s0, s1, 0x12345"),
        (GPU, "s_add_u32 s0, 0x999, 0x999", {"src0": 1, "src1": 0x777}, "s_add_u32 s0, 1, 0x777"),
        (GPU, "v_fma_f32 v0, v1, v2, v3", {"src0": "-|v9|", "src2": 2.0}, "v_fma_f32 v0, -|v9|, v2, 2.0"),
        (GPU, "ds_load_b32 v0, v1", {"offset": 16}, "ds_load_b32 v0, v1 offset:16"),
        (GPU, "global_load_b32 v0, v[2:3], off glc", {"cache": "slc dlc"}, "global_load_b32 v0, v[2:3], off slc dlc"),
        (GPU, "global_load_b32 v0, v[2:3], off", {"offset": -8}, "global_load_b32 v0, v[2:3], off offset:-8"),
        (GPU, "v_add_f32 v0, v1, v2 clamp", {"clamp": False}, "v_add_f32_e64 v0, v1, v2"),
        (GPU, "v_pk_add_f16 v0, v1, v2 op_sel:[1,0]", {"src0": "v5"}, "v_pk_add_f16 v0, v5, v2 op_sel:[1,0]"),
        (
            GPU,
            "v_pk_add_f16 v0, v1, v2 op_sel:[1,0]",
            {"op_sel": "op_sel:[0,1]"},
            "v_pk_add_f16 v0, v1, v2 op_sel:[0,1]",
        ),
        (
            GPU,
            "v_pk_add_f16 v0, v1, v2 op_sel:[1,0] neg_lo:[1,0]",
            {"op_sel": ""},
            "v_pk_add_f16 v0, v1, v2 neg_lo:[1,0]",
        ),
        (MIPS, "move $2, $3", {"rt": "$4"}, "or $2, $3, $4"),
        (MIPS, "lw $2, 8($sp)", {"offset": -4}, "lw $2, -4($sp)"),
    ],
)
def test_replacing_operands(target: isa.Target, before: str, edits: dict[str, int | float | str], after: str) -> None:
    edited = target.parse(before).replace(**edits)
    assert (edited.text, edited.encode()) == (after, target.parse(after).encode())


def test_a_branch_takes_an_address() -> None:
    (branch,) = GPU.decode(GPU.assemble("top: s_cbranch_scc0 top"), 0x100)
    ((name, operand),) = branch.operands.items()
    assert (branch.flow, branch.target, operand.kind, operand.value) == ("branch", 0x100, "address", 0x100)
    assert branch.replace(**{name: 0x110}).encode().hex() == "0300a1bf"
    for unreachable in (0x102, 0x100000):
        with pytest.raises(isa.Error):
            branch.replace(**{name: unreachable})


@pytest.mark.parametrize(
    ("text", "edits", "message"),
    [
        ("s_add_u32 s0, s1, 5", {"src1": 1 << 32}, "src1"),
        ("s_add_u32 s0, s1, 5", {"src1": 1 << 64}, "more than 64 bits"),
        ("s_add_u32 s0, s1, 5", {"src1": "v1"}, "src1"),
        ("s_add_u32 s0, s1, 5", {"src1": "s1, s2"}, "the end of the operand"),
        ("s_add_u32 s0, s1, 5", {"src2": 1}, "it has sdst, src0, src1"),
        ("s_add_u32 s0, 0x999, 5", {"src1": 0x777}, "one literal"),
        ("ds_load_b32 v0, v1", {"offset": 65536}, "offset"),
        ("global_load_b32 v0, v[2:3], off", {"offset": 4096}, "offset"),
        ("v_add_f32_e64 v0, v1, v2", {"clamp": 2}, "clamp"),
    ],
)
def test_no_value_is_cut_to_fit(text: str, edits: dict[str, int | str], message: str) -> None:
    with pytest.raises(isa.Error, match=message):
        GPU.parse(text).replace(**edits)


def test_an_edit_keeps_reserved_bits() -> None:
    (load,) = GPU.decode(bytes.fromhex("000100f4 000000f8"))
    (marked,) = GPU.decode(bytes.fromhex("008100f4 000000f8"))
    assert load.text == marked.text
    assert marked.replace(offset=4).encode().hex() == "008100f4040000f8"


def test_each_operand_takes_its_own_text_and_value() -> None:
    lines = [line.split(None, 2) for path in VECTORS.glob("*/*.txt") for line in path.read_text().splitlines()]
    rows = [row for row in lines if len(row) == 3 and not row[0].startswith("#")]
    targets = {name: isa.Target(*name.split(",", 1)) for name in {row[0] for row in rows}}
    assert len(rows) > 1000
    wrong = []
    for processor, code, _ in rows:
        (instruction,) = targets[processor].decode(bytes.fromhex(code))
        for name, operand in instruction.operands.items():
            is_number = operand.kind in ("integer", "float", "address", "switch") and not set("(|") & set(operand.text)
            for value in [operand.text, operand.value][: 1 + is_number]:
                try:
                    result = instruction.replace(**{name: value}).text
                except isa.Error as error:
                    result = str(error)
                if result != instruction.text and "follows from the text of another" not in result:
                    wrong.append(f"{processor} {instruction}: {name}={value!r} gives {result}")
    assert not wrong, "\n".join(wrong)


def test_an_error_carries_its_diagnostics() -> None:
    with pytest.raises(isa.Error, match="s_add_u32") as caught:
        GPU.assemble("s_nop 0\r\n/* é */ s_ad_u32 s0, s1, 5\r\ns_nop", path="k.s")
    first, second = caught.value.diagnostics
    assert (first.severity, first.path, first.line, second.line) == ("error", "k.s", 2, 3)
    assert first.text and first.span and first.text[slice(*first.span)] == "s_ad_u32"


def test_a_source_has_includes_symbols_and_warnings(tmp_path: Path) -> None:
    (tmp_path / "part.s").write_text("s_mov_b32 s0, N")
    assert GPU.assemble('.include "part.s"', include=[tmp_path], symbols={"N": -1}).hex() == "c10080be"
    with pytest.warns(isa.SourceWarning, match="careful"):
        assert GPU.assemble(b'.warning "careful"') == b""
