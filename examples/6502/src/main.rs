//! The commands of `isa`, for the 6502.

fn main() -> std::process::ExitCode {
    isa_cli::Program::new("isa-6502", env!("CARGO_PKG_VERSION")).with_cpu::<isa_6502::Registers>().run()
}
