//! Lists a target's registers. An operand type may be written by hand, so only decoding tells which it can name.

use std::collections::{BTreeSet, HashSet};

use isa_core::{Description, Register};

use super::{Instruction, Target};

/// No field that names a register is wider.
const WIDEST_FIELD: u8 = 10;

impl Target {
    /// Every register that an instruction can read or write, by file and number.
    pub fn registers(&self) -> BTreeSet<Register> {
        let mut all = HashSet::new();
        let mut classes = HashSet::new();
        for encoding in self.operations().iter().flat_map(|operation| operation.encodings_on(self.subtarget())) {
            let pattern = encoding.pattern().1;
            let mut probe = |bits| self.probe(&encoding, bits, &mut all);
            let mut has_decoded = probe(pattern);
            for operand in encoding.operands() {
                let fields = encoding.bit_fields().filter(|field| field.name.contains(operand.name()));
                for field in fields.filter(|field| field.width <= WIDEST_FIELD) {
                    let key = (operand.class(), operand.width(), field.width);
                    if !classes.contains(&key) {
                        let codes = 0..1_u128 << field.width;
                        codes.for_each(|code| has_decoded |= probe(pattern | code << field.start));
                        classes.extend(has_decoded.then_some(key));
                    }
                }
            }
        }
        all.into_iter().collect()
    }

    /// Adds the registers of the instruction with these bits, and tells whether it has that encoding.
    fn probe(&self, encoding: &Description, bits: u128, all: &mut HashSet<Register>) -> bool {
        let mut bytes = [0; Instruction::MAX_SIZE];
        bytes[..size_of::<u128>()].copy_from_slice(&bits.to_le_bytes());
        if self.subtarget().is_big_endian() {
            bytes.chunks_mut(self.subtarget().unit()).for_each(<[u8]>::reverse);
        }
        let Some(Ok(instruction)) = self.decode(&bytes, 0) else { return false };
        instruction.untyped().registers(|register, _, _| _ = all.insert(register));
        instruction.untyped().description() == *encoding
    }
}
