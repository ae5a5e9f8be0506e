use toy::*;

#[forms(Toy)]
pub enum Mine {
    #[form(to(long))]
    Long,
}

fn main() {}
