//! The clipboard, on threads of its own, since each use waits for another process.
//!
//! miniquad's own calls would block the frame, and its read panics on an emoji, which Java encodes in its own way.

use super::frames;
use super::java::{get_text, with_activity};
use crate::platform::native::posted;
use crate::platform::{IntakeError, RawInput};

pub fn copy_text(text: &str) {
    let text = text.to_owned();
    frames::wake_after(move || {
        let _ = with_activity(|java, activity| {
            let text = java.new_string(text)?;
            let signature = "(Ljava/lang/String;)V";
            java.call_method(activity, "setClipboardText", signature, &[(&text).into()])?
                .v()
        });
    });
}

/// Answers with `RawInput::Text` or `RawInput::Trouble`.
pub fn request_paste() {
    frames::wake_after(|| {
        let text = with_activity(|java, activity| get_text(java, activity, "getClipboardText"));
        let answer = match text {
            Ok(text) if !text.is_empty() => RawInput::Text(text),
            _ => RawInput::Trouble(IntakeError::EmptyClipboard),
        };
        posted::post(answer);
    });
}
