//! Sound in the browser. The page runs a second instance of this program on its audio thread, and calls
//! only the functions exported here. `assets/web/sound.js` is the other side.

use std::cell::RefCell;

use super::page;
use crate::sound::{Command, Engine};

/// The number of frames that Web Audio asks for at a time.
const QUANTUM_FRAMES: usize = 128;

/// The game's handle to the sound engine, which runs on the audio thread.
pub struct SoundOut;

impl SoundOut {
    pub(crate) fn new() -> SoundOut {
        SoundOut
    }

    /// Returns whether the command was taken, which here it always is.
    pub(crate) fn send(&mut self, command: Command) -> bool {
        match command {
            Command::Play(_) => page::play_effect(command.pack()),
            Command::Set(_) => page::set_mix(command.pack()),
        }
        true
    }
}

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new());
    static CHANNELS: RefCell<[[f32; QUANTUM_FRAMES]; 2]> =
        const { RefCell::new([[0.0; QUANTUM_FRAMES]; 2]) };
}

#[no_mangle]
extern "C" fn sound_obey(packed: u64) {
    if let Some(command) = Command::unpack(packed) {
        ENGINE.with_borrow_mut(|engine| engine.obey(command));
    }
}

#[no_mangle]
extern "C" fn sound_is_silent() -> bool {
    ENGINE.with_borrow(Engine::is_silent)
}

/// Where `sound_render` leaves the left channel, and after it the right.
#[no_mangle]
extern "C" fn sound_channels() -> *const f32 {
    CHANNELS.with_borrow(|channels| channels.as_flattened().as_ptr())
}

#[no_mangle]
extern "C" fn sound_render() {
    let mut frames = [[0.0; 2]; QUANTUM_FRAMES];
    ENGINE.with_borrow_mut(|engine| engine.fill(&mut frames));
    CHANNELS.with_borrow_mut(|[left, right]| {
        for (index, frame) in frames.into_iter().enumerate() {
            left[index] = frame[0];
            right[index] = frame[1];
        }
    });
}
