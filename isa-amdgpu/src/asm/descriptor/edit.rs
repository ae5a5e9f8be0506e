//! Changes to a descriptor, by the table with which it is written.

use super::view::Descriptor;
use super::{ACCUM_OFFSET, Bits, SETTINGS, SGPR_BLOCKS, SIZES, VGPR_BLOCKS, bits, rsrc1, rsrc2, user_sgpr_count};

impl Descriptor {
    fn with(mut self, place: Bits, value: u32) -> Option<Self> {
        place.put(&mut self.bytes, value.into()).ok().map(|()| self)
    }

    /// With another flag, mode, size or `user_sgpr_count`, by its name after `.amdhsa_`. `None` if the processor lacks
    /// the setting, or the value does not fit.
    pub fn with_setting(self, name: &str, value: u32) -> Option<Self> {
        let chip = self.chip();
        let place = match SIZES.iter().position(|size| *size == name) {
            Some(word) => bits(4 * word, 0, 32),
            None if name == "user_sgpr_count" => user_sgpr_count(&chip),
            None => SETTINGS.iter().find(|setting| setting.name == name && (setting.exists)(&chip))?.place?,
        };
        self.with(place, value)
    }

    /// With these values of the hardware's registers COMPUTE_PGM_RSRC1 and COMPUTE_PGM_RSRC2.
    #[must_use]
    pub fn with_resource_words(self, first: u32, second: u32) -> Self {
        self.with(rsrc1(0, 32), first).and_then(|it| it.with(rsrc2(0, 32), second)).unwrap_or(self)
    }

    /// With room for at least so many registers of each kind, the special scalar ones included. `None` if the
    /// processor does not have as many.
    pub fn with_room_for(mut self, vgprs: u32, agprs: u32, sgprs: u32) -> Option<Self> {
        let blocks = |count: u32, size: u32| count.max(1).div_ceil(size) - 1;
        let mut total = vgprs.max(agprs);
        if let Some(offset) = self.accum_offset() {
            self = self.with(ACCUM_OFFSET, blocks(vgprs.max(offset), 4))?;
            total = self.accum_offset()?.checked_add(agprs)?;
        }
        let granule = self.chip().vgpr_granule(self.wave_size() == 32) as u32;
        self = self.with(VGPR_BLOCKS, blocks(total.max(self.vgprs()), granule))?;
        self.sgprs().map_or(Some(self), |own| self.with(SGPR_BLOCKS, blocks(sgprs.max(own), 8)))
    }
}
