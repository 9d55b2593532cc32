//! Import and export through the system's document picker, which needs no permission.

use std::fs;
use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use jni::errors::Result as JavaResult;
use jni::objects::{GlobalRef, JObject};
use jni::JNIEnv;

use super::document::PickedDocument;
use super::java::{set_on_intent, with_activity};
use super::{activity, frames};
use crate::platform::native::posted;
use crate::platform::{exports, ExportError, IntakeError, RawInput};

// The picker's answer comes back with the code of its request.
const IMPORT_REQUEST: i32 = 1;
const EXPORT_REQUEST: i32 = 2;

/// The picker takes a moment to appear, in which a second tap must not open another.
static IS_OPEN: AtomicBool = AtomicBool::new(false);

/// Answers with `RawInput::File` or `RawInput::Trouble`, or not at all if the player cancels.
pub fn request_file() {
    if IS_OPEN.load(Ordering::Relaxed) {
        return;
    }
    let opened = with_activity(|java, activity| {
        // Any type is allowed, because chat apps and servers label JSON files in many ways.
        let intent = new_intent(java, "android.intent.action.OPEN_DOCUMENT", "*/*")?;
        open_picker(java, activity, &intent, IMPORT_REQUEST)
    });
    if opened.is_err() {
        posted::post(RawInput::Trouble(IntakeError::NoFiles));
    }
}

/// Answers through `take_export_outcome` once the file is written, or not at all if the player cancels.
pub fn start_export(name: &str, bytes: &[u8]) {
    if IS_OPEN.load(Ordering::Relaxed) {
        return;
    }
    if let Err(error) = ask_where_to_export(name, bytes) {
        let _ = fs::remove_file(waiting_export());
        exports::post_outcome(Err(error));
    }
}

/// An export waits in a file, because Android may end the process while the picker is open.
fn waiting_export() -> PathBuf {
    activity::cache_folder().join("export")
}

fn cannot_write(error: io::Error) -> ExportError {
    ExportError::CannotWrite(error.into())
}

fn ask_where_to_export(name: &str, bytes: &[u8]) -> Result<(), ExportError> {
    fs::write(waiting_export(), bytes).map_err(cannot_write)?;
    let opened = with_activity(|java, activity| {
        let action = "android.intent.action.CREATE_DOCUMENT";
        let intent = new_intent(java, action, "application/json")?;
        set_on_intent(
            java,
            &intent,
            "putExtra",
            &["android.intent.extra.TITLE", name],
        )?;
        open_picker(java, activity, &intent, EXPORT_REQUEST)
    });
    opened.map_err(|_| ExportError::NoFiles)
}

fn new_intent<'frame>(
    java: &mut JNIEnv<'frame>,
    action: &str,
    file_type: &str,
) -> JavaResult<JObject<'frame>> {
    let intent = java.new_object("android/content/Intent", "()V", &[])?;
    set_on_intent(java, &intent, "setAction", &[action])?;
    set_on_intent(java, &intent, "setType", &[file_type])?;
    set_on_intent(
        java,
        &intent,
        "addCategory",
        &["android.intent.category.OPENABLE"],
    )?;
    Ok(intent)
}

/// Fails on a device with no picker, such as some televisions.
fn open_picker(
    java: &mut JNIEnv,
    activity: &JObject,
    intent: &JObject,
    request: i32,
) -> JavaResult<()> {
    IS_OPEN.store(true, Ordering::Relaxed);
    let signature = "(Landroid/content/Intent;I)V";
    let arguments = [intent.into(), request.into()];
    let started = java.call_method(activity, "startActivityForResult", signature, &arguments);
    if started.is_err() {
        IS_OPEN.store(false, Ordering::Relaxed);
    }
    started?.v()
}

pub fn cancelled() {
    let _ = fs::remove_file(waiting_export());
    IS_OPEN.store(false, Ordering::Relaxed);
}

pub fn picked(request: i32, uri: GlobalRef) {
    let document = PickedDocument { uri };
    match request {
        IMPORT_REQUEST => frames::wake_after(move || posted::post(import(&document))),
        EXPORT_REQUEST => {
            // It is taken at once, so that the next export can't replace it while this one is written.
            let bytes = take_waiting_export();
            frames::wake_after(move || exports::post_outcome(export(&document, bytes)));
        }
        _ => {}
    }
    IS_OPEN.store(false, Ordering::Relaxed);
}

fn take_waiting_export() -> io::Result<Vec<u8>> {
    let path = waiting_export();
    let bytes = fs::read(&path);
    let _ = fs::remove_file(path);
    bytes
}

fn import(document: &PickedDocument) -> RawInput {
    match document.read() {
        Ok(bytes) => RawInput::File(bytes),
        Err(error) => RawInput::Trouble(IntakeError::CannotRead {
            path: document.name(),
            cause: error.into(),
        }),
    }
}

fn export(document: &PickedDocument, bytes: io::Result<Vec<u8>>) -> Result<String, ExportError> {
    let bytes = bytes.map_err(cannot_write)?;
    document.write(&bytes).map_err(cannot_write)?;
    Ok(document.name())
}
