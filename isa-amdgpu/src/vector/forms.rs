//! The ways to encode one vector operation.

use isa_core::forms;

use super::formats::*;
use super::lanes::{Dpp, Sdwa};
use super::operands::*;
use crate::Gfx;

/// How a vector operation is encoded, with the modifiers that only this encoding has.
///
/// An operation declares its shortest encoding, and the others follow. A modifier that the operation or the
/// processor lacks must keep its default.
#[forms(Gfx)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Form {
    /// One word, and perhaps a literal. The second source is a vector register.
    #[form(of(vop1, vop2, vopc, vop1_swap), suffix = "_e32", quiet)]
    #[without(bound_ctrl, fi)] // The swaps of rows have these only in two words.
    E32,
    /// Two words, with sources of any kind.
    #[form(of(vop3, vop3b, vop3_table), suffix = "_e64", quiet)]
    #[form(of(vopc), to(vop3))]
    #[form(of(vop2), to(vop3, vop3b), op = op + 256)]
    #[form(of(vop1), to(vop3), op = op + 384, gfx = "6,7,10..")]
    #[form(of(vop1), to(vop3), op = op + 320, gfx = "8,9")]
    #[form(of(vop1_swap), to(vop3_swap), op = op + 384)]
    E64 { #[text] op_sel: OpSel, clamp: Clamp, omod: Omod },
    /// Operates on a byte or a word of each register.
    #[form(of(vop1, vop2), append = sdwa, suffix = "_sdwa", gfx = "8..=10")]
    #[form(of(vopc), append = sdwa_compare, gfx = "8..=10")]
    Sdwa {
        clamp: Clamp, omod: Omod, dst_sel: Select, dst_unused: Unused, src0_sel: Select, src1_sel: Select,
    },
    /// Reads the first source from another lane, in a fixed pattern.
    #[form(like = E32, append = dpp16, suffix = "_dpp", group = dpp, gfx = "8..")]
    Dpp { control: DppControl, row_mask: DppMask, bank_mask: DppMask, bound_ctrl: BoundCtrl, fi: FetchInactive },
    /// Reads the first source from any lane of a group of eight.
    #[form(like = E32, append = dpp8, suffix = "_dpp", group = dpp, gfx = "10..")]
    Dpp8 { lanes: Dpp8Lanes, fi: FetchInactive },
    /// Both [`E64`](Self::E64) and [`Dpp`](Self::Dpp).
    #[form(like = E64, append = dpp16, suffix = "_e64_dpp", group = dpp, gfx = "11..")]
    E64Dpp {
        #[text] op_sel: OpSel, clamp: Clamp, omod: Omod,
        control: DppControl, row_mask: DppMask, bank_mask: DppMask, bound_ctrl: BoundCtrl, fi: FetchInactive,
    },
    /// Both [`E64`](Self::E64) and [`Dpp8`](Self::Dpp8).
    // The swaps of rows have their own `fi`.
    #[form(like = E64, except(vop3_swap), append = dpp8, suffix = "_e64_dpp", group = dpp, gfx = "11..")]
    E64Dpp8 { #[text] op_sel: OpSel, clamp: Clamp, omod: Omod, lanes: Dpp8Lanes, fi: FetchInactive },
}

impl Form {
    /// [`E64`](Self::E64) without modifiers.
    pub const PLAIN_E64: Form = Form::E64 { clamp: Clamp(false), omod: Omod::None };

    /// Whether the result is clamped.
    pub fn clamp(self) -> bool {
        self.output_modifiers().0.0
    }

    /// How the result is scaled.
    pub fn omod(self) -> Omod {
        self.output_modifiers().1
    }

    fn output_modifiers(self) -> (Clamp, Omod) {
        match self {
            Form::E32 | Form::Dpp { .. } | Form::Dpp8 { .. } => (Clamp(false), Omod::None),
            Form::E64 { clamp, omod }
            | Form::Sdwa { clamp, omod, .. }
            | Form::E64Dpp { clamp, omod, .. }
            | Form::E64Dpp8 { clamp, omod, .. } => (clamp, omod),
        }
    }

    /// Its controls, if it has any kind of DPP.
    pub fn dpp(self) -> Option<Dpp> {
        match self {
            Form::E32 | Form::E64 { .. } | Form::Sdwa { .. } => None,
            Form::Dpp { control, row_mask, bank_mask, bound_ctrl, fi }
            | Form::E64Dpp { control, row_mask, bank_mask, bound_ctrl, fi, .. } => {
                Some(Dpp::fixed(control, [row_mask, bank_mask], bound_ctrl, fi))
            }
            Form::Dpp8 { lanes, fi } | Form::E64Dpp8 { lanes, fi, .. } => Some(Dpp::within_eight(lanes, fi)),
        }
    }

    /// Its selections, if it is SDWA.
    pub fn sdwa(self) -> Option<Sdwa> {
        let Form::Sdwa { dst_sel, dst_unused, src0_sel, src1_sel, .. } = self else { return None };
        Some(Sdwa { dst_sel, dst_unused, src0_sel, src1_sel })
    }
}

/// How an operation on packed or mixed precisions is encoded.
#[forms(Gfx)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum PackedForm {
    /// Two words, and perhaps a literal.
    #[form(of(vop3p), suffix = "_e64", quiet)]
    E64,
    /// Reads the first source from another lane, in a fixed pattern.
    #[form(like = E64, append = dpp16, suffix = "_e64_dpp", gfx = "11..", group = dpp)]
    E64Dpp { control: DppControl, row_mask: DppMask, bank_mask: DppMask, bound_ctrl: BoundCtrl, fi: FetchInactive },
    /// Reads the first source from any lane of a group of eight.
    #[form(like = E64, append = dpp8, suffix = "_e64_dpp", gfx = "11..", group = dpp)]
    E64Dpp8 { lanes: Dpp8Lanes, fi: FetchInactive },
}

impl PackedForm {
    /// Its controls, if it has any kind of DPP. A packed operation has `clamp` among its own fields, and no `omod`.
    pub fn dpp(self) -> Option<Dpp> {
        match self {
            PackedForm::E64 => None,
            PackedForm::E64Dpp { control, row_mask, bank_mask, bound_ctrl, fi } => {
                Some(Dpp::fixed(control, [row_mask, bank_mask], bound_ctrl, fi))
            }
            PackedForm::E64Dpp8 { lanes, fi } => Some(Dpp::within_eight(lanes, fi)),
        }
    }
}

/// How a conversion between a half and one byte of a word is encoded. It has `source_byte` if it reads the byte, and
/// `byte_sel` if it writes it.
#[forms(Gfx)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum ByteForm {
    /// One word, and perhaps a literal.
    #[form(of(vop1), suffix = "_e32", quiet)]
    E32,
    /// Two words, with a choice of byte.
    #[form(of(vop3), suffix = "_e64", quiet)]
    #[form(of(vop1), to(vop3), op = op + 384)]
    E64 { #[text] op_sel: OpSel, source_byte: SourceByte, byte_sel: Setting },
    /// Reads the first source from another lane, in a fixed pattern.
    #[form(like = E32, append = dpp16, suffix = "_dpp", group = dpp)]
    Dpp { control: DppControl, row_mask: DppMask, bank_mask: DppMask, bound_ctrl: BoundCtrl, fi: FetchInactive },
    /// Reads the first source from any lane of a group of eight.
    #[form(like = E32, append = dpp8, suffix = "_dpp", group = dpp)]
    Dpp8 { lanes: Dpp8Lanes, fi: FetchInactive },
    /// Both [`E64`](Self::E64) and [`Dpp`](Self::Dpp).
    #[form(like = E64, append = dpp16, suffix = "_e64_dpp", group = dpp)]
    E64Dpp {
        #[text] op_sel: OpSel, source_byte: SourceByte, byte_sel: Setting,
        control: DppControl, row_mask: DppMask, bank_mask: DppMask, bound_ctrl: BoundCtrl, fi: FetchInactive,
    },
    /// Both [`E64`](Self::E64) and [`Dpp8`](Self::Dpp8).
    #[form(like = E64, append = dpp8, suffix = "_e64_dpp", group = dpp)]
    E64Dpp8 { #[text] op_sel: OpSel, source_byte: SourceByte, byte_sel: Setting, lanes: Dpp8Lanes, fi: FetchInactive },
}

impl ByteForm {
    /// Its controls, if it has any kind of DPP.
    pub fn dpp(self) -> Option<Dpp> {
        match self {
            ByteForm::E32 | ByteForm::E64 { .. } => None,
            ByteForm::Dpp { control, row_mask, bank_mask, bound_ctrl, fi }
            | ByteForm::E64Dpp { control, row_mask, bank_mask, bound_ctrl, fi, .. } => {
                Some(Dpp::fixed(control, [row_mask, bank_mask], bound_ctrl, fi))
            }
            ByteForm::Dpp8 { lanes, fi } | ByteForm::E64Dpp8 { lanes, fi, .. } => Some(Dpp::within_eight(lanes, fi)),
        }
    }
}

/// How a 32-bit interpolation is encoded.
#[forms(Gfx)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum InterpolationForm {
    /// One word.
    #[form(of(vintrp), suffix = "_e32", quiet)]
    E32,
    /// Two words, with modifiers.
    #[form(of(vintrp), to(vop3_interp), op = op + 0x270, suffix = "_e64", quiet, gfx = "8,9")]
    #[form(of(vintrp), to(vop3_interp), op = op + 0x200, gfx = "10")]
    E64 { clamp: Clamp, omod: Omod },
}

impl InterpolationForm {
    /// Whether the result is clamped.
    pub fn clamp(self) -> bool {
        matches!(self, InterpolationForm::E64 { clamp: Clamp(true), .. })
    }

    /// How the result is scaled.
    pub fn omod(self) -> Omod {
        match self {
            InterpolationForm::E32 => Omod::None,
            InterpolationForm::E64 { omod, .. } => omod,
        }
    }
}
