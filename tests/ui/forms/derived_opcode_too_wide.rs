use toy::*;

#[forms(Toy)]
pub enum Mine {
    #[form(of(rrr), to(long), op = op + 0x100, rev = "2")]
    Long,
}

#[isa(Toy)]
pub enum Ops {
    #[rrr(op = 1)]
    Add { rd: Reg, ra: Reg, rb: Reg, #[forms] form: Mine },
}

fn main() {}
