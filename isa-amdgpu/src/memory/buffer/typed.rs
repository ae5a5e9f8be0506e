//! Typed accesses to buffers, in the [`mtbuf`] format: the instruction says how an element is stored.

use super::shapes::*;
use crate::define::*;

/// An access to a buffer that converts elements as the instruction says.
#[isa(Gfx)]
#[only(gfx = "..=12.0")]
#[fact(Request::Memory)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Mtbuf {
    // Loads
    #[group(flags(MayLoad), outputs(vdata))]

    /// Loads one component of an element.
    #[mtbuf(op = 0)]
    TbufferLoadFormatX(TypedAccess<B32, Reading>),
    /// Loads two components of an element.
    #[mtbuf(op = 1)]
    TbufferLoadFormatXy(TypedAccess<B64, Reading>),
    /// Loads three components of an element.
    #[mtbuf(op = 2)]
    TbufferLoadFormatXyz(TypedAccess<B96, Reading>),
    /// Loads four components of an element.
    #[mtbuf(op = 3)]
    TbufferLoadFormatXyzw(TypedAccess<B128, Reading>),
    /// Loads one component of an element, with 16 bits for each in the registers.
    #[mtbuf(op = 8, gfx = "8..")] #[rename("tbuffer_load_d16_format_x", gfx = "11..")]
    TbufferLoadFormatD16X(TypedAccess<Halves<B32>, Reading>),
    /// Loads two components of an element, with 16 bits for each in the registers.
    #[mtbuf(op = 9, gfx = "8..")] #[rename("tbuffer_load_d16_format_xy", gfx = "11..")]
    TbufferLoadFormatD16Xy(TypedAccess<Halves<B64>, Reading>),
    /// Loads three components of an element, with 16 bits for each in the registers.
    #[mtbuf(op = 10, gfx = "8..")] #[rename("tbuffer_load_d16_format_xyz", gfx = "11..")]
    TbufferLoadFormatD16Xyz(TypedAccess<Halves<B96>, Reading>),
    /// Loads four components of an element, with 16 bits for each in the registers.
    #[mtbuf(op = 11, gfx = "8..")] #[rename("tbuffer_load_d16_format_xyzw", gfx = "11..")]
    TbufferLoadFormatD16Xyzw(TypedAccess<Halves<B128>, Reading>),

    // Stores
    #[group(flags(MayStore))]

    /// Stores one component of an element.
    #[mtbuf(op = 4)]
    TbufferStoreFormatX(TypedAccess<B32, Writing>),
    /// Stores two components of an element.
    #[mtbuf(op = 5)]
    TbufferStoreFormatXy(TypedAccess<B64, Writing>),
    /// Stores three components of an element.
    #[mtbuf(op = 6)]
    TbufferStoreFormatXyz(TypedAccess<B96, Writing>),
    /// Stores four components of an element.
    #[mtbuf(op = 7)]
    TbufferStoreFormatXyzw(TypedAccess<B128, Writing>),
    /// Stores one component of an element, with 16 bits for each in the registers.
    #[mtbuf(op = 12, gfx = "8..")] #[rename("tbuffer_store_d16_format_x", gfx = "11..")]
    TbufferStoreFormatD16X(TypedAccess<Halves<B32>, Writing>),
    /// Stores two components of an element, with 16 bits for each in the registers.
    #[mtbuf(op = 13, gfx = "8..")] #[rename("tbuffer_store_d16_format_xy", gfx = "11..")]
    TbufferStoreFormatD16Xy(TypedAccess<Halves<B64>, Writing>),
    /// Stores three components of an element, with 16 bits for each in the registers.
    #[mtbuf(op = 14, gfx = "8..")] #[rename("tbuffer_store_d16_format_xyz", gfx = "11..")]
    TbufferStoreFormatD16Xyz(TypedAccess<Halves<B96>, Writing>),
    /// Stores four components of an element, with 16 bits for each in the registers.
    #[mtbuf(op = 15, gfx = "8..")] #[rename("tbuffer_store_d16_format_xyzw", gfx = "11..")]
    TbufferStoreFormatD16Xyzw(TypedAccess<Halves<B128>, Writing>),
}
