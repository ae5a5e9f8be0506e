//! What the operations of [`Transfer`](crate::msa::Transfer) compute.

use super::constants::*;
use crate::Mips;

#[isa_core::patterns(Mips)]
#[each(df: #[data(v16i8)] B, #[data(v8i16)] H, #[data(v4i32, v4f32)] W, #[data(v2i64, v2f64)] D)]
#[rustfmt::skip]
pub(crate) enum TransferPatterns {
    // Memory
    #[each(df)] #[select(load(base + #offset))] Ld,
    #[each(df)] #[select(store(wd, base + #offset))] St,

    // One value to every lane
    #[each(df: B, H, #[data(v4i32)] W, #[data(v2i64)] D)] #[select(splat(#imm))] Ldi,
    #[each(df: B, H, #[data(v4i32)] W, #[data(v2i64)] D)] #[select(splat(rs))] Fill,
    #[each(df)] #[select(splat(extractelement(ws, lane)))] Splat,
    #[each(df)] #[select(splat(extractelement(ws, #lane)))]
    #[select(shufflevector(ws, ws, #one_lane[lane]), priority = 7)] Splati,

    // Single lanes
    #[each(df: B, H, #[data(v4i32)] W, #[data(v2i64)] D)] #[select(extractelement(ws, #lane))] CopyS,
    #[each(df: B, H)] #[select(sext.i32(extractelement(ws, #lane)))] CopyS,
    #[each(df: B, H, #[data(v4i32)] W)] #[select(sext.i64(extractelement(ws, #lane)), r = "Gp64")] CopyS,
    #[each(df: B, H)] #[select(zext.i32(extractelement(ws, #lane)))] CopyU,
    #[each(df: B, H, #[data(v4i32)] W)] #[select(zext.i64(extractelement(ws, #lane)), r = "Gp64")] CopyU,
    #[each(df: B, H, #[data(v4i32)] W, #[data(v2i64)] D)] #[select(insertelement(wd, rs, #lane))] Insert,
    #[each(df)] #[select(insertelement(wd, extractelement(ws, 0), #lane))] Insve,

    // Permutations. With two lanes several of them coincide, and only one has the pattern.
    #[each(df: #[select(shufflevector(ws, wd, #slid[lane]), priority = -1)] B, H, W, D)] Sldi,
    #[each(df: #[select(bswap.v8i16(ws), imm = 0xb1)] #[select(bswap.v4i32(ws), imm = 0x1b)] B, H, W)]
    #[select(shufflevector(ws, ws, #quartet[imm]))] Shf,
    #[each(df)] #[select(shufflevector(wt, ws, wd), priority = -2)] Vshf,
    #[each(df: B, H, W)] #[select(shufflevector(wt, ws, #evens[]), priority = 2)] Pckev,
    #[each(df: B, H, W)] #[select(shufflevector(wt, ws, #odds[]), priority = 1)] Pckod,
    #[each(df: B, H, W)] #[select(shufflevector(wt, ws, #highs_in_turn[]), priority = 4)] Ilvl,
    #[each(df: B, H, W)] #[select(shufflevector(wt, ws, #lows_in_turn[]), priority = 3)] Ilvr,
    #[each(df)] #[select(shufflevector(wt, ws, #evens_in_turn[]), priority = 6)] Ilvev,
    #[each(df)] #[select(shufflevector(wt, ws, #odds_in_turn[]), priority = 5)] Ilvod,
}
