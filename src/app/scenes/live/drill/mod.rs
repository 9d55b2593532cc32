//! A drill: Practice in short rounds, each of which is judged and counted.

mod finesse;
mod opener;
mod tally;
pub(super) mod view;

use super::coach::Coach;
use super::game::LiveGame;
use crate::app::context::Context;
use crate::app::navigation::DrillKind;
use crate::game::button::Button;
use crate::game::setup::Start;
use crate::game::Game;
use crate::replay::recording::Recording;
use crate::rules::randomizer::Dice;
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
enum Order {
    PlayOn,
    /// Undo the last lock or hold.
    TakeBack,
    Deal(Box<Start>),
}

impl LiveGame {
    /// Has the drill judge the latest move, and does as it says.
    pub(super) fn follow_drill(&mut self, context: &mut Context) {
        match self.drills_order(context) {
            Order::PlayOn => return,
            Order::TakeBack => self.undo_or_redo(context, Coach::undo),
            Order::Deal(start) => {
                let mut setup = self.recording.match_state().setup().clone();
                setup.start = *start;
                setup.handling = context.options().handling;
                let aim = setup.mode.row().aim;
                self.recording = Recording::new(setup);
                self.coach = Some(Coach::new(self.game(), aim, None));
                self.go_on_from_jump(context);
            }
        }
        // The drill must see the new position before the next press can change it.
        self.drills_order(context);
    }

    fn drills_order(&mut self, context: &mut Context) -> Order {
        let game = self.recording.match_state().game();
        match (&mut self.drill, &mut self.coach) {
            (Some(drill), Some(coach)) => drill.follow(context, game, coach),
            _ => Order::PlayOn,
        }
    }
}

impl Drill {
    pub fn new(context: &mut Context, kind: DrillKind) -> Drill {
        let seed = context.launch.seed.unwrap_or_else(|| context.fresh_seed());
        let dice = Dice::new(seed);
        let task = match kind {
            DrillKind::Finesse => Task::Finesse(FinesseDrill::new(dice)),
            DrillKind::Opener(opener) => Task::Opener(OpenerDrill::new(opener, dice)),
        };
        let best_streak = context.store.practice().best_streak(kind.id());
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
    fn follow(&mut self, context: &mut Context, game: &Game, coach: &mut Coach) -> Order {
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

    /// Undo would wipe the count of presses, or take back a round that has been counted.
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
