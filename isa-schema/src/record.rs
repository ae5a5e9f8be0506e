//! Declares a record of little-endian numbers.

/// Declares `$name` for writing a record, and `$view` for reading one in place.
macro_rules! record {
    ($(#[$doc:meta])* $name:ident, $view:ident { $($(#[$field_doc:meta])* $field:ident: $ty:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $name {
            $($(#[$field_doc])* pub $field: $ty,)*
        }

        #[doc = concat!("A [`", stringify!($name), "`] in a table.")]
        #[derive(Clone, Copy)]
        pub struct $view(pub &'static [u8; $name::SIZE]);

        const _: () = {
            #[repr(C)]
            struct Packed {
                $($field: [u8; size_of::<$ty>()],)*
            }

            impl $name {
                /// Bytes in one record.
                pub const SIZE: usize = size_of::<Packed>();

                /// The record as a table holds it.
                pub const fn to_bytes(self) -> [u8; Self::SIZE] {
                    let mut bytes = [0; Self::SIZE];
                    $(
                        let (_, rest) = bytes.split_at_mut(core::mem::offset_of!(Packed, $field));
                        rest.split_at_mut(size_of::<$ty>()).0.copy_from_slice(&self.$field.to_le_bytes());
                    )*
                    bytes
                }
            }

            impl $view {
                $(
                    $(#[$field_doc])*
                    #[inline(always)]
                    pub const fn $field(self) -> $ty {
                        const AT: usize = core::mem::offset_of!(Packed, $field);
                        $crate::record::read!($ty, self.0, AT)
                    }
                )*
            }
        };
    };
}

/// Reads a number. Short ones are indexed, which takes the compiler's interpreter far fewer steps than slicing.
macro_rules! read {
    (u8, $bytes:expr, $at:expr) => {
        $bytes[$at]
    };
    (u16, $bytes:expr, $at:expr) => {
        $bytes[$at] as u16 | ($bytes[$at + 1] as u16) << 8
    };
    (u32, $bytes:expr, $at:expr) => {
        u32::from_le_bytes([$bytes[$at], $bytes[$at + 1], $bytes[$at + 2], $bytes[$at + 3]])
    };
    ($ty:ident, $bytes:expr, $at:expr) => {
        match $bytes.split_at($at).1.first_chunk() {
            Some(bytes) => $ty::from_le_bytes(*bytes),
            None => unreachable!(),
        }
    };
}

/// Declares an enum that a record holds as a byte.
macro_rules! coded {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u8)]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)*
        }

        impl $name {
            /// The one that a table holds as this number.
            pub fn from_code(code: u8) -> Option<Self> {
                [$(Self::$variant),*].get(usize::from(code)).copied()
            }
        }
    };
}

pub(crate) use {coded, read, record};

#[cfg(test)]
mod tests {
    record! {
        /// One field of each way to read.
        Sample, SampleView {
            /// A byte.
            small: u8,
            /// Two bytes.
            short: u16,
            /// Eight bytes.
            long: u64,
        }
    }

    #[test]
    fn fields_follow_one_another_with_no_padding() {
        static BYTES: [u8; 11] = Sample { small: 1, short: 0x0302, long: 0x0b0a_0908_0706_0504 }.to_bytes();
        assert_eq!(BYTES, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
        let view = SampleView(&BYTES);
        assert_eq!((view.small(), view.short(), view.long()), (1, 0x0302, 0x0b0a_0908_0706_0504));
    }
}
