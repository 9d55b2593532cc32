//! A drill: Practice in short rounds, each of which is judged and counted.

mod clear;
mod finesse;
mod setup;
mod tally;
pub(super) mod view;

use super::coach::Coach;
use crate::context::Context;
use crate::navigation::DrillKind;
use clear::ClearDrill;
use engine::game::button::Button;
use engine::game::setup::Start;
use engine::game::Game;
use engine::rules::randomizer::Dice;
use finesse::FinesseDrill;
use setup::SetupDrill;
use tally::Tally;

pub(super) struct Drill {
    pub kind: DrillKind,
    task: Task,
    tally: Tally,
}

enum Task {
    Finesse(FinesseDrill),
    Setup(SetupDrill),
    Clear(Box<ClearDrill>),
}

/// What a drill asks of its game.
pub(super) enum Order {
    PlayOn,
    /// The game must undo the last lock or hold.
    TakeBack,
    /// The game must go back to when it had locked this many pieces.
    GoBackTo(u32),
    /// The game must start again from this position, with new bags after its queue.
    Deal(Box<Start>),
}

impl Drill {
    pub fn new(context: &mut Context, kind: DrillKind) -> Drill {
        let seed = context.launch.seed.unwrap_or_else(|| context.fresh_seed());
        let dice = Dice::new(seed);
        let task = match &kind {
            DrillKind::Finesse => Task::Finesse(FinesseDrill::new(finesse::every_place(), dice)),
            DrillKind::FinesseOf(places) => Task::Finesse(FinesseDrill::new(places.clone(), dice)),
            DrillKind::Setup(setup) => Task::Setup(SetupDrill::new(context, setup.clone(), dice)),
            DrillKind::PerfectClears => Task::Clear(Box::default()),
        };
        let best_streak = context.store.best_streak(kind.id());
        Drill {
            kind,
            task,
            tally: Tally::new(best_streak),
        }
    }

    /// The position that the present round begins with.
    pub fn start(&self) -> Start {
        match &self.task {
            Task::Finesse(drill) => drill.start(),
            Task::Setup(drill) => drill.course.start(),
            Task::Clear(_) => Start::default(),
        }
    }

    /// Judges whatever has happened since the last call.
    pub fn follow(&mut self, context: &mut Context, game: &Game, coach: &mut Coach) -> Order {
        match &mut self.task {
            Task::Finesse(drill) => drill.follow(context, game, coach, &mut self.tally),
            Task::Setup(drill) => drill.follow(context, game, coach, &mut self.tally),
            Task::Clear(drill) => drill.follow(context, game, coach, &mut self.tally),
        }
    }

    pub fn think(&mut self, context: &Context) {
        if let Task::Clear(drill) = &mut self.task {
            drill.think(context);
        }
    }

    pub fn counts_presses(&self) -> bool {
        matches!(self.task, Task::Finesse(_))
    }

    pub fn ignores(&self, button: Button) -> bool {
        match &self.task {
            Task::Finesse(_) => button == Button::Hold,
            Task::Setup(drill) => drill.is_built(),
            Task::Clear(drill) => drill.is_waiting(),
        }
    }

    /// Undo is refused where it would reset the count of presses, or take back a round that has been counted.
    pub fn allows_undo(&self) -> bool {
        match &self.task {
            Task::Finesse(_) => false,
            Task::Setup(drill) => !drill.is_built(),
            Task::Clear(drill) => drill.allows_undo(),
        }
    }

    pub fn give_hint(&mut self, game: &Game, coach: &mut Coach) {
        match &mut self.task {
            Task::Finesse(drill) => drill.show_keys(game),
            Task::Setup(_) => coach.ask_for_hint(game),
            Task::Clear(drill) => drill.wants_hint = true,
        }
    }

    pub fn save_best_streak(&self, context: &mut Context) {
        let id = self.kind.id();
        context.store.note_streak(id, self.tally.best_streak);
    }
}
