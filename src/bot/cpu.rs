//! Chooses faster instructions at run time, so that one build suits every CPU.

/// Compiles `work` twice, with all that is inlined into it, and runs the copy that suits this CPU. Mark it
/// `#[inline(always)]`.
#[inline(always)]
pub(super) fn run_fastest<T>(work: impl FnOnce() -> T) -> T {
    match Avx2::detect() {
        Some(avx2) => avx2.run(work),
        None => work(),
    }
}

/// Proof that this CPU has AVX2, and the instructions for counting bits that came with it.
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

    /// Compiles `work`, and all that is inlined into it, with those instructions. Mark it `#[inline(always)]`.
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
