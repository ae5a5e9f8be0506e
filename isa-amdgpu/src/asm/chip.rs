//! What a code object says of its processor and its runtime.

use isa_asm::{ElfHeader, Error, abi};

/// Each processor's number in `e_flags`.
#[rustfmt::skip]
const MACHINES: &[(&str, u32)] = &[
    ("gfx600", 0x20), ("gfx601", 0x21), ("gfx602", 0x3a),
    ("gfx700", 0x22), ("gfx701", 0x23), ("gfx702", 0x24), ("gfx703", 0x25), ("gfx704", 0x26), ("gfx705", 0x3b),
    ("gfx801", 0x28), ("gfx802", 0x29), ("gfx803", 0x2a), ("gfx805", 0x3c), ("gfx810", 0x2b),
    ("gfx900", 0x2c), ("gfx902", 0x2d), ("gfx904", 0x2e), ("gfx906", 0x2f), ("gfx908", 0x30), ("gfx909", 0x31),
    ("gfx90a", 0x3f), ("gfx90c", 0x32), ("gfx942", 0x4c), ("gfx950", 0x4f),
    ("gfx1010", 0x33), ("gfx1011", 0x34), ("gfx1012", 0x35), ("gfx1013", 0x42),
    ("gfx1030", 0x36), ("gfx1031", 0x37), ("gfx1032", 0x38), ("gfx1033", 0x39), ("gfx1034", 0x3e), ("gfx1035", 0x3d),
    ("gfx1036", 0x45),
    ("gfx1100", 0x41), ("gfx1101", 0x46), ("gfx1102", 0x47), ("gfx1103", 0x44),
    ("gfx1150", 0x43), ("gfx1151", 0x4a), ("gfx1152", 0x55), ("gfx1153", 0x58),
    ("gfx1200", 0x48), ("gfx1201", 0x4e),
];

/// A name for code that runs on a whole family, its number, the processor whose instructions it has, and the digits
/// of its version.
const GENERIC_MACHINES: &[(&str, u32, &str, u16)] = &[
    ("gfx9-generic", 0x51, "gfx900", 0x900),
    ("gfx9-4-generic", 0x5f, "gfx942", 0x940),
    ("gfx10-1-generic", 0x52, "gfx1010", 0x1010),
    ("gfx10-3-generic", 0x53, "gfx1030", 0x1030),
    ("gfx11-generic", 0x54, "gfx1100", 0x1103),
    ("gfx12-generic", 0x59, "gfx1200", 0x1200),
];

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
    name: &'static str,
    /// The number of the family, if the code is for all of it.
    generic: Option<u32>,
    /// The major and minor version, and the stepping.
    pub version: (u8, u8, u8),
    pub runtime: Runtime,
    pub code_object_version: u8,
    pub xnack: Setting,
    pub sramecc: Setting,
    pub wave32: bool,
    pub cu_mode: bool,
    pub tg_split: bool,
}

impl Chip {
    pub fn new(name: &'static str, wave32: bool) -> Self {
        let family = GENERIC_MACHINES.iter().find(|row| row.0 == name);
        let digits = family.map_or(u16::from_str_radix(name.trim_start_matches("gfx"), 16).unwrap_or(0), |row| row.3);
        let version =
            ((digits >> 12) as u8 * 10 + (digits >> 8 & 15) as u8, (digits >> 4 & 15) as u8, (digits & 15) as u8);
        let any_if = |supported| if supported { Setting::Any } else { Setting::Unsupported };
        Self {
            name,
            generic: family.map(|row| row.1),
            version,
            runtime: Runtime::Hsa,
            code_object_version: 6,
            xnack: any_if(matches!(version, (8, 0, 1) | (8, 1, _) | (9, ..) | (10, 1, _))),
            sramecc: any_if(matches!(version, (9, 0, 6 | 8 | 10) | (9, 4.., _))),
            wave32,
            cu_mode: false,
            tg_split: false,
        }
    }

    /// The name of the generic target, if the code is for one.
    pub fn family(&self) -> Option<&'static str> {
        GENERIC_MACHINES.iter().find(|row| Some(row.1) == self.generic).map(|row| row.0)
    }

    pub fn major(&self) -> u8 {
        self.version.0
    }

    /// Whether accumulation registers share one file with the VGPRs.
    pub fn has_unified_vgprs(&self) -> bool {
        matches!(self.version, (9, 0, 10) | (9, 4.., _))
    }

    /// Whether the hardware sets up flat scratch by itself.
    pub fn has_architected_scratch(&self) -> bool {
        matches!(self.version, (9, 4.., _) | (11.., ..))
    }

    /// Whether every wave must ask for one fixed number of SGPRs.
    pub fn has_fixed_sgpr_count(&self) -> bool {
        matches!(self.version, (8, 0, 2 | 5))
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
            (Setting::Unsupported, true) => return Err(Error::new(format!("{} has no `{name}`", self.name))),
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
        let family = GENERIC_MACHINES.iter().find(|row| row.0 == processor && [row.0, row.2].contains(&self.name));
        self.generic = family.map(|row| row.1);
        if processor != self.name && self.generic.is_none() {
            let error =
                Error::new(format!("the source is for {processor}, but it is being assembled for {}", self.name));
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
        let own = MACHINES.iter().find(|row| row.0 == self.name).map_or(0, |row| row.1);
        let features = match self.runtime {
            Runtime::Hsa => (self.xnack as u32) << 8 | (self.sramecc as u32) << 10,
            _ => u32::from(self.xnack.may_be_on()) << 8 | u32::from(self.sramecc.may_be_on()) << 9,
        };
        (header.machine, header.explicit_addends) = (abi::EM_AMDGPU, self.runtime == Runtime::Hsa);
        header.flags = features | self.generic.map_or(own, |family| family | GENERIC_VERSION);
        (header.os_abi, header.abi_version) = match self.runtime {
            Runtime::Hsa => (abi::OsAbi(64), self.code_object_version - 2),
            Runtime::Pal => (abi::OsAbi(65), 0),
            Runtime::Mesa => (abi::OsAbi(66), 0),
            Runtime::None => (abi::ELFOSABI_NONE, 0),
        };
        header
    }
}
