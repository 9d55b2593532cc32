//! Which sounds a game's events make.

use crate::app::context::Context;
use crate::app::sound::Sound;
use crate::app::view::field::DANGER_HEIGHT;
use crate::game::event::Event;
use crate::game::ruleset::Scoring;
use crate::game::{Game, Outcome};
use crate::rules::scoring::{Clear, Spin};

/// The warning sounds again only after the stack has been this far below the danger height.
const ROWS_TO_RECOVER: usize = 3;

#[derive(Default)]
pub(super) struct SoundCues {
    is_in_danger: bool,
    /// The lock that follows a hard drop makes no sound of its own.
    has_just_dropped: bool,
}

impl SoundCues {
    pub fn on_event(&mut self, context: &mut Context, player: usize, game: &Game, event: Event) {
        match event {
            Event::Shifted => context.play(Sound::Shift),
            Event::Turned => context.play(Sound::Turn),
            Event::Held => context.play(Sound::Hold),
            Event::HardDropped { .. } => context.play(Sound::HardDrop),
            Event::GarbageRose { .. } => context.play(Sound::Garbage),
            Event::LevelUp(_) => context.play(Sound::Level),
            Event::Ended(Outcome::ToppedOut) => context.play(Sound::TopOut),
            Event::Ended(_) => context.play(Sound::Finish),
            Event::Locked(lock) => {
                if !self.has_just_dropped {
                    context.play(Sound::Lock);
                }
                play_clear(context, game, lock.clear);
            }
            Event::Appeared => {
                if player == 0 {
                    self.warn_of_danger(context, game);
                }
            }
        }
        self.has_just_dropped = matches!(event, Event::HardDropped { .. });
    }

    fn warn_of_danger(&mut self, context: &mut Context, game: &Game) {
        let height = game.board().height();
        if height >= DANGER_HEIGHT && !self.is_in_danger {
            self.is_in_danger = true;
            context.play(Sound::Danger);
        } else if height + ROWS_TO_RECOVER < DANGER_HEIGHT {
            self.is_in_danger = false;
        }
    }
}

fn play_clear(context: &mut Context, game: &Game, clear: Clear) {
    if clear.lines > 0 {
        context.play(Sound::Clear(clear.lines.min(5)));
    }
    if clear.spin != Spin::None {
        context.play(Sound::Spin);
    }
    if clear.combo > 0 && game.rules().scoring == Scoring::Standard {
        context.play(Sound::Combo(clear.combo.min(20) as u8));
    }
    if clear.perfect {
        context.play(Sound::PerfectClear);
    }
}
