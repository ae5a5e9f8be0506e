use toy::*;

#[features]
pub enum Extras {
    #[cfg(test)]
    Debugging,
}

fn main() {}
