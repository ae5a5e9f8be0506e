//! Sources from one processor to another, and back.

mod samples;

use isa_amdgpu::Gfx::{self, Gfx803, Gfx900, Gfx1030, Gfx1100, Gfx1200};
use isa_amdgpu::asm::Amdgpu;
use isa_asm::{Assembler, Diagnostics, Instructions, Retargeted};
use isa_core::{Decoder, InstructionSet, Processor, Style, Target, Untyped};
use isa_msa::{Mips, asm::MipsAssembly};

fn wave64(gfx: Gfx) -> Target<Gfx> {
    Target::from(gfx).with(isa_amdgpu::Feature::Wave64, true).unwrap()
}

fn amdgpu(from: Gfx, to: Gfx, source: &str) -> Result<Retargeted, Diagnostics> {
    let (from, to) = (wave64(from), wave64(to));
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
        let fits =
            fits && required(&moved) == required(&parsed.instruction) && moved.on(from).ok()?.typed() == Some(value);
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
    let source = "\u{feff}n = 4\r\ntop: OLD s[n:n+1], /* é */ exec,vcc ; OLD_\r\n\ts_cbranch_scc0 top // again\r\n.long 0xbf800000";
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
    assert_eq!(text, "s_waitcnt lgkmcnt(0) /* LDS */\ns_waitcnt vmcnt(0)\ns_waitcnt_vscnt null, 0x0");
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
    let source = ".globl sum_gfx900\n.if 0\ns_andn2_b32 s0, s0, s0\n.endif\n";
    let retargeted = amdgpu(Gfx900, Gfx1100, source).unwrap();
    assert_eq!(retargeted.text, source);
    assert_eq!(messages(&retargeted.warnings), [(3, "this is not assembled for gfx900, so it is left as it is")]);
}

#[test]
fn another_layout_of_descriptors_is_one_error_or_once_accepted_one_warning() {
    let source = "buffer_load_dword v0, off, s[0:3], 0\n".repeat(2);
    let caveat = "the descriptors of buffers, images and samplers have another layout on the new processor";
    assert_eq!(messages(&amdgpu(Gfx900, Gfx1030, &source).unwrap_err()), [(1, caveat)]);
    let accepting = Assembler::new(Amdgpu::new(Gfx900)).accept_caveats(true);
    let retargeted = accepting.retarget::<isa_amdgpu::Instruction>(Gfx900, wave64(Gfx1030), "in.s", &source).unwrap();
    assert_eq!((messages(&retargeted.warnings), &retargeted.text), (vec![(1, caveat)], &source));
}

#[test]
fn a_copied_object_does_not_keep_its_old_flags() {
    let caveat = "this source copies an object, whose flags and ABI sections are not translated";
    for source in
        ["nop\n.elf_flags mips32r5, 0x70001000", ".section .MIPS.abiflags,\"a\",@0x7000002a\n.4byte 0x5200000"]
    {
        assert_eq!(messages(&mips(Mips::Mips32r5, Mips::Mips32r6, source).unwrap_err()), [(2, caveat)]);
    }
}

#[test]
fn further_instructions_get_lines_like_the_first() {
    let text = amdgpu(Gfx1100, Gfx1200, "  s_barrier ; all\r\n  s_endpgm\r\n").unwrap().text;
    assert_eq!(text, "  s_barrier_signal -1\r\n  s_barrier_wait 0xffff ; all\r\n  s_endpgm\r\n");
}

#[test]
fn data_that_is_certain_to_run_is_translated() {
    let text = amdgpu(Gfx1030, Gfx1100, "s_nop 0\n.long 0xd4940000, 0x00020213\n.long 0xbf800001").unwrap().text;
    assert_eq!(text, "s_nop 0\nv_cmpx_gt_i32_e64 s19, v1\n.long 0xbf800001");
}

#[test]
fn data_that_may_run_must_mean_the_same() {
    let refusal = "this data is in a section of code, and may not run on gfx1100 as it does on gfx1030";
    for (source, line) in [
        ("s_endpgm\nmaybe: .long 0xbf810000", 2),
        (".short 0\n.short 0xbf81", 2),
        ("s_nop 0\n.long 0xd4940000\n.long 0x00020213", 3),
        ("s_nop 0\n.p2alignl 4, 0xbf810000", 2),
        ("s_nop 0\n.fill 2, 4, 0xffffffff", 2),
    ] {
        assert_eq!(messages(&amdgpu(Gfx1030, Gfx1100, source).unwrap_err()), [(line, refusal)], "{source}");
    }
    for source in [
        "s_endpgm\n.long 0xbf810000",
        "s_nop 0\n.p2align 4",
        "end: .fill 48, 4, 0xbf9f0000",
        ".data\nx: .long 0xbf810000",
    ] {
        assert_eq!(amdgpu(Gfx1030, Gfx1100, source).unwrap().text, source);
    }
    let errors = amdgpu(Gfx1030, Gfx1100, "s_branch 0\n.long 0xbf810000").unwrap_err();
    assert_eq!(messages(&errors), [(1, "this branch goes to data, which is not translated")]);
}

fn kernel(processor: &str, entry: &str, settings: &[&str]) -> String {
    let settings: String = settings.iter().map(|setting| format!(".amdhsa_{setting}\n")).collect();
    let head = format!(".amdgcn_target \"amdgcn-amd-amdhsa--{processor}\"\nk:{entry}\ns_endpgm\n.rodata\n");
    format!("{head}.amdhsa_kernel k\n{settings}.amdhsa_next_free_sgpr 8\n.end_amdhsa_kernel\n")
}

#[test]
fn a_kernel_finds_its_inputs_where_they_were() {
    let (buffer, arguments) = ("user_sgpr_private_segment_buffer 1", "user_sgpr_kernarg_segment_ptr 1");
    let (ids, vgprs) = ("system_vgpr_workitem_id 1", "next_free_vgpr 4");
    let source = kernel("gfx900:xnack-", "", &["user_sgpr_count 6", buffer, arguments, ids, vgprs]);
    let modes = [vgprs, "wavefront_size32 0", "workgroup_processor_mode 0"];
    let settings = [&["user_sgpr_count 2", arguments, ids], &modes[..]].concat();
    let unpacking = "\n\tv_bfe_u32 v1, v0, 10, 10\n\tv_and_b32 v0, 0x3ff, v0";
    for (to, moves) in [
        (Gfx1100, "\n\ts_mov_b32 s6, s2\n\ts_mov_b32 s5, s1\n\ts_mov_b32 s4, s0"),
        (Gfx1200, "\n\ts_mov_b32 s5, s1\n\ts_mov_b32 s4, s0\n\ts_mov_b32 s6, ttmp9"),
    ] {
        let text = amdgpu(Gfx900, to, &source).unwrap().text;
        assert_eq!(text.replace("\n\n", "\n"), kernel(to.name(), &[moves, unpacking].concat(), &settings));
        assert_eq!(amdgpu(Gfx900, to, &source.replace('\n', "\r\n")).unwrap().text, text.replace('\n', "\r\n"));
        Assembler::new(Amdgpu::new(wave64(to))).assemble("out.s", text).unwrap();
    }
}

#[test]
fn a_kernel_with_scratch_memory_keeps_its_way_to_it() {
    let source = kernel("gfx1030", "", &["private_segment_fixed_size 16", "next_free_vgpr 4"]);
    let refusal = "this kernel may use scratch memory, which the new processor sets up in another way";
    assert_eq!(messages(&amdgpu(Gfx1030, Gfx1100, &source).unwrap_err()), [(6, refusal)]);
    assert_eq!(amdgpu(Gfx1030, Gfx::Gfx1031, &source).unwrap().text, source.replace("gfx1030", "gfx1031"));
}

#[test]
fn a_branch_by_a_number_counts_data_and_padding() {
    let grows = "s_mov_b32 s0, 0.15915494";
    let refusals =
        |source: String| amdgpu(Gfx803, Gfx::Gfx700, &source).err().map_or(0, |errors| errors.iter().count());
    assert_eq!(refusals(format!("s_cbranch_scc0 1\n.long 0xbf800000\n{grows}")), 0);
    assert_eq!(refusals(format!("{grows}\ns_cbranch_scc0 2\n.p2align 4\ns_nop 0")), 1);
    assert_eq!(refusals(format!("s_cbranch_scc0 .+8\n{grows}\ns_nop 0")), 1);
}

#[test]
fn a_number_cannot_count_from_the_program_counter_where_code_changes_its_size() {
    let grows = "s_mov_b32 s4, 0.15915494";
    let refused = |source: String| {
        let errors = amdgpu(Gfx803, Gfx::Gfx700, &source).err();
        errors.map_or(Vec::new(), |errors| messages(&errors).into_iter().map(|(line, _)| line).collect())
    };
    let call = |offset: &str| format!("s_getpc_b64 s[0:1]\nhere: s_add_u32 s0, s0, {offset}\ns_setpc_b64 s[0:1]\n");
    assert_eq!(refused(call("0x100") + grows), [1]);
    assert_eq!(refused(format!("{grows}\n") + &call("s2")), [2]);
    assert_eq!(refused(format!("s_getpc_b64 s[0:1]\n{grows}\ns_add_u32 s0, s0, f@rel32@lo+8")), [1]);
    assert!(refused(call("0x100") + "s_nop 0").is_empty());
    assert!(refused(call("f@rel32@lo+4") + grows).is_empty());
    assert!(refused(format!("top: {grows}\n") + &call("top - here")).is_empty());
}

#[test]
fn a_name_that_the_new_processor_reads_differently_is_not_kept() {
    assert_eq!(mips(Mips::Mips32r5, Mips::Mips64r5, "addu $t0, $2, $3").unwrap().text, "addu $8, $2, $3");
    let errors = mips(Mips::Mips32r5, Mips::Mips64r5, "li $t0, 0x12345").unwrap_err();
    assert_eq!(messages(&errors), [(1, "`$t0` means something else on mips64r5")]);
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

#[test]
fn a_name_for_a_number_counts_bytes_as_the_number_does() {
    let (take, grows) = ("s_getpc_b64 s[6:7]\ns_add_u32 s6, s6,", "v_add_u16 v0, v1, v2");
    for source in [
        format!("skip = 20\n{take} skip\n{grows}"),
        format!("{take} skip\n{grows}\nskip = 20"),
        format!("a: s_branch past\n{grows}\npast = a + 8"),
    ] {
        assert!(amdgpu(Gfx900, Gfx1100, &source).is_err(), "{source}");
    }
    assert!(amdgpu(Gfx900, Gfx1100, &format!("a: {take} b - a\ns_branch past\n{grows}\nb:\npast = b")).is_ok());
}

#[test]
fn a_later_constant_must_suit_the_new_processor() {
    let load = "global_load_dword v0, v[0:1], off offset:later\nlater =";
    assert!(amdgpu(Gfx900, Gfx1030, &format!("{load} 2000")).is_ok());
    assert!(amdgpu(Gfx900, Gfx1030, &format!("{load} 4000")).is_err());
    assert!(amdgpu(Gfx::Gfx600, Gfx900, "s_load_dword s0, s[0:1], words\nwords = 4").is_err());
    assert!(amdgpu(Gfx900, Gfx1100, "s_mov_b32 s0, later\nv_add_f32 v0, later, v1\nlater = 4").is_ok());
}

#[test]
fn what_depends_on_the_processor_or_on_a_call_is_refused() {
    let errors = amdgpu(Gfx900, Gfx1100, "s_nop 0\ns_mov_b32 s0, .amdgcn.gfx_generation_number").unwrap_err();
    assert_eq!(messages(&errors)[0].0, 2);
    assert!(amdgpu(Gfx900, Gfx1100, ".macro m d\nv_add_u16 v\\d, v1, v2\n.endm\nm 3").is_err());
}
