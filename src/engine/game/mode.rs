//! The list of game modes.

/// A game mode, which is a ruleset and a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Play for score as the pieces speed up.
    Marathon,
    /// Clear 40 lines, or another number.
    Sprint,
    /// Score for two minutes.
    Ultra,
    /// Clear 20 garbage rows, or another number.
    Dig,
    /// Two wells that attack each other. A lone [`Game`](crate::Game) is one of them.
    Versus,
    /// No gravity and no lock timer.
    Practice,
    /// A short, simple game with no hold and no lock delay.
    Quick,
    /// The 1989 console rules.
    Classic,
    /// Marathon in which loose blocks fall and clear in chains.
    Cascade,
    /// Marathon with two pentominoes in each bag.
    Pento,
    /// Rules of the player's choice, which start as Marathon's.
    Custom,
    /// A given board, queue and goal, under Practice's rules. These come from a file, so
    /// [`Game::new`](crate::Game::new) gives a game with no pieces.
    Puzzle,
    /// Last as long as you can under timed garbage.
    Survival,
    /// 200 lines under instant gravity, for a grade.
    Master,
    /// A full well empties, and play goes on.
    Zen,
    /// Colour matching: groups of four pop.
    Pairs,
    /// Pairs in two wells that attack each other. A lone [`Game`](crate::Game) is one of them.
    PairsDuel,
    /// Colour matching: lines of three pop, diagonals too.
    Jewels,
    /// Colour matching: lines of four clear the targets.
    Capsules,
}
