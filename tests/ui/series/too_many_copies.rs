use toy::*;

#[isa(Toy)]
#[each(n: A, B, C, D, E, F, G, H)]
pub enum Ops {
    #[each(n)] #[each(n)] #[each(n)] #[each(n)] #[each(n)] #[pseudo]
    Many,
    #[pseudo]
    One,
}

fn main() {}
