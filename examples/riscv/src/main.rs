//! The commands of `isa`, for RISC-V.

fn main() -> std::process::ExitCode {
    isa_cli::Program::new("isa-riscv", env!("CARGO_PKG_VERSION")).with_cpu::<isa_riscv::Hart>().run()
}
