use toy::*;

#[forms(Toy)]
pub enum Mine {
    #[form(of(rrr), group = 3)]
    Short,
}

fn main() {}
