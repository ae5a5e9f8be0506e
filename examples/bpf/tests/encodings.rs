//! Each line has the bytes in little-endian, in big-endian, and the text.

use isa_bpf::Bpf::{Bpfeb, Bpfel};
use isa_bpf::Instruction;
use isa_core::{Decoder, InstructionSet, Typed};

fn bytes(hex: &str) -> Vec<u8> {
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

#[test]
fn every_instruction_has_its_bytes_and_its_text() {
    let mut untested: Vec<_> = Instruction::operations().collect();
    for line in include_str!("instructions.txt").lines() {
        let [little, big, text] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        for (cpu, bytes) in [(Bpfel, bytes(little)), (Bpfeb, bytes(big))] {
            assert_eq!(*Instruction::assemble(cpu, text).unwrap(), bytes, "{text}");
            let instruction = Decoder::<Instruction>::new(cpu, &bytes).next().unwrap().unwrap().instruction;
            assert_eq!(instruction.display(cpu).to_string(), text);
            untested.retain(|it| *it != instruction.operation());
        }
    }
    assert_eq!(untested, []);
}

#[test]
fn narrow_data_may_name_the_whole_register() {
    for text in ["r1 = *(u8 *)(r2 - 4)", "*(u16 *)(r2 + 4) = r1", "lock *(u32 *)(r2 + 0) += r1", "r1 = w2"] {
        assert_eq!(
            Instruction::parse(Bpfel, text).unwrap(),
            Instruction::parse(Bpfel, &text.replace("r1", "w1")).unwrap()
        );
    }
}

#[test]
fn what_has_no_encoding_is_refused() {
    for text in ["r1 = -r2", "r1 += w2", "r1 = be16 r2", "r1 = 0x100000000", "goto +32768", "r1 = xchg_64(r2 + 0, r3)"]
    {
        assert!(Instruction::assemble(Bpfel, text).is_err(), "{text}");
    }
}
