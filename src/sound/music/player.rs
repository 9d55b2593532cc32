//! Plays the piece that the mix asks for. It fades, muffles and ducks by its own clock, so the game
//! needs no frames for any of that.

use super::sequencer::Sequencer;
use super::{Piece, CALM_PIECE};
use crate::sound::command::{Mix, MusicState};
use crate::sound::effects::Duck;
use crate::sound::key::Key;
use synth::{blocks_in, Bus, Echo, Fader, Filter, Pass, Voices};

const FADE_SECONDS: f32 = 0.4;
/// After the fade, so that a game's piece starts about as its countdown ends.
const GAP_BEFORE_PLAY: u32 = blocks_in(0.75);
/// This leaves time for the sounds of a game's end, and for a quick restart.
const GAP_BEFORE_CALM: u32 = blocks_in(2.5);
/// Muffled music fades out after this long, since the player has probably turned to something else.
const LONGEST_MUFFLE: u32 = blocks_in(6.0);
const LONG_PAUSE_FADE_SECONDS: f32 = 3.0;
/// After a change of volume the music plays unmuffled for this long, even in a pause, so that the player can judge it.
const VOLUME_PREVIEW: u32 = blocks_in(2.5);
const MUFFLE_SECONDS: f32 = 0.35;
const MUFFLED_GAIN: f32 = 0.55;
const OPEN_HZ: f32 = 20_000.0;
const MUFFLED_OCTAVES: f32 = 5.0;
const DUCK_SECONDS: f32 = 0.06;
const UNDUCK_SECONDS: f32 = 1.6;
const VOLUME_GLIDE_SECONDS: f32 = 0.1;

pub(crate) struct Player {
    pieces: Vec<Piece>,
    /// There is one for each piece, so that each remembers where it was.
    sequencers: Vec<Sequencer>,
    mix: Mix,
    /// The piece that the voices belong to. It differs from the mix's while it fades out.
    current: Option<u8>,
    /// How long the silence between two pieces has lasted.
    gap_blocks: u32,
    muffled_blocks: u32,
    preview_blocks_left: u32,
    duck_depth: f32,
    duck_blocks_left: u32,
    voices: Voices,
    echo: Echo,
    muffle_filters: [Filter; 3],
    volume: Fader,
    fade: Fader,
    muffling: Fader,
    ducking: Fader,
}

impl Player {
    pub fn new(pieces: Vec<Piece>) -> Player {
        Player {
            sequencers: vec![Sequencer::default(); pieces.len()],
            pieces,
            mix: Mix::default(),
            current: None,
            gap_blocks: 0,
            muffled_blocks: 0,
            preview_blocks_left: 0,
            duck_depth: 0.0,
            duck_blocks_left: 0,
            voices: Voices::default(),
            echo: Echo::default(),
            muffle_filters: Default::default(),
            volume: Fader::default(),
            fade: Fader::default(),
            muffling: Fader::default(),
            ducking: Fader::default(),
        }
    }

    pub fn set(&mut self, mix: Mix) {
        if self.is_silent() && self.current != Some(mix.piece) {
            // There is nothing to fade out, or to leave a gap after.
            self.current = None;
        }
        let is_running = self.mix.state != MusicState::Stopped;
        if is_running && mix.music_volume != self.mix.music_volume {
            self.preview_blocks_left = VOLUME_PREVIEW;
            self.muffled_blocks = 0;
        }
        if mix.state == MusicState::Playing {
            self.muffled_blocks = 0;
            self.preview_blocks_left = 0;
        }
        self.mix = mix;
    }

    pub fn duck(&mut self, duck: Duck) {
        if !self.is_silent() {
            self.duck_depth = self.duck_depth.max(duck.depth);
            self.duck_blocks_left = self.duck_blocks_left.max(blocks_in(duck.seconds));
        }
    }

    /// The key for sound effects. A countdown uses the key of the coming piece, and a game's end that of the piece that
    /// has just played.
    pub fn key(&self) -> Key {
        let place = match self.current {
            Some(current) if self.mix.piece == CALM_PIECE => current,
            _ => self.mix.piece,
        };
        let piece = self.pieces.get(usize::from(place));
        piece.map(|piece| piece.key).unwrap_or_default()
    }

    pub fn is_silent(&self) -> bool {
        self.fade.level == 0.0 && !self.is_wanted()
    }

    pub fn add_block_to(&mut self, sum: &mut Bus) {
        if self.is_silent() {
            return;
        }
        if self.current != Some(self.mix.piece) && self.fade.level == 0.0 {
            self.wait_for_next_piece();
        }
        let first_gain = self.gain();
        self.move_faders();
        let Some(current) = self.current else { return };
        if first_gain == 0.0 && self.fade.level == 0.0 {
            return;
        }

        let place = usize::from(current);
        self.sequencers[place].advance(&self.pieces[place], &self.mix, |note| {
            self.voices.start(note)
        });
        let mut bus = Bus::SILENT;
        self.voices.add_block_to(&mut bus);
        self.echo.apply(&mut bus);
        self.muffle(&mut bus);
        sum.add(&bus, first_gain, self.gain());
    }

    pub fn is_wanted(&self) -> bool {
        let is_on = match self.mix.state {
            MusicState::Stopped => false,
            MusicState::Muffled => self.muffled_blocks < LONGEST_MUFFLE,
            MusicState::Playing => true,
        };
        is_on && self.mix.music_volume > 0 && usize::from(self.mix.piece) < self.pieces.len()
    }

    fn wanted_volume(&self) -> f32 {
        f32::from(self.mix.music_volume.min(100)) / 100.0
    }

    fn wait_for_next_piece(&mut self) {
        let gap = match self.current {
            None => 0,
            Some(_) if self.mix.piece == CALM_PIECE => GAP_BEFORE_CALM,
            Some(_) => GAP_BEFORE_PLAY,
        };
        self.gap_blocks += 1;
        if self.gap_blocks <= gap {
            return;
        }
        let place = usize::from(self.mix.piece);
        self.current = Some(self.mix.piece);
        self.sequencers[place].rewind_to_section(&self.pieces[place]);
        self.voices.clear();
        self.echo.restart(self.pieces[place].echo_seconds);
        self.muffle_filters = Default::default();
        // It starts from silence on a downbeat, which a fade would only blunt.
        self.fade.level = 1.0;
        self.volume.level = self.wanted_volume();
    }

    fn move_faders(&mut self) {
        self.volume
            .approach(self.wanted_volume(), VOLUME_GLIDE_SECONDS);

        self.preview_blocks_left = self.preview_blocks_left.saturating_sub(1);
        if self.mix.state == MusicState::Muffled && self.preview_blocks_left == 0 {
            self.muffled_blocks += 1;
            self.muffling.approach(1.0, MUFFLE_SECONDS);
        } else if self.mix.state != MusicState::Stopped {
            self.muffling.approach(0.0, MUFFLE_SECONDS);
        }

        if self.is_wanted() && self.current == Some(self.mix.piece) {
            self.gap_blocks = 0;
            self.fade.approach(1.0, FADE_SECONDS);
        } else if self.mix.state == MusicState::Muffled && self.muffled_blocks >= LONGEST_MUFFLE {
            self.fade.approach(0.0, LONG_PAUSE_FADE_SECONDS);
        } else {
            self.fade.approach(0.0, FADE_SECONDS);
        }

        if self.duck_blocks_left > 0 {
            self.duck_blocks_left -= 1;
            self.ducking.approach(self.duck_depth, DUCK_SECONDS);
        } else {
            self.duck_depth = 0.0;
            self.ducking.approach(0.0, UNDUCK_SECONDS);
        }
    }

    fn gain(&self) -> f32 {
        let unducked = 1.0 - self.ducking.level;
        let unmuffled = 1.0 - self.muffling.level * (1.0 - MUFFLED_GAIN);
        self.volume.gain() * self.fade.gain() * unducked * unducked * unmuffled
    }

    /// The filters run even when nothing is muffled, so that muffling starts with no click.
    fn muffle(&mut self, bus: &mut Bus) {
        let cutoff_hz = OPEN_HZ * (-MUFFLED_OCTAVES * self.muffling.level).exp2();
        let channels = [&mut bus.left, &mut bus.right, &mut bus.reverb];
        for (filter, channel) in self.muffle_filters.iter_mut().zip(channels) {
            filter.apply(channel, Pass::Low, cutoff_hz, 0.7);
        }
    }
}
