//! Edits to the functions of an object.

use isa_amdgpu::scalar::Sopp;
use isa_amdgpu::scalar::operands::BranchOffset;
use isa_amdgpu::{Gfx, Instruction, InstructionSet};
use isa_asm::flow::Graph;
use isa_asm::{Assembler, Error, Format};
use isa_cli::rewrite::{Function, Rewriter};
use isa_cli::{Amdgpu, Mips};
use isa_core::Flow;
use isa_msa::asm::MipsAssembly;
use isa_object::elf::Elf;
use isa_object::kernel;
use object::{Object, ObjectSection};

use crate::linked;

/// The kernel `k`, with 8 vector and 10 scalar registers, then the function `f` and the data `table`.
fn object(gfx: Gfx, code: &str, settings: &str) -> Vec<u8> {
    let agprs = if settings.contains("accum_offset") { ".agpr_count: 4," } else { "" };
    let source = format!(
        ".globl k\n.type k,@function\n.p2align 8\nk:\n{code}\n.size k, . - k
        .type f,@function\nf: v_mov_b32 v1, v0\ns_setpc_b64 s[8:9]\n.size f, 8
        .rodata\ntable: .long 1\n.p2align 6
        .amdhsa_kernel k\n.amdhsa_next_free_vgpr 8\n.amdhsa_next_free_sgpr 10\n{settings}\n.end_amdhsa_kernel
        .amdgpu_metadata
        amdhsa.version: [1, 2]
        amdhsa.kernels:
          - {{.name: k, .symbol: k.kd, .kernarg_segment_size: 8, .kernarg_segment_align: 8, .wavefront_size: 64, {agprs}
             .group_segment_fixed_size: 0, .private_segment_fixed_size: 0, .sgpr_count: 16, .vgpr_count: 8,
             .max_flat_workgroup_size: 1024}}
        .end_amdgpu_metadata"
    );
    linked(gfx, &source)
}

type Edit<'a> = &'a dyn Fn(&mut Function<'_, Amdgpu>) -> Result<(), Error>;

fn edited(file: &[u8], name: &str, edit: Edit<'_>) -> Result<Vec<u8>, Error> {
    let file = Elf::parse(file).unwrap();
    let mut object = Rewriter::<Amdgpu>::new(&file)?;
    edit(object.function(name)?)?;
    Ok(object.finish(Format::SharedObject)?.bytes)
}

fn graph(file: &[u8]) -> Graph {
    let kernel = kernel::all(&Elf::parse(file).unwrap()).unwrap().remove(0);
    Graph::decode::<Instruction>(kernel.target, kernel.code.unwrap(), 0).unwrap()
}

const CALL: &str = "s_getpc_b64 s[0:1]
    s_add_u32 s0, s0, f@rel32@lo+4
    s_addc_u32 s1, s1, f@rel32@hi+12
    s_swappc_b64 s[8:9], s[0:1]
    s_endpgm";

#[test]
fn branches_follow_insertions_replacements_and_deletions() {
    let file = object(Gfx::Gfx900, ".La: s_nop 1\ns_nop 2\ns_cbranch_scc0 .La\ns_nop 3\ns_endpgm", "");
    let new = edited(&file, "k", &|kernel| {
        assert!(matches!(kernel.instructions(0).last(), Some((2, Instruction::Sopp(Sopp::SCbranchScc0 { .. })))));
        let (skip, end) = (kernel.new_label(), kernel.label_of(4)?);
        kernel
            .before(0)?
            .branch(Sopp::SCbranchExecz { target: BranchOffset(0) }, skip)?
            .assemble("s_nop 4")?
            .bind(skip);
        kernel.delete(1)?;
        kernel.after(2)?.branch(Sopp::SBranch { target: BranchOffset(0) }, end)?;
        kernel.replace(3)?.push(Instruction::parse(Gfx::Gfx900, "s_mov_b32 s0, 0x1234")?).map(drop)
    });
    let expected =
        ".La: s_cbranch_execz 1\ns_nop 4\ns_nop 1\ns_cbranch_scc0 .La\ns_branch 2\ns_mov_b32 s0, 0x1234\ns_endpgm";
    let text = |file: &[u8]| graph(file).lines().iter().map(|it| it.instruction.to_string()).collect::<Vec<_>>();
    assert_eq!(text(&new.unwrap()), text(&object(Gfx::Gfx900, expected, "")));
}

#[test]
fn addresses_follow_code_that_moves() {
    let new = edited(&object(Gfx::Gfx900, CALL, ""), "k", &|kernel| {
        (0..4).try_for_each(|line| kernel.before(line)?.assemble("s_nop 0").map(drop))
    });
    // The sum counts from the end of `s_getpc_b64`, at 8, and `f` now starts at 44.
    assert_eq!(graph(&new.unwrap()).lines()[3].instruction.operands().last().unwrap().constant(), Some(36));
}

#[test]
fn a_new_variable_can_be_named() {
    let file = object(Gfx::Gfx900, "s_endpgm", "");
    let file = Elf::parse(&file).unwrap();
    let mut object = Rewriter::<Amdgpu>::new(&file).unwrap();
    object.add_variable("counts", 12).unwrap();
    object.function("k").unwrap().before(0).unwrap().assemble("s_mov_b32 s0, counts@rel32@lo + 4").unwrap();
    let new = object.finish(Format::SharedObject).unwrap().bytes;
    let symbols = Elf::parse(&new).unwrap().symbols;
    let [kernel, counts] = ["k", "counts"].map(|name| *symbols.iter().find(|it| it.name == name).unwrap());
    let distance = graph(&new).lines()[0].instruction.operands().last().unwrap().constant();
    assert_eq!((distance, counts.size), (Some((counts.address - kernel.address) as i64), 12));
    assert!(object.add_variable("a\n.err", 4).is_err());
}

/// The counts of the metadata, and then those of the descriptor.
fn counts(file: &[u8]) -> [u32; 5] {
    let kernel = kernel::all(&Elf::parse(file).unwrap()).unwrap().remove(0);
    let descriptor = kernel.descriptor;
    let offset = descriptor.accum_offset().unwrap_or(0);
    [kernel.vgprs, kernel.sgprs.unwrap(), descriptor.vgprs(), descriptor.sgprs().unwrap_or(0), offset]
}

#[test]
fn counts_of_registers_follow() {
    for (gfx, settings, code, function, added, expected) in [
        (Gfx::Gfx900, "", "s_endpgm", "k", "v_mov_b32 v3, s2", [8, 16, 8, 16, 0]),
        (Gfx::Gfx900, "", "s_endpgm", "k", "v_mov_b32 v9, s20", [10, 27, 12, 32, 0]),
        (Gfx::Gfx1100, "", "s_endpgm", "k", "v_mov_b32 v9, s20", [10, 23, 16, 0, 0]),
        (Gfx::Gfx90a, ".amdhsa_accum_offset 4", "s_endpgm", "k", "v_mov_b32 v4, 0", [12, 16, 16, 16, 8]),
        (Gfx::Gfx900, "", "s_mov_b32 s15, 0\ns_endpgm", "k", "s_mov_b64 vcc, 0", [8, 22, 8, 24, 0]),
        (Gfx::Gfx900, "", CALL, "f", "v_mov_b32 v9, 0", [10, 16, 12, 16, 0]),
        (Gfx::Gfx900, "", "s_endpgm", "f", "v_mov_b32 v9, 0", [8, 16, 8, 16, 0]),
    ] {
        let new = edited(&object(gfx, code, settings), function, &|it| it.before(0)?.assemble(added).map(drop));
        assert_eq!(counts(&new.unwrap()), expected, "{added} in {function} on {gfx:?}");
    }
}

#[test]
fn free_registers_hold_nothing_in_any_lane_and_await_nothing() {
    let code = "s_load_dwordx2 s[2:3], s[0:1], 0
        v_mov_b32 v1, v0
        s_not_b64 exec, exec
        v_mov_b32 v1, 0
        s_waitcnt 0
        v_add_u32 v2, s2, v1
        s_endpgm";
    let check = |kernel: &mut Function<'_, Amdgpu>| {
        let first = |line, file| {
            let free = kernel.free(line).filter(|it| it.file() == file);
            free.take(4).map(|it| it.name()).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(first(0, "Scalar"), "s2 s3 s4 s5");
        assert_eq!(first(2, "Scalar"), "s0 s1 s4 s5");
        assert_eq!(first(2, "Vgpr"), "v0 v2 v3 v4");
        assert_eq!(kernel.free_run(2, "Vgpr", 2)?, 2);
        Ok(())
    };
    edited(&object(Gfx::Gfx900, code, ""), "k", &check).unwrap();
    // A callee or a caller may use all that the kernel has.
    for (function, line) in [("k", 3), ("f", 0)] {
        let check = |it: &mut Function<'_, Amdgpu>| {
            assert_eq!((it.free_run(line, "Scalar", 2)?, it.free_run(line, "Vgpr", 1)?), (16, 8));
            Ok(())
        };
        edited(&object(Gfx::Gfx900, CALL, ""), function, &check).unwrap();
    }
}

/// The text of the first instruction that is no jump, from the target of a line on.
fn destination(graph: &Graph, line: usize) -> String {
    let mut line = &graph.lines()[line];
    loop {
        line = &graph.lines()[graph.line_at(line.flow.target().unwrap()).unwrap()];
        if !matches!(line.flow, Flow::Jump(_)) {
            return line.instruction.to_string();
        }
    }
}

#[test]
fn branches_out_of_reach_hop_along_islands() {
    const ADDED: usize = 40_000;
    let file = object(
        Gfx::Gfx900,
        ".La: s_nop 1\ns_cbranch_scc0 .Lb\ns_nop 2\n.Lb: s_nop 3\ns_cbranch_scc1 .La\ns_endpgm",
        "",
    );
    let filler = Instruction::parse(Gfx::Gfx900, "s_mov_b32 s0, 0x1234").unwrap();
    let new = edited(&file, "k", &|kernel| {
        let mut patch = kernel.after(2)?;
        (0..ADDED).try_for_each(|_| patch.push(filler).map(drop))
    });
    let graph = graph(&new.unwrap());
    assert_eq!([1, graph.lines().len() - 2].map(|line| destination(&graph, line)), ["s_nop 3", "s_nop 1"]);
    // With no branch taken, every instruction but the islands' own runs once.
    let next = |&line: &usize| match graph.lines()[line].flow {
        Flow::Jump(target) => graph.line_at(target?),
        Flow::Return => None,
        _ => Some(line + 1),
    };
    let run = std::iter::successors(Some(0), next).filter(|&line| !matches!(graph.lines()[line].flow, Flow::Jump(_)));
    assert_eq!(run.count(), ADDED + 6);
}

#[test]
fn edits_that_would_break_the_code_are_refused() {
    let nop: Edit<'_> = &|it| it.before(1)?.assemble("s_nop 0").map(drop);
    let loads = "s_clause 1\ns_load_b32 s2, s[0:1], 0\ns_load_b32 s3, s[0:1], 4\ns_endpgm";
    let preloads = ".amdhsa_accum_offset 4\n.amdhsa_user_sgpr_kernarg_preload_length 1";
    let cases: [(Gfx, &str, &str, Edit<'_>, &str); 10] = [
        (Gfx::Gfx1100, loads, "", nop, "governs the next 2"),
        (Gfx::Gfx1100, loads, "", &|it| it.delete(2), "governs the next 2"),
        (Gfx::Gfx942, "s_nop 0\ns_endpgm", preloads, nop, "its first 256 bytes must stay"),
        (Gfx::Gfx900, "s_getpc_b64 s[0:1]\ns_add_u32 s0, s0, s2\ns_endpgm", "", nop, "stays a number"),
        (Gfx::Gfx900, ".long -1\ns_endpgm", "", nop, "no instruction"),
        (Gfx::Gfx900, "s_endpgm", "", nop, "none has the index 1"),
        (Gfx::Gfx900, CALL, "", &|it| it.replace(1)?.assemble("s_add_u32 s0, s0, 99").map(drop), "forms an address"),
        (Gfx::Gfx900, CALL, "", &|it| it.before(0)?.assemble("s_branch 2").map(drop), "give it a label"),
        (Gfx::Gfx900, CALL, "", &|it| it.before(0)?.assemble("v_mov_b32 v99, 0").map(drop), "can be launched with"),
        (
            Gfx::Gfx900,
            CALL,
            "",
            &|it| {
                let label = it.new_label();
                it.before(0)?.branch(Sopp::SBranch { target: BranchOffset(0) }, label).map(drop)
            },
            "is never bound",
        ),
    ];
    for (gfx, code, settings, edit, message) in cases {
        let error = edited(&object(gfx, code, settings), "k", edit).map(drop).unwrap_err().to_string();
        assert!(error.contains(message), "{message}: {error}");
    }
    edited(&object(Gfx::Gfx1100, loads, ""), "k", &|it| it.delete(0).and_then(|()| nop(it))).unwrap();
}

#[test]
fn mips_keeps_its_relocations_slots_and_byte_order() {
    let assemble = |inserted: &str| {
        let source = format!(
            ".set noreorder\n.globl f\nf: lui $2, %hi(x)\nlui $3, %hi(y)\n.L1: {inserted}\nlw $2, %lo(x)($2)
            bnez $2, .L1\nlw $3, %lo(y)($3)\njr $31\nnop\n.size f, . - f"
        );
        let target = MipsAssembly::new(isa_msa::Mips::Mips32r5).with_attributes("+big-endian").unwrap();
        Assembler::new(target).assemble("f.s", source).unwrap().bytes
    };
    let text = |file: &[u8]| {
        let file = object::File::parse(file).unwrap();
        let text = file.section_by_name(".text").unwrap();
        (text.data().unwrap().to_vec(), text.relocations().map(|it| (it.0, it.1.flags())).collect::<Vec<_>>())
    };
    let file = assemble("");
    let file = Elf::parse(&file).unwrap();
    let mut object = Rewriter::<Mips>::new(&file).unwrap();
    let function = object.function("f").unwrap();
    assert_eq!(function.free(0).map(|it| it.number()).collect::<Vec<_>>(), [2, 3]);
    function.before(2).unwrap().assemble("addiu $8, $8, 1").unwrap();
    assert_eq!(text(&object.finish(Format::Object).unwrap().bytes), text(&assemble("addiu $8, $8, 1")));
    // A new branch needs its own slot, unless it takes the place of an old one.
    for (line, replaces, code, is_sound) in [
        (4, false, &["nop"][..], false),
        (3, false, &["jr $9"], false),
        (3, false, &["jr $9", "nop"], true),
        (3, true, &["nop", "jr $9"], true),
        (6, true, &["addiu $8, $8, 1"], true),
        (6, true, &["nop", "nop"], false),
    ] {
        let mut object = Rewriter::<Mips>::new(&file).unwrap();
        let function = object.function("f").unwrap();
        let mut patch = if replaces { function.replace(line) } else { function.before(line) }.unwrap();
        code.iter().for_each(|text| _ = patch.assemble(text).unwrap());
        let error = object.finish(Format::Object).err().map(|error| error.to_string());
        assert_eq!(error.map(|it| it.contains("governs the next 1")), (!is_sound).then_some(true), "{code:?}");
    }
}
