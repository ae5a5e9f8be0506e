//! The host's vector instructions, where they are more than every processor of its kind has.

/// Proof that the host has them.
#[derive(Clone, Copy, Debug)]
pub struct Simd(#[cfg(target_arch = "x86_64")] pulp::x86::V3);

#[cfg(target_arch = "x86_64")]
impl Simd {
    pub fn detect() -> Option<Self> {
        pulp::x86::V3::try_new().map(Simd)
    }

    /// Compiles what is inlined into `work` for those instructions.
    #[inline(always)]
    pub fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
        self.0.vectorize(work)
    }
}

#[cfg(not(target_arch = "x86_64"))]
impl Simd {
    pub fn detect() -> Option<Self> {
        Some(Simd())
    }

    #[inline(always)]
    pub fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}
