//! The pieces in `assets/music`, and how they are read and played. `docs/contributing/sound.md` describes the files.

mod arrange;
mod error;
mod notation;
mod player;
mod score;
mod sequencer;

pub use error::ScoreError;
pub(super) use player::Player;

use super::key::Key;
use synth::Note;

/// Each piece's name and text.
pub(crate) const FILES: [(&str, &str); 4] = [
    ("lantern", include_str!("../../../assets/music/lantern.txt")),
    (
        "undertow",
        include_str!("../../../assets/music/undertow.txt"),
    ),
    (
        "skylight",
        include_str!("../../../assets/music/skylight.txt"),
    ),
    ("ember", include_str!("../../../assets/music/ember.txt")),
];
/// The index in `FILES` of the piece for menus. The pieces after it are for games.
pub(crate) const CALM_PIECE: u8 = 0;
pub(crate) const PIECES_FOR_PLAY: u8 = FILES.len() as u8 - 1;
pub(crate) const LAYERS: u8 = 4;

/// A piece with every repeat written out.
pub(crate) struct Piece {
    pub(super) key: Key,
    pub(super) blocks_a_bar: u32,
    pub(super) echo_seconds: f32,
    /// There is at least one, and the first starts a section.
    pub(super) bars: Vec<Bar>,
}

#[derive(Default)]
pub(super) struct Bar {
    pub starts_section: bool,
    pub notes: Vec<PartNote>,
}

pub(super) struct PartNote {
    /// The block of its bar in which it starts.
    pub block: u32,
    pub entry: Entry,
    pub note: Note,
}

/// When a part plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    FromLayer(u8),
    InDanger,
}

impl Piece {
    pub fn read(text: &str) -> Result<Piece, ScoreError> {
        arrange::arrange(&score::Score::read(text)?)
    }

    /// The piece's length in frames, up to the point where it repeats.
    #[cfg(any(test, feature = "dev"))]
    pub fn frames(&self) -> usize {
        self.bars.len() * self.blocks_a_bar as usize * synth::BLOCK_FRAMES
    }
}

/// A test checks every file. If one still failed to parse, the game would run without music.
pub(super) fn built_in() -> Vec<Piece> {
    let pieces = FILES.iter().map(|(_, text)| Piece::read(text));
    pieces.collect::<Result<_, _>>().unwrap_or_default()
}
