//! What the check finds in AMDGPU code. In a case, each line that starts with `+` is a fix: the code is clean with
//! them, and without them the check must put exactly those back.

mod hazards;
mod waits;

use isa_amdgpu::asm::Descriptor;
use isa_amdgpu::check::{Checker, Lds, follow_jumps};
use isa_amdgpu::{Feature, Gfx, Instruction, InstructionSet, Processor, Target};
use isa_asm::check::{Finding, Kind};
use isa_asm::flow::Graph;

/// As in `gfx90a,+xnack`.
fn target(name: &str) -> Target {
    let (processor, modes) = name.split_once(',').unwrap_or((name, ""));
    Target::from(Gfx::from_name(processor).unwrap()).with_attributes(modes).unwrap()
}

fn graph(target: Target, lines: &[&str]) -> Graph {
    let assemble =
        |line: &&str| Instruction::assemble(target, line).unwrap_or_else(|it| panic!("`{line}`: {it}")).to_vec();
    let code: Vec<u8> = lines.iter().flat_map(assemble).collect();
    let mut lines = Graph::decode::<Instruction>(target, &code, 0).unwrap().lines().to_vec();
    follow_jumps(&mut lines);
    Graph::new(lines)
}

fn findings(name: &str, code: &str, adjust: impl FnOnce(Checker) -> Checker) -> Vec<Finding> {
    let lines: Vec<_> = code.split(';').map(str::trim).collect();
    adjust(Checker::new(target(name))).check(&graph(target(name), &lines))
}

#[track_caller]
fn assert_fixes(name: &str, case: &str) {
    assert_fixes_with(name, case, |checker| checker);
}

/// Branches go by numbers, so a case with one is only checked without its fixes.
#[track_caller]
fn assert_fixes_with(name: &str, case: &str, adjust: impl Fn(Checker) -> Checker) {
    let all: Vec<_> = case.split(';').map(str::trim).collect();
    let bare: Vec<_> = all.iter().copied().filter(|line| !line.starts_with('+')).collect();
    let found = findings(name, &bare.join(";"), &adjust);
    let fixes = |line| found.iter().filter(move |it| it.line == line).flat_map(|it| &it.fix).map(|it| format!("+{it}"));
    let mended: Vec<_> =
        bare.iter().enumerate().flat_map(|(index, line)| fixes(index).chain([line.to_string()])).collect();
    assert_eq!(mended, all, "on {name}");
    if !case.contains("branch") {
        let left = findings(name, &case.replace('+', ""), &adjust);
        assert!(left.iter().all(|it| !it.kind.is_fault()), "on {name}: {left:?}");
    }
}

#[test]
fn a_jump_is_followed_if_its_address_is_known() {
    let far = "ds_read_b32 v1, v0; s_getpc_b64 s[2:3]; s_add_u32 s2, s2, 16; s_addc_u32 s3, s3, 0; s_setpc_b64 s[2:3]; s_endpgm";
    assert_fixes("gfx900", &format!("{far}; +s_waitcnt lgkmcnt(0); v_mov_b32 v2, v1; s_branch -1"));
    let lost = findings("gfx900", "s_setpc_b64 s[2:3]", |checker| checker);
    assert_eq!(lost.iter().map(|it| it.kind).collect::<Vec<_>>(), [Kind::Unchecked]);
}

#[test]
fn indexed_registers_are_reported_once_as_unchecked() {
    for (name, code) in [
        ("gfx1030", "s_nop 0; v_movrels_b32 v0, v1; v_movreld_b32 v1, v0"),
        ("gfx1100", "s_nop 0; s_movrels_b32 s0, s1"),
        ("gfx900", "s_nop 0; s_set_gpr_idx_on s0, gpr_idx(SRC0); v_mov_b32 v0, v1; s_set_gpr_idx_off"),
    ] {
        let found: Vec<_> = findings(name, code, |checker| checker).iter().map(|it| (it.kind, it.line)).collect();
        assert_eq!(found, [(Kind::Unchecked, 1)], "{code}");
    }
}

#[test]
fn gfx90a_cannot_shift_by_its_last_register() {
    let kinds = |gfx: Gfx, amount| -> Vec<_> {
        let descriptor = Descriptor::new(gfx, [0; 64]).with_room_for(8, 0, 8).unwrap();
        let code = format!("v_lshlrev_b64 v[0:1], {amount}, v[2:3]");
        findings(Target::from(gfx).name(), &code, |it| it.kernel(descriptor, Lds::Fixed))
            .iter()
            .map(|it| it.kind)
            .collect()
    };
    assert_eq!(kinds(Gfx::Gfx90a, "v7"), [Kind::Limit]);
    assert_eq!(kinds(Gfx::Gfx90a, "v6"), []);
    assert_eq!(kinds(Gfx::Gfx942, "v7"), []);
}

#[test]
fn a_wait_on_each_of_two_paths_is_needed() {
    let code = "ds_read_b32 v1, v0; s_cbranch_scc0 2; s_waitcnt lgkmcnt(0); s_branch 1; s_waitcnt lgkmcnt(0); v_mov_b32 v2, v1";
    assert!(findings("gfx900", code, |checker| checker.advises(true)).is_empty());
}

#[test]
fn strict_waits_are_reported_on_request() {
    let code = "ds_read_b32 v1, v0; ds_read_b32 v2, v0; s_waitcnt vmcnt(0) lgkmcnt(0); v_mov_b32 v3, v1; s_waitcnt lgkmcnt(0); v_mov_b32 v3, v2";
    assert!(findings("gfx900", code, |checker| checker).is_empty());
    let advice: Vec<_> =
        findings("gfx900", code, |it| it.advises(true)).into_iter().map(|it| (it.line, it.message)).collect();
    let expected = [
        (2, "no register needs this wait on vmcnt"),
        (2, "the registers would allow lgkmcnt(1), not 0"),
        (4, "no register needs this wait on lgkmcnt"),
    ];
    assert_eq!(advice, expected.map(|(line, message)| (line, message.to_owned())));
}

/// Any bytes that decode, with all their branches: the check ends, and its fixes leave nothing to find.
#[test]
fn random_code_is_mended_in_one_round() {
    let files = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/vectors/amdgpu").read_dir().unwrap();
    let mut all: Vec<String> = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    all.sort();
    let mut random = fastrand::Rng::with_seed(1);
    for name in ["gfx704", "gfx900", "gfx950", "gfx1030", "gfx1100", "gfx1201", "gfx1250"] {
        let rows =
            all.iter().flat_map(|file| file.lines()).filter_map(|row| row.strip_prefix(name)?.trim().split_once(' '));
        let target = target(name).with(Feature::Xnack, true).unwrap_or(target(name));
        let pool: Vec<_> = rows.filter_map(|(_, text)| Instruction::parse(target, text).ok()).collect();
        let mut code = isa_asm::Builder::<Instruction>::new(target);
        let labels: Vec<_> = (0..40).map(|_| code.label()).collect();
        for &label in &labels {
            code.bind(label).unwrap();
            for _ in 0..30 {
                let instruction = pool[random.usize(..pool.len())];
                let flow = isa_amdgpu::Typed::untyped(&instruction, target).unwrap().flow(0);
                if flow == isa_core::Flow::Next {
                    code.push(instruction).unwrap();
                }
            }
            code.branch(Instruction::parse(target, "s_cbranch_scc1 0").unwrap(), labels[random.usize(..labels.len())])
                .unwrap();
        }
        let mut counts = Vec::new();
        for _ in 0..2 {
            let check = |graph: &Graph| {
                let found = Checker::new(target).check(graph);
                counts.push(found.iter().filter(|it| it.kind.is_fault()).count());
                found
            };
            assert!(code.repair(check).unwrap().iter().all(|it| !it.kind.is_fault()));
        }
        assert!(counts[0] > 50 && counts[1] == 0, "{name}: {counts:?}");
    }
}
