//! A change of scene, as plain data, so that a page can ask for one without knowing the scenes.

use crate::app::view::layout::LayoutNeeds;
use crate::app::view::match_view::MatchView;
use crate::app::view::race::Race;
use crate::game::mode::Mode;
use crate::game::setup::{Setup, Start};
use crate::learn::Exercise;
use crate::replay::recording::Recording;
use crate::replay::run::Run;
use crate::replay::Replay;
use crate::review::advice::Retry;
use crate::review::openers::Opener;
use std::rc::Rc;

pub(crate) enum Transition {
    /// Takes the place of the scene on show. It asks first if an unfinished game would be lost.
    Play(Box<GameSource>),
    /// Like `Play`, once the player has agreed.
    StartOver(Box<GameSource>),
    /// The scene on show and its pages wait underneath, to be come back to.
    Visit(Box<GameSource>),
    /// Like `Visit`, but takes the place of a visit, so that paste after paste doesn't pile up.
    VisitOrReplace(Box<GameSource>),
    /// On to the results.
    Over(Box<Ending>),
}

/// Where the game in the playing scene comes from.
pub(crate) enum GameSource {
    NewGame(Mode),
    /// The same kind of game, with new pieces. Today's game keeps its pieces, and this is a try at it.
    Again(Setup),
    /// A game that was saved unfinished.
    Continue(Replay),
    /// Playing on from a moment of a replay.
    TakeOver(Recording),
    /// Practice from a given position.
    Position(Start),
    /// Practice in short rounds that are judged. It is always a side trip.
    Drill(DrillKind),
    /// One move of a review, played again. The scene answers with the piece's `Lock`.
    Retry(Retry),
    Watch(Replay),
    /// The pieces of a challenge, beside its well. It is always a side trip.
    Race(Rc<Run>),
    /// A lesson or a puzzle.
    Exercise(Exercise),
}

#[derive(Clone, Copy)]
pub(crate) enum DrillKind {
    Finesse,
    Opener(Opener),
}

impl DrillKind {
    /// What its best streak is saved under.
    pub fn id(self) -> &'static str {
        match self {
            DrillKind::Finesse => "finesse",
            DrillKind::Opener(opener) => opener.name(),
        }
    }
}

/// A live game as it ended.
pub(crate) struct Ending {
    pub recording: Recording,
    /// With the effects that are still playing out.
    pub view: MatchView,
    pub race: Option<Race>,
    pub layout_needs: LayoutNeeds,
    /// Another scene waited under it, as under Play from here.
    pub was_visit: bool,
}
