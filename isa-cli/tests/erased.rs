//! The type-erased interface. The bindings' own tests cover the rest of it.
#![cfg(all(feature = "amdgpu", feature = "msa"))]

use isa_cli::Program;
use isa_cli::erased::{Replacement, Target};

fn target(processor: &str) -> Target {
    Program::new("test", "0").with_shipped_sets().target(processor, "", None).unwrap()
}

#[test]
fn an_operand_is_replaced_by_text_or_by_number() {
    let gpu = target("gfx1100");
    let add = gpu.parse("s_add_u32 s0, s1, 5").unwrap();
    let edited =
        gpu.replace(&add, &[("sdst", Replacement::Text("m0")), ("src1", Replacement::Number(0x1234))]).unwrap();
    assert_eq!(edited.bytes(), [0x01, 0xff, 0x7d, 0x80, 0x34, 0x12, 0, 0]);
    assert!(gpu.replace(&add, &[("src1", Replacement::Number(1 << 32))]).is_err());
}

#[test]
fn the_list_of_registers_has_all_that_code_names() {
    let mut random = fastrand::Rng::with_seed(1);
    for target in ["gfx90a", "gfx1250", "mips32r5", "mips64r6"].map(target) {
        let listed = target.registers();
        for _ in 0..50_000 {
            let Some(Ok(instruction)) = target.decode(&random.u128(..).to_le_bytes(), 0) else { continue };
            let untyped = instruction.untyped();
            untyped.registers(|register, _, _| assert!(listed.contains(&register), "{register} in {untyped}"));
        }
    }
}
