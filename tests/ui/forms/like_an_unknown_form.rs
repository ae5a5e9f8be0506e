use toy::*;

#[forms(Toy)]
pub enum Mine {
    #[form(of(rrr))]
    Short,
    #[form(like = Shrot)]
    Long,
}

fn main() {}
