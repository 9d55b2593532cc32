//! Mixes the music and the effects. After its start it allocates nothing and takes no lock, so it can
//! run on a sound thread.
//!
//! It is ours because the crates that mix play through cpal, which needs ALSA's headers to build on Linux.

use super::command::{Command, Mix};
use super::cue::{Cue, Sound};
use super::effects;
use super::music::{self, Piece, Player};
use synth::{blocks_in, Bus, Fader, Frame, Limiter, Reverb, Voices, BLOCK_FRAMES};

/// The same sound again this soon would only be louder, as when a piece crosses the well in one frame.
const SHORTEST_REPEAT_BLOCKS: u64 = blocks_in(0.024) as u64;
/// The engine keeps running for this long after the last note, until the reverb has died away.
const TAIL_BLOCKS: u32 = blocks_in(2.0);
const VOLUME_GLIDE_SECONDS: f32 = 0.05;

pub(crate) struct Engine {
    mix: Mix,
    music: Player,
    effects: Voices,
    effects_volume: Fader,
    /// For each sound, the first block in which it may play again.
    free_from_block: [u64; Sound::ALL.len()],
    reverb: Reverb,
    limiter: Limiter,
    blocks_made: u64,
    tail_blocks_left: u32,
    block: [Frame; BLOCK_FRAMES],
    frames_given: usize,
}

impl Engine {
    pub fn new() -> Engine {
        Engine::with_pieces(music::built_in())
    }

    pub fn with_pieces(pieces: Vec<Piece>) -> Engine {
        Engine {
            mix: Mix::default(),
            music: Player::new(pieces),
            effects: Voices::default(),
            effects_volume: Fader::default(),
            free_from_block: [0; Sound::ALL.len()],
            reverb: Reverb::default(),
            limiter: Limiter::default(),
            blocks_made: 0,
            tail_blocks_left: 0,
            block: [[0.0; 2]; BLOCK_FRAMES],
            frames_given: BLOCK_FRAMES,
        }
    }

    pub fn obey(&mut self, command: Command) {
        match command {
            Command::Play(cue) => self.play(cue),
            Command::Set(mix) => {
                self.mix = mix;
                self.music.set(mix);
            }
        }
    }

    /// Whether there will be only silence until the next command, so that the device may stop.
    pub fn is_silent(&self) -> bool {
        self.tail_blocks_left == 0 && !self.has_notes()
    }

    #[allow(dead_code, reason = "a browser never loses its device")]
    pub fn wants_music(&self) -> bool {
        self.music.is_wanted()
    }

    /// Forgets the effects that are playing, for when the output could not play them in time.
    #[allow(dead_code, reason = "a browser never loses its device")]
    pub fn drop_effects(&mut self) {
        self.effects.clear();
        self.free_from_block = [0; Sound::ALL.len()];
    }

    pub fn fill(&mut self, frames: &mut [Frame]) {
        for frame in frames {
            if self.frames_given == BLOCK_FRAMES {
                self.block = self.make_block();
                self.frames_given = 0;
            }
            *frame = self.block[self.frames_given];
            self.frames_given += 1;
        }
    }

    fn has_notes(&self) -> bool {
        !self.effects.is_empty() || !self.music.is_silent()
    }

    fn wanted_effects_volume(&self) -> f32 {
        f32::from(self.mix.effects_volume.min(100)) / 100.0
    }

    fn play(&mut self, cue: Cue) {
        let free_from_block = self.free_from_block[cue.sound as usize];
        if self.mix.effects_volume == 0 || self.blocks_made < free_from_block {
            return;
        }
        self.free_from_block[cue.sound as usize] = self.blocks_made + SHORTEST_REPEAT_BLOCKS;
        if self.effects.is_empty() {
            // With nothing sounding there is no need to glide, which would blunt the attack.
            self.effects_volume.level = self.wanted_effects_volume();
        }
        effects::perform(cue, self.music.key(), &mut |note| self.effects.start(note));
        if let Some(duck) = effects::duck_for(cue) {
            self.music.duck(duck);
        }
    }

    fn make_block(&mut self) -> [Frame; BLOCK_FRAMES] {
        self.blocks_made += 1;
        if self.is_silent() {
            return [[0.0; 2]; BLOCK_FRAMES];
        }
        if self.has_notes() {
            self.tail_blocks_left = TAIL_BLOCKS;
        } else {
            self.tail_blocks_left -= 1;
        }

        let mut effects = Bus::SILENT;
        self.effects.add_block_to(&mut effects);
        let first_gain = self.effects_volume.gain();
        self.effects_volume
            .approach(self.wanted_effects_volume(), VOLUME_GLIDE_SECONDS);

        let mut sum = Bus::SILENT;
        sum.add(&effects, first_gain, self.effects_volume.gain());
        self.music.add_block_to(&mut sum);
        self.reverb.apply(&mut sum);
        self.limiter.exchange(sum)
    }
}
