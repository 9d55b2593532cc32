//! A drill: Practice in short rounds, each of which is judged and counted.

mod finesse;
mod opener;
mod tally;
pub(super) mod view;

use super::coach::Coach;
use crate::context::Context;
use crate::navigation::DrillKind;
use engine::game::button::Button;
use engine::game::setup::Start;
use engine::game::Game;
use engine::rules::randomizer::Dice;
use finesse::FinesseDrill;
use opener::OpenerDrill;
use tally::Tally;

pub(super) struct Drill {
    pub kind: DrillKind,
    task: Task,
    tally: Tally,
}

enum Task {
    Finesse(FinesseDrill),
    Opener(OpenerDrill),
}

/// What a drill asks of its game.
pub(super) enum Order {
    PlayOn,
    /// The game must undo the last lock or hold.
    TakeBack,
    Deal(Box<Start>),
}

impl Drill {
    pub fn new(context: &mut Context, kind: DrillKind) -> Drill {
        let seed = context.launch.seed.unwrap_or_else(|| context.fresh_seed());
        let dice = Dice::new(seed);
        let task = match &kind {
            DrillKind::Finesse => Task::Finesse(FinesseDrill::new(finesse::every_place(), dice)),
            DrillKind::FinesseOf(places) => Task::Finesse(FinesseDrill::new(places.clone(), dice)),
            DrillKind::Opener(opener) => Task::Opener(OpenerDrill::new(*opener, dice)),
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
            Task::Opener(drill) => drill.start(),
        }
    }

    /// Judges whatever has happened since the last call.
    pub fn follow(&mut self, context: &mut Context, game: &Game, coach: &mut Coach) -> Order {
        match &mut self.task {
            Task::Finesse(drill) => drill.follow(context, game, coach, &mut self.tally),
            Task::Opener(drill) => drill.follow(context, game, coach, &mut self.tally),
        }
    }

    pub fn counts_presses(&self) -> bool {
        matches!(self.task, Task::Finesse(_))
    }

    pub fn ignores(&self, button: Button) -> bool {
        match &self.task {
            Task::Finesse(_) => button == Button::Hold,
            Task::Opener(drill) => drill.is_built(),
        }
    }

    /// Undo is refused where it would reset the count of presses, or take back a round that has been counted.
    pub fn allows_undo(&self) -> bool {
        matches!(&self.task, Task::Opener(drill) if !drill.is_built())
    }

    pub fn give_hint(&mut self, game: &Game, coach: &mut Coach) {
        match &mut self.task {
            Task::Finesse(drill) => drill.show_keys(game),
            Task::Opener(_) => coach.ask_for_hint(game),
        }
    }

    pub fn save_best_streak(&self, context: &mut Context) {
        let id = self.kind.id();
        context.store.note_streak(id, self.tally.best_streak);
    }
}
