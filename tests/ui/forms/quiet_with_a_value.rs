use toy::*;

#[forms(Toy)]
pub enum Mine {
    #[form(of(rrr), quiet = 3)]
    Short,
}

fn main() {}
