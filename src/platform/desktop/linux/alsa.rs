//! Sound through ALSA's default device, which PulseAudio and PipeWire serve too.
//!
//! The calls are declared here because the crates for ALSA need its headers to build.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr;

use crate::platform::native::library::runtime_library;
use crate::platform::native::mixer::{DeviceFrame, DeviceLost, OutputDevice, SampleBlock};
use synth::SAMPLE_RATE;

/// ALSA's handle to an open device.
type Pcm = *mut c_void;

// Values from alsa/pcm.h.
const PLAYBACK: c_int = 0;
const BLOCKING: c_int = 0;
const SIGNED_16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED: c_int = 3;

const STEREO: c_uint = 2;
const MAY_RESAMPLE: c_int = 1;
const PRINT_NOTHING: c_int = 1;
/// Together with the block that is being mixed, this makes a delay of about 30 ms.
const BUFFER_MICROSECONDS: c_uint = 25_000;
/// An underrun uses up one attempt. A device that only ever fails is given up.
const WRITE_ATTEMPTS: u32 = 8;

runtime_library! {
    struct Alsa from "libasound.so.2" {
        fn snd_lib_error_set_handler(handler: extern "C" fn()) -> c_int;
        fn snd_pcm_open(pcm: *mut Pcm, name: *const c_char, stream: c_int, mode: c_int) -> c_int;
        fn snd_pcm_set_params(
            pcm: Pcm,
            format: c_int,
            access: c_int,
            channels: c_uint,
            rate: c_uint,
            resample: c_int,
            latency: c_uint
        ) -> c_int;
        fn snd_pcm_writei(pcm: Pcm, frames: *const DeviceFrame, count: c_ulong) -> c_long;
        fn snd_pcm_recover(pcm: Pcm, error: c_int, silent: c_int) -> c_int;
        fn snd_pcm_drop(pcm: Pcm) -> c_int;
        fn snd_pcm_prepare(pcm: Pcm) -> c_int;
        fn snd_pcm_close(pcm: Pcm) -> c_int;
    }
}

pub struct SoundDevice {
    alsa: Alsa,
    /// Open until this is dropped.
    pcm: Pcm,
    stopped: bool,
}

/// Keeps ALSA's complaints off the terminal.
extern "C" fn ignore_error() {}

impl SoundDevice {
    /// Returns how many frames the device took, which is none if it had to recover from an underrun.
    fn write_some(&mut self, frames: &[DeviceFrame]) -> Result<usize, DeviceLost> {
        let count = frames.len() as c_ulong;
        // SAFETY: the device is open with two channels, and the pointer and count describe `frames`.
        let written = unsafe { (self.alsa.snd_pcm_writei)(self.pcm, frames.as_ptr(), count) };
        if written >= 0 {
            return Ok(frames.len().min(written as usize));
        }
        let error = written as c_int;
        // SAFETY: the device is open.
        let status = unsafe { (self.alsa.snd_pcm_recover)(self.pcm, error, PRINT_NOTHING) };
        if status < 0 {
            return Err(DeviceLost);
        }
        Ok(0)
    }
}

impl OutputDevice for SoundDevice {
    fn open() -> Option<Self> {
        let alsa = Alsa::load()?;
        // SAFETY: in C's calling convention the handler may ignore the arguments that it is given.
        unsafe { (alsa.snd_lib_error_set_handler)(ignore_error) };

        let mut pcm = ptr::null_mut();
        // SAFETY: the name is a C string, and both pointers outlive the call.
        let status =
            unsafe { (alsa.snd_pcm_open)(&mut pcm, c"default".as_ptr(), PLAYBACK, BLOCKING) };
        if status < 0 {
            return None;
        }
        // From here on, dropping `device` closes it.
        let device = Self {
            alsa,
            pcm,
            stopped: false,
        };

        // SAFETY: the device is open.
        let status = unsafe {
            (device.alsa.snd_pcm_set_params)(
                pcm,
                SIGNED_16,
                INTERLEAVED,
                STEREO,
                SAMPLE_RATE,
                MAY_RESAMPLE,
                BUFFER_MICROSECONDS,
            )
        };
        if status < 0 {
            return None;
        }
        Some(device)
    }

    fn write(&mut self, block: &SampleBlock) -> Result<(), DeviceLost> {
        // `stop` leaves this until now, because a prepared stream keeps the sound server awake.
        if self.stopped {
            // SAFETY: the device is open.
            unsafe { (self.alsa.snd_pcm_prepare)(self.pcm) };
            self.stopped = false;
        }
        let mut unwritten = &block[..];
        for _ in 0..WRITE_ATTEMPTS {
            let written = self.write_some(unwritten)?;
            unwritten = &unwritten[written..];
            if unwritten.is_empty() {
                return Ok(());
            }
        }
        Err(DeviceLost)
    }

    fn stop(&mut self) {
        // This discards the buffer, which by now holds only silence.
        // SAFETY: the device is open.
        unsafe { (self.alsa.snd_pcm_drop)(self.pcm) };
        self.stopped = true;
    }
}

impl Drop for SoundDevice {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { (self.alsa.snd_pcm_close)(self.pcm) };
    }
}
