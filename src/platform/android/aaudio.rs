//! Sound through AAudio, which Android has had since version 8.
//!
//! It is loaded at run time, like ALSA, so that trouble with the library costs only the sound.

use std::ffi::c_void;
use std::ptr;

use crate::platform::native::library::runtime_library;
use crate::platform::native::mixer::{DeviceLost, OutputDevice, SampleBlock, BLOCK_FRAMES};
use synth::SAMPLE_RATE;

type StreamBuilder = *mut c_void;
type Stream = *mut c_void;

// Values from aaudio/AAudio.h.
const OK: i32 = 0;
const SIGNED_16: i32 = 1;
const LOW_LATENCY: i32 = 12;

const STEREO: i32 = 2;
const WRITE_TIMEOUT_NANOSECONDS: i64 = 1_000_000_000;
/// This is 27 ms of sound.
const SMALLEST_BUFFER_FRAMES: i32 = 5 * BLOCK_FRAMES as i32;

runtime_library! {
    struct AAudio from "libaaudio.so" {
        fn AAudio_createStreamBuilder(builder: *mut StreamBuilder) -> i32;
        fn AAudioStreamBuilder_setFormat(builder: StreamBuilder, format: i32);
        fn AAudioStreamBuilder_setChannelCount(builder: StreamBuilder, channels: i32);
        fn AAudioStreamBuilder_setSampleRate(builder: StreamBuilder, rate: i32);
        fn AAudioStreamBuilder_setPerformanceMode(builder: StreamBuilder, mode: i32);
        fn AAudioStreamBuilder_openStream(builder: StreamBuilder, stream: *mut Stream) -> i32;
        fn AAudioStreamBuilder_delete(builder: StreamBuilder) -> i32;
        fn AAudioStream_getFramesPerBurst(stream: Stream) -> i32;
        fn AAudioStream_setBufferSizeInFrames(stream: Stream, frames: i32) -> i32;
        fn AAudioStream_requestStart(stream: Stream) -> i32;
        fn AAudioStream_requestStop(stream: Stream) -> i32;
        fn AAudioStream_write(stream: Stream, samples: *const i16, frames: i32, timeout: i64) -> i32;
        fn AAudioStream_close(stream: Stream) -> i32;
    }
}

pub struct SoundDevice {
    api: AAudio,
    /// Open until this is dropped.
    stream: Stream,
    started: bool,
}

fn open_stream(api: &AAudio) -> Option<Stream> {
    let mut builder = ptr::null_mut();
    // SAFETY: the pointer outlives the call.
    let status = unsafe { (api.AAudio_createStreamBuilder)(&mut builder) };
    if status != OK {
        return None;
    }
    let mut stream = ptr::null_mut();
    // SAFETY: the builder has been made, and is not used after it is deleted.
    let status = unsafe {
        (api.AAudioStreamBuilder_setFormat)(builder, SIGNED_16);
        (api.AAudioStreamBuilder_setChannelCount)(builder, STEREO);
        (api.AAudioStreamBuilder_setSampleRate)(builder, SAMPLE_RATE as i32);
        (api.AAudioStreamBuilder_setPerformanceMode)(builder, LOW_LATENCY);
        let status = (api.AAudioStreamBuilder_openStream)(builder, &mut stream);
        (api.AAudioStreamBuilder_delete)(builder);
        status
    };
    if status != OK {
        return None;
    }
    Some(stream)
}

impl OutputDevice for SoundDevice {
    fn open() -> Option<Self> {
        let api = AAudio::load()?;
        let stream = open_stream(&api)?;
        // SAFETY: the stream is open.
        unsafe {
            let two_bursts = 2 * (api.AAudioStream_getFramesPerBurst)(stream);
            let frames = two_bursts.max(SMALLEST_BUFFER_FRAMES);
            (api.AAudioStream_setBufferSizeInFrames)(stream, frames);
        }
        Some(Self {
            api,
            stream,
            started: false,
        })
    }

    fn write(&mut self, block: &SampleBlock) -> Result<(), DeviceLost> {
        if !self.started {
            // SAFETY: the stream is open.
            unsafe { (self.api.AAudioStream_requestStart)(self.stream) };
            self.started = true;
        }
        let frames = block.len() as i32;
        // SAFETY: the stream is open with two channels, and the pointer and count describe `block`.
        let written = unsafe {
            (self.api.AAudioStream_write)(
                self.stream,
                block.as_flattened().as_ptr(),
                frames,
                WRITE_TIMEOUT_NANOSECONDS,
            )
        };
        if written <= 0 {
            return Err(DeviceLost);
        }
        Ok(())
    }

    fn stop(&mut self) {
        // SAFETY: the stream is open.
        unsafe { (self.api.AAudioStream_requestStop)(self.stream) };
        self.started = false;
    }
}

impl Drop for SoundDevice {
    fn drop(&mut self) {
        // SAFETY: the stream is open, and is not used again.
        unsafe { (self.api.AAudioStream_close)(self.stream) };
    }
}
