//! The settings that give a descriptor's bytes, by the table with which they are written.

use super::{
    ACCUM_OFFSET, Chip, SETTINGS, SETTINGS_START, SGPR_BLOCKS, SIZE, SIZES, Setting, VGPR_BLOCKS, Values,
    user_sgpr_count,
};

/// The count of user SGPRs that stands for those that are enabled.
const IMPLIED: i64 = -1;

/// The name and value of each setting, unless the descriptor has bits that no setting gives.
///
/// Registers are counted in blocks, so each count is the greatest that takes as many.
pub(in crate::asm) fn settings(chip: Chip, record: &[u8; SIZE]) -> Option<Vec<(&'static str, i64)>> {
    const RESERVED_WORD: usize = 3;
    let words = record.as_chunks::<4>().0;
    let settings: Vec<_> = SETTINGS.iter().filter(|setting| (setting.exists)(&chip)).collect();
    let read = |setting: &Setting, vgprs, sgprs, user_sgprs| match (setting.name, setting.place) {
        (_, Some(place)) => place.get(record),
        ("next_free_vgpr", _) => vgprs,
        ("next_free_sgpr", _) => sgprs,
        ("user_sgpr_count", _) => user_sgprs,
        ("accum_offset", _) => 4 * (ACCUM_OFFSET.get(record) + 1),
        (name, _) => match SIZES.iter().position(|size| *size == name) {
            Some(word) => u32::from_le_bytes(words[word]).into(),
            None => setting.default.map_or(0, |default| default(&chip)),
        },
    };
    let most_sgprs = if chip.major() >= 10 { 0 } else { 8 * (SGPR_BLOCKS.get(record) + 1) };
    // The special registers count too, and may push the highest count that can be written into the next block.
    let least_sgprs = (most_sgprs - 16).max(0);
    let vgpr_blocks = VGPR_BLOCKS.get(record) + 1;
    let counts = [false, true]
        .map(|wave32| chip.vgpr_granule(wave32))
        .into_iter()
        .flat_map(|granule| (least_sgprs..=most_sgprs).rev().map(move |sgprs| (granule * vgpr_blocks, sgprs)));
    let user_counts = [IMPLIED, user_sgpr_count(&chip).get(record)];
    let mut candidates = user_counts.into_iter().flat_map(|user_sgprs| {
        let (settings, read) = (&settings, &read);
        counts.clone().map(move |(vgprs, sgprs)| settings.iter().map(|it| read(it, vgprs, sgprs, user_sgprs)).collect())
    });
    let values: Vec<i64> = candidates.find(|values: &Vec<i64>| {
        let packed = Values { chip, settings: &settings, values }.pack();
        packed.is_ok_and(|packed| packed[SETTINGS_START..] == record[SETTINGS_START..])
    })?;
    let named = settings.iter().map(|setting| setting.name).zip(values);
    let is_needless = |setting: &(&str, i64)| {
        matches!(setting, ("user_sgpr_count", IMPLIED) | ("unused_sgpr_blocks", 0) | ("reserve_xnack_mask", _))
    };
    (words[RESERVED_WORD] == [0; 4]).then(|| named.filter(|setting| !is_needless(setting)).collect())
}
