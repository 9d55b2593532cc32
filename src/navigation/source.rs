//! Where a scene's game comes from, as plain data, so that a page can ask for one without knowing the scenes.

use crate::autosave::WorkKind;
use crate::context::Context;
use crate::view::layout::LayoutNeeds;
use crate::view::match_view::MatchView;
use crate::view::race::Race;
use engine::game::mode::Mode;
use engine::game::setup::{Setup, Start};
use engine::learn::course::Course;
use engine::learn::plan::Plan;
use engine::learn::Exercise;
use engine::replay::recording::Recording;
use engine::replay::run::Run;
use engine::replay::Replay;
use engine::review::advice::Retry;
use engine::review::story::Rescue;
use engine::rules::piece::Location;
use std::rc::Rc;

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
    /// One move of a review, played again.
    Retry(Retry),
    /// The end of a lost round, played again against the same garbage.
    Survive(Rescue),
    Watch(Replay),
    /// The pieces of a challenge, beside its well. It is always a side trip.
    Race(Rc<Run>),
    /// A lesson or a puzzle.
    Exercise(Exercise),
    /// The room that has just been entered. It is always a side trip.
    Room,
}

impl GameSource {
    /// What Restart and Play again start after this game. An imported game goes back to where it was taken over,
    /// because its opponent is only a recording.
    pub fn again(context: &Context, last: &Replay) -> GameSource {
        match Recording::take_over_again(last, context.options().handling) {
            Some(recording) => GameSource::TakeOver(recording),
            None => GameSource::Again(last.setup.clone()),
        }
    }
}

#[derive(Clone)]
pub(crate) enum DrillKind {
    Finesse,
    /// The finesse drill, on only these places of an empty well. There is at least one.
    FinesseOf(Vec<Location>),
    Setup(Rc<DrilledSetup>),
    PerfectClears,
}

/// An opener, a fumen or a saved setup, to be built again and again.
pub(crate) struct DrilledSetup {
    pub id: String,
    pub plans: Vec<Plan>,
    /// A deal that is known to build it, for when a later search finds none.
    pub first_deal: Course,
}

impl DrillKind {
    /// The key under which this drill's best streak is saved.
    pub fn id(&self) -> &str {
        match self {
            DrillKind::Finesse => "finesse",
            DrillKind::FinesseOf(_) => "own finesse",
            DrillKind::Setup(setup) => &setup.id,
            DrillKind::PerfectClears => "perfect clears",
        }
    }
}

/// A live game as it ended.
pub(crate) struct Ending {
    pub recording: Recording,
    /// The view, with the effects that are still playing out.
    pub view: MatchView,
    pub race: Option<Race>,
    pub layout_needs: LayoutNeeds,
    /// Whether another scene waited under the game, as the replay viewer does under Play from here.
    pub was_side_trip: bool,
    /// The kind of autosave that the finished game's replay replaces.
    pub saved_as: Option<WorkKind>,
}
