use toy::subtargets;

#[subtargets(key = rev)]
#[model(Alu(Simple = 70000))]
pub enum Cpu {
    #[target("1")]
    One,
}

fn main() {}
