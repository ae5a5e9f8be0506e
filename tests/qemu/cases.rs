//! Makes cases from the tables, so that a new pattern or pseudo is run without being listed here.

use fastrand::Rng;
use isa_core::codegen::{Pattern, Selector, Statement, Storage, Type};
use isa_core::{InstructionSet, Operation, Target, Typed};
use isa_msa::define::{Gpr, Vector};
use isa_msa::{AnyRegister, Instruction, Mips};

use crate::evaluate::{Lanes, evaluate, float, float_bits, signed, split};
use crate::machine::{BASE, State};

const RUNS: usize = 6;

pub struct Case {
    /// What it computes.
    text: String,
    pub code: Vec<String>,
    pub before: State,
    /// What the code adds to its base address.
    pub offset: i64,
    /// `None` for memory.
    into: Option<AnyRegister>,
    expected: (Type, Lanes),
    is_wide: bool,
}

impl Case {
    fn new(processor: Mips, text: &str, code: Vec<String>, before: State, offset: i64) -> Case {
        let Statement { tree, root, into, .. } = Statement::parse(text, &Target::from(processor)).unwrap();
        let expected = evaluate(&tree, root, Type::I32, &before);
        Case { text: text.into(), code, before, offset, into, expected, is_wide: processor == Mips::Mips64r6 }
    }

    /// The result must be right, and everything else as it was.
    pub fn verify(&self, after: &State) -> Result<(), String> {
        let (Case { before, text, code, .. }, (ty, expected)) = (self, &self.expected);
        let (found, bits) = (self.into.map_or(after.memory, |it| after.read(it)), ty.element().bits());
        let is_nan = |value| ty.is_float() && float(value, bits).is_nan();
        let agree =
            |(a, b): (&Option<u64>, Option<u64>)| a.zip(b).is_none_or(|(a, b)| a == b || is_nan(a) && is_nan(b));
        let mut others = *after;
        match self.into {
            Some(AnyRegister::Gpr(Gpr(number))) => {
                others.integers[usize::from(number) - 8] = before.integers[usize::from(number) - 8]
            }
            Some(register) => (0..4)
                .filter(|&at| register.overlaps(Vector(at).into()))
                .map(usize::from)
                .for_each(|at| others.vectors[at] = before.vectors[at]),
            None => others.memory = before.memory,
        }
        let is_extended = !(self.is_wide && *ty == Type::I32) || signed(found as u64, 32) as u64 == found as u64;
        let holds = expected.iter().zip(split(found, *ty)).all(agree) && others == *before && is_extended;
        holds
            .then_some(())
            .ok_or_else(|| format!("{text}: {code:?} turns {before:x?} into {after:x?}, not {expected:x?}"))
    }
}

fn scratch() -> Vec<AnyRegister> {
    (8..16).map(|at| Vector(at).into()).chain([13, 14, 15].map(|at| Gpr(at).into())).collect()
}

fn number(random: &mut Rng) -> i64 {
    match random.u8(..6) {
        0 => random.i64(0..4),
        1 => random.i64(-17..40),
        2 => 8 * random.i64(-70..70),
        3 => 1 << (random.u32(..63) % [8, 16, 32, 63][random.usize(..4)]),
        4 => !(1 << (random.u32(..63) % [8, 16, 32, 63][random.usize(..4)])),
        _ => random.i64(..) >> random.u32(..64),
    }
}

/// Lanes of the kind that `text` works on, often at the edges of their range and often equal.
fn state(random: &mut Rng, text: &str) -> State {
    const FLOATS: [f64; 10] = [0.0, -0.0, 1.0, -1.0, 0.5, 2.5, 3e9, -1e30, f64::INFINITY, f64::NAN];
    let has = |name: &str| text.contains(name);
    let bits = [("v16", 8), ("v8", 16), ("v2", 64)].into_iter().find(|it| has(it.0)).map_or(32, |it| it.1);
    let mut lane = || match (has("f32") || has("f64"), random.u8(..3)) {
        (true, 0) => float_bits(FLOATS[random.usize(..FLOATS.len())], bits),
        (true, 1) if has("ldexp") => random.i64(-9..9).cast_unsigned(),
        (true, _) => float_bits(200.0 * random.f64() - 100.0, bits),
        (false, 0) => (1u64 << (bits - 1)).wrapping_sub(random.u64(..2)),
        (false, 1) => random.i64(-3..9).cast_unsigned(),
        (false, _) => random.u64(..),
    };
    let mut vector =
        || (0..128 / bits).fold(0, |all, _| all << bits | u128::from(lane() << (64 - bits) >> (64 - bits)));
    let (vectors, memory) = (std::array::from_fn(|_| vector()), vector());
    let integers = std::array::from_fn(|_| if has("i64") { random.u64(..) } else { i64::from(random.i32(..)) as u64 });
    State { vectors, integers, memory }
}

fn register(random: &mut Rng, class: &str) -> Option<String> {
    let (prefix, first) = match class {
        "Vector" => ("$w", 0),
        "Fpr" => ("$f", 0),
        "Gpr" => ("$", 8),
        _ => return None,
    };
    Some(format!("{prefix}{}", first + random.u8(..4)))
}

/// A pattern's text with a value in place of each field, and without its pins.
fn fill(text: &str, mut value_of: impl FnMut(&str) -> Option<String>) -> String {
    let text = &text[..=text.rfind(')').unwrap()];
    let text = ["minus", "only_bit", "missing_bit"]
        .iter()
        .fold(text.to_owned(), |text, function| text.replace(&format!("#{function}(imm)"), "imm"));
    let text = text.replace('#', "").replace("base + offset", "add(base, offset)");
    let is_mark = |it: char| "(), ".contains(it);
    let piece = |piece: &str| {
        let word = piece.trim_end_matches(is_mark);
        value_of(word).map_or(piece.to_owned(), |value| value + &piece[word.len()..])
    };
    text.split_inclusive(is_mark).map(piece).collect()
}

/// A pattern's text with a likely mask for a shuffle, and with related constants where a function relates them.
fn with_constants(random: &mut Rng, text: &str) -> String {
    let Some(ty) = text.split(['.', '(']).find_map(Type::parse) else { return text.into() };
    let mut parts = text.split('#');
    let (head, run) = (parts.next().unwrap().to_owned(), (1u64 << random.u32(1..ty.element().bits())) - 1);
    let first = [run.cast_signed(), !run.cast_signed(), random.i8(..).into()][random.usize(..3)];
    parts.zip([first, !first]).fold(head, |text, (part, constant)| match part.split_once(']') {
        Some((_, rest)) if text.contains("shufflevector") => text + &mask(random, ty) + rest,
        Some((_, rest)) => format!("{text}{constant}{rest}"),
        None if part.starts_with("low_run") => text + &part.replace("low_run(imm)", &run.to_string()),
        None => format!("{text}#{part}"),
    })
}

/// Often regular, and with its sources either way round.
fn mask(random: &mut Rng, ty: Type) -> String {
    let (count, kind, odd) = (ty.lanes(), random.u8(..8), random.u32(..2));
    let (start, order, other) = (random.u32(..count), random.u32(..256), random.u32(..2) * count);
    let index = |at: u32| match kind {
        0 => start,
        1 => start + at,
        2 => at / 4 * 4 + (order >> (at % 4 * 2)) % 4,
        3 => 2 * at + odd,
        4 => at % 2 * count + at / 2 + odd * count / 2,
        5 => at % 2 * count + at / 2 * 2 + odd,
        _ => random.u32(..2 * count),
    };
    let indices: Vec<_> = (0..count).map(index).map(|it| ((it + other) % (2 * count)).to_string()).collect();
    format!("build_vector({})", indices.join(", "))
}

/// A value for each operand: any register, so that they often coincide, or any number.
fn operands(random: &mut Rng, operation: Operation) -> Vec<(&'static str, String)> {
    let all = operation.encodings().next().unwrap().operands();
    let value = |name, class| {
        if name == "base" { BASE.into() } else { register(random, class).unwrap_or_else(|| number(random).to_string()) }
    };
    let mut value = value;
    all.map(|it| (it.name(), value(it.name(), it.class()))).collect()
}

fn value_in(operands: &[(&str, String)], name: &str) -> Option<String> {
    operands.iter().find(|it| it.0 == name).map(|it| it.1.clone())
}

fn select(processor: Mips, text: &str) -> Result<(Option<Pattern>, Vec<String>), String> {
    let Statement { tree, root, into, .. } =
        Statement::parse(text, &Target::from(processor)).map_err(|it| it.to_string())?;
    let (scratch, mut code) = (scratch(), Vec::new());
    let pattern =
        Selector::new::<Instruction>(processor, &scratch).select(&tree, root, into, |it| code.push(it.to_string()));
    Ok((pattern.map_err(|error| error.to_string())?, code))
}

pub fn of_patterns(processor: Mips) -> Vec<Case> {
    let (random, mut cases) = (&mut Rng::with_seed(1), Vec::new());
    let patterns = Instruction::operations().flat_map(|operation| operation.patterns());
    for pattern in patterns.filter(|it| it.processors().contains(&Target::from(processor))) {
        let attempt = |_| {
            let values = operands(random, pattern.operation());
            let text = fill(&with_constants(random, pattern.text()), |name| value_in(&values, name));
            let (_, code) = select(processor, &text).ok().filter(|(taken, _)| *taken == Some(pattern))?;
            let offset = value_in(&values, "offset").filter(|_| pattern.text().contains('+'));
            Some(Case::new(processor, &text, code, state(random, &text), offset.map_or(0, |it| it.parse().unwrap())))
        };
        let before = cases.len();
        cases.extend((0..2000).filter_map(attempt).take(RUNS));
        assert_eq!(cases.len() - before, RUNS, "{pattern:?} has too few cases on {processor}");
    }
    cases
}

/// What a pseudo computes. A test is stated as a tree for each lane, which `all_or_any` sums up.
fn meaning(operation: Operation) -> String {
    let words: Vec<&str> = operation.name().split('_').collect();
    match (operation.patterns().next(), &words[..]) {
        (Some(pattern), _) => pattern.text().into(),
        (_, [logic @ ("AND" | "OR" | "XOR"), ..]) => format!("wd = {}.v16i8(ws, wt)", logic.to_lowercase()),
        (_, ["NOR", ..]) => "wd = not.v16i8(or.v16i8(ws, wt))".into(),
        (_, ["BSEL", ..]) => "wd = select.v16i8(wd, wt, ws)".into(),
        (_, ["INSERT", "D", "VIDX", _]) => "wd = insertelement.v2i64(wd, value, index)".into(),
        (_, ["SNZ" | "SZ", lanes, _]) => {
            let ty = [("H", "v8i16"), ("W", "v4i32"), ("D", "v2i64")].into_iter().find(|it| it.0 == *lanes);
            format!("rd = icmp.ne.{0}(ws, splat.{0}(0))", ty.map_or("v16i8", |it| it.1))
        }
        _ => panic!("{operation:?} has no case"),
    }
}

fn all_or_any(name: &str, lanes: &Lanes) -> (Type, Lanes) {
    let is_set = |lane: &Option<u64>| *lane != Some(0);
    let holds = if name.contains("_V_") { lanes.iter().any(is_set) } else { lanes.iter().all(is_set) };
    (Type::I32, vec![Some((holds == name.starts_with("SNZ")).into())])
}

pub fn of_pseudos(processor: Mips) -> Vec<Case> {
    let (random, target, mut cases) = (&mut Rng::with_seed(2), Target::from(processor), Vec::new());
    let encodings = Instruction::operations().flat_map(|operation| operation.encodings_on(&target));
    for pseudo in encodings.filter(|it| it.format().is_none()) {
        let (operation, before) = (pseudo.operation(), cases.len());
        let attempt = |_| {
            let values = operands(random, operation);
            let line = values.iter().map(|it| &*it.1).collect::<Vec<_>>().join(", ");
            let (instruction, mut code) =
                (Instruction::parse(target, &format!("{} {line}", pseudo.mnemonic())).ok()?, vec![]);
            instruction.expand(target, &scratch(), |real| code.push(real.to_string())).ok()?;
            let text = fill(&meaning(operation), |name| value_in(&values, name));
            let mut before = state(random, &text);
            let is_test = operation.name().starts_with('S');
            if is_test {
                before.vectors = before.vectors.map(|it| [0, 1 << 70, it, it | (u128::MAX / 255)][random.usize(..4)]);
            }
            let case = Case::new(processor, &text, code, before, 0);
            Some(if is_test { Case { expected: all_or_any(operation.name(), &case.expected.1), ..case } } else { case })
        };
        cases.extend((0..2000).filter_map(attempt).take(3 * RUNS));
        assert_eq!(cases.len() - before, 3 * RUNS, "{operation:?} has too few cases on {processor}");
    }
    cases
}

fn tree(random: &mut Rng, ty: Type, depth: u32) -> String {
    const ON_INTEGERS: [&str; 10] = ["add", "add", "sub", "mul", "mul", "and", "or", "xor", "smax", "icmp.ne"];
    let (choice, name, lane) = (random.u8(..12), ON_INTEGERS[random.usize(..10)], random.u32(..ty.lanes()));
    let scalar = match (ty.is_float(), random.bool()) {
        (true, true) => format!("{:?}", 8.0 * random.f64() - 4.0),
        (false, true) => signed(number(random).cast_unsigned(), ty.element().bits()).to_string(),
        (is_float, false) => register(random, if is_float { "Fpr" } else { "Gpr" }).unwrap(),
    };
    let (vector, index) = (register(random, "Vector").unwrap(), register(random, "Gpr").unwrap());
    let (mask, lanes) = (mask(random, ty), (0..ty.lanes()).map(|_| random.i8(..).to_string()).collect::<Vec<_>>());
    let mut inner = || tree(random, ty, depth - 1);
    match (choice, ty.is_float()) {
        (0, _) => format!("splat.{ty}({scalar})"),
        _ if depth == 0 => vector,
        (1, _) => format!("insertelement.{ty}({}, {scalar}, {index})", inner()),
        (2, _) => format!("insertelement.{ty}({}, extractelement.{ty}({}, {index}), {lane})", inner(), inner()),
        (10, _) => format!("shufflevector.{ty}({}, {}, {mask})", inner(), inner()),
        (11, _) => format!("shufflevector.{ty}({}, build_vector.{ty}({}), {mask})", inner(), lanes.join(", ")),
        (3 | 4, true) => format!("fma.{ty}({}, {}, {})", inner(), inner(), inner()),
        (_, true) => format!("{}.{ty}({}, {})", ["fadd", "fmul", "fsub"][usize::from(choice) % 3], inner(), inner()),
        (3, false) => format!("select.{ty}({}, {}, {})", inner(), inner(), inner()),
        (4, false) => format!("{}.{ty}({})", ["not", "abs"][lane as usize % 2], inner()),
        (_, false) => format!("{name}.{ty}({}, {})", inner(), inner()),
    }
}

/// Destinations are often among the leaves, and constants often too large for an immediate.
pub fn of_random_trees(processor: Mips) -> Vec<Case> {
    let random = &mut Rng::with_seed(3);
    let types =
        ["v16i8", "v8i16", "v4i32", "v4f32", "v2f64", if processor == Mips::Mips64r6 { "v2i64" } else { "v4i32" }];
    let case = |at: usize| {
        let ty = Type::parse(types[at % types.len()]).unwrap();
        let text = format!("$w{} = {}", random.u8(..4), tree(random, ty, 1 + at as u32 / 6 % 3));
        let (_, code) = select(processor, &text).unwrap_or_else(|error| panic!("{text}: {error}"));
        Case::new(processor, &text, code, state(random, &text), 0)
    };
    (0..600).map(case).collect()
}
