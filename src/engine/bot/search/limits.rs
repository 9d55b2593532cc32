//! The limits on a search's width and depth.

const MOST_NODES_PER_LAYER: usize = 4096;
const MOST_KNOWN_PLIES: usize = 12;
const MOST_GUESSES: usize = 3;

/// These limits fix a search's memory, at about 160 bytes for each node of each layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The most nodes in one layer, up to 4096.
    pub width: usize,
    /// The most known pieces to look ahead, up to 12.
    pub depth: usize,
    /// How many pieces to look past the previews, up to 3. Each adds up to seven layers.
    pub guesses: usize,
}

impl Limits {
    pub(super) fn clamped(self) -> Limits {
        Limits {
            width: self.width.clamp(1, MOST_NODES_PER_LAYER),
            depth: self.depth.clamp(1, MOST_KNOWN_PLIES),
            guesses: self.guesses.min(MOST_GUESSES),
        }
    }
}
