use toy::*;

#[forms(Toy)]
pub enum Mine {
    #[form(of(rrr))]
    Short,
    #[form(like = Short, except(long))]
    Other,
    #[form(of(rrr), except(rrr))]
    Alone,
}

fn main() {}
