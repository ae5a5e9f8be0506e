use toy::*;

#[forms(Toy)]
pub enum Mine {
    Short,
}

fn main() {}
