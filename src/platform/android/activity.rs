//! Questions and requests for the Java activity. Each question has a fallback value, in case an old system lacks the method.

use std::path::PathBuf;

use super::java::{get_int, get_object, get_text, with_activity};

/// The density of a typical phone, for when Android doesn't answer.
const USUAL_DENSITY: f32 = 2.5;

pub fn files_folder() -> PathBuf {
    folder("getFilesDir")
}

pub fn cache_folder() -> PathBuf {
    folder("getCacheDir")
}

fn folder(getter: &str) -> PathBuf {
    let path = with_activity(|java, activity| {
        let folder = get_object(java, activity, getter, "java/io/File")?;
        get_text(java, &folder, "getAbsolutePath")
    });
    path.unwrap_or_default().into()
}

/// The number of physical pixels in a density-independent pixel.
pub fn density() -> f32 {
    let density = with_activity(|java, activity| {
        let resources = get_object(
            java,
            activity,
            "getResources",
            "android/content/res/Resources",
        )?;
        let metrics = get_object(
            java,
            &resources,
            "getDisplayMetrics",
            "android/util/DisplayMetrics",
        )?;
        java.get_field(&metrics, "density", "F")?.f()
    });
    density.unwrap_or(USUAL_DENSITY)
}

/// What a notch covers: left, top, right, bottom. miniquad already keeps the view clear of the system's bars.
pub fn cutout() -> [f32; 4] {
    let insets = with_activity(|java, activity| {
        let window = get_object(java, activity, "getWindow", "android/view/Window")?;
        let view = get_object(java, &window, "getDecorView", "android/view/View")?;
        let insets = get_object(
            java,
            &view,
            "getRootWindowInsets",
            "android/view/WindowInsets",
        )?;
        let cutout = get_object(
            java,
            &insets,
            "getDisplayCutout",
            "android/view/DisplayCutout",
        )?;
        Ok([
            get_int(java, &cutout, "getSafeInsetLeft")? as f32,
            get_int(java, &cutout, "getSafeInsetTop")? as f32,
            get_int(java, &cutout, "getSafeInsetRight")? as f32,
            get_int(java, &cutout, "getSafeInsetBottom")? as f32,
        ])
    });
    insets.unwrap_or_default()
}

/// Whether "Remove animations" is on.
pub fn prefers_reduced_motion() -> bool {
    let animated = with_activity(|java, _| {
        let class = "android/animation/ValueAnimator";
        java.call_static_method(class, "areAnimatorsEnabled", "()Z", &[])?
            .z()
    });
    matches!(animated, Ok(false))
}

pub fn keep_screen_on(is_on: bool) {
    call_with_flag("keepScreenOn", "(Z)V", is_on);
}

/// Goes to the background, and leaves it to Android to end the process. Exiting can abort its render threads.
pub fn quit() {
    let even_if_not_root = true;
    call_with_flag("moveTaskToBack", "(Z)Z", even_if_not_root);
}

fn call_with_flag(method: &str, signature: &str, flag: bool) {
    let _ = with_activity(|java, activity| {
        java.call_method(activity, method, signature, &[flag.into()])?;
        Ok(())
    });
}
