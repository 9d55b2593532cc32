//! The native methods that `assets/android/activity.java` declares. All run on the activity's thread.
//! Their names hold the `package_name` in `Cargo.toml`.

use jni::objects::{JClass, JObject};
use jni::sys::{jboolean, jint, JNI_TRUE};
use jni::JNIEnv;

use super::scan_codes::typing_key;
use super::{frames, picker};
use crate::platform::native::posted;
use crate::platform::RawInput;

/// Android marks a dead key's accent with the top bit.
const WITHOUT_DEAD_KEY_MARK: jint = jint::MAX;

#[no_mangle]
extern "system" fn Java_games_stackwell_stackwell_MainActivity_resumeGame(_: JNIEnv, _: JClass) {
    frames::resume();
}

#[no_mangle]
extern "system" fn Java_games_stackwell_stackwell_MainActivity_pauseGame(_: JNIEnv, _: JClass) {
    frames::pause();
}

#[no_mangle]
extern "system" fn Java_games_stackwell_stackwell_MainActivity_wakeGame(_: JNIEnv, _: JClass) {
    frames::wake();
}

/// The notification shade and split screen take the focus without pausing the activity.
#[no_mangle]
extern "system" fn Java_games_stackwell_stackwell_MainActivity_focusChanged(
    _: JNIEnv,
    _: JClass,
    has_focus: jboolean,
) {
    posted::post(match has_focus {
        JNI_TRUE => RawInput::FocusGained,
        _ => RawInput::FocusLost,
    });
    frames::wake();
}

/// Returns the key code to give miniquad, and tells the game what the key types.
#[no_mangle]
extern "system" fn Java_games_stackwell_stackwell_MainActivity_keyAtPlace(
    _: JNIEnv,
    _: JClass,
    key_code: jint,
    scan_code: jint,
    symbol: jint,
) -> jint {
    // A remote control may use any scan code, for a button that types nothing.
    if symbol == 0 {
        return key_code;
    }
    let Some(key) = typing_key(scan_code) else {
        return key_code;
    };
    if let Some(symbol) = char::from_u32((symbol & WITHOUT_DEAD_KEY_MARK) as u32) {
        posted::post(RawInput::KeySymbol {
            code: key.code,
            symbol,
        });
    }
    key.android_code
}

/// `document` is null if the player cancelled.
#[no_mangle]
extern "system" fn Java_games_stackwell_stackwell_MainActivity_documentPicked(
    java: JNIEnv,
    _: JClass,
    request_code: jint,
    document: JObject,
) {
    if document.is_null() {
        picker::cancelled();
    } else if let Ok(uri) = java.new_global_ref(document) {
        picker::picked(request_code, uri);
    }
}
