use toy::*;

#[format(Toy, bits = "_:128", escape = "rb = 1111")]
pub struct more {}

#[forms(Toy)]
pub enum Mine {
    #[form(of(rrr), append = more)]
    Longer,
}

fn main() {}
