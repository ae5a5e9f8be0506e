//! The copies of operands on which a statement runs.

use core::ops::Range;

use isa_core::Fact;
use isa_core::semantics::{Context, Fault, Read, Unit, Write};

use super::address::Reach;
use crate::define::*;
use crate::run::number::mode::Mode;
use crate::run::number::view::{Choice, Holds, Kind, Manner, View};
use crate::run::places::*;
use crate::run::simd::Simd;
use crate::run::wave::Row;

/// The most names in one statement.
pub const SLOTS: usize = 8;
/// One more than the widest operand has, so that slots do not compete for the same lines of the cache.
const SLOT_ROWS: usize = 33;
/// The lanes in one turn of the loop.
pub const HALF: usize = 32;

pub type Slot = [Row; SLOT_ROWS];

pub struct Frame {
    /// One for each name of the statement.
    pub(crate) slots: [Slot; SLOTS],
    pub(crate) mode: Mode,
    /// The lanes to compute now.
    pub(crate) turn: Range<usize>,
    /// The host's vector instructions, if the turn is a whole half in the usual mode.
    pub(crate) fast: Option<Simd>,
    pub(crate) simd: Option<Simd>,
    pub(crate) exec: u64,
    pub(crate) lanes: usize,
}

impl Frame {
    /// What the fast loop is not compiled for.
    pub(crate) const UNUSUAL: u32 = Mode::ROUNDING | Mode::SATURATES;

    pub(crate) fn new() -> Self {
        let slots = [[Row::ZERO; SLOT_ROWS]; SLOTS];
        Frame { slots, mode: Mode(0), turn: 0..0, fast: None, simd: Simd::detect(), exec: 0, lanes: 0 }
    }
}

type Statement<'a> = &'a dyn Fn(Context<'_, Frame>) -> Result<(), Fault>;

impl<V> Unit<V> for Frame {
    #[inline(always)]
    fn each_lane(
        mut cx: Context<'_, Self>,
        statement: impl Fn(Context<'_, Self>) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let Some(simd) = cx.fast else { return one_by_one(cx, &statement) };
        simd.vectorize(
            #[inline(always)]
            move || {
                let first = cx.turn.start & HALF;
                let mode = cx.unit.mode.0 & !Frame::UNUSUAL;
                let mut step = 0;
                while step < HALF {
                    statement(cx.at(first + step, mode))?;
                    step += 1;
                }
                Ok(())
            },
        )
    }
}

#[inline(never)]
fn one_by_one(mut cx: Context<'_, Frame>, statement: Statement<'_>) -> Result<(), Fault> {
    let mode = cx.unit.mode.0;
    cx.turn.clone().try_for_each(|lane| statement(cx.at(lane, mode)))
}

/// Whether a view has so many elements that unrolling them into the loop would take the compiler minutes.
const fn is_long(kind: Kind) -> bool {
    kind.count > 4
}

#[inline(always)]
fn load<V: View>(cx: &Context<'_, Frame>) -> V::Value {
    if const { is_long(V::KIND) } { load_apart::<V>(cx) } else { load_here::<V>(cx) }
}

#[inline(always)]
fn store<V: View>(cx: &mut Context<'_, Frame>, value: V::Value) {
    if const { is_long(V::KIND) } { store_apart::<V>(cx, value) } else { store_here::<V>(cx, value) }
}

#[inline(never)]
fn load_apart<V: View>(cx: &Context<'_, Frame>) -> V::Value {
    load_here::<V>(cx)
}

#[inline(never)]
fn store_apart<V: View>(cx: &mut Context<'_, Frame>, value: V::Value) {
    store_here::<V>(cx, value);
}

#[inline(always)]
fn load_here<V: View>(cx: &Context<'_, Frame>) -> V::Value {
    let slot = &cx.unit.slots[cx.slot];
    let lane = cx.lane;
    V::load(
        #[inline(always)]
        |row| slot[row].0[lane],
        Mode(cx.mode),
    )
}

#[inline(always)]
fn store_here<V: View>(cx: &mut Context<'_, Frame>, value: V::Value) {
    // The other of two packed halves waits in the upper one.
    let kept = const { if matches!(V::KIND, Kind { manner: Manner::Each, width: 16, .. }) { 0xffff_0000 } else { 0 } };
    let slot = &mut cx.unit.slots[cx.slot];
    let lane = cx.lane;
    V::store(
        value,
        Mode(cx.mode),
        #[inline(always)]
        |row, word| slot[row].0[lane] = slot[row].0[lane] & kept | word,
    );
}

/// What a place stands for, so that the plan can fill its slot.
#[derive(Clone, Copy, Debug)]
pub enum Stands {
    Mask(Scalar),
    M0,
    Memory(Reach),
}

/// The names that have a slot, each with its view and its facts.
macro_rules! staged {
    ($($name:ty $(where [$($parameters:tt)*])?, V $(: $bound:ident)? => $view:ty $(, $fact:expr)?;)*) => {$(
        impl<V $(: $bound)?, $($($parameters)*)?> Read<Frame, V> for $name {
            type Value = <$view as View>::Value;
            const FACTS: &'static [&'static dyn Fact] = &[&<$view as View>::KIND $(, &$fact)?];

            #[inline(always)]
            fn read(&self, cx: &mut Context<'_, Frame>) -> Result<Self::Value, Fault> {
                Ok(load::<$view>(cx))
            }
        }

        impl<V $(: $bound)?, $($($parameters)*)?> Write<Frame, V> for $name {
            #[inline(always)]
            fn write(&self, cx: &mut Context<'_, Frame>, value: Self::Value) -> Result<(), Fault> {
                store::<$view>(cx, value);
                Ok(())
            }
        }
    )*};
}

staged! {
    Location<T, CLASS> where [T: Holds, const CLASS: u32], V: Choice => V::Of<T>;
    Tuple<BufferData<T>> where [T: Holds], V: Choice => V::Of<T>;
    Literal<T> where [T: Holds], V: Choice => V::Of<T>;
    Literal64, V => F64;
    VCC, V => bool, Stands::Mask(Scalar::VccLo);
    EXEC, V => bool, Stands::Mask(Scalar::ExecLo);
    M0, V => u32, Stands::M0;
    MEM, V: View => V, Stands::Memory(Reach::Plain);
    MEM0, V: View => V, Stands::Memory(Reach::OneOfTwo { is_second: false, stride: 1 });
    MEM1, V: View => V, Stands::Memory(Reach::OneOfTwo { is_second: true, stride: 1 });
    FAR0, V: View => V, Stands::Memory(Reach::OneOfTwo { is_second: false, stride: 64 });
    FAR1, V: View => V, Stands::Memory(Reach::OneOfTwo { is_second: true, stride: 64 });
    HERE, V: View => V, Stands::Memory(Reach::Here);
    THERE, V: View => V, Stands::Memory(Reach::There);
    COUNTER, V: View => V, Stands::Memory(Reach::Counter);
    LDS, V: View => V, Stands::Memory(Reach::Lds);
    BLOCK, V: View => V, Stands::Memory(Reach::Block);
}

/// The names that need no slot.
macro_rules! direct {
    ($($name:ty: $value:ty = |$this:pat_param, $cx:pat_param| $read:expr;)*) => {$(
        impl<V> Read<Frame, V> for $name {
            type Value = $value;

            #[inline(always)]
            fn read(&self, $cx: &mut Context<'_, Frame>) -> Result<$value, Fault> {
                let $this = self;
                Ok($read)
            }
        }
    )*};
}

direct! {
    LANE: u32 = |_, cx| cx.lane as u32;
    MODE: Mode = |_, cx| Mode(cx.mode);
    CLAMP: bool = |_, cx| Mode(cx.mode).has(Mode::SATURATES);
    PerSource: [bool; 2] = |it, _| [it.0 & 1 != 0, it.0 & 2 != 0];
    TruthTable: u8 = |it, _| it.0;
    Setting: usize = |it, _| it.0.into();
    DsOffset: u32 = |it, _| it.0.into();
    Swizzle: Swizzle = |it, _| *it;
    Fetch: Fetch = |it, _| *it;
}
