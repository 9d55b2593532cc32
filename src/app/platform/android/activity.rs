//! Questions for the Java activity. Each has a fallback, so a missing method on an old system costs nothing.

use std::ffi::CStr;

use macroquad::miniquad::native::android::ndk_sys::{jmethodID, jobject, JNIEnv};
use macroquad::miniquad::native::android::{attach_jni_env, ACTIVITY};

/// Calls a function of the JNI table.
macro_rules! jni {
    ($java:expr, $function:ident $(, $argument:expr)*) => {
        // SAFETY: the environment is this thread's, and objects and ids come from it and have been checked.
        unsafe { (**$java.0).$function?($java.0 $(, $argument)*) }
    };
}

struct Java(*mut JNIEnv);

/// Runs `ask` on the activity, then frees the objects that it made.
fn with_activity<T>(ask: impl FnOnce(&Java, jobject) -> Option<T>) -> Option<T> {
    // SAFETY: miniquad sets the machine and the activity before it calls `main`.
    let (java, activity) = unsafe { (Java(attach_jni_env()), ACTIVITY) };
    if jni!(java, PushLocalFrame, 32) != 0 {
        return java.checked(None)?;
    }
    let answer = ask(&java, activity);
    jni!(java, PopLocalFrame, std::ptr::null_mut());
    answer
}

impl Java {
    /// `value`, unless the call that gave it threw.
    fn checked<T>(&self, value: T) -> Option<T> {
        let threw = jni!(self, ExceptionCheck) != 0;
        jni!(self, ExceptionClear);
        (!threw).then_some(value)
    }

    fn method(&self, of: jobject, name: &CStr, signature: &CStr) -> Option<jmethodID> {
        let class = jni!(self, GetObjectClass, of);
        self.checked(jni!(
            self,
            GetMethodID,
            class,
            name.as_ptr(),
            signature.as_ptr()
        ))
    }

    fn object(&self, of: jobject, name: &CStr, signature: &CStr) -> Option<jobject> {
        let method = self.method(of, name, signature)?;
        self.checked(jni!(self, CallObjectMethod, of, method))
            .filter(|object| !object.is_null())
    }

    fn integer(&self, of: jobject, name: &CStr) -> Option<i32> {
        let method = self.method(of, name, c"()I")?;
        self.checked(jni!(self, CallIntMethod, of, method))
    }
}

pub fn files_folder() -> Option<String> {
    with_activity(|java, activity| {
        let folder = java.object(activity, c"getFilesDir", c"()Ljava/io/File;")?;
        let path = java.object(folder, c"getAbsolutePath", c"()Ljava/lang/String;")?;
        let letters = java.checked(jni!(java, GetStringUTFChars, path, std::ptr::null_mut()))?;
        // SAFETY: with no exception this is a C string, until it is released.
        let text = unsafe { CStr::from_ptr(letters) }
            .to_string_lossy()
            .into_owned();
        jni!(java, ReleaseStringUTFChars, path, letters);
        Some(text)
    })
}

/// Physical pixels to a density-independent one.
pub fn density() -> f32 {
    let density = with_activity(|java, activity| {
        let resources = java.object(
            activity,
            c"getResources",
            c"()Landroid/content/res/Resources;",
        )?;
        let metrics = java.object(
            resources,
            c"getDisplayMetrics",
            c"()Landroid/util/DisplayMetrics;",
        )?;
        let class = jni!(java, GetObjectClass, metrics);
        let field = java.checked(jni!(
            java,
            GetFieldID,
            class,
            c"density".as_ptr(),
            c"F".as_ptr()
        ))?;
        Some(jni!(java, GetFloatField, metrics, field))
    });
    density.unwrap_or(2.5)
}

/// What a notch covers: left, top, right, bottom. miniquad already keeps the view clear of the system's bars.
pub fn cutout() -> [f32; 4] {
    let insets = with_activity(|java, activity| {
        let window = java.object(activity, c"getWindow", c"()Landroid/view/Window;")?;
        let view = java.object(window, c"getDecorView", c"()Landroid/view/View;")?;
        let insets = java.object(
            view,
            c"getRootWindowInsets",
            c"()Landroid/view/WindowInsets;",
        )?;
        let cutout = java.object(
            insets,
            c"getDisplayCutout",
            c"()Landroid/view/DisplayCutout;",
        )?;
        let sides = [
            c"getSafeInsetLeft",
            c"getSafeInsetTop",
            c"getSafeInsetRight",
            c"getSafeInsetBottom",
        ];
        Some(sides.map(|side| java.integer(cutout, side).unwrap_or(0) as f32))
    });
    insets.unwrap_or_default()
}

/// Whether "Remove animations" is on.
pub fn prefers_reduced_motion() -> bool {
    let animated = with_activity(|java, _| {
        let class = java.checked(jni!(
            java,
            FindClass,
            c"android/animation/ValueAnimator".as_ptr()
        ))?;
        let name = c"areAnimatorsEnabled".as_ptr();
        let method = java.checked(jni!(java, GetStaticMethodID, class, name, c"()Z".as_ptr()))?;
        java.checked(jni!(java, CallStaticBooleanMethod, class, method))
    });
    animated == Some(0)
}

pub fn finish() {
    with_activity(|java, activity| {
        let method = java.method(activity, c"finish", c"()V")?;
        jni!(java, CallVoidMethod, activity, method);
        java.checked(())
    });
}
