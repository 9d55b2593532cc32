//! A file that the player has picked. It may be on a server, so any use of it can block.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::os::fd::BorrowedFd;

use jni::errors::Result as JavaResult;
use jni::objects::{GlobalRef, JObject};
use jni::JNIEnv;

use super::java::{get_int, get_object, get_text, to_text, with_activity};
use crate::platform::read_up_to_limit;

pub struct PickedDocument {
    pub uri: GlobalRef,
}

fn content_resolver<'frame>(
    java: &mut JNIEnv<'frame>,
    activity: &JObject,
) -> JavaResult<JObject<'frame>> {
    let class = "android/content/ContentResolver";
    get_object(java, activity, "getContentResolver", class)
}

impl PickedDocument {
    /// The name that the picker showed, or else the document's address.
    pub fn name(&self) -> String {
        self.display_name()
            .or_else(|_| with_activity(|java, _| get_text(java, &self.uri, "toString")))
            .unwrap_or_default()
    }

    fn display_name(&self) -> JavaResult<String> {
        with_activity(|java, activity| {
            let resolver = content_resolver(java, activity)?;
            let column = java.new_string("_display_name")?;
            let columns = java.new_object_array(1, "java/lang/String", column)?;
            let null = JObject::null();
            let signature = "(Landroid/net/Uri;[Ljava/lang/String;Landroid/os/Bundle;\
                Landroid/os/CancellationSignal;)Landroid/database/Cursor;";
            let arguments = [
                (&self.uri).into(),
                (&columns).into(),
                (&null).into(),
                (&null).into(),
            ];
            let row = java
                .call_method(resolver, "query", signature, &arguments)?
                .l()?;
            java.call_method(&row, "moveToFirst", "()Z", &[])?;
            let name = java.call_method(&row, "getString", "(I)Ljava/lang/String;", &[0.into()])?;
            java.call_method(&row, "close", "()V", &[])?;
            to_text(java, name.l()?)
        })
    }

    pub fn read(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.with_file("r", |file| {
            bytes = read_up_to_limit(file)?;
            Ok(())
        })?;
        Ok(bytes)
    }

    /// Leaves no half-written file behind.
    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        self.with_file("w", |file| {
            let written = replace_contents(file, bytes);
            if written.is_err() {
                let _ = self.delete();
            }
            written
        })
    }

    fn with_file(&self, mode: &str, work: impl FnOnce(File) -> io::Result<()>) -> io::Result<()> {
        // Android gives nearly every failure here as a FileNotFoundException.
        let descriptor = self.open(mode).map_err(|_| ErrorKind::NotFound)?;
        let outcome = duplicate(&descriptor).and_then(work);
        // The document's provider takes the close as its sign to store what was written.
        let closed =
            with_activity(|java, _| java.call_method(&descriptor, "close", "()V", &[])?.v());
        outcome?;
        closed.map_err(|_| ErrorKind::BrokenPipe.into())
    }

    /// Returns a ParcelFileDescriptor.
    fn open(&self, mode: &str) -> JavaResult<GlobalRef> {
        with_activity(|java, activity| {
            let resolver = content_resolver(java, activity)?;
            let mode = java.new_string(mode)?;
            let signature =
                "(Landroid/net/Uri;Ljava/lang/String;)Landroid/os/ParcelFileDescriptor;";
            let arguments = [(&self.uri).into(), (&mode).into()];
            let descriptor =
                java.call_method(resolver, "openFileDescriptor", signature, &arguments)?;
            java.new_global_ref(descriptor.l()?)
        })
    }

    fn delete(&self) -> JavaResult<bool> {
        with_activity(|java, activity| {
            let resolver = content_resolver(java, activity)?;
            let class = "android/provider/DocumentsContract";
            let signature = "(Landroid/content/ContentResolver;Landroid/net/Uri;)Z";
            let arguments = [(&resolver).into(), (&self.uri).into()];
            java.call_static_method(class, "deleteDocument", signature, &arguments)?
                .z()
        })
    }
}

fn duplicate(descriptor: &GlobalRef) -> io::Result<File> {
    let number = with_activity(|java, _| get_int(java, descriptor, "getFd"));
    let number = number.map_err(|_| ErrorKind::NotFound)?;
    // SAFETY: Java keeps it open until `descriptor` is closed.
    let borrowed = unsafe { BorrowedFd::borrow_raw(number) };
    Ok(borrowed.try_clone_to_owned()?.into())
}

/// A provider may give a pipe, or a file that still has its old contents.
fn replace_contents(mut file: File, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes)?;
    let metadata = file.metadata()?;
    let length = bytes.len() as u64;
    if metadata.is_file() && metadata.len() > length {
        file.set_len(length)?;
    }
    Ok(())
}
