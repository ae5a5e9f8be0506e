use toy::*;

#[forms(Toy)]
pub enum Mine {
    #[form(of(rrr), group = "small")]
    Short,
}

fn main() {}
