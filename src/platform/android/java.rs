//! Calls into Java, from any thread.

use std::sync::LazyLock;

use jni::errors::Result as JavaResult;
use jni::objects::{JObject, JString, JValue};
use jni::{JNIEnv, JavaVM};
use macroquad::miniquad::native::android::{attach_jni_env, ACTIVITY};

/// Room for the Java objects that one call makes.
const LOCAL_REFERENCES: i32 = 32;

/// First used on the activity's thread, by `open_window`, since miniquad would leave any other thread attached.
static MACHINE: LazyLock<JavaVM> = LazyLock::new(|| {
    // SAFETY: miniquad sets the virtual machine before it calls `main`, and the environment is this thread's.
    let java = unsafe { JNIEnv::from_raw(attach_jni_env().cast()) };
    java.and_then(|java| java.get_java_vm())
        .expect("Java has called us, so it is running")
});

/// Runs `call` on the activity, then frees the objects that it made. It fails if Java throws, or gives null
/// where an object is needed.
pub fn with_activity<T>(
    call: impl FnOnce(&mut JNIEnv, &JObject) -> JavaResult<T>,
) -> JavaResult<T> {
    // This also detaches the thread as it ends, without which Android aborts the process.
    let mut java = MACHINE.attach_current_thread_permanently()?;
    // SAFETY: miniquad stores a global reference here before it calls `main`, and never frees it.
    let activity = unsafe { JObject::from_raw(ACTIVITY.cast()) };
    let answer = java.with_local_frame(LOCAL_REFERENCES, |java| call(java, &activity));
    // An exception that is left pending would make the next call to Java fail.
    let _ = java.exception_clear();
    answer
}

/// Calls a method that takes nothing and returns an object of the class `returns`.
pub fn get_object<'frame>(
    java: &mut JNIEnv<'frame>,
    object: &JObject,
    method: &str,
    returns: &str,
) -> JavaResult<JObject<'frame>> {
    let signature = format!("()L{returns};");
    java.call_method(object, method, signature, &[])?.l()
}

pub fn get_int(java: &mut JNIEnv, object: &JObject, method: &str) -> JavaResult<i32> {
    java.call_method(object, method, "()I", &[])?.i()
}

pub fn get_text(java: &mut JNIEnv, object: &JObject, method: &str) -> JavaResult<String> {
    let string = get_object(java, object, method, "java/lang/String")?;
    to_text(java, string)
}

pub fn to_text(java: &mut JNIEnv, string: JObject) -> JavaResult<String> {
    let string = JString::from(string);
    let text = java.get_string(&string)?;
    Ok(String::from(text))
}

/// Calls one of the intent's setters that take only strings.
pub fn set_on_intent(
    java: &mut JNIEnv,
    intent: &JObject,
    setter: &str,
    texts: &[&str],
) -> JavaResult<()> {
    let mut strings = Vec::new();
    for text in texts {
        strings.push(java.new_string(text)?);
    }
    let arguments: Vec<JValue> = strings.iter().map(JValue::from).collect();
    let parameters = "Ljava/lang/String;".repeat(texts.len());
    let signature = format!("({parameters})Landroid/content/Intent;");
    java.call_method(intent, setter, signature, &arguments)?;
    Ok(())
}
