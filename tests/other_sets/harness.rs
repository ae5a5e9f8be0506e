use std::io::Write;
use std::process::{Command, Stdio};

use isa_core::{Decoder, InstructionSet};

/// A line of assembly, and its bytes in hexadecimal.
pub type Row = (&'static str, &'static str);

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn bytes(hex: &str) -> Vec<u8> {
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

fn assembled<I: InstructionSet>(cpu: I::Processor, line: &str) -> String {
    I::assemble(cpu, line).map_or_else(|error| error.to_string(), |bytes| hex(&bytes))
}

/// Each line assembles to its bytes, which decode to that line.
#[track_caller]
pub fn round_trips<I: InstructionSet>(cpu: I::Processor, rows: &[Row]) {
    let mut wrong = Vec::new();
    for &(line, expected) in rows {
        // The decoder takes another path near the end of its input.
        let code = bytes(expected).repeat(9);
        let printed: Vec<String> = Decoder::<I>::new(cpu, &code)
            .map(|it| it.map_or_else(|error| error.to_string(), |it| it.instruction.display(cpu).to_string()))
            .collect();
        let found = assembled::<I>(cpu, line);
        if printed != [line; 9] || found != expected {
            wrong.push(format!(
                "{line} = {expected}: printed {:?}, assembled {found}",
                printed.iter().find(|it| *it != line)
            ));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Each line assembles to its bytes, though they print another way.
#[track_caller]
pub fn reads<I: InstructionSet>(cpu: I::Processor, rows: &[Row]) {
    for &(line, expected) in rows {
        assert_eq!(assembled::<I>(cpu, line), expected, "{line}");
    }
}

#[track_caller]
pub fn refuses<I: InstructionSet>(cpu: I::Processor, lines: &[&str]) {
    for line in lines {
        assert!(I::assemble(cpu, line).is_err(), "{line}");
    }
}

/// Whatever decodes must give its bytes back, and must print a line that reads as an instruction with the same text.
#[track_caller]
pub fn mutations_agree<I: InstructionSet>(cpu: I::Processor, rows: &[Row]) {
    for mut code in rows.iter().map(|(_, hex)| bytes(hex)) {
        let bits = 8 * code.len();
        code.extend([0; 8]);
        let original = code.clone();
        for (one, other) in (0..bits).flat_map(|one| (0..=one).map(move |other| (one, other))) {
            code.clone_from(&original);
            code[one / 8] ^= 1 << (one % 8);
            code[other / 8] ^= u8::from(one != other) << (other % 8);
            let Some(Ok(decoded)) = Decoder::<I>::new(cpu, &code).next() else { continue };
            let line = decoded.instruction.display(cpu).to_string();
            let again = I::parse(cpu, &line).unwrap_or_else(|error| panic!("{line} = {}: {error}", hex(&code)));
            assert_eq!(again.display(cpu).to_string(), line, "{}", hex(&code));
            assert!(code.starts_with(&decoded.encode(cpu).unwrap()), "{line}");
        }
    }
}

/// The code that `llvm-mc` makes of a source, if it takes it.
fn llvm_code(arguments: &str, source: &str) -> Option<String> {
    let pipeline = format!("llvm-mc-22 {arguments} -filetype=obj | llvm-objcopy-22 -O binary -j .text - -");
    let mut shell = Command::new("bash");
    shell.args(["-o", "pipefail", "-c", &pipeline]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = shell.spawn().unwrap();
    writeln!(child.stdin.take().unwrap(), "{source}").unwrap();
    let output = child.wait_with_output().unwrap();
    output.status.success().then(|| hex(&output.stdout))
}

/// `llvm-mc` gives the same bytes, and refuses the same lines.
#[track_caller]
pub fn llvm_agrees(arguments: &str, rows: &[&[Row]], refused: &[&str]) {
    for (line, expected) in rows.concat() {
        assert_eq!(llvm_code(arguments, line).as_deref(), Some(expected), "{line}");
    }
    for line in refused {
        assert_eq!(llvm_code(arguments, line), None, "{line}");
    }
}
