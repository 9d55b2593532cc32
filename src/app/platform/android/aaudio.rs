//! Sound through AAudio, which Android has had since version 8.

use std::ffi::c_void;

use crate::app::platform::native::library::bind;
use crate::app::platform::native::mixer::{Device, BLOCK};
use crate::app::platform::SAMPLE_RATE;

type Builder = *mut c_void;
type Stream = *mut c_void;

const SIGNED_16: i32 = 1;
const LOW_LATENCY: i32 = 12;
const PATIENCE_NANOSECONDS: i64 = 1_000_000_000;

bind! {
    struct AAudio from "libaaudio.so" {
        AAudio_createStreamBuilder(*mut Builder) -> i32;
        AAudioStreamBuilder_setFormat(Builder, i32) -> ();
        AAudioStreamBuilder_setChannelCount(Builder, i32) -> ();
        AAudioStreamBuilder_setSampleRate(Builder, i32) -> ();
        AAudioStreamBuilder_setPerformanceMode(Builder, i32) -> ();
        AAudioStreamBuilder_openStream(Builder, *mut Stream) -> i32;
        AAudioStreamBuilder_delete(Builder) -> i32;
        AAudioStream_getFramesPerBurst(Stream) -> i32;
        AAudioStream_setBufferSizeInFrames(Stream, i32) -> i32;
        AAudioStream_requestStart(Stream) -> i32;
        AAudioStream_requestStop(Stream) -> i32;
        AAudioStream_write(Stream, *const i16, i32, i64) -> i32;
        AAudioStream_close(Stream) -> i32;
    }
}

pub struct SoundDevice {
    api: AAudio,
    stream: Stream,
    started: bool,
}

impl Device for SoundDevice {
    fn open() -> Option<Self> {
        let api = AAudio::load()?;
        let (mut builder, mut stream) = (std::ptr::null_mut(), std::ptr::null_mut());
        // SAFETY: the builder and the stream are each used only once they have been made.
        unsafe {
            if (api.AAudio_createStreamBuilder)(&mut builder) != 0 {
                return None;
            }
            (api.AAudioStreamBuilder_setFormat)(builder, SIGNED_16);
            (api.AAudioStreamBuilder_setChannelCount)(builder, 1);
            (api.AAudioStreamBuilder_setSampleRate)(builder, SAMPLE_RATE as i32);
            (api.AAudioStreamBuilder_setPerformanceMode)(builder, LOW_LATENCY);
            let opened = (api.AAudioStreamBuilder_openStream)(builder, &mut stream);
            (api.AAudioStreamBuilder_delete)(builder);
            if opened != 0 {
                return None;
            }
            let frames = (2 * (api.AAudioStream_getFramesPerBurst)(stream)).max(5 * BLOCK as i32);
            (api.AAudioStream_setBufferSizeInFrames)(stream, frames);
        }
        Some(Self {
            api,
            stream,
            started: false,
        })
    }

    fn write(&mut self, block: &[i16; BLOCK]) -> bool {
        // SAFETY: the stream is open, and the pointer and length describe `block`.
        unsafe {
            if !std::mem::replace(&mut self.started, true) {
                (self.api.AAudioStream_requestStart)(self.stream);
            }
            (self.api.AAudioStream_write)(
                self.stream,
                block.as_ptr(),
                BLOCK as i32,
                PATIENCE_NANOSECONDS,
            ) > 0
        }
    }

    fn rest(&mut self) {
        self.started = false;
        // SAFETY: the stream is open.
        unsafe { (self.api.AAudioStream_requestStop)(self.stream) };
    }
}

impl Drop for SoundDevice {
    fn drop(&mut self) {
        // SAFETY: the stream is open, and is not used again.
        unsafe { (self.api.AAudioStream_close)(self.stream) };
    }
}
