//! Questions for the Java activity. Each has a fallback, so a missing method on an old system costs nothing.

use jni::errors::Result as JavaResult;
use jni::objects::{JObject, JString};
use jni::JNIEnv;
use macroquad::miniquad::native::android::{attach_jni_env, ACTIVITY};

/// Room for the Java objects that one question makes.
const LOCAL_REFERENCES: i32 = 32;
/// That of a common phone.
const USUAL_DENSITY: f32 = 2.5;

/// Runs `ask` on the activity, then frees the objects that it made. `None` means that Java threw, or gave null.
fn with_activity<T>(ask: impl FnOnce(&mut JNIEnv, &JObject) -> JavaResult<T>) -> Option<T> {
    // SAFETY: miniquad sets the virtual machine before it calls `main`, and the environment is this thread's.
    let mut java = unsafe { JNIEnv::from_raw(attach_jni_env().cast()) }.ok()?;
    // SAFETY: miniquad stores a global reference here before it calls `main`, and never frees it.
    let activity = unsafe { JObject::from_raw(ACTIVITY.cast()) };
    let answer = java.with_local_frame(LOCAL_REFERENCES, |java| ask(java, &activity));
    // An exception that is left pending would make the next call to Java fail.
    let _ = java.exception_clear();
    answer.ok()
}

/// Calls a method that takes nothing and returns an object of the class `returns`.
fn get_object<'frame>(
    java: &mut JNIEnv<'frame>,
    object: &JObject,
    method: &str,
    returns: &str,
) -> JavaResult<JObject<'frame>> {
    let signature = format!("()L{returns};");
    java.call_method(object, method, signature, &[])?.l()
}

fn get_int(java: &mut JNIEnv, object: &JObject, method: &str) -> JavaResult<i32> {
    java.call_method(object, method, "()I", &[])?.i()
}

pub fn files_folder() -> Option<String> {
    with_activity(|java, activity| {
        let folder = get_object(java, activity, "getFilesDir", "java/io/File")?;
        let path = get_object(java, &folder, "getAbsolutePath", "java/lang/String")?;
        let path = JString::from(path);
        let text = java.get_string(&path)?;
        Ok(String::from(text))
    })
}

/// Physical pixels to a density-independent one.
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
    animated == Some(false)
}

pub fn finish() {
    with_activity(|java, activity| java.call_method(activity, "finish", "()V", &[])?.v());
}
