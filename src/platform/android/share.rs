//! The system's share sheet.

use jni::errors::Result as JavaResult;
use jni::objects::JObject;
use jni::JNIEnv;

use super::clipboard::copy_text;
use super::java::{set_on_intent, with_activity};

pub fn can_share() -> bool {
    true
}

/// A device with no sheet, such as a television, gets the text on its clipboard.
pub fn share_text(text: &str) {
    if with_activity(|java, activity| open_sheet(java, activity, text)).is_err() {
        copy_text(text);
    }
}

fn open_sheet(java: &mut JNIEnv, activity: &JObject, text: &str) -> JavaResult<()> {
    let class = "android/content/Intent";
    let intent = java.new_object(class, "()V", &[])?;
    set_on_intent(java, &intent, "setAction", &["android.intent.action.SEND"])?;
    set_on_intent(java, &intent, "setType", &["text/plain"])?;
    set_on_intent(
        java,
        &intent,
        "putExtra",
        &["android.intent.extra.TEXT", text],
    )?;

    let no_title = JObject::null();
    let signature = "(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;";
    let arguments = [(&intent).into(), (&no_title).into()];
    let chooser = java
        .call_static_method(class, "createChooser", signature, &arguments)?
        .l()?;
    java.call_method(
        activity,
        "startActivity",
        "(Landroid/content/Intent;)V",
        &[(&chooser).into()],
    )?
    .v()
}
