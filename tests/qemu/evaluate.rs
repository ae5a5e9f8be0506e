//! What a tree computes, in plain Rust. It shares only the tree's parser with the selector.

use isa_core::codegen::{Ir, Node, Tree, Type, Value};
use isa_msa::AnyRegister;

use crate::machine::State;

/// The bits of each lane, or `None` where any value is right.
pub type Lanes = Vec<Option<u64>>;

fn mask(bits: u32) -> u64 {
    u64::MAX >> (64 - bits)
}

pub fn split(all: u128, ty: Type) -> Lanes {
    let bits = ty.element().bits();
    (0..ty.lanes()).map(|lane| Some((all >> (lane * bits)) as u64 & mask(bits))).collect()
}

pub fn signed(value: u64, bits: u32) -> i128 {
    i128::from((value << (64 - bits)).cast_signed() >> (64 - bits))
}

pub fn float(value: u64, bits: u32) -> f64 {
    if bits == 32 { f32::from_bits(value as u32).into() } else { f64::from_bits(value) }
}

pub fn float_bits(value: f64, bits: u32) -> u64 {
    if bits == 32 { (value as f32).to_bits().into() } else { value.to_bits() }
}

impl State {
    pub fn read(&self, register: AnyRegister) -> u128 {
        match register {
            AnyRegister::Vector(vector) => self.vectors[usize::from(vector.0)],
            AnyRegister::Fpr(fpr) => self.vectors[usize::from(fpr.0)],
            AnyRegister::Gpr(gpr) => self.integers[usize::from(gpr.0) - 8].into(),
            _ => unreachable!(),
        }
    }
}

/// A value's type and lanes. `wanted` is the type of a leaf. Every address is that of the state's memory.
pub fn evaluate(tree: &Tree<AnyRegister>, value: Value, wanted: Type, state: &State) -> (Type, Lanes) {
    let (name, ty, count) = match tree.node(value) {
        Node::Register(register) => return (wanted, split(state.read(register), wanted)),
        Node::Integer(number) if !wanted.is_float() => return (wanted, split(number as u128, wanted)),
        Node::Integer(number) => return (wanted, vec![Some(float_bits(number as f64, wanted.bits()))]),
        Node::Float(number) => return (wanted, vec![Some(float_bits(number, wanted.bits()))]),
        Node::Operation { name, ty, operands, .. } => (name, ty.unwrap_or(wanted), operands),
        _ => unreachable!(),
    };
    let operand = |at, ty| evaluate(tree, tree.operand(value, at), ty, state);
    let index = |at| operand(at, Type::I32).1[0].unwrap() as usize % ty.lanes() as usize;
    let bits = ty.element().bits();
    let lanes = match name {
        "load" => split(state.memory, ty),
        "store" => operand(0, ty).1,
        "splat" => operand(0, ty.element()).1.repeat(ty.lanes() as usize),
        "extractelement" => return (ty.element(), vec![operand(0, ty).1[index(1)]]),
        "insertelement" => {
            let mut lanes = operand(0, ty).1;
            lanes[index(2)] = operand(1, ty.element()).1[0];
            lanes
        }
        "build_vector" => (0..count).flat_map(|at| operand(at, ty.element()).1).collect(),
        "shufflevector" => {
            let both = [operand(0, ty).1, operand(1, ty).1].concat();
            operand(2, as_integers(ty)).1.into_iter().map(|index| *both.get(usize::try_from(index?).ok()?)?).collect()
        }
        "zext" => operand(0, ty).1,
        "sext" => {
            let (from, lanes) = operand(0, ty);
            vec![lanes[0].map(|it| signed(it, from.bits()) as u64 & mask(bits))]
        }
        _ => {
            let operands: Vec<Lanes> = (0..count).map(|at| operand(at, ty).1).collect();
            let one = |lane: usize| {
                let mut inputs = operands.iter().map(|it| it[lane]).collect::<Option<Vec<_>>>()?;
                inputs.resize(3, 0);
                Some(lane_by_lane(name, bits, [inputs[0], inputs[1], inputs[2]])? & mask(bits))
            };
            (0..ty.lanes() as usize).map(one).collect()
        }
    };
    let is_mask = name.starts_with("fcmp");
    (if is_mask { as_integers(ty) } else { ty }, lanes)
}

fn as_integers(ty: Type) -> Type {
    Type::parse(&ty.to_string().replace('f', "i")).unwrap()
}

fn lane_by_lane(name: &str, bits: u32, inputs @ [a, b, c]: [u64; 3]) -> Option<u64> {
    let ([sa, sb, _], [ua, ub, _]) = (inputs.map(|it| signed(it, bits)), inputs.map(i128::from));
    let (least, most, count) = (-(1i128 << (bits - 1)), (1i128 << (bits - 1)) - 1, b % u64::from(bits));
    let result = match name {
        "add" => ua + ub,
        "sub" => ua - ub,
        "mul" => sa * sb,
        "sdiv" => sa.checked_div(sb)?,
        "udiv" => ua.checked_div(ub)?,
        "srem" => sa.checked_rem(sb)?,
        "urem" => ua.checked_rem(ub)?,
        "abs" => sa.abs(),
        "abds" => (sa - sb).abs(),
        "abdu" => (ua - ub).abs(),
        "sadd.sat" => (sa + sb).clamp(least, most),
        "ssub.sat" => (sa - sb).clamp(least, most),
        "uadd.sat" => (ua + ub).min(mask(bits).into()),
        "usub.sat" => (ua - ub).max(0),
        "avgfloors" => (sa + sb) >> 1,
        "avgflooru" => (ua + ub) >> 1,
        "avgceils" => (sa + sb + 1) >> 1,
        "avgceilu" => (ua + ub + 1) >> 1,
        "smin" => sa.min(sb),
        "smax" => sa.max(sb),
        "umin" => ua.min(ub),
        "umax" => ua.max(ub),
        "and" => ua & ub,
        "or" => ua | ub,
        "xor" => ua ^ ub,
        "not" => !ua,
        "select" => (a & b | !a & c).into(),
        "shl" => ua << count,
        "lshr" => ua >> count,
        "ashr" => sa >> count,
        "bswap" => (a.swap_bytes() >> (64 - bits)).into(),
        "copysign" => (a & mask(bits - 1) | b & !mask(bits - 1)).into(),
        "ctpop" => a.count_ones().into(),
        "ctlz" => (a.leading_zeros() - (64 - bits)).into(),
        "icmp.eq" => -i128::from(a == b),
        "icmp.ne" => -i128::from(a != b),
        "fptosi" => (float(a, bits) as i128).clamp(least, most),
        "fptoui" => (float(a, bits) as i128).clamp(0, mask(bits).into()),
        "sitofp" | "uitofp" => {
            let whole = if name == "sitofp" { sa } else { ua };
            return Some(if bits == 32 { (whole as f32).to_bits().into() } else { (whole as f64).to_bits() });
        }
        _ if let Some(test) = name.strip_prefix("icmp.s") => -i128::from(holds(test, sa, sb)),
        _ if let Some(test) = name.strip_prefix("icmp.u") => -i128::from(holds(test, ua, ub)),
        _ if let Some(test) = name.strip_prefix("fcmp.") => -i128::from(compare(test, float(a, bits), float(b, bits))),
        _ => return on_floats(name, bits, inputs.map(|it| float(it, bits)), sb).map(|it| float_bits(it, bits)),
    };
    Some(result as u64)
}

fn holds<T: PartialOrd>(test: &str, a: T, b: T) -> bool {
    match test {
        "eq" => a == b,
        "ne" => a != b,
        "lt" => a < b,
        "le" => a <= b,
        "gt" => a > b,
        "ge" => a >= b,
        _ => panic!("the test `{test}` has no case"),
    }
}

fn compare(test: &str, a: f64, b: f64) -> bool {
    let is_unordered = a.is_nan() || b.is_nan();
    match test {
        "false" => false,
        "ord" => !is_unordered,
        "uno" => is_unordered,
        _ if is_unordered => test.starts_with('u'),
        _ => holds(&test[1..], a, b),
    }
}

/// A double has enough bits that rounding its result again gives the right single, except in a multiply-add.
fn on_floats(name: &str, bits: u32, [a, b, c]: [f64; 3], exponent: i128) -> Option<f64> {
    Some(match name {
        "fadd" => a + b,
        "fsub" => a - b,
        "fmul" => a * b,
        "fdiv" => a / b,
        "fma" | "fmuladd" if bits == 32 => (a as f32).mul_add(b as f32, c as f32).into(),
        "fma" | "fmuladd" => a.mul_add(b, c),
        "fneg" => -a,
        "fabs" => a.abs(),
        "sqrt" => a.sqrt(),
        "rint" => a.round_ties_even(),
        "minnum" | "maxnum" if a == 0.0 && b == 0.0 => return None,
        "minnum" => a.min(b),
        "maxnum" => a.max(b),
        "ldexp" if exponent.abs() < 1000 => a * 2f64.powi(exponent as i32),
        "ldexp" => (0..3).fold(a, |a, _| a * 2f64.powi(1000 * exponent.signum() as i32)),
        _ => panic!("the operation `{name}` has no case"),
    })
}
