use toy::*;

#[forms(Toy)]
pub enum Mine {
    #[form(of(Binary))]
    Short,
}

fn main() {}
