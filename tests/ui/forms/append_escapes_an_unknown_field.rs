use toy::*;

#[format(Toy)]
#[layout(bits = "_:28 rb:4", escape = "rc = 1111")]
pub struct extension {}

#[forms(Toy)]
pub enum Mine {
    #[form(of(rrr), append = extension)]
    Extended,
}

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    Add { rd: Reg, ra: Reg, rb: Reg, #[forms] form: Mine },
}

fn main() {}
