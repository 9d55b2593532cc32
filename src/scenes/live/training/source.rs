//! The things that can be trained. Each deals positions, and judges what the player makes of them.

use super::drills::{ClearDrill, FinesseDrill, SetupDrill};
use super::problems::Problems;
use super::verdict::Verdict;
use crate::context::Context;
use crate::navigation::DrillKind;
use crate::scenes::live::coach::Coach;
use crate::scenes::live::game::LiveGame;
use crate::scenes::live::kind::Kind;
use crate::scenes::live::start;
use engine::game::setup::Start;
use engine::game::Game;
use engine::replay::recording::Recording;
use engine::rules::randomizer::Dice;

pub(super) enum Source {
    /// Lessons, puzzles, Rush and the player's own mistakes.
    Problems(Box<Problems>),
    Finesse(FinesseDrill),
    Setup(SetupDrill),
    Clears(Box<ClearDrill>),
}

impl Source {
    pub fn drill(context: &mut Context, kind: &DrillKind) -> Source {
        let seed = context.launch.seed.unwrap_or_else(|| context.fresh_seed());
        let dice = Dice::new(seed);
        match kind {
            DrillKind::Finesse => Source::Finesse(FinesseDrill::of_every_place(dice)),
            DrillKind::FinesseOf(places) => {
                Source::Finesse(FinesseDrill::new(places.clone(), dice))
            }
            DrillKind::Setup(setup) => Source::Setup(SetupDrill::new(setup.clone(), dice)),
            DrillKind::PerfectClears => Source::Clears(Box::new(ClearDrill::new(seed))),
        }
    }

    /// The next position, and the kind of game that it is played as.
    pub fn deal(&mut self, context: &mut Context) -> (Recording, Kind) {
        let recording = match self {
            Source::Problems(problems) => return (problems.deal(context), Kind::Problem),
            Source::Finesse(drill) => start::practice(context, drill.deal()),
            Source::Setup(drill) => {
                let position = drill.deal(context);
                start::practice(context, position)
            }
            Source::Clears(drill) => {
                let mut setup = start::practice_setup(context, Start::default());
                setup.seed = drill.deal();
                Recording::new(setup)
            }
        };
        let kind = Kind::drill(recording.match_state(), matches!(self, Source::Finesse(_)));
        (recording, kind)
    }

    /// Judges whatever has happened since the last call. Returns `None` if there is nothing to say yet.
    pub fn judge(&mut self, context: &mut Context, live: &mut LiveGame) -> Option<Verdict> {
        let game = live.recording.match_state().game();
        match self {
            Source::Problems(problems) => problems.judge(context, &live.recording),
            Source::Finesse(drill) => drill.judge(game, live.kind.coach()?),
            Source::Setup(drill) => drill.judge(game, live.kind.coach_mut()?),
            Source::Clears(drill) => drill.judge(game, live.kind.coach_mut()?),
        }
    }

    /// Does the part of the judging that takes time, in this frame's share of it.
    pub fn think(&mut self, context: &Context) {
        match self {
            Source::Problems(problems) => problems.run_clock(context),
            Source::Clears(drill) => drill.think(context),
            Source::Finesse(_) | Source::Setup(_) => {}
        }
    }

    /// Whether the try is already lost, and the judge is only finding out where.
    pub fn is_deliberating(&self) -> bool {
        matches!(self, Source::Clears(drill) if drill.is_overgrown)
    }

    /// Undo is refused where it would reset the count of presses, or take back a round that has been counted.
    pub fn allows_undo(&self) -> bool {
        match self {
            Source::Problems(_) | Source::Finesse(_) => false,
            Source::Setup(_) => true,
            Source::Clears(drill) => drill.allows_undo(),
        }
    }

    pub fn give_hint(&mut self, game: &Game, coach: &mut Coach) {
        match self {
            Source::Finesse(drill) => drill.show_keys(game),
            Source::Clears(drill) => drill.wants_hint = true,
            Source::Problems(_) | Source::Setup(_) => coach.ask_for_hint(game),
        }
    }
}
