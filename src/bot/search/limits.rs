//! The size of a search.

const MOST_NODES_A_LAYER: usize = 4096;
const MOST_KNOWN_PLIES: usize = 12;
const MOST_GUESSES: usize = 3;

/// These fix a search's memory: about 160 bytes for each node of each layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    /// The most nodes in one layer, up to 4096.
    pub width: usize,
    /// The most plies of known pieces, up to 12.
    pub depth: usize,
    /// The plies to look past the previews, up to 3. Each takes up to seven layers.
    pub guesses: usize,
}

impl Limits {
    pub(super) fn clamped(self) -> Limits {
        Limits {
            width: self.width.clamp(1, MOST_NODES_A_LAYER),
            depth: self.depth.clamp(1, MOST_KNOWN_PLIES),
            guesses: self.guesses.min(MOST_GUESSES),
        }
    }
}
