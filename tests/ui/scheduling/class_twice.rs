use toy::subtargets;

#[subtargets(key = rev)]
#[model(Alu(Simple = 1), Port(Simple = 2))]
pub enum Cpu {
    #[target("1")]
    One,
}

fn main() {}
