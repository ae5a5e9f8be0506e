//! Typed values, text and bytes, against fixed expectations.

use isa_core::{Cause, Decoder, InstructionSet, Target, Typed};
use isa_msa::Mips::{Mips32r5, Mips32r6, Mips64r5, Mips64r6};
use isa_msa::define::*;
use isa_msa::{Instruction, base, msa};

fn word(cpu: Mips, text: &str) -> u32 {
    let bytes = Instruction::assemble(cpu, text).unwrap_or_else(|error| panic!("{text}: {error}"));
    u32::from_le_bytes((*bytes).try_into().unwrap())
}

fn text(cpu: Mips, word: u32) -> Option<String> {
    let bytes = word.to_le_bytes();
    let decoded = Decoder::<Instruction>::new(cpu, &bytes).next()?.ok()?;
    Some(decoded.instruction.display(cpu).to_string())
}

fn refusal(cpu: Mips, text: &str) -> Cause {
    Instruction::assemble(cpu, text).expect_err(text).cause()
}

#[track_caller]
fn both_ways(cpu: Mips, cases: &[(&str, u32)]) {
    for &(source, bits) in cases {
        assert_eq!(word(cpu, source), bits, "{source}");
        assert_eq!(text(cpu, bits).as_deref(), Some(source));
    }
}

#[test]
fn a_typed_value_encodes_in_either_byte_order() {
    let load = msa::Transfer::LdW(VectorAccess { wd: Vector(9), offset: WordOffset(100), base: Gpr(17) });
    let big = Target::from(Mips32r5).with_attributes("+big-endian,+msa,+fp64,+nan2008").unwrap();
    assert_eq!(*load.encode(Mips32r5).unwrap(), [0x62, 0x8a, 0x19, 0x78]);
    assert_eq!(*load.encode(big).unwrap(), [0x78, 0x19, 0x8a, 0x62]);
    let decoded = Decoder::<Instruction>::new(big, &[0x78, 0x19, 0x8a, 0x62]).next().unwrap().unwrap();
    assert_eq!(decoded.instruction, load.into());
}

#[test]
fn one_value_takes_the_encoding_of_each_release() {
    let leave = base::Branch::Jr { rs: Gpr::RA };
    assert_eq!(*leave.encode(Mips32r5).unwrap(), [0x08, 0x00, 0xe0, 0x03]);
    assert_eq!(*leave.encode(Mips32r6).unwrap(), [0x09, 0x00, 0xe0, 0x03]);
    both_ways(Mips32r5, &[("clz $2, $3", 0x7062_1020), ("ll $2, 255($3)", 0xc062_00ff), ("lui $2, 5", 0x3c02_0005)]);
    both_ways(Mips32r6, &[("clz $2, $3", 0x0060_1050), ("ll $2, 255($3)", 0x7c62_7fb6)]);
    assert_eq!(word(Mips32r6, "lui $2, -1"), 0x3c02_ffff);
}

#[test]
fn an_index_shares_its_bits_with_the_data_format() {
    both_ways(
        Mips64r5,
        &[
            ("splati.h $w6, $w19[5]", 0x7865_9999),
            ("insve.b $w30[15], $w29[0]", 0x794f_ef99),
            ("sat_s.w $w6, $w19, 23", 0x7857_998a),
            ("srari.d $w14, $w27, 47", 0x792f_db8a),
        ],
    );
    assert_eq!(refusal(Mips32r5, "splati.h $w6, $w19[8]"), Cause::OutOfRange { min: 0, max: 7 });
    assert_eq!(refusal(Mips32r5, "slli.w $w1, $w2, 32"), Cause::OutOfRange { min: 0, max: 31 });
}

#[test]
fn signed_immediates_print_signed() {
    both_ways(Mips32r5, &[("ceqi.b $w2, $w3, -1", 0x781f_1887), ("ldi.h $w2, -512", 0x7b30_0087)]);
}

#[test]
fn a_misaligned_or_distant_offset_is_refused() {
    both_ways(Mips32r5, &[("bnz.h $w13, 24", 0x47ad_0005), ("b -131068", 0x1000_8000)]);
    assert_eq!(refusal(Mips32r5, "ld.d $w7, 2($7)"), Cause::Misaligned(8));
    assert_eq!(refusal(Mips32r5, "ld.d $w7, 4096($7)"), Cause::OutOfRange { min: -4096, max: 4088 });
    assert_eq!(refusal(Mips32r5, "bz.v $w1, 6"), Cause::Misaligned(4));
    assert_eq!(refusal(Mips32r5, "b -131072"), Cause::OutOfRange { min: -131_068, max: 131_072 });
    assert_eq!(refusal(Mips32r5, "j 1025"), Cause::Misaligned(4));
    assert_eq!(refusal(Mips32r6, "ll $2, 256($3)"), Cause::OutOfRange { min: -256, max: 255 });
    assert_eq!(refusal(Mips64r6, "ldpc $2, 4"), Cause::Misaligned(8));
}

#[test]
fn wide_lanes_need_wide_registers() {
    both_ways(Mips64r5, &[("copy_u.w $9, $w4[2]", 0x78f2_2259)]);
    assert!(matches!(refusal(Mips32r5, "copy_u.w $9, $w4[2]"), Cause::Unavailable(_)));
    assert_eq!(text(Mips32r5, 0x78f2_2259), None);
}

#[test]
fn msa_is_refused_when_it_is_switched_off() {
    let plain = Target::from(Mips32r5).with(Feature::Msa, false).unwrap();
    let error = Instruction::assemble(plain, "addv.b $w0, $w1, $w2").unwrap_err();
    assert_eq!(error.cause(), Cause::Invalid("MSA is switched off"));
}

#[test]
fn a_range_of_bits_picks_its_opcode() {
    both_ways(
        Mips64r5,
        &[
            ("dext $2, $3, 31, 32", 0x7c62_ffc3),
            ("dext $2, $3, 1, 40", 0x7c62_3841),
            ("dext $2, $3, 40, 1", 0x7c62_0202),
            ("dins $2, $3, 31, 2", 0x7c62_07c5),
            ("dins $2, $3, 40, 1", 0x7c62_4206),
        ],
    );
    assert!(matches!(refusal(Mips64r5, "dext $2, $3, 3, 64"), Cause::Invalid(_)));
    assert!(matches!(refusal(Mips32r5, "ins $2, $3, 31, 2"), Cause::Invalid(_)));
}

#[test]
fn registers_tell_compact_branches_apart() {
    both_ways(
        Mips32r6,
        &[
            ("blez $2, 8", 0x1840_0001),
            ("blezalc $2, 8", 0x1802_0001),
            ("bgezalc $2, 8", 0x1842_0001),
            ("bgeuc $2, $3, 8", 0x1843_0001),
            ("beqzalc $2, 8", 0x2002_0001),
            ("beqc $2, $3, 8", 0x2043_0001),
            ("bovc $3, $2, 8", 0x2062_0001),
        ],
    );
    assert_eq!(word(Mips32r6, "beqc $3, $2, 8"), 0x2043_0001);
    assert!(matches!(refusal(Mips32r6, "bgec $16, $16, 36"), Cause::Invalid(_)));
    assert!(matches!(refusal(Mips32r6, "beqzc $zero, 8"), Cause::Invalid(_)));
}

#[test]
fn aliases_stand_for_one_instruction() {
    both_ways(Mips32r5, &[("nop", 0), ("move $2, $3", 0x0060_1025), ("negu $2, $3", 0x0003_1023)]);
    for (alias, bits) in [
        ("addu $2, $3", 0x0043_1021),
        ("addu $2, 5", 0x2442_0005),
        ("subu $2, $3, 5", 0x2462_fffb),
        ("sll $2, $3, $4", 0x0083_1004),
        ("dsll $2, $3, 40", 0x0003_123c),
        ("sgt $2, $3, $4", 0x0083_102a),
        ("ld.w $w1, ($3)", 0x7800_1862),
        ("j $2", 0x0040_0008),
    ] {
        assert_eq!(word(Mips64r5, alias), bits, "{alias}");
    }
    assert!(matches!(refusal(Mips64r5, "dsll32 $2, $3, 40"), Cause::OutOfRange { .. }));
    assert!(matches!(refusal(Mips64r5, "dsll $2, $3, 64"), Cause::OutOfRange { .. }));
    assert!(Instruction::assemble(Mips64r5, "subu $2, $3, -32768").is_err());
}

#[test]
fn register_names_follow_the_calling_convention() {
    assert_eq!(word(Mips32r5, "addu $t0, $t4, $a3"), 0x0187_4021);
    assert_eq!(word(Mips64r5, "addu $t0, $t4, $a3"), 0x0187_6021);
    assert!(matches!(refusal(Mips32r5, "move $a4, $2"), Cause::Unavailable(_)));
}
