//! Control-flow graphs and liveness.

use isa_amdgpu::Gfx;
use isa_amdgpu::asm::Amdgpu;
use isa_asm::flow::{Graph, RegisterSets};
use isa_asm::{Assembler, Format};
use isa_msa::Mips;
use isa_msa::asm::MipsAssembly;

fn amdgpu(source: &str) -> Graph {
    let code = Assembler::new(Amdgpu::new(Gfx::Gfx900)).format(Format::Binary).assemble("k.s", source).unwrap().bytes;
    Graph::decode::<isa_amdgpu::Instruction>(Gfx::Gfx900, &code, 0x1000).unwrap()
}

fn mips(source: &str) -> Graph {
    let assembler = Assembler::new(MipsAssembly::new(Mips::Mips32r5)).format(Format::Binary);
    let code = assembler.assemble("f.s", format!(".set noreorder\n{source}")).unwrap().bytes;
    Graph::decode::<isa_msa::Instruction>(Mips::Mips32r5, &code, 0).unwrap()
}

fn blocks(graph: &Graph) -> Vec<String> {
    graph.blocks().iter().map(|it| format!("{:?} > {:?} > {:?}", it.predecessors, it.lines, it.successors)).collect()
}

fn names(sets: &RegisterSets, line: usize) -> String {
    let mut names: Vec<_> = sets.before(line).map(|register| register.name()).collect();
    names.sort_unstable();
    names.join(" ")
}

const LOOP: &str = "s_mov_b32 s1, 0
    top: s_cmp_eq_u32 s0, 0
    s_cbranch_scc1 done
    s_add_u32 s1, s1, s2
    s_branch top
    done: s_mov_b32 s3, s1
    s_endpgm";

#[test]
fn blocks_end_at_branches_and_start_at_their_targets() {
    let expected = ["[] > 0..1 > [1]", "[0, 2] > 1..3 > [2, 3]", "[1] > 3..5 > [1]", "[1] > 5..7 > []"];
    assert_eq!(blocks(&amdgpu(LOOP)), expected);
    assert!(blocks(&amdgpu("")).is_empty());
}

#[test]
fn values_live_around_a_loop() {
    let live = amdgpu(LOOP).liveness();
    assert_eq!([0, 2, 4, 5, 6, 7].map(|line| names(&live, line)), ["s0 s2", "s0 s1 s2 scc", "s0 s1 s2", "s1", "", ""]);
}

#[test]
fn writes_spread_forward() {
    let written = amdgpu(LOOP).forward(|line, effects| {
        line.instruction.registers(|register, role, _| {
            if role.writes() {
                effects.add(register);
            }
        });
    });
    assert_eq!([0, 1, 6].map(|line| names(&written, line)), ["", "s1 scc", "s1 s3 scc"]);
}

#[test]
fn every_register_is_live_where_control_escapes() {
    let unnamed = amdgpu("s_mov_b32 s0, s77").liveness().before(0).next().unwrap();
    for last in ["s_setpc_b64 s[0:1]", "s_swappc_b64 s[0:1], s[2:3]\ns_endpgm", "s_branch 99", "s_nop 0"] {
        let graph = amdgpu(&format!("s_mov_b32 s9, 0\n{last}"));
        let live = graph.liveness();
        assert!(graph.lines()[1].escapes && live.contains(0, unnamed), "{last}");
        assert!(!names(&live, 0).contains("s9") && names(&live, 1).contains("s9"), "{last}");
    }
}

#[test]
fn a_delay_slot_belongs_to_the_block_of_its_branch() {
    let graph = mips("bnez $4, 1f\naddu $2, $5, $5\naddu $2, $6, $6\n1: jr $31\naddu $3, $2, $2");
    assert_eq!(blocks(&graph), ["[] > 0..2 > [1, 2]", "[0] > 2..3 > [2]", "[0, 1] > 3..5 > []"]);
    assert_eq!(names(&graph.liveness(), 3), "$2 $ra");
    let entered = mips("j 2f\n1: nop\nnop\n2: bnez $4, 1b\nnop");
    assert_eq!(blocks(&entered)[1], "[0, 3] > 1..2 > [2, 3]");
}

#[test]
fn a_value_passes_a_long_chain_of_backward_jumps() {
    let chain: String = (1..3000).map(|link| format!("l{link}: s_branch l{}\n", link - 1)).collect();
    let graph = amdgpu(&format!("l0: s_mov_b32 s0, s5\ns_endpgm\n{chain}"));
    assert_eq!(names(&graph.liveness(), 3000), "s5");
}
