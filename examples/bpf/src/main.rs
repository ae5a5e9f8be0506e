//! The commands of `isa`, for eBPF.

fn main() -> std::process::ExitCode {
    isa_cli::Program::new("isa-bpf", env!("CARGO_PKG_VERSION")).with_set::<isa_bpf::Instruction>().run()
}
