//! What statements call where one line is not enough.

mod conversions;
mod division;
mod floats;
mod integers;

pub use conversions::*;
pub use division::*;
pub use floats::*;
pub use integers::*;
