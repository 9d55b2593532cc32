//! The values that the mode table's columns take.

/// Something that a player chooses before a game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    StartLevel,
    /// A start level on the 1989 console's scale, which begins at 0.
    ConsoleLevel,
    /// Whether a number of lines ends the game.
    Finish,
    /// One of the row's `lengths`, in place of its goal's.
    Length,
    /// How fast timed garbage comes.
    GarbageRate,
    /// A second well, with a bot or a person at it.
    Opponent,
    /// `CustomRules`, in place of the row's rules and goal.
    Rules,
    /// A pasted position to start from.
    Fumen,
    /// A puzzle's goal.
    Task,
}

/// How a mode's games are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ranking {
    Unranked,
    Score,
    /// The quickest to reach the goal.
    Time,
    /// The longest to last.
    Endurance,
    /// The strongest bot beaten, then the longest match won, then the quickest.
    BotBeaten,
}

/// The heading that a mode's card stands under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Essential,
    Training,
    OtherRules,
    Colour,
}

/// A number that can show beside the well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stat {
    Score,
    Lines,
    /// What the goal still asks for.
    LinesLeft,
    /// It is left out where the level never changes.
    Level,
    /// It counts down where the goal has a time limit.
    Time,
    /// It is left out until there is one.
    Best,
    Pieces,
    /// Pieces per second.
    Speed,
    /// The garbage rows that are still to dig.
    RowsLeft,
    Attack,
    /// Attack per minute.
    AttackRate,
    Sent,
    Wins,
    BestChain,
    /// The share of lines that were cleared by quads.
    QuadRate,
    /// Master's grade.
    Grade,
    /// Coloured blocks popped.
    Blocks,
    TargetsLeft,
}

/// What the review and hints take a player to be trying for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// Clean, low stacking.
    Stack,
    Dig,
    /// Score and survival.
    Score,
    Attack,
    /// Quads and survival, with one preview and no hold, spins or lock delay.
    Quads,
}
