use isa_amdgpu::Gfx;
use isa_core::{InstructionSet, Processor, Target, Typed};
use isa_msa::Mips;

fn cost<I: InstructionSet>(processor: I::Processor, text: &str) -> (Option<u16>, Option<&'static str>) {
    let description = I::parse(processor, text).unwrap().description(processor).unwrap();
    (description.latency(&Target::from(processor)), description.unit(&Target::from(processor)))
}

#[test]
fn a_class_costs_what_the_processors_model_says() {
    let on = cost::<isa_amdgpu::Instruction>;
    let add = "v_add_f64 v[0:1], v[0:1], v[0:1]";
    let doubles = [Gfx::Gfx600, Gfx::Gfx900, Gfx::Gfx90a, Gfx::Gfx1030, Gfx::Gfx1100].map(|gfx| on(gfx, add).0);
    assert_eq!(doubles, [2, 8, 1, 22, 38].map(Some));
    assert_eq!(on(Gfx::Gfx900, "ds_read_b32 v0, v1"), (Some(5), Some("DataShare")));
    assert_eq!(on(Gfx::Gfx1100, "s_branch 0"), (Some(32), Some("Branch")));
    assert_eq!(cost::<isa_msa::Instruction>(Mips::Mips32r5, "div_s.w $w0, $w1, $w2"), (Some(33), Some("Float")));
}

#[test]
fn what_no_model_says_is_unknown() {
    let on = cost::<isa_amdgpu::Instruction>;
    assert_eq!(on(Gfx::Gfx950, "v_mfma_f32_16x16x128_f8f6f4 v[0:3], v[4:11], v[4:11], v[0:3]"), (None, Some("Matrix")));
    assert_eq!(on(Gfx::Gfx900, "s_get_fpmode s0"), (None, None));
}

#[test]
fn every_instruction_has_a_class() {
    for operation in isa_amdgpu::Instruction::operations().chain(isa_msa::Instruction::operations()) {
        assert!(operation.encodings().all(|it| it.scheduling_class().is_some()), "{operation:?}");
    }
    let scalar = isa_amdgpu::scalar::Sop2::operations().flat_map(|operation| operation.encodings());
    let targets = || Gfx::ALL.iter().map(|&gfx| Target::from(gfx));
    assert!(
        scalar.into_iter().all(|it| targets().all(|on| it.latency(&on).is_some() == it.processors().contains(&on)))
    );
}
