//! What a code object says of its processor and its runtime.

use isa_asm::{ElfHeader, Error, abi};
use isa_core::Subtarget;

use crate::processors::{Generic, Id, LdsSize};
use crate::{Feature, Gfx, Processor, Target};

/// What each wave asks for on a processor with a fixed count.
pub(super) const FIXED_SGPR_COUNT: i64 = 96;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Runtime {
    Hsa,
    Pal,
    Mesa,
    None,
}

/// What code demands of `xnack` or `sramecc`. The values are those of `e_flags`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    Unsupported = 0,
    Any = 1,
    Off = 2,
    On = 3,
}

impl Setting {
    pub fn may_be_on(self) -> bool {
        matches!(self, Self::Any | Self::On)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Chip {
    processor: Subtarget,
    /// The generic processor, if the code is for a whole family.
    pub family: Option<Gfx>,
    pub runtime: Runtime,
    pub code_object_version: u8,
    pub xnack: Setting,
    pub sramecc: Setting,
    pub wave32: bool,
    pub cu_mode: bool,
    pub tg_split: bool,
}

impl Chip {
    pub fn new(processor: &Subtarget) -> Self {
        let any_if = |feature| if processor.has(feature) { Setting::Any } else { Setting::Unsupported };
        Self {
            processor: *processor,
            family: Gfx::from_name(processor.name()).filter(|_| processor.has(Feature::Generic)),
            runtime: Runtime::Hsa,
            code_object_version: 6,
            xnack: any_if(Feature::XnackSupport),
            sramecc: any_if(Feature::SramEccSupport),
            wave32: !processor.has(Feature::Wave64),
            cu_mode: false,
            tg_split: false,
        }
    }

    /// The major and minor version, and the stepping.
    pub fn version(&self) -> [u8; 3] {
        Id::of(&self.processor).1
    }

    pub fn major(&self) -> u8 {
        self.processor.generation()
    }

    /// The most bytes of LDS that a workgroup can have.
    pub fn lds_size(&self) -> u32 {
        LdsSize::bytes_of(&self.processor)
    }

    /// Whether accumulation registers share one file with the VGPRs.
    pub fn has_unified_vgprs(&self) -> bool {
        self.processor.has(Feature::Cdna2)
    }

    /// Whether the hardware sets up flat scratch by itself.
    pub fn has_architected_scratch(&self) -> bool {
        self.processor.has(Feature::Cdna3) || self.major() >= 11
    }

    pub fn has_clusters(&self) -> bool {
        self.processor.has(Feature::Clusters)
    }

    /// Whether a workgroup may be spread over the two compute units of a workgroup processor.
    pub fn has_workgroup_processors(&self) -> bool {
        self.major() >= 10 && !self.has_clusters()
    }

    pub fn preloads_arguments(&self) -> bool {
        self.has_unified_vgprs() || self.has_clusters()
    }

    /// In steps of how many a wave is given its VGPRs.
    pub fn vgpr_granule(&self, wave32: bool) -> i64 {
        if self.processor.has(Feature::VgprMsb) {
            16
        } else if wave32 || self.has_unified_vgprs() {
            8
        } else {
            4
        }
    }

    pub fn has_fixed_sgpr_count(&self) -> bool {
        self.processor.has(Feature::FixedSgprCount)
    }

    /// How many SGPRs the special registers take after a kernel's own.
    pub fn extra_sgprs(&self, vcc: bool, flat_scratch: bool, xnack: bool) -> i64 {
        match self.major() {
            ..8 if flat_scratch => 4,
            8 | 9 if flat_scratch || self.has_architected_scratch() => 6,
            8 | 9 if xnack => 4,
            _ => 2 * i64::from(vcc),
        }
    }

    /// How many SGPRs a kernel can have for itself, if the special ones take `extra`.
    pub fn sgpr_limit(&self, extra: i64) -> i64 {
        match self.major() {
            10.. => 106,
            _ if self.has_fixed_sgpr_count() => FIXED_SGPR_COUNT - extra,
            8.. => 102,
            _ => 104 - extra,
        }
    }

    pub fn set_triple(&mut self, triple: &str) -> Result<(), Error> {
        let mut parts = triple.split('-');
        if parts.next() != Some("amdgcn") {
            return Err(Error::new(format!("`{triple}` is no `amdgcn` triple")));
        }
        let runtime = |part| match part {
            "amdhsa" => Some(Runtime::Hsa),
            "amdpal" => Some(Runtime::Pal),
            "mesa3d" => Some(Runtime::Mesa),
            _ => None,
        };
        self.runtime = parts.find_map(runtime).unwrap_or(Runtime::None);
        Ok(())
    }

    /// Takes a feature that changes no instruction, and tells whether it is one.
    pub fn set_feature(&mut self, name: &str, on: bool) -> Result<bool, Error> {
        let setting = match name {
            "xnack" => &mut self.xnack,
            "sramecc" => &mut self.sramecc,
            "cumode" | "tgsplit" => {
                *(if name == "cumode" { &mut self.cu_mode } else { &mut self.tg_split }) = on;
                return Ok(true);
            }
            _ => return Ok(false),
        };
        match (*setting, on) {
            (Setting::Unsupported, false) => {}
            (Setting::Unsupported, true) => {
                return Err(Error::new(format!("{} has no `{name}`", self.processor.name())));
            }
            (Setting::On, false) | (Setting::Off, true) => {
                return Err(Error::new(format!("`{name}` has already been set the other way")));
            }
            _ => *setting = if on { Setting::On } else { Setting::Off },
        }
        Ok(true)
    }

    /// Takes what an id such as `amdgcn-amd-amdhsa--gfx90a:xnack-` adds to the options, and checks the rest.
    pub fn adopt_target_id(&mut self, id: &str) -> Result<(), Error> {
        let Some(start) = id.find("-gfx") else {
            return Err(Error::new("expected a target such as `amdgcn-amd-amdhsa--gfx900`"));
        };
        let mut parts = id[start + 1..].split(':');
        let processor = parts.next().unwrap_or_default();
        let own = self.processor.name();
        let named = Gfx::from_name(processor).filter(|named| named.name() == processor);
        let first_of_family = named.and_then(|named| Target::from(named).fact::<Generic>()).map(|generic| generic.0);
        self.family = named.filter(|_| first_of_family.is_some());
        if processor != own && first_of_family != Gfx::from_name(own) {
            self.family = None;
            let error = Error::new(format!("the source is for {processor}, but it is being assembled for {own}"));
            return Err(error.help(format!("pass `--mcpu={processor}`")));
        }
        self.set_triple(&id[..start])?;
        for feature in parts {
            let sign = feature
                .strip_suffix('+')
                .map(|name| (name, true))
                .or(feature.strip_suffix('-').map(|name| (name, false)));
            let Some((name @ ("xnack" | "sramecc"), on)) = sign else {
                return Err(Error::new(format!("`{feature}` is not `xnack` or `sramecc` with `+` or `-` after it")));
            };
            self.set_feature(name, on)?;
        }
        Ok(())
    }

    pub fn elf_header(&self) -> ElfHeader {
        const GENERIC_VERSION: u32 = 1 << 24;
        let mut header = ElfHeader::default();
        let machine = match self.family {
            Some(family) => u32::from(Id::of(&Target::from(family)).0) | GENERIC_VERSION,
            None => Id::of(&self.processor).0.into(),
        };
        let features = match self.runtime {
            Runtime::Hsa => (self.xnack as u32) << 8 | (self.sramecc as u32) << 10,
            _ => u32::from(self.xnack.may_be_on()) << 8 | u32::from(self.sramecc.may_be_on()) << 9,
        };
        header.machine = abi::EM_AMDGPU;
        header.explicit_addends = self.runtime == Runtime::Hsa;
        header.flags = features | machine;
        (header.os_abi, header.abi_version) = match self.runtime {
            Runtime::Hsa => (abi::OsAbi(64), self.code_object_version - 2),
            Runtime::Pal => (abi::OsAbi(65), 0),
            Runtime::Mesa => (abi::OsAbi(66), 0),
            Runtime::None => (abi::ELFOSABI_NONE, 0),
        };
        header
    }
}

impl Gfx {
    /// The generic processor whose code this one runs too.
    ///
    /// ```
    /// use isa_amdgpu::Gfx;
    ///
    /// assert_eq!(Gfx::Gfx1151.family(), Some(Gfx::Gfx11Generic));
    /// assert_eq!(Gfx::Gfx90a.family(), None);
    /// ```
    pub fn family(self) -> Option<Gfx> {
        // RDNA 3.5 only adds to RDNA 3. No generic processor stands for the first two kinds of CDNA.
        let traits = |target: Target| {
            let revision = Some(target.revision()).filter(|_| target.generation() != 11);
            (target.generation(), revision, target.has(Feature::Cdna), target.has(Feature::Cdna3))
        };
        let mut generic = Self::ALL.iter().copied().filter(|&it| it != self && Target::from(it).has(Feature::Generic));
        generic.find(|&it| traits(it.into()) == traits(self.into()))
    }
}
