//! Chooses faster CPU instructions at run time, so that one build suits every CPU.
//!
//! # Why the bot uses `#[inline(always)]`
//!
//! Only code that is inlined into a `#[target_feature]` function is compiled with that function's instructions.
//! Everything that a closure given to `run_fastest` or `Avx2::run` calls on its hot path must therefore be inlined, and
//! so must the closure. Inlining also turns a piece's shape and a table's sizes into constants. The web build needs the
//! attribute too, because it is optimised for size and inlines almost nothing by itself. Code outside those hot paths
//! shouldn't use it, because it slows the build.

/// Runs `work` with AVX2 and fast bit counting if this CPU has them. `work` is compiled twice, and must be marked
/// `#[inline(always)]`.
#[inline(always)]
pub(super) fn run_fastest<T>(work: impl FnOnce() -> T) -> T {
    match Avx2::detect() {
        Some(avx2) => avx2.run(work),
        None => work(),
    }
}

/// A token that exists only if this CPU has AVX2 and the bit-counting instructions of the same generation.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    #[inline(always)]
    pub fn detect() -> Option<Avx2> {
        let has_all = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        has_all.then_some(Avx2(()))
    }

    /// Runs `work`, compiled with those instructions. It must be marked `#[inline(always)]`.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_features<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: only `detect` makes `self`, after it has found each of these features.
        unsafe { with_features(work) }
    }
}

#[cfg(not(target_arch = "x86_64"))]
impl Avx2 {
    #[inline(always)]
    pub fn detect() -> Option<Avx2> {
        None
    }

    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}
