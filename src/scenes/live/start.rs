//! The recording that a live game starts from.

use crate::context::Context;
use engine::bot::Pilot;
use engine::game::mode::Mode;
use engine::game::setup::{Setup, Start};
use engine::learn::daily::Day;
use engine::replay::recording::Recording;
use engine::replay::run::Run;
use engine::replay::Replay;

pub(crate) fn new_game(context: &mut Context, mode: Mode) -> Recording {
    let setup = context.new_setup(mode);
    record(context, setup)
}

/// Starts the same kind of game again, with new pieces and the player's current handling.
pub(crate) fn again(context: &mut Context, mut setup: Setup) -> Recording {
    if Day::of_game(&setup) == Some(context.today()) {
        return todays_game(context);
    }
    let today = context.new_setup(setup.mode);
    setup.seed = today.seed;
    setup.handling = today.handling;
    // The last game may have come from a file, which can give a bot any handling.
    if let Some(opponent) = &mut setup.opponent {
        opponent.handling = match opponent.bot_level {
            Some(_) => Pilot::HANDLING,
            None => today.handling,
        };
    }
    record(context, setup)
}

/// Starts a try at the daily game. Only the first try can set a record, because later ones know the pieces.
fn todays_game(context: &mut Context) -> Recording {
    let setup = Setup {
        handling: context.options().handling,
        ..context.today().game()
    };
    // The pieces are also known if the player has kept a friend's replay of this game.
    let is_known = context.store.records().has_result_of(&setup);
    if context.start_try() && !is_known {
        record(context, setup)
    } else {
        record_assisted(setup)
    }
}

pub(crate) fn practice(context: &mut Context, start: Start) -> Recording {
    record_assisted(practice_setup(context, start))
}

pub(super) fn practice_setup(context: &mut Context, start: Start) -> Setup {
    // A given position has none of the garbage that the player may have chosen for Practice.
    let chosen = context.new_setup(Mode::Practice);
    Setup {
        start,
        rule_book: chosen.rule_book,
        handling: chosen.handling,
        ..Setup::new(Mode::Practice, chosen.seed)
    }
}

/// Starts from a position of a reviewed game. It keeps that game's rules, even if no new game could have them.
pub(crate) fn retry(context: &Context, position: &Setup) -> Recording {
    let mut replay = Replay::new(Setup {
        handling: context.options().handling,
        ..position.clone()
    });
    replay.assisted = true;
    Recording::resume(replay)
}

/// Starts a game with a challenge's pieces and the player's own handling.
pub(crate) fn race(context: &Context, run: &Run) -> Recording {
    record_assisted(Setup {
        handling: context.options().handling,
        ..run.setup.clone()
    })
}

fn record_assisted(setup: Setup) -> Recording {
    let mut recording = Recording::new(setup);
    recording.mark_assisted();
    recording
}

/// Whether the player has chosen its pieces, position or garbage, or made it easier. Such a game sets no record.
pub(crate) fn is_arranged(context: &Context, setup: &Setup) -> bool {
    context.launch.seed.is_some() || setup.is_arranged() || setup.is_eased()
}

fn record(context: &Context, setup: Setup) -> Recording {
    let is_assisted = is_arranged(context, &setup);
    let mut recording = Recording::new(setup);
    if is_assisted {
        recording.mark_assisted();
    }
    recording
}
