//! Floating-point formats of up to 32 bits, each of whose values an `f64` holds exactly.

/// Which way an inexact result goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounding {
    Nearest,
    Up,
    Down,
    TowardZero,
    /// Away from zero if the dropped fraction and this one, of 32 bits, add up to one.
    Random(u32),
}

/// The bit patterns that are no numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Specials {
    /// The greatest exponent holds the infinities and the NaNs.
    Ieee,
    /// The greatest magnitude is NaN.
    OneNan,
    /// What would be negative zero is NaN.
    NanForNegativeZero,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    exponent_bits: u32,
    pub fraction_bits: u32,
    pub bias: i32,
    specials: Specials,
    is_signed: bool,
    /// Whether MODE can flush its denormals.
    pub obeys_mode: bool,
}

const fn format(exponent_bits: u32, fraction_bits: u32, specials: Specials) -> Format {
    let bias = (1 << (exponent_bits - 1)) - !matches!(specials, Specials::NanForNegativeZero) as i32;
    Format { exponent_bits, fraction_bits, bias, specials, is_signed: true, obeys_mode: false }
}

/// Two to a power between -1022 and 1023.
#[inline(always)]
pub fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

impl Format {
    /// Only its masks and `decode` serve; a double is not rounded from an `f64`.
    pub const F64: Format = Format { obeys_mode: true, ..format(11, 52, Specials::Ieee) };
    pub const F32: Format = Format { obeys_mode: true, ..format(8, 23, Specials::Ieee) };
    pub const F16: Format = Format { obeys_mode: true, ..format(5, 10, Specials::Ieee) };
    pub const BF16: Format = format(8, 7, Specials::Ieee);
    pub const FP8: Format = format(4, 3, Specials::OneNan);
    pub const BF8: Format = format(5, 2, Specials::Ieee);
    pub const FP8_FNUZ: Format = format(4, 3, Specials::NanForNegativeZero);
    pub const BF8_FNUZ: Format = format(5, 2, Specials::NanForNegativeZero);
    pub const E5M3: Format = Format { is_signed: false, ..format(5, 3, Specials::OneNan) };
    pub const FP6: Format = format(2, 3, Specials::None);
    pub const BF6: Format = format(3, 2, Specials::None);
    pub const FP4: Format = format(2, 1, Specials::None);

    #[inline(always)]
    pub const fn width(&self) -> u32 {
        self.is_signed as u32 + self.exponent_bits + self.fraction_bits
    }

    #[inline(always)]
    pub const fn sign_bit(&self) -> u64 {
        (self.is_signed as u64) << (self.exponent_bits + self.fraction_bits)
    }

    #[inline(always)]
    pub const fn magnitude_mask(&self) -> u64 {
        (1 << (self.exponent_bits + self.fraction_bits)) - 1
    }

    /// All bits of the exponent, which in IEEE's formats is also infinity.
    #[inline(always)]
    pub const fn exponent_mask(&self) -> u64 {
        self.magnitude_mask() >> self.fraction_bits << self.fraction_bits
    }

    #[inline(always)]
    pub const fn quiet_bit(&self) -> u64 {
        1 << (self.fraction_bits - 1)
    }

    /// The bits of the greatest finite value.
    pub const fn greatest(&self) -> u64 {
        match self.specials {
            Specials::Ieee => self.exponent_mask() - 1,
            Specials::OneNan => self.magnitude_mask() - 1,
            Specials::NanForNegativeZero | Specials::None => self.magnitude_mask(),
        }
    }

    /// A denormal becomes the zero of its sign.
    #[inline(always)]
    pub fn flush(&self, bits: u64) -> u64 {
        if bits & self.exponent_mask() == 0 { bits & self.sign_bit() } else { bits }
    }

    pub fn decode(&self, bits: u64) -> f64 {
        if self.width() == 64 {
            return f64::from_bits(bits);
        }
        let magnitude = bits & self.magnitude_mask();
        let is_negative = bits & self.sign_bit() != 0;
        let fraction = magnitude & !self.exponent_mask();
        let exponent = (magnitude >> self.fraction_bits) as i32;
        let unit = |exponent: i32| power_of_two(exponent - self.bias - self.fraction_bits as i32);
        let value = match self.specials {
            Specials::Ieee if magnitude > self.greatest() => {
                f64::from_bits(f64::INFINITY.to_bits() | fraction << (52 - self.fraction_bits))
            }
            Specials::OneNan if magnitude > self.greatest() => f64::NAN,
            Specials::NanForNegativeZero if is_negative && magnitude == 0 => f64::NAN,
            _ if exponent == 0 => fraction as f64 * unit(1),
            _ => (fraction | 1 << self.fraction_bits) as f64 * unit(exponent),
        };
        if is_negative { -value } else { value }
    }

    /// With `saturates`, an overflow gives the greatest finite value. So does an infinity, in 8 bits or fewer.
    pub fn encode(&self, value: f64, rounding: Rounding, saturates: bool) -> u64 {
        if self.width() == 64 {
            return value.to_bits();
        }
        let is_negative = value.is_sign_negative();
        let sign = if is_negative { self.sign_bit() } else { 0 };
        if value.is_nan() {
            return self.nan(sign, value.to_bits());
        }
        let exponent = ((value.to_bits() >> 52 & 0x7ff) as i32 - 1023).clamp(1 - self.bias, self.bias + 2);
        let units = value.abs() * power_of_two(self.fraction_bits as i32 - exponent);
        let shrinks = matches!(
            (rounding, is_negative),
            (Rounding::TowardZero, _) | (Rounding::Up, true) | (Rounding::Down, false)
        );
        let whole = match rounding {
            Rounding::Nearest => units.round_ties_even(),
            Rounding::Random(bits) => (units + f64::from(bits) * power_of_two(-32)).floor(),
            _ if shrinks => units.floor(),
            _ => units.ceil(),
        };
        // The leading one of a normal value adds the last one to the exponent.
        let magnitude = (((exponent + self.bias - 1) as u64) << self.fraction_bits).saturating_add(whole as u64);
        let stays_infinite = value.is_infinite() && self.width() > 8;
        match self.specials {
            Specials::NanForNegativeZero if magnitude == 0 => 0,
            _ if magnitude <= self.greatest() => sign | magnitude,
            _ if (saturates || shrinks) && !stays_infinite => sign | self.greatest(),
            Specials::Ieee => sign | self.exponent_mask(),
            _ => self.nan(sign, 0),
        }
    }

    /// A quiet NaN with as much of a double's payload as fits. A format without NaNs gives its greatest value.
    fn nan(&self, sign: u64, double: u64) -> u64 {
        let payload = (double & !Format::F64.exponent_mask()) << 1 >> (53 - self.fraction_bits);
        match self.specials {
            Specials::Ieee => sign | self.exponent_mask() | self.quiet_bit() | payload,
            Specials::OneNan | Specials::None => sign | self.magnitude_mask(),
            Specials::NanForNegativeZero => self.sign_bit(),
        }
    }
}
