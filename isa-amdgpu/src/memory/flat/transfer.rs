//! What gfx12.5 added to the [`flat`] format: asynchronous copies, loads for a cluster of workgroups, monitored loads
//! and prefetches.

use super::rules::scales_an_index;
use super::shapes::*;
use crate::define::*;

/// An access that does more than move data between memory and the wave's registers.
#[isa(Gfx)]
#[cfg_attr(feature = "run", runs(crate::run::vector::Frame))]
#[only(gfx = "12.5")] #[check(scales_an_index)]
#[fact(Request::Flat)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Transfer {
    // Copies between global memory and LDS, which `s_wait_asynccnt` waits for
    #[group(fixed(seg = 2), flags(FlatGlobal), fact(Request::Copy))]

    /// Starts to copy a byte from global memory to LDS.
    #[flat(op = 95)]
    #[does(u8, LDS = MEM)]
    GlobalLoadAsyncToLdsB8(CopyToLds),
    /// Starts to copy one word from global memory to LDS.
    #[flat(op = 96)]
    #[does(u32, LDS = MEM)]
    GlobalLoadAsyncToLdsB32(CopyToLds),
    /// Starts to copy two words from global memory to LDS.
    #[flat(op = 97)]
    #[does([u32; 2], LDS = MEM)]
    GlobalLoadAsyncToLdsB64(CopyToLds),
    /// Starts to copy four words from global memory to LDS.
    #[flat(op = 98)]
    #[does([u32; 4], LDS = MEM)]
    GlobalLoadAsyncToLdsB128(CopyToLds),
    /// Starts to copy a byte from LDS to global memory.
    #[flat(op = 99)]
    #[does(u8, MEM = LDS)]
    GlobalStoreAsyncFromLdsB8(CopyFromLds),
    /// Starts to copy one word from LDS to global memory.
    #[flat(op = 100)]
    #[does(u32, MEM = LDS)]
    GlobalStoreAsyncFromLdsB32(CopyFromLds),
    /// Starts to copy two words from LDS to global memory.
    #[flat(op = 101)]
    #[does([u32; 2], MEM = LDS)]
    GlobalStoreAsyncFromLdsB64(CopyFromLds),
    /// Starts to copy four words from LDS to global memory.
    #[flat(op = 102)]
    #[does([u32; 4], MEM = LDS)]
    GlobalStoreAsyncFromLdsB128(CopyFromLds),

    // Loads that the workgroups of a cluster share, as the mask in M0 says
    #[group(fixed(seg = 2), flags(FlatGlobal), uses(M0))]

    /// Loads one word from global memory, once for several workgroups.
    #[flat(op = 103)]
    ClusterLoadB32(FlatLoad<Global, B32>),
    /// Loads two words from global memory, once for several workgroups.
    #[flat(op = 104)]
    ClusterLoadB64(FlatLoad<Global, B64>),
    /// Loads four words from global memory, once for several workgroups.
    #[flat(op = 105)]
    ClusterLoadB128(FlatLoad<Global, B128>),
    /// Starts to copy a byte from global memory to the LDS of several workgroups.
    #[flat(op = 106)] #[fact(Request::Copy)]
    ClusterLoadAsyncToLdsB8(CopyToLds),
    /// Starts to copy one word from global memory to the LDS of several workgroups.
    #[flat(op = 107)] #[fact(Request::Copy)]
    ClusterLoadAsyncToLdsB32(CopyToLds),
    /// Starts to copy two words from global memory to the LDS of several workgroups.
    #[flat(op = 108)] #[fact(Request::Copy)]
    ClusterLoadAsyncToLdsB64(CopyToLds),
    /// Starts to copy four words from global memory to the LDS of several workgroups.
    #[flat(op = 109)] #[fact(Request::Copy)]
    ClusterLoadAsyncToLdsB128(CopyToLds),

    // Monitors and prefetches in global memory
    #[group(fixed(seg = 2), flags(FlatGlobal))]

    /// Loads one word from global memory, and watches it for `s_monitor_sleep`.
    #[flat(op = 112)]
    #[does(u32, vdst = MEM)]
    GlobalLoadMonitorB32(FlatLoad<Global, B32>),
    /// Loads two words from global memory, and watches it for `s_monitor_sleep`.
    #[flat(op = 113)]
    #[does([u32; 2], vdst = MEM)]
    GlobalLoadMonitorB64(FlatLoad<Global, B64>),
    /// Loads four words from global memory, and watches it for `s_monitor_sleep`.
    #[flat(op = 114)]
    #[does([u32; 4], vdst = MEM)]
    GlobalLoadMonitorB128(FlatLoad<Global, B128>),
    /// Brings the line that holds a global address into a cache.
    #[flat(op = 93)]
    #[does({})]
    GlobalPrefetchB8(Prefetch<Global>),

    // The same at flat addresses
    #[group(fixed(seg = 0, saddr = 0x7c), without(saddr), uses(FLAT_SCR))]

    /// Loads one word from a flat address, and watches it for `s_monitor_sleep`.
    #[flat(op = 112)]
    #[does(u32, vdst = MEM)]
    FlatLoadMonitorB32(FlatLoad<Unified, B32>),
    /// Loads two words from a flat address, and watches it for `s_monitor_sleep`.
    #[flat(op = 113)]
    #[does([u32; 2], vdst = MEM)]
    FlatLoadMonitorB64(FlatLoad<Unified, B64>),
    /// Loads four words from a flat address, and watches it for `s_monitor_sleep`.
    #[flat(op = 114)]
    #[does([u32; 4], vdst = MEM)]
    FlatLoadMonitorB128(FlatLoad<Unified, B128>),
    /// Brings the line that holds a flat address into a cache.
    #[flat(op = 93)]
    #[does({})]
    FlatPrefetchB8(Prefetch<Unified>),

    // The same with a scalar base
    #[group(fixed(seg = 0), uses(FLAT_SCR))]

    /// Loads one word from a flat base and offset, and watches it for `s_monitor_sleep`.
    #[flat(op = 112)] #[mnemonic("flat_load_monitor_b32")] #[overlaps(FlatLoadMonitorB32)]
    #[does(u32, vdst = MEM)]
    FlatLoadMonitorB32Saddr(FlatLoad<Based, B32>),
    /// Loads two words from a flat base and offset, and watches it for `s_monitor_sleep`.
    #[flat(op = 113)] #[mnemonic("flat_load_monitor_b64")] #[overlaps(FlatLoadMonitorB64)]
    #[does([u32; 2], vdst = MEM)]
    FlatLoadMonitorB64Saddr(FlatLoad<Based, B64>),
    /// Loads four words from a flat base and offset, and watches it for `s_monitor_sleep`.
    #[flat(op = 114)] #[mnemonic("flat_load_monitor_b128")] #[overlaps(FlatLoadMonitorB128)]
    #[does([u32; 4], vdst = MEM)]
    FlatLoadMonitorB128Saddr(FlatLoad<Based, B128>),
    /// Brings the line at a flat base and offset into a cache.
    #[flat(op = 93)] #[mnemonic("flat_prefetch_b8")] #[overlaps(FlatPrefetchB8)]
    #[does({})]
    FlatPrefetchB8Saddr(Prefetch<Based>),
}
