//! Words that an operation is always written with. They tell it from another of the same mnemonic.

use isa_core::{Cause, Info, Operand, Parser, Site, Style, Text};

macro_rules! words {
    ($($name:ident = $word:literal;)*) => {$(
        #[doc = concat!("The word `", $word, "`, for a `#[text]` field.")]
        #[derive(Clone, Copy, Debug)]
        pub struct $name;

        impl Operand for $name {
            const INFO: Info = Info::new($word, 0).style(Style::Required).text_only();

            fn from_raw(_: u64) -> Self {
                $name
            }

            fn to_raw(self) -> u64 {
                0
            }

            fn print(self, out: &mut Text, _: Site<'_>) {
                out.push($word);
            }

            fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
                input.eat_word($word).then_some($name).ok_or(Cause::Expected($word))
            }
        }
    )*};
}

words! {
    GdsWord = "gds";
    LdsWord = "lds";
    DoneWord = "done";
    RowWord = "row_en";
}
