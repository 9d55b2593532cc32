//! The type of a row in the mode table, and the types of its fields.

use super::goal::Goal;
use super::mode::Mode;
use super::ruleset::Ruleset;
use std::ops::RangeInclusive;

/// Everything that defines one mode.
pub struct ModeRow {
    pub mode: Mode,
    /// The mode's name in files and on the command line.
    pub id: &'static str,
    pub rules: Ruleset,
    pub goal: Goal,
    pub start_levels: RangeInclusive<u32>,
    /// The lengths that `Choice::Length` offers, in lines or in rows to dig.
    pub lengths: &'static [u32],
    /// The default rate of timed garbage, if the mode has any.
    pub garbage_per_minute: Option<u32>,
    /// How many levels the mode's bot has.
    pub bot_levels: u8,
    /// The options that the player sets before a game. If there are none, the mode starts as soon as it is chosen.
    pub choices: &'static [Choice],
    pub ranking: Ranking,
    /// The mode's heading in menus, or `None` if menus and the command line don't offer it.
    pub group: Option<Group>,
    /// The numbers beside the well, five at most. The first is shown large, and a phone shows three.
    pub stats: &'static [Stat],
    pub aim: Aim,
    /// Whether the mode has undo, hints and live finesse. Such a game has no countdown, and goes on until the player
    /// ends it.
    pub has_coach: bool,
    /// Whether a tap of the restart key is enough. In other modes it must be held, so that a slip can't wipe a long
    /// game.
    pub restarts_at_a_tap: bool,
    /// Whether to show the time gap to the player's best game every ten lines.
    pub shows_splits: bool,
}

/// Something that a player chooses before a game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    StartLevel,
    /// A start level on the 1989 console's scale, which begins at 0.
    ConsoleLevel,
    /// Whether a number of lines ends the game.
    Finish,
    /// The length of the goal, chosen from the row's `lengths`.
    Length,
    /// How fast timed garbage comes.
    GarbageRate,
    /// How often the hole moves from one row to dig to the next.
    Messiness,
    /// Whether there is cheese to dig, timed attacks or no garbage.
    Garbage,
    /// The opponent in the second well: a bot or a person.
    Opponent,
    /// A set of `CustomRules`, which replace the row's rules and goal.
    Rules,
    /// Standard or League rules.
    RuleBook,
    /// A pasted position to start from.
    Fumen,
    /// A puzzle's goal.
    Task,
}

/// How a mode's games are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    Unranked,
    Score,
    /// The game that reaches the goal soonest is best.
    Time,
    /// The game that lasts longest is best.
    Endurance,
    /// Games rank by the level of the bot beaten, then by the number of rounds in the match, then by the shorter time.
    BotBeaten,
}

/// The heading that a mode is listed under in menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// These modes are on the first page, and the other groups are behind More.
    Essential,
    Training,
    OtherRules,
    Colour,
}

/// A number that can show beside the well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    Score,
    Lines,
    /// The lines that are still to clear.
    LinesLeft,
    /// The level. It is hidden in games where it never changes.
    Level,
    /// The clock. It counts down if the goal has a time limit.
    Time,
    /// The player's best result. It is hidden until there is one.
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
    /// The number of coloured blocks popped.
    Blocks,
    TargetsLeft,
}

/// What the review and the hints assume that the player is trying to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Clean, low stacking.
    Stack,
    Dig,
    /// Score and survival.
    Score,
    Attack,
    /// Quads and survival, with one preview and no hold, spins or lock delay.
    Quads,
}
