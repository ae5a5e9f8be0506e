use isa_amdgpu::Gfx::{self, *};
use isa_core::codegen::{Selector, Statement, Storage};
use isa_core::{InstructionSet, Processor, Target, Typed};
use isa_msa::Mips;

/// The instructions, or the node at fault and the reason.
fn select<I: InstructionSet, R: Storage>(on: I::Processor, text: &str, scratch: &str) -> String {
    let (target, mut lines) = (Target::from(on), Vec::new());
    let scratch: Vec<R> = scratch.split_whitespace().map(|name| R::parse(name, &target).unwrap()).collect();
    let statement = match Statement::parse(text, &target) {
        Ok(statement) => statement,
        Err(error) => return error.to_string(),
    };
    let emit = |real: &isa_core::Untyped| lines.push(real.encode().map(|_| real.to_string()).unwrap());
    match Selector::new::<I>(on, &scratch).select(&statement.tree, statement.root, statement.into, emit) {
        Ok(_) => lines.join("; "),
        Err(error) if lines.is_empty() => format!("{}: {}", statement.name(error.value), error.reason),
        Err(_) => panic!("a failure emitted {lines:?}"),
    }
}

fn amdgpu(gfx: Gfx, text: &str, scratch: &str) -> String {
    select::<isa_amdgpu::Instruction, isa_amdgpu::AnyRegister>(gfx, text, scratch)
}

fn msa(text: &str, scratch: &str) -> String {
    select::<isa_msa::Instruction, isa_msa::AnyRegister>(Mips::Mips32r5, text, scratch)
}

fn compared_with_llc() -> impl Iterator<Item = (Gfx, &'static str, &'static str)> {
    let rows = include_str!("amdgpu-selections.tsv").lines().filter(|line| !line.starts_with('#'));
    rows.map(|row| match row.split('\t').collect::<Vec<_>>()[..] {
        [_, gfx, tree, answer] => (Gfx::from_name(gfx).unwrap(), tree, answer),
        _ => panic!("malformed row: {row}"),
    })
}

#[test]
fn amdgpu_selects_what_was_compared_with_llc() {
    for (gfx, tree, answer) in compared_with_llc() {
        assert_eq!(amdgpu(gfx, tree, "s[20:21] s[22:23] v[20:23] v[24:25]"), answer, "{tree} on {gfx}");
    }
}

#[test]
fn every_amdgpu_pattern_was_compared_with_llc() {
    let operations =
        |tree: &str| tree.split(|it| " ,()".contains(it)).filter(|it| it.contains(['.'])).collect::<Vec<_>>().join(" ");
    let rows: Vec<_> = compared_with_llc()
        .map(|(gfx, tree, _)| (gfx, tree.contains("(v") || tree.contains(" v"), operations(tree)))
        .collect();
    for pattern in isa_amdgpu::Instruction::operations().flat_map(|operation| operation.patterns()) {
        let wanted = operations(pattern.text());
        let covers = |(_, is_divergent, tree): &(Gfx, bool, String)| {
            Some(*is_divergent) == pattern.is_divergent() && tree.contains(&wanted)
        };
        assert!(rows.iter().any(covers), "{pattern:?}");
    }
}

#[test]
fn the_largest_pattern_wins_in_either_order() {
    assert_eq!(msa("$w0 = add.v4i32(splat(7), $w1)", ""), "addvi.w $w0, $w1, 7");
    assert_eq!(msa("$w0 = add.v8i16(mul($w1, $w2), $w0)", ""), "maddv.h $w0, $w1, $w2");
    assert_eq!(msa("$w0 = icmp.sgt.v4i32(splat(-3), $w1)", ""), "clti_s.w $w0, $w1, -3");
    assert_eq!(amdgpu(Gfx900, "s0 = and.i32(xor.i32(s2, -1), s1)", ""), "s_andn2_b32 s0, s1, s2");
    assert_eq!(amdgpu(Gfx900, "v0 = add.i32(v1, s2)", ""), "v_add_u32_e32 v0, s2, v1");
}

#[test]
fn a_shuffle_takes_the_instruction_that_its_mask_spells() {
    let shuffle = |second, mask| msa(&format!("$w0 = shufflevector.v4i32($w1, {second}, build_vector({mask}))"), "$2");
    assert_eq!(shuffle("$w2", "0, 4, 1, 5"), "ilvr.w $w0, $w2, $w1");
    assert_eq!(shuffle("$w2", "4, 0, 5, 1"), "ilvr.w $w0, $w1, $w2");
    assert_eq!(shuffle("$w2", "1, 3, 5, 7"), "pckod.w $w0, $w2, $w1");
    assert_eq!(shuffle("$w2", "6, 6, 6, 6"), "splati.w $w0, $w2[2]");
    assert_eq!(shuffle("$w1", "3, 6, 1, 4"), "shf.w $w0, $w1, 27");
    let any = "addiu $2, $zero, 7; fill.w $w0, $2; addiu $2, $zero, 1; insert.w $w0[1], $2; vshf.w $w0, $w2, $w1";
    assert_eq!(shuffle("$w2", "7, 1, 7, 7"), any);
    assert_eq!(shuffle("$w2", "0, 1, 2, 8"), "shufflevector.v4i32: no pattern matches it");
    assert_eq!(shuffle("$w2", "0, 1, 2"), "shufflevector.v4i32: no pattern matches it");
}

#[test]
fn related_constants_make_one_field() {
    assert_eq!(amdgpu(Gfx900, "s0 = and.i32(255, lshr(s1, 4))", ""), "s_bfe_u32 s0, s1, 0x80004");
    assert_eq!(amdgpu(Gfx900, "s0 = and.i32(lshr(s1, 4), 254)", ""), "s_lshr_b32 s0, s1, 4; s_and_b32 s0, s0, 0xfe");
    assert_eq!(amdgpu(Gfx900, "s0 = ashr.i32(shl(s1, 9), 4)", ""), "s_lshl_b32 s0, s1, 9; s_ashr_i32 s0, s0, 4");
    assert_eq!(amdgpu(Gfx900, "s0 = build_vector.v2f16(1.0, -2.0)", ""), "s_mov_b32 s0, 0xc0003c00");
    assert_eq!(msa("$w0 = smin.v8i16(smax($w1, splat(-128)), splat(127))", ""), "sat_s.h $w0, $w1, 7");
}

#[test]
fn a_constant_that_does_not_fit_goes_through_a_register() {
    assert_eq!(msa("$w0 = add.v4i32($w1, splat(32))", ""), "ldi.w $w0, 32; addv.w $w0, $w1, $w0");
    assert_eq!(msa("$w0 = load.v4i32(add($4, 2044))", ""), "ld.w $w0, 2044($4)");
    assert_eq!(msa("$w0 = load.v4i32(add($4, 18))", "$2"), "addiu $2, $4, 18; ld.w $w0, 0($2)");
    assert_eq!(amdgpu(Gfx900, "v0 = load.i32(add(v1, -4))", ""), "v_add_u32_e32 v0, -4, v1; ds_read_b32 v0, v0");
    assert_eq!(amdgpu(Gfx900, "v0 = mul.i32(v1, 1000)", ""), "v_mov_b32_e32 v0, 0x3e8; v_mul_lo_u32 v0, v1, v0");
    assert_eq!(amdgpu(Gfx1100, "v0 = mul.i32(v1, 1000)", ""), "v_mul_lo_u32 v0, v1, 0x3e8");
    let wide = "s_mov_b32 s0, 0xffffff9c; s_mov_b32 s1, -1; s_and_b64 s[0:1], s[2:3], s[0:1]";
    assert_eq!(amdgpu(Gfx900, "s[0:1] = and.i64(s[2:3], -100)", ""), wide);
}

#[test]
fn an_accumulator_is_copied_only_where_it_must_be() {
    assert_eq!(msa("$w0 = fma.v4f32($w1, $w2, $w3)", ""), "move.v $w0, $w3; fmadd.w $w0, $w1, $w2");
    let through = "move.v $w9, $w3; fmadd.w $w9, $w0, $w2; move.v $w0, $w9";
    assert_eq!(msa("$w0 = fma.v4f32($w0, $w2, $w3)", "$w2 $w9"), through);
    assert_eq!(msa("$w0 = add.v4i32($w3, mul($w0, $w2))", ""), "mulv.w $w0, $w0, $w2; addv.w $w0, $w3, $w0");
}

#[test]
fn uniform_parts_of_a_divergent_tree_stay_scalar() {
    let tree = "v0 = add.i32(v1, mul.i32(s1, s2))";
    assert_eq!(amdgpu(Gfx900, tree, "s9"), "s_mul_i32 s9, s1, s2; v_add_u32_e32 v0, s9, v1");
    assert_eq!(amdgpu(Gfx1100, tree, ""), "v_mul_lo_u32 v0, s1, s2; v_add_nc_u32_e32 v0, v1, v0");
    let tree = "v0 = fmul.f32(v1, fadd(s1, 1.0))";
    assert_eq!(amdgpu(Gfx1151, tree, "s9"), "s_add_f32 s9, s1, 1.0; v_mul_f32_e32 v0, s9, v1");
    assert_eq!(amdgpu(Gfx900, tree, "s9"), "v_add_f32_e64 v0, s1, 1.0; v_mul_f32_e32 v0, v1, v0");
}

#[test]
fn scratch_registers_are_lent_apart_or_together() {
    let code = "s_not_b32 s8, s1; s_not_b32 s9, s2; s_sub_i32 s0, s0, s9; s_add_i32 s0, s8, s0";
    assert_eq!(amdgpu(Gfx900, "s0 = add.i32(not(s1), sub(s0, not(s2)))", "s[8:11]"), code);
    let code = "s_not_b64 s[8:9], s[2:3]; s_lshl_b64 s[0:1], s[8:9], s0";
    assert_eq!(amdgpu(Gfx900, "s[0:1] = shl.i64(not(s[2:3]), s0)", "s7 s8 s9"), code);
}

#[test]
fn a_condition_is_computed_after_what_would_overwrite_it() {
    let code = "s_add_i32 s0, s3, s4; s_cmp_eq_u32 s1, s2; s_cselect_b32 s0, s0, 5";
    assert_eq!(amdgpu(Gfx900, "s0 = select.i32(icmp.eq.i32(s1, s2), add(s3, s4), 5)", ""), code);
    let code = "s_cmp_eq_u32 s0, s1; s_cselect_b64 vcc, exec, 0; v_cndmask_b32_e32 v0, v2, v1, vcc";
    assert_eq!(amdgpu(Gfx900, "v0 = select.i32(icmp.eq.i32(s0, s1), v1, v2)", ""), code);
    let lost = "scc: an instruction would overwrite a register that is still needed";
    assert_eq!(amdgpu(Gfx900, "s0 = select.i32(scc, add(s3, s4), 5)", ""), lost);
}

#[test]
fn an_unused_result_takes_the_twin_that_returns_nothing() {
    assert_eq!(amdgpu(Gfx900, "v0 = atomicrmw.add.i32(v1, v2)", ""), "ds_add_rtn_u32 v0, v1, v2");
    assert_eq!(amdgpu(Gfx900, "_ = atomicrmw.add.i32(v1, v2)", "v9"), "ds_add_u32 v1, v2");
    assert_eq!(amdgpu(Gfx900, "atomicrmw.xchg.i32(v1, v2)", "v9"), "ds_wrxchg_rtn_b32 v9, v1, v2");
}

#[test]
fn a_refusal_names_the_node() {
    assert_eq!(msa("$w0 = add.v4i32($w1, bitreverse.v4i32($w2))", ""), "bitreverse.v4i32: no pattern matches it");
    assert_eq!(msa("$w0 = add.v16i8($w1, splat(300))", ""), "300: expected a value of type i8");
    assert_eq!(msa("$w0 = add.v4i32($w1, mul.v8i16($w1, $w2))", ""), "mul.v8i16: expected a value of type v4i32");
    assert_eq!(
        msa("$w1 = add.v4i32($w1, splat(32))", "$w1"),
        "splat: it needs a scratch register for a value of type v4i32"
    );
    assert_eq!(
        msa("$2 = extractelement.v4i32($w1, 4)", ""),
        "extractelement.v4i32: `lane`: the value must be from 0 to 3"
    );
    assert_eq!(msa("$w0 = store.v4i32($w1, $4)", ""), "store.v4i32: it gives no value");
    assert!(msa("$w0 = add($w1, $w2)", "").starts_with("add: several types are possible"));
    assert_eq!(amdgpu(Gfx900, "v0 = fadd.f32(v1, 1e39)", ""), "1e39: expected a value of type f32");
    assert_eq!(
        amdgpu(Gfx900, "s0 = add.i32(v1, s2)", ""),
        "add.i32: its value is divergent here, and the destination is uniform"
    );
}

#[test]
fn trees_are_taken_up_to_the_limits() {
    let chain = |depth: usize| format!("v0 = {}v1{}", "add.i32(v2, ".repeat(depth - 1), ")".repeat(depth - 1));
    let too_large = "a tree has at most 4096 nodes, and nests at most 64 deep";
    assert_eq!(amdgpu(Gfx900, &chain(64), "").split("; ").count(), 63);
    assert_eq!(amdgpu(Gfx900, &chain(65), ""), too_large);
    let full = |depth| (1..depth).fold("$w1".to_owned(), |tree, _| format!("sub.v4i32({tree}, {tree})"));
    let scratch = (2..16).map(|number| format!("$w{number} ")).collect::<String>();
    assert_eq!(msa(&format!("$w0 = {}", full(12)), &scratch).split("; ").count(), 2047);
    assert_eq!(msa(&format!("$w0 = {}", full(13)), &scratch), too_large);
}

#[test]
fn mangled_text_gives_code_or_an_error() {
    const PIECES: [&str; 24] = [
        "(",
        ")",
        ",",
        "=",
        ".",
        "é",
        "v255",
        "v[254:255]",
        "v[255:255]",
        "s[104:105]",
        "scc",
        "vcc",
        "exec",
        "-1",
        "0x",
        "nan",
        "340282366920938463463374607431768211455",
        "i1",
        "v4i32",
        "i64",
        "bitcast.f32(",
        "not(",
        "select.i32(",
        "splat(",
    ];
    let (mut random, rows) = (fastrand::Rng::with_seed(1), compared_with_llc().collect::<Vec<_>>());
    for _ in 0..3000 {
        let (gfx, tree, _) = rows[random.usize(..rows.len())];
        let mut words: Vec<&str> = tree
            .split_inclusive(['(', ' ', '.'])
            .flat_map(|it| {
                let (a, b) = it.split_at(it.find([',', ')']).unwrap_or(0));
                [a, b]
            })
            .collect();
        let at = random.usize(..words.len());
        words[at] = PIECES[random.usize(..PIECES.len())];
        let text = words.concat();
        assert!(!amdgpu(gfx, &text, "s[20:21] v[20:21] vcc").is_empty() || !text.contains('('), "{text}");
    }
}
