//! Keeps the game running while Android replaces its activity, as it does at dark mode, split screen or unfolding.
//!
//! cargo-quad-apk gives no way to turn those restarts off. miniquad would end its loop and start another, and
//! macroquad then frees its old state twice. So the first loop stays, and to it a new activity is only a new surface.

use std::ffi::c_void;
use std::sync::atomic::{AtomicBool, Ordering};

use jni::objects::JClass;
use jni::{JNIEnv, NativeMethod};

use super::java::with_activity;

pub fn is_first_start() -> bool {
    static HAS_STARTED: AtomicBool = AtomicBool::new(false);
    !HAS_STARTED.swap(true, Ordering::Relaxed)
}

/// Replaces the native method that tells miniquad's loop to end. The game has saved by then, at the pause.
pub fn keep_loop_running() {
    extern "system" fn do_nothing(_: JNIEnv, _: JClass) {}

    let on_destroy = NativeMethod {
        name: "activityOnDestroy".into(),
        sig: "()V".into(),
        fn_ptr: do_nothing as *mut c_void,
    };
    let _ = with_activity(|java, _| {
        java.register_native_methods("quad_native/QuadNative", &[on_destroy])
    });
}
