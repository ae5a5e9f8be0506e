//! What the operations of [`Ds`](crate::ds::Ds) compute, for instruction selection.

use isa_core::patterns;

use crate::Gfx;
use crate::constants::folded;

#[patterns(Gfx)]
#[select(divergent)]
#[rustfmt::skip]
pub(super) enum DsPatterns {
    // Loads
    #[data(i8)] #[select(sext.i32(load(addr + #folded(offset))))] DsReadI8,
    #[data(i8)] #[select(zext.i32(load(addr + #folded(offset))))] #[select(load(addr + #folded(offset)))] DsReadU8,
    #[data(i16)] #[select(sext.i32(load(addr + #folded(offset))))] DsReadI16,
    #[data(i16)] #[select(zext.i32(load(addr + #folded(offset))))] #[select(load(addr + #folded(offset)))]
    #[select(load.f16(addr + #folded(offset)))]
    DsReadU16,
    #[data(i32, f32, v2i16, v2f16)] #[select(load(addr + #folded(offset)))] DsReadB32,
    #[data(i64, f64, v2i32, v2f32)] #[select(load(addr + #folded(offset)))] DsReadB64,
    #[data(v3i32, v3f32)] #[select(load(addr + #folded(offset)))] DsReadB96,
    #[data(v4i32, v4f32, v2i64, v2f64)] #[select(load(addr + #folded(offset)))] DsReadB128,

    // Loads into half of a register
    #[group(without(select, gfx = "SramEccSupport"))]
    #[select(insertelement.v2i16(vdst, zext.i16.i8(load(addr + #folded(offset))), 0))] DsReadU8D16,
    #[select(insertelement.v2i16(vdst, zext.i16.i8(load(addr + #folded(offset))), 1))] DsReadU8D16Hi,
    #[select(insertelement.v2i16(vdst, sext.i16.i8(load(addr + #folded(offset))), 0))] DsReadI8D16,
    #[select(insertelement.v2i16(vdst, sext.i16.i8(load(addr + #folded(offset))), 1))] DsReadI8D16Hi,
    #[data(v2i16, v2f16)] #[select(insertelement(vdst, load(addr + #folded(offset)), 0))] DsReadU16D16,
    #[data(v2i16, v2f16)] #[select(insertelement(vdst, load(addr + #folded(offset)), 1))] DsReadU16D16Hi,

    // Stores
    #[group()]
    #[data(i8)] #[select(store(data0, addr + #folded(offset)))]
    #[select(store(trunc.i8.i32(data0), addr + #folded(offset)))]
    DsWriteB8,
    #[data(i16, f16)] #[select(store(data0, addr + #folded(offset)))]
    #[select(store.i16(trunc.i16.i32(data0), addr + #folded(offset)))]
    DsWriteB16,
    #[data(i32, f32, v2i16, v2f16)] #[select(store(data0, addr + #folded(offset)))] DsWriteB32,
    #[data(i64, f64, v2i32, v2f32)] #[select(store(data0, addr + #folded(offset)))] DsWriteB64,
    #[data(v3i32, v3f32)] #[select(store(data0, addr + #folded(offset)))] DsWriteB96,
    #[data(v4i32, v4f32, v2i64, v2f64)] #[select(store(data0, addr + #folded(offset)))] DsWriteB128,
    #[select(priority = 1)] #[select(store.i8(trunc(extractelement.v2i16(data0, 1)), addr + #folded(offset)))]
    DsWriteB8D16Hi,
    #[select(priority = 1)] #[select(store.i16(extractelement.v2i16(data0, 1), addr + #folded(offset)))]
    #[select(store.f16(extractelement.v2f16(data0, 1), addr + #folded(offset)))]
    DsWriteB16D16Hi,

    // Integer atomics
    #[data(i32)] #[select(atomicrmw.add(addr + #folded(offset), data0))] DsAddU32,
    #[data(i64)] #[select(atomicrmw.add(addr + #folded(offset), data0))] DsAddU64,
    #[data(i32)] #[select(atomicrmw.add(addr + #folded(offset), data0))] DsAddRtnU32,
    #[data(i64)] #[select(atomicrmw.add(addr + #folded(offset), data0))] DsAddRtnU64,
    #[data(i32)] #[select(atomicrmw.sub(addr + #folded(offset), data0))] DsSubU32,
    #[data(i64)] #[select(atomicrmw.sub(addr + #folded(offset), data0))] DsSubU64,
    #[data(i32)] #[select(atomicrmw.sub(addr + #folded(offset), data0))] DsSubRtnU32,
    #[data(i64)] #[select(atomicrmw.sub(addr + #folded(offset), data0))] DsSubRtnU64,
    #[data(i32)] #[select(atomicrmw.uinc_wrap(addr + #folded(offset), data0))] DsIncU32,
    #[data(i64)] #[select(atomicrmw.uinc_wrap(addr + #folded(offset), data0))] DsIncU64,
    #[data(i32)] #[select(atomicrmw.uinc_wrap(addr + #folded(offset), data0))] DsIncRtnU32,
    #[data(i64)] #[select(atomicrmw.uinc_wrap(addr + #folded(offset), data0))] DsIncRtnU64,
    #[data(i32)] #[select(atomicrmw.udec_wrap(addr + #folded(offset), data0))] DsDecU32,
    #[data(i64)] #[select(atomicrmw.udec_wrap(addr + #folded(offset), data0))] DsDecU64,
    #[data(i32)] #[select(atomicrmw.udec_wrap(addr + #folded(offset), data0))] DsDecRtnU32,
    #[data(i64)] #[select(atomicrmw.udec_wrap(addr + #folded(offset), data0))] DsDecRtnU64,
    #[data(i32)] #[select(atomicrmw.umin(addr + #folded(offset), data0))] DsMinU32,
    #[data(i64)] #[select(atomicrmw.umin(addr + #folded(offset), data0))] DsMinU64,
    #[data(i32)] #[select(atomicrmw.umin(addr + #folded(offset), data0))] DsMinRtnU32,
    #[data(i64)] #[select(atomicrmw.umin(addr + #folded(offset), data0))] DsMinRtnU64,
    #[data(i32)] #[select(atomicrmw.umax(addr + #folded(offset), data0))] DsMaxU32,
    #[data(i64)] #[select(atomicrmw.umax(addr + #folded(offset), data0))] DsMaxU64,
    #[data(i32)] #[select(atomicrmw.umax(addr + #folded(offset), data0))] DsMaxRtnU32,
    #[data(i64)] #[select(atomicrmw.umax(addr + #folded(offset), data0))] DsMaxRtnU64,
    #[data(i32)] #[select(atomicrmw.min(addr + #folded(offset), data0))] DsMinI32,
    #[data(i64)] #[select(atomicrmw.min(addr + #folded(offset), data0))] DsMinI64,
    #[data(i32)] #[select(atomicrmw.min(addr + #folded(offset), data0))] DsMinRtnI32,
    #[data(i64)] #[select(atomicrmw.min(addr + #folded(offset), data0))] DsMinRtnI64,
    #[data(i32)] #[select(atomicrmw.max(addr + #folded(offset), data0))] DsMaxI32,
    #[data(i64)] #[select(atomicrmw.max(addr + #folded(offset), data0))] DsMaxI64,
    #[data(i32)] #[select(atomicrmw.max(addr + #folded(offset), data0))] DsMaxRtnI32,
    #[data(i64)] #[select(atomicrmw.max(addr + #folded(offset), data0))] DsMaxRtnI64,
    #[data(i32)] #[select(atomicrmw.and(addr + #folded(offset), data0))] DsAndB32,
    #[data(i64)] #[select(atomicrmw.and(addr + #folded(offset), data0))] DsAndB64,
    #[data(i32)] #[select(atomicrmw.and(addr + #folded(offset), data0))] DsAndRtnB32,
    #[data(i64)] #[select(atomicrmw.and(addr + #folded(offset), data0))] DsAndRtnB64,
    #[data(i32)] #[select(atomicrmw.or(addr + #folded(offset), data0))] DsOrB32,
    #[data(i64)] #[select(atomicrmw.or(addr + #folded(offset), data0))] DsOrB64,
    #[data(i32)] #[select(atomicrmw.or(addr + #folded(offset), data0))] DsOrRtnB32,
    #[data(i64)] #[select(atomicrmw.or(addr + #folded(offset), data0))] DsOrRtnB64,
    #[data(i32)] #[select(atomicrmw.xor(addr + #folded(offset), data0))] DsXorB32,
    #[data(i64)] #[select(atomicrmw.xor(addr + #folded(offset), data0))] DsXorB64,
    #[data(i32)] #[select(atomicrmw.xor(addr + #folded(offset), data0))] DsXorRtnB32,
    #[data(i64)] #[select(atomicrmw.xor(addr + #folded(offset), data0))] DsXorRtnB64,
    #[select(atomicrmw.usub_cond.i32(addr + #folded(offset), data0))] DsCondSubU32,
    #[select(atomicrmw.usub_cond.i32(addr + #folded(offset), data0))] DsCondSubRtnU32,
    #[select(atomicrmw.usub_sat.i32(addr + #folded(offset), data0))] DsSubClampU32,
    #[select(atomicrmw.usub_sat.i32(addr + #folded(offset), data0))] DsSubClampRtnU32,

    // Floating-point atomics
    #[data(f32)] #[select(atomicrmw.fmin(addr + #folded(offset), data0))] DsMinF32,
    #[data(f64)] #[select(atomicrmw.fmin(addr + #folded(offset), data0))] DsMinF64,
    #[data(f32)] #[select(atomicrmw.fmin(addr + #folded(offset), data0))] DsMinRtnF32,
    #[data(f64)] #[select(atomicrmw.fmin(addr + #folded(offset), data0))] DsMinRtnF64,
    #[data(f32)] #[select(atomicrmw.fmax(addr + #folded(offset), data0))] DsMaxF32,
    #[data(f64)] #[select(atomicrmw.fmax(addr + #folded(offset), data0))] DsMaxF64,
    #[data(f32)] #[select(atomicrmw.fmax(addr + #folded(offset), data0))] DsMaxRtnF32,
    #[data(f64)] #[select(atomicrmw.fmax(addr + #folded(offset), data0))] DsMaxRtnF64,
    #[select(atomicrmw.fadd.f32(addr + #folded(offset), data0))] DsAddF32,
    #[select(atomicrmw.fadd.f32(addr + #folded(offset), data0))] DsAddRtnF32,
    #[select(atomicrmw.fadd.f64(addr + #folded(offset), data0))] DsAddF64,
    #[select(atomicrmw.fadd.f64(addr + #folded(offset), data0))] DsAddRtnF64,
    #[select(atomicrmw.fadd.v2f16(addr + #folded(offset), data0))] DsPkAddF16,
    #[select(atomicrmw.fadd.v2f16(addr + #folded(offset), data0))] DsPkAddRtnF16,

    // Swaps
    #[data(i32, f32)] #[select(atomicrmw.xchg(addr + #folded(offset), data0))] DsWrxchgRtnB32,
    #[data(i64, f64)] #[select(atomicrmw.xchg(addr + #folded(offset), data0))] DsWrxchgRtnB64,
    #[data(i32)] #[select(cmpxchg(addr + #folded(offset), data0, data1))] DsCmpstB32,
    #[data(i64)] #[select(cmpxchg(addr + #folded(offset), data0, data1))] DsCmpstB64,
    #[data(i32)] #[select(cmpxchg(addr + #folded(offset), data0, data1))] DsCmpstRtnB32,
    #[data(i64)] #[select(cmpxchg(addr + #folded(offset), data0, data1))] DsCmpstRtnB64,
    #[data(i32)] #[select(cmpxchg(addr + #folded(offset), data1, data0))] DsCmpstoreB32,
    #[data(i64)] #[select(cmpxchg(addr + #folded(offset), data1, data0))] DsCmpstoreB64,
    #[data(i32)] #[select(cmpxchg(addr + #folded(offset), data1, data0))] DsCmpstoreRtnB32,
    #[data(i64)] #[select(cmpxchg(addr + #folded(offset), data1, data0))] DsCmpstoreRtnB64,
}
