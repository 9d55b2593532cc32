//! Sound through ALSA's default device, which PulseAudio and PipeWire serve too.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};

use crate::app::platform::native::library::bind;
use crate::app::platform::native::mixer::{Device, BLOCK};
use crate::app::platform::SAMPLE_RATE;

type Pcm = *mut c_void;

const PLAYBACK: c_int = 0;
const SIGNED_16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED: c_int = 3;
/// With the block being mixed, 30 ms at most.
const BUFFER_MICROSECONDS: c_uint = 25_000;

bind! {
    struct Alsa from "libasound.so.2" {
        snd_lib_error_set_handler(extern "C" fn()) -> c_int;
        snd_pcm_open(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
        snd_pcm_set_params(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
        snd_pcm_writei(Pcm, *const i16, c_ulong) -> c_long;
        snd_pcm_recover(Pcm, c_int, c_int) -> c_int;
        snd_pcm_drop(Pcm) -> c_int;
        snd_pcm_prepare(Pcm) -> c_int;
        snd_pcm_close(Pcm) -> c_int;
    }
}

pub struct SoundDevice {
    alsa: Alsa,
    pcm: Pcm,
    resting: bool,
}

extern "C" fn say_nothing() {}

impl Device for SoundDevice {
    fn open() -> Option<Self> {
        let alsa = Alsa::load()?;
        let mut pcm = std::ptr::null_mut();
        // SAFETY: `pcm` is used only once it has opened. The handler may ignore its arguments.
        unsafe {
            (alsa.snd_lib_error_set_handler)(say_nothing);
            if (alsa.snd_pcm_open)(&mut pcm, c"default".as_ptr(), PLAYBACK, 0) < 0 {
                return None;
            }
            let set = (alsa.snd_pcm_set_params)(
                pcm,
                SIGNED_16,
                INTERLEAVED,
                1,
                SAMPLE_RATE,
                1,
                BUFFER_MICROSECONDS,
            );
            Some(Self {
                alsa,
                pcm,
                resting: false,
            })
            .filter(|_| set >= 0)
        }
    }

    fn write(&mut self, block: &[i16; BLOCK]) -> bool {
        // Not before now: a prepared stream keeps the sound server awake.
        if std::mem::take(&mut self.resting) {
            // SAFETY: the device is open.
            unsafe { (self.alsa.snd_pcm_prepare)(self.pcm) };
        }
        let mut rest = &block[..];
        // An underrun costs a try; a device that only ever fails is given up.
        for _ in 0..8 {
            // SAFETY: the device is open, and the pointer and length describe `rest`.
            let written = unsafe {
                (self.alsa.snd_pcm_writei)(self.pcm, rest.as_ptr(), rest.len() as c_ulong)
            };
            match usize::try_from(written) {
                Ok(written) if written >= rest.len() => return true,
                Ok(written) => rest = &rest[written..],
                // SAFETY: the device is open.
                Err(_)
                    if unsafe { (self.alsa.snd_pcm_recover)(self.pcm, written as c_int, 1) }
                        < 0 =>
                {
                    break
                }
                Err(_) => {}
            }
        }
        false
    }

    fn rest(&mut self) {
        // SAFETY: the device is open. Only silence is left in its buffer.
        unsafe { (self.alsa.snd_pcm_drop)(self.pcm) };
        self.resting = true;
    }
}

impl Drop for SoundDevice {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { (self.alsa.snd_pcm_close)(self.pcm) };
    }
}
