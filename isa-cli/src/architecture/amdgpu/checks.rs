//! Tells the checker what a code object says of each function.

use std::collections::HashMap;

use isa_amdgpu::check::{self, Checker, Lds};
use isa_amdgpu::operand::Scalar;
use isa_amdgpu::{Feature, Target};
use isa_asm::Error;
use isa_asm::check::Finding;
use isa_asm::flow::{Graph, Line};
use isa_object::kernel::{self, Kernel};

use crate::Checks;
use crate::input::elf::{Elf, Symbol, SymbolKind};

pub struct Kernels<'a> {
    target: Target,
    by_name: HashMap<&'a [u8], Kernel<'a>>,
    replays: bool,
}

impl<'a> Kernels<'a> {
    pub fn new(target: Target, file: Option<&Elf<'a>>) -> Result<Self, Error> {
        const HSA: u8 = 64;
        const STT_AMDGPU_HSA_KERNEL: u8 = 10;
        const XNACK_FIELD: u32 = 0x300;
        const XNACK_ANY: u32 = 0x100;
        const NO_RUNTIME: u8 = 0;
        const MESA: u8 = 66;
        // Their shaders have no descriptors. Their kernels have a header in the code, which cannot be read.
        let has_only_code = |file: &Elf<'_>| {
            matches!(file.os_abi, NO_RUNTIME | MESA)
                && file.symbols.iter().all(|symbol| symbol.kind != SymbolKind::Other(STT_AMDGPU_HSA_KERNEL))
        };
        let file = file.filter(|file| !has_only_code(file));
        let all = file.map(kernel::all).transpose().map_err(|error| Error::new(error.to_string()))?.unwrap_or_default();
        // Only whole kernels promise to run in either mode.
        let takes_any = |file: &Elf<'_>| file.os_abi == HSA && file.flags & XNACK_FIELD == XNACK_ANY;
        let replays = target.has(Feature::Xnack) || !all.is_empty() && file.is_some_and(takes_any);
        Ok(Kernels { target, by_name: all.into_iter().map(|kernel| (kernel.name.0, kernel)).collect(), replays })
    }

    fn kernel(&self, symbols: &[&Symbol<'_>]) -> Option<&Kernel<'a>> {
        symbols.iter().find_map(|symbol| self.by_name.get(symbol.name.0))
    }
}

/// HIP may add LDS without a word in the metadata.
fn growth(kernel: &Kernel<'_>) -> Lds {
    let is_dynamic = |kind: &str| matches!(kind, "dynamic_shared_pointer" | "hidden_dynamic_lds_size");
    match kernel.max_workgroup_size {
        _ if kernel.arguments.iter().any(|argument| is_dynamic(&argument.kind)) => Lds::Grows,
        Some(_) => Lds::MayGrow,
        None => Lds::Fixed,
    }
}

impl Checks for Kernels<'_> {
    fn starts_function(&self, symbol: &Symbol<'_>) -> bool {
        symbol.kind == SymbolKind::Function || self.kernel(&[symbol]).is_some()
    }

    fn follow_jumps(&self, lines: &mut [Line]) {
        check::follow_jumps(lines);
    }

    fn formed_address(&self, lines: &[Line]) -> Option<(usize, u64)> {
        check::formed_address(lines)
    }

    fn check(&self, graph: &Graph, symbols: &[&Symbol<'_>], advises: bool) -> Vec<Finding> {
        let checker = Checker::new(self.target).replays(self.replays).advises(advises);
        let is_function = symbols.iter().any(|symbol| symbol.kind == SymbolKind::Function);
        let checker = match self.kernel(symbols) {
            // PAL's counts are no allocation.
            Some(kernel) if kernel.stage.is_some() => checker,
            Some(kernel) => checker.kernel(kernel.descriptor, growth(kernel)),
            None => checker.called(is_function && graph.lines().iter().any(check::returns)),
        };
        checker.check(graph)
    }

    fn figures(&self, graph: &Graph, symbols: &[&Symbol<'_>]) -> Vec<(&'static str, u32)> {
        let Some(kernel) = self.kernel(symbols) else { return Vec::new() };
        let [vgprs, sgprs] = peaks(graph);
        let size = kernel.max_workgroup_size.unwrap_or(kernel.descriptor.wave_size());
        let at_peak = kernel.descriptor.occupancy(vgprs, kernel.sgprs.unwrap_or(sgprs), size);
        let counts = [("live_vgprs", vgprs), ("vgprs", kernel.vgprs), ("live_sgprs", sgprs)];
        let occupancies = [("occupancy", kernel.occupancy()), ("occupancy_of_live", at_peak)];
        counts.into_iter().chain(kernel.sgprs.map(|count| ("sgprs", count))).chain(occupancies).collect()
    }
}

/// The most vector and the most scalar registers that are live at once. What a callee reads is not counted.
fn peaks(graph: &Graph) -> [u32; 2] {
    let live = graph.backward(|line, effects| {
        line.instruction
            .registers(|register, role, _| if role.reads() { effects.add(register) } else { effects.remove(register) });
    });
    let counts = |line| {
        live.before(line).fold([0, 0], |[vector, scalar], register| match register.file() {
            "Vgpr" | "Agpr" => [vector + 1, scalar],
            "Scalar" if u64::from(register.number()) < Scalar::VccLo.raw() => [vector, scalar + 1],
            _ => [vector, scalar],
        })
    };
    (0..graph.lines().len()).map(counts).fold([0, 0], |most, own| [most[0].max(own[0]), most[1].max(own[1])])
}
