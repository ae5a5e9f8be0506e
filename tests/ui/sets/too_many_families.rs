use toy::*;

/// Makes a module for each name, with a set of sixteen families.
macro_rules! sets {
    ($($name:ident)*) => {$(
        sets!(@one $name: A "{}.a" B "{}.b" C "{}.c" D "{}.d" E "{}.e" F "{}.f" G "{}.g" H "{}.h"
            I "{}.i" J "{}.j" K "{}.k" L "{}.l" M "{}.m" N "{}.n" O "{}.o" P "{}.p");
    )*};
    (@one $name:ident: $($family:ident $mnemonic:tt)*) => {
        mod $name {
            use toy::*;
            $(#[isa(Toy)] pub(crate) enum $family { #[pseudo] #[mnemonic($mnemonic)] $name })*
            #[isa_set(Toy)]
            pub(crate) enum Set { $($family($family)),* }
        }
    };
}

sets!(a b c d e f g h i j k l m n o p q);

#[isa_set(Toy)]
enum All {
    A(a::Set), B(b::Set), C(c::Set), D(d::Set), E(e::Set), F(f::Set), G(g::Set), H(h::Set), I(i::Set),
    J(j::Set), K(k::Set), L(l::Set), M(m::Set), N(n::Set), O(o::Set), P(p::Set), Q(q::Set),
}

fn main() {}
