use toy::*;

#[forms(Toy)]
pub enum Mine {
    #[form(of(rrr))]
    Short(Clamp),
}

fn main() {}
