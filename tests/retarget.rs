//! Sources from one processor to another, and back.

mod samples;

use isa_amdgpu::Gfx::{self, Gfx803, Gfx900, Gfx1030, Gfx1100, Gfx1200};
use isa_amdgpu::asm::Amdgpu;
use isa_asm::{Assembler, Diagnostics, Instructions, Retargeted};
use isa_core::{Decoder, InstructionSet, Processor, Style, Target, Untyped};
use isa_msa::{Mips, asm::MipsAssembly};

fn amdgpu(from: Gfx, to: Gfx, source: &str) -> Result<Retargeted, Diagnostics> {
    Assembler::new(Amdgpu::new(from)).retarget::<isa_amdgpu::Instruction>(from, to, "in.s", source)
}

fn mips(from: Mips, to: Mips, source: &str) -> Result<Retargeted, Diagnostics> {
    Assembler::new(MipsAssembly::new(from)).retarget::<isa_msa::Instruction>(from, to, "in.s", source)
}

fn messages(diagnostics: &Diagnostics) -> Vec<(usize, &str)> {
    diagnostics.iter().map(|it| (it.place.as_ref().unwrap().line, it.message.as_str())).collect()
}

/// Moves a sample of every operation that two processors share, and checks each line on arrival and on return.
fn there_and_back<I: InstructionSet>(from: Target<I::Processor>, to: Target<I::Processor>) {
    let retarget = |from, to, source: &str| {
        let result = Assembler::new(Instructions::<I>::new(from)).retarget::<I>(from, to, "in.s", source);
        result.unwrap_or_else(|errors| panic!("from {from:?} to {to:?}:\n{errors}")).text
    };
    let code = samples::instructions::<I>(from, 2).concat();
    let printed = Decoder::<I>::new(from, &code).flatten().map(|it| it.instruction.display(from).to_string());
    let shared = |text: String| {
        let parsed = I::parse_with(from, &text, None).ok()?;
        let (value, moved) = (parsed.instruction.typed::<I>()?, parsed.instruction.on(to).ok()?);
        // Branches by numbers stand among these, so no size may change.
        let fits = moved.encode().ok()?.len() == parsed.bytes?.len();
        let required = |it: &Untyped| it.description().operands().filter(|it| it.style() == Style::Required).count();
        let fits = fits && required(&moved) == required(&parsed.instruction);
        (fits && I::parse(to, &moved.to_string()) == Ok(value)).then_some(value)
    };
    let values: Vec<I> = printed.filter_map(shared).collect();
    assert!(values.len() > 100, "only {} instructions from {from:?} to {to:?}", values.len());

    let source: String = values.iter().map(|value| format!("{}\n", value.display(from))).collect();
    let there = retarget(from, to, &source);
    let back = retarget(to, from, &there);
    for (target, text) in [(to, there), (from, back)] {
        assert_eq!(text.lines().count(), values.len());
        for (line, value) in text.lines().zip(&values) {
            assert_eq!(I::assemble(target, line), value.encode(target), "`{line}` on {target:?}");
        }
    }
}

#[test]
fn shared_amdgpu_operations_go_there_and_back() {
    let generations = samples::generations::<Gfx>();
    for (&from, &to) in generations.iter().zip(generations.iter().cycle().skip(1)) {
        there_and_back::<isa_amdgpu::Instruction>(from, to);
    }
}

#[test]
fn shared_mips_operations_go_there_and_back() {
    for (&from, &to) in Mips::ALL.iter().zip(Mips::ALL.iter().cycle().skip(1)) {
        there_and_back::<isa_msa::Instruction>(from.into(), to.into());
    }
}

#[test]
fn all_but_the_mnemonic_survives_a_rename() {
    let source =
        "\u{feff}n = 4\r\ntop: OLD s[n:n+1], /* é */ exec,vcc ; OLD_\r\n\ts_cbranch_scc0 top // again\r\n.long 1";
    let with = |mnemonic| source.replacen("OLD", mnemonic, 1);
    assert_eq!(amdgpu(Gfx900, Gfx1100, &with("s_andn2_b64")).unwrap().text, with("s_and_not1_b64"));
}

#[test]
fn symbols_need_no_definition() {
    let text = amdgpu(Gfx900, Gfx1200, "s_add_u32 s0, s0, table@rel32@lo+4\ns_branch 1f").unwrap().text;
    assert_eq!(text, "s_add_co_u32 s0, s0, table@rel32@lo+4\ns_branch 1f");
}

#[test]
fn wait_counters_are_repacked_by_meaning() {
    let text = amdgpu(Gfx900, Gfx1100, "s_waitcnt /* LDS */ 0xc07f\ns_waitcnt vmcnt(1) & lgkmcnt(15)").unwrap().text;
    assert_eq!(text, "s_waitcnt lgkmcnt(0) /* LDS */\ns_waitcnt vmcnt(1)");
}

#[test]
fn a_macros_body_is_renamed_in_place() {
    let source = ".macro clear r\nl\\@: s_andn2_b32 s[\\r], s0, 1\n.endm\nclear 1\nclear 2\n";
    assert_eq!(amdgpu(Gfx900, Gfx1100, source).unwrap().text, source.replace("andn2", "and_not1"));
}

#[test]
fn what_a_macros_arguments_decide_is_reported() {
    let source = ".macro wait n\ns_waitcnt \\n\n.endm\nwait 0xc07f\n.irp op, andn2\ns_\\op\\()_b32 s0, s0, s0\n.endr";
    assert_eq!(
        messages(&amdgpu(Gfx900, Gfx1100, source).unwrap_err()),
        [
            (2, "this must become `s_waitcnt lgkmcnt(0)`, but a macro's arguments give its operands"),
            (6, "this must become `s_and_not1_b32`, but a macro's argument gives its mnemonic"),
        ]
    );
}

#[test]
fn everything_without_a_counterpart_is_reported_in_one_run() {
    let errors = amdgpu(Gfx1030, Gfx803, "s_clause 1\ns_nop 0\ns_mov_b32 s0, null\ns_waitcnt vmcnt(20)").unwrap_err();
    assert_eq!(
        messages(&errors),
        [
            (1, "`s_clause` has no counterpart on gfx803"),
            (3, "`s_mov_b32` with these operands has no counterpart on gfx803"),
            (4, "`s_waitcnt` with these operands has no counterpart on gfx803"),
        ]
    );
}

#[test]
fn an_offset_keeps_its_distance_in_bytes() {
    assert_eq!(
        amdgpu(Gfx900, Gfx::Gfx700, "s_load_dword s0, s[4:5], 16").unwrap().text,
        "s_load_dword s0, s[4:5], 0x4"
    );
    let errors = amdgpu(Gfx900, Gfx::Gfx700, "s_load_dword s0, s[4:5], 17").unwrap_err();
    assert_eq!(messages(&errors), [(1, "`s_load_dword` with these operands has no counterpart on gfx700")]);
}

#[test]
fn a_required_modifier_is_not_guessed() {
    let errors = amdgpu(Gfx900, Gfx1030, "image_load v0, v0, s[0:7] dmask:1").unwrap_err();
    assert_eq!(messages(&errors), [(1, "on gfx1030 this needs `dim`, which code for gfx900 does not tell")]);
}

#[test]
fn what_is_left_untranslated_gets_a_warning() {
    let source = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx900\"\n.if 0\ns_andn2_b32 s0, s0, s0\n.endif\n";
    let retargeted = amdgpu(Gfx900, Gfx1100, source).unwrap();
    assert_eq!(retargeted.text, source);
    assert_eq!(
        messages(&retargeted.warnings),
        [(1, "this directive still names gfx900"), (3, "this is not assembled for gfx900, so it is left as it is")]
    );
}

#[test]
fn a_branch_by_a_number_cannot_pass_an_instruction_that_grows() {
    // 1/(2π) is an inline constant from gfx8 on, and a literal before.
    let grows = "s_mov_b32 s0, 0.15915494";
    let errors = amdgpu(Gfx803, Gfx::Gfx700, &format!("s_branch 1\n{grows}\ns_branch 0\ns_nop 0")).unwrap_err();
    assert_eq!(messages(&errors), [(1, "this branch passes over an instruction whose size changes")]);
}

#[test]
fn the_assemblers_own_macros_stay_if_their_instructions_exist() {
    let source = "li $2, 0x12345; b 1f\n1: dli $2, 1 << 40\n";
    assert_eq!(mips(Mips::Mips64r5, Mips::Mips64r6, source).unwrap().text, source);
    assert_eq!(messages(&mips(Mips::Mips64r5, Mips::Mips32r5, source).unwrap_err()).len(), 1);
}
