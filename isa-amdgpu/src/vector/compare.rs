//! Comparisons, which give one bit for each lane. Inactive lanes get zero.

use crate::define::*;

/// A vector comparison. `v_cmp` writes a mask to scalar registers, and `v_cmpx` to EXEC; before gfx10, `v_cmpx`
/// writes both.
#[isa(Gfx)]
#[each(kind:
    Cmp "Marks",
    #[defs(EXEC)] #[without(select)] #[without(sdst, gfx = "10..")] #[preset(vdst = 126)] Cmpx "Leaves active only",
)]
#[each(test:
    #[requires(TrivialCompares)] F "never",
    #[select(fcmp.olt(src0, src1))] Lt "when the first is less",
    #[flags(Commutable)] #[select(fcmp.oeq(src0, src1))] Eq "when they are equal",
    #[select(fcmp.ole(src0, src1))] Le "when the first is less or equal",
    #[select(fcmp.ogt(src0, src1))] Gt "when the first is greater",
    #[flags(Commutable)] #[select(fcmp.one(src0, src1))] Lg "when the first is less or greater",
    #[select(fcmp.oge(src0, src1))] Ge "when the first is greater or equal",
    #[flags(Commutable)] #[select(fcmp.ord(src0, src1))] O "when neither is a NaN",
    #[flags(Commutable)] #[select(fcmp.uno(src0, src1))] U "when either is a NaN",
    #[select(fcmp.ult(src0, src1))] Nge "unless the first is greater or equal",
    #[flags(Commutable)] #[select(fcmp.ueq(src0, src1))] Nlg "unless the first is less or greater",
    #[select(fcmp.ule(src0, src1))] Ngt "unless the first is greater",
    #[select(fcmp.ugt(src0, src1))] Nle "unless the first is less or equal",
    #[flags(Commutable)] #[select(fcmp.une(src0, src1))] Neq "unless they are equal",
    #[select(fcmp.uge(src0, src1))] Nlt "unless the first is less",
    #[requires(TrivialCompares)] #[rename("v_{kind}_t_{float}", gfx = "11")] Tru "always",
)]
#[each(order:
    #[requires(TrivialCompares)] F "never",
    #[select("icmp.{sign}lt(src0, src1)")] Lt "when the first is less",
    #[flags(Commutable)] #[select(icmp.eq(src0, src1), when = sign)] Eq "when they are equal",
    #[select("icmp.{sign}le(src0, src1)")] Le "when the first is less or equal",
    #[select("icmp.{sign}gt(src0, src1)")] Gt "when the first is greater",
    #[flags(Commutable)] #[select(icmp.ne(src0, src1), when = sign)] Ne "when they differ",
    #[select("icmp.{sign}ge(src0, src1)")] Ge "when the first is greater or equal",
    #[requires(TrivialCompares)] T "always",
)]
#[each(sign: S as I "signed", U "unsigned")]
#[flags(Compare)]
#[omittable(sdst)]
#[without(dpp, gfx = "..=10")]
#[suffix(Dpp = "", Dpp8 = "")]
#[suffix(Sdwa = "", gfx = "8")]
#[select(divergent)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Compare {
    // Floats

    /// {kind} the lanes in which a test of two 16-bit floats holds: {test}.
    #[each(kind)] #[each(test)] #[each(float: F16)]
    #[vopc(op = 0x20 + 0x10 * kind + test, gfx = "8,9")]
    #[vopc(op = 0xc8 + 0x10 * kind + test % 8 + test / 8 * 0x20, gfx = "10")]
    #[vopc(op = 0x80 * kind + test, gfx = "11..")]
    #[with(op_sel, gfx = "11..")] #[data(f16)]
    VKindTestFloat(FloatComparison<F16>),
    /// {kind} the lanes in which a test of two {float} floats holds: {test}.
    #[each(kind)] #[each(test)]
    #[each(float: #[data(f32)] F32 "32-bit", #[data(f64)] #[without(Sdwa, dpp)] F64 "64-bit")]
    #[vopc(op = 0x20 * float + 0x10 * kind + test, gfx = "6,7,10")]
    #[vopc(op = 0x40 + 0x20 * float + 0x10 * kind + test, gfx = "8,9")]
    #[vopc(op = 0x10 + 0x10 * float + 0x80 * kind + test, gfx = "11..")]
    #[sched(DoubleAdd, when = float)] #[sched(Valu64, when = kind * float, gfx = "10..")]
    VKindTestFloat(FloatComparison<float>),
    /// {kind} the lanes in which a test of two {float} floats holds: {test}. Any NaN raises an exception.
    #[each(kind: Cmps "Marks", #[defs(EXEC)] Cmpsx "Leaves active only")] #[each(test)]
    #[each(float: F32 "32-bit", F64 "64-bit")]
    #[vopc(op = 0x40 + 0x20 * float + 0x10 * kind + test, gfx = "6,7")] #[sched(DoubleAdd, when = float)]
    #[without(select)]
    VKindTestFloat(FloatComparison<float>),

    // Classes of floats: two kinds of NaN, then from negative infinity up to positive

    /// {kind} the lanes whose 16-bit float is of a class that the second source has a bit for.
    #[each(kind)]
    #[vopc(op = 0x14 + kind, gfx = "8,9")] #[vopc(op = 0x8f + 0x10 * kind, gfx = "10")]
    #[vopc(op = 0x7d + 0x80 * kind, gfx = "11..")] #[with(op_sel, gfx = "11..")]
    VKindClassF16(Comparison<F16, Narrowed<B32, F16>>),
    /// {kind} the lanes whose {float} float is of a class that the second source has a bit for.
    #[each(kind)] #[each(float: F32 "32-bit", #[without(Sdwa, dpp)] F64 "64-bit")]
    #[vopc(op = 0x88 + 0x20 * float + 0x10 * kind, gfx = "6,7,10")] #[vopc(op = 0x10 + 2 * float + kind, gfx = "8,9")]
    #[vopc(op = 0x7e + float + 0x80 * kind, gfx = "11..")]
    #[sched(DoubleAdd, when = float)] #[sched(Valu64, when = kind * float, gfx = "10..")]
    VKindClassFloat(Comparison<float, B32>),

    // Integers

    /// {kind} the lanes in which a test of two {sign} 16-bit integers holds: {order}.
    #[each(kind)] #[each(order: Lt, Eq, Le, Gt, Ne, Ge)] #[each(sign)]
    #[vopc(op = 0xa0 + 8 * sign + 0x10 * kind + order, gfx = "8,9")]
    #[vopc(op = 0x88 + 0x20 * sign + 0x10 * kind + order, gfx = "10")]
    #[vopc(op = 0x30 + 8 * sign + 0x80 * kind + order, gfx = "11..")] #[with(op_sel, gfx = "11..")] #[data(i16)]
    VKindOrderSign16(Comparison<B16>),
    /// {kind} the lanes in which a test of two {sign} 16-bit integers holds: {order}.
    #[each(kind)] #[each(order: F, T)] #[each(sign)]
    #[vopc(op = 0xa0 + 8 * sign + 0x10 * kind + order, gfx = "8,9")] #[data(i16)]
    VKindOrderSign16(Comparison<B16>),
    /// {kind} the lanes in which a test of two {sign} words holds: {order}.
    #[each(kind)] #[each(order)] #[each(sign)]
    #[vopc(op = 0x80 + 0x40 * sign + 0x10 * kind + order, gfx = "6,7,10")]
    #[vopc(op = 0xc0 + 8 * sign + 0x10 * kind + order, gfx = "8,9")]
    #[vopc(op = 0x40 + 8 * sign + 0x80 * kind + order, gfx = "11..")] #[data(i32)]
    VKindOrderSign32(Comparison<B32>),
    /// {kind} the lanes in which a test of two {sign} 64-bit integers holds: {order}.
    #[each(kind)] #[each(order)] #[each(sign)]
    #[vopc(op = 0xa0 + 0x40 * sign + 0x10 * kind + order, gfx = "6,7,10")]
    #[vopc(op = 0xe0 + 8 * sign + 0x10 * kind + order, gfx = "8,9")]
    #[vopc(op = 0x50 + 8 * sign + 0x80 * kind + order, gfx = "11..")] #[without(Sdwa, dpp)] #[sched(Valu64)]
    #[data(i64)]
    VKindOrderSign64(Comparison<B64>),
}
