use toy::*;

#[forms(Toy)]
pub enum Mine {
    #[form(of(rrr), suffix = short)]
    Short,
}

fn main() {}
