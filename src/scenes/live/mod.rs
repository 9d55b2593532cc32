//! The scene of a live game: how one starts, pauses, restarts and ends.

mod advice_line;
mod clear_light;
mod clear_light_view;
mod clock;
mod coach;
mod controls;
mod free_look;
mod game;
mod guide;
mod hint_view;
mod input;
mod kind;
mod message;
mod saving;
mod seat;
pub(super) mod start;
#[cfg(test)]
mod tests;
pub(super) mod training;
mod view;

use super::notice_place::beside_wells;
use super::playing_input::take_touch_offer;
use crate::autosave::WorkKind;
use crate::context::Context;
use crate::input::{Signal, SignalKind};
use crate::language::Text;
use crate::navigation::{
    unexpected, Answer, Ending, GameSource, Offer, Page, Pastes, PauseChoice, Reading, Step,
};
use crate::notices::NoticePlace;
use crate::pages::fumen;
use crate::pages::pause::{GameSummary, PausePage};
use crate::pages::start_over::progress;
use crate::pages::touch_offer::TouchOfferPage;
use crate::sound::Sound;
use crate::store::Unfinished;
use crate::ui::button::Ui;
use crate::ui::menu::Menu;
use crate::view::layout::Layout;
use crate::view::race::Race;
use clock::Clock;
use coach::Coach;
use engine::formats::challenge::ChallengeLink;
use engine::game::Outcome;
use engine::learn::daily::Day;
use engine::learn::problem::placements_in;
use engine::replay::recording::Recording;
use engine::replay::run::Run;
use engine::replay::Replay;
use engine::review::advice::Retry;
use engine::review::story::Rescue;
use game::LiveGame;
use guide::GUIDED_PIECES;
use input::RestartHold;
use kind::Kind;
use message::Message;
use saving::{SavedAs, Saving};
use std::rc::Rc;

/// How long a retry's last placement stays on screen before the review comes back.
const RETRY_LOOK_MS: f64 = 450.0;
/// This long after a top-out, the whole stack has turned grey.
const ALL_GREY_MS: u32 = 1000;

pub(crate) struct Live {
    game: LiveGame,
    saving: Saving,
    restart_hold: RestartHold,
    /// The match time at which this scene opened.
    opened_at_ms: u32,
    /// Whether another scene waits underneath, and comes back when this one is left.
    is_side_trip: bool,
    /// When a retry ended, by `Context::now_ms`.
    retried_at_ms: Option<f64>,
}

impl Live {
    pub fn start(context: &mut Context, source: GameSource, is_side_trip: bool) -> Live {
        let recording = match source {
            GameSource::NewGame(mode) => start::new_game(context, mode),
            GameSource::Again(last) => start::again(context, last),
            GameSource::TakeOver(recording) => recording,
            GameSource::Position(position) => start::practice(context, position),
            GameSource::Continue(game) => return Live::continuing(context, game, is_side_trip),
            GameSource::Retry(retry) => return Live::retrying(context, retry),
            GameSource::Survive(rescue) => return Live::surviving(context, rescue),
            GameSource::Race(run) => return Live::racing(context, run),
            GameSource::Watch(_)
            | GameSource::Exercise(_)
            | GameSource::Drill(_)
            | GameSource::Room => {
                unreachable!("not a live game")
            }
        };
        Live::of_mode(context, recording, is_side_trip)
    }

    fn new(context: &Context, recording: Recording, kind: Kind, saved_as: SavedAs) -> Live {
        Live {
            opened_at_ms: recording.replay().end_ms,
            game: LiveGame::new(context, recording, kind),
            is_side_trip: !matches!(saved_as, SavedAs::Game),
            saving: Saving::new(context, saved_as),
            restart_hold: RestartHold::default(),
            retried_at_ms: None,
        }
    }

    /// Starts an ordinary game or Practice, as the recording's mode says.
    fn of_mode(context: &mut Context, recording: Recording, is_side_trip: bool) -> Live {
        let kind = Kind::of_mode(recording.match_state());
        if is_side_trip {
            return Live::new(context, recording, kind, SavedAs::SideTrip);
        }
        // The game that was played before this one keeps its save.
        context.autosave.let_go(WorkKind::Game);
        Live::new(context, recording, kind, SavedAs::Game)
    }

    fn retrying(context: &mut Context, retry: Retry) -> Live {
        let recording = start::retry(context, &retry.setup);
        let kind = Kind::retry(recording.match_state(), retry);
        Live::new(context, recording, kind, SavedAs::Nothing)
    }

    fn surviving(context: &mut Context, rescue: Rescue) -> Live {
        let recording = start::retry(context, &rescue.setup);
        Live::new(context, recording, Kind::Survive(rescue), SavedAs::Nothing)
    }

    fn racing(context: &mut Context, run: Rc<Run>) -> Live {
        let recording = start::race(context, &run);
        let saved_as = match run.to_link() {
            Ok(link) => SavedAs::Race(link.to_fragment()),
            Err(_) => SavedAs::SideTrip,
        };
        let live = Live::new(context, recording, Kind::Race(Race::new(run)), saved_as);
        live.saving.save_now(context, live.game.recording.replay());
        // The race's own save now holds the challenge, so the saved invitation is no longer needed.
        if !context.store.has_unsaved() {
            context
                .autosave
                .give_up(&mut context.store, WorkKind::Invitation);
        }
        live
    }

    /// Goes on with a game that was saved unfinished.
    fn continuing(context: &mut Context, game: Replay, is_side_trip: bool) -> Live {
        let is_this_game = |work: &&Unfinished| work.game() == Some(&game);
        let saved = context.store.all_unfinished().find(is_this_game).cloned();
        let recording = Recording::resume(game);
        let live = match saved.as_ref().and_then(|saved| saved_race(context, saved)) {
            Some((race, saved_as)) => Live::new(context, recording, Kind::Race(race), saved_as),
            None => Live::of_mode(context, recording, is_side_trip),
        };
        if let Some(saved) = saved {
            context.autosave.resume(saved);
        }
        live
    }

    /// What this game was last saved as, if it has been.
    pub fn latest_save<'a>(&self, context: &'a Context) -> Option<&'a Unfinished> {
        context.autosave.latest(self.saving.kind()?)
    }

    pub fn match_state(&self) -> &engine::game::versus::Match {
        self.game.match_state()
    }

    /// Whether the game has ended and must go on to its results, whatever is pressed.
    fn is_due_for_results(&self) -> bool {
        self.game.recording.is_over() && self.game.kind.ends_in_results()
    }

    fn pause(&self, context: &Context) -> Step {
        if self.is_due_for_results() {
            return Step::Stay;
        }
        let kind = &self.game.kind;
        let is_practice = matches!(kind, Kind::Practice { .. });
        let is_whole_game = is_practice || kind.ends_in_results();
        let is_open_ended = is_whole_game && self.match_state().setup().mode.is_open_ended();
        let page = PausePage {
            summary: GameSummary {
                match_state: self.game.match_state().clone(),
            },
            practice_position: is_practice.then(|| fumen::position(self.game.game())),
            can_end: is_open_ended && self.game.game().pieces() > 0,
            is_side_trip: self.is_side_trip,
            progress: progress(self.game.match_state(), context.language()),
            sets_no_record: self.game.sets_no_record(),
        };
        Step::push(page)
    }

    /// Handles Back on the choice of touch controls. It pauses a game that has begun, and otherwise leaves the game.
    fn back_from_touch_offer(&self, context: &Context) -> Step {
        let replay = self.game.recording.replay();
        let has_played = replay.end_ms > self.opened_at_ms;
        // Opening Today's game has begun a try at it, which leaving would waste.
        let would_waste_try = Day::of_game(&replay.setup).is_some() && replay.end_ms == 0;
        if has_played || would_waste_try {
            self.pause(context)
        } else {
            self.leave()
        }
    }

    fn restart(&self, context: &mut Context) -> Step {
        let source = match &self.game.kind {
            Kind::Race(race) => GameSource::Race(race.run()),
            Kind::Retry { retry, .. } => GameSource::Retry(retry.clone()),
            Kind::Survive(rescue) => GameSource::Survive(rescue.clone()),
            _ if self.is_due_for_results() => return Step::Stay,
            _ => {
                self.saving.give_up(context);
                GameSource::again(context, self.game.recording.replay())
            }
        };
        Step::play(source)
    }

    fn finish(&self, context: &Context) -> Step {
        Step::Over(Box::new(Ending {
            recording: self.game.recording.clone(),
            view: self.game.view.clone(),
            race: match &self.game.kind {
                Kind::Race(race) => Some(race.clone()),
                _ => None,
            },
            layout_needs: self.game.layout_needs(context),
            was_side_trip: self.is_side_trip,
            saved_as: self.saving.kind(),
        }))
    }

    /// Leaves the scene. A finished retry tells the review how it went.
    fn leave(&self) -> Step {
        match &self.game.kind {
            Kind::Retry { .. } if self.is_retry_over() => {
                let placements = placements_in(self.game.recording.replay());
                Step::PopWith(Answer::Retried(placements))
            }
            Kind::Survive(rescue) if rescue.is_survived_in(self.game.game()) => {
                Step::PopWith(Answer::Survived)
            }
            _ => Step::Pop,
        }
    }

    fn is_retry_over(&self) -> bool {
        let game = self.game.game();
        match &self.game.kind {
            Kind::Retry { .. } => self.game.recording.is_over() && game.pieces() > 0,
            Kind::Survive(_) => self.game.recording.is_over(),
            _ => false,
        }
    }

    fn undo_or_redo(&mut self, context: &mut Context, jump: fn(&mut Coach, &mut Recording)) {
        if self.game.kind.coach().is_some() {
            self.game.undo_or_redo(context, jump);
            self.retried_at_ms = None;
            context.play(Sound::Hold);
        }
    }
}

/// If this save is of a race, rebuilds the race and returns it with the way to keep saving it.
fn saved_race(context: &Context, saved: &Unfinished) -> Option<(Race, SavedAs)> {
    let Unfinished::SideTrip {
        challenge: Some(link),
        ..
    } = saved
    else {
        return None;
    };
    let mut run = Run::from_link(ChallengeLink::find(link).ok()??).ok()?;
    let is_own = context
        .store
        .records()
        .games_dealt_as(&run.setup)
        .any(|game| !game.from_friend && game.standing == run.result);
    run.is_own = is_own;
    Some((Race::new(Rc::new(run)), SavedAs::Race(link.clone())))
}

impl Page for Live {
    type Message = Message;
    const BACK: Message = Message::Pause;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            Message::Pause => return self.pause(context),
            Message::Restart => return self.restart(context),
            Message::Undo => self.undo_or_redo(context, Coach::undo),
            Message::Redo => self.undo_or_redo(context, Coach::redo),
            Message::RedoWithShift => self.undo_or_redo(context, Coach::redo_with_shift),
            Message::Hint => self.game.ask_for_hint(),
            Message::CopyFumen => fumen::copy(context, &fumen::position(self.game.game())),
        }
        Step::Stay
    }

    fn answered(&mut self, context: &mut Context, answer: Answer) -> Step {
        match answer {
            Answer::Pause(PauseChoice::Restart) => return self.restart(context),
            Answer::Pause(PauseChoice::End) => return self.finish(context),
            Answer::Pause(PauseChoice::Leave) => {
                self.saving.leave(context, self.game.recording.replay());
                return self.leave();
            }
            Answer::Pause(PauseChoice::Rewind) => self.undo_or_redo(context, Coach::rewind),
            Answer::Declined => return self.back_from_touch_offer(context),
            other => return unexpected(other),
        }
        Step::Stay
    }

    fn read(&mut self, context: &mut Context, signal: &Signal, menu: &Menu) -> Reading<Message> {
        let game = &mut self.game;
        game.run_to(context, signal.at_ms);
        let reading = match signal.kind {
            SignalKind::Key(stroke) => {
                input::read_key(game, &mut self.restart_hold, context, stroke, signal.at_ms)
            }
            SignalKind::Pointer(pointer) => {
                input::read_pointer(game, context, menu, pointer, signal.at_ms)
            }
            _ => Reading::ForMenu,
        };
        game.apply_peoples_presses(context);
        reading
    }

    fn advance(&mut self, context: &mut Context) -> Step {
        if take_touch_offer(context) {
            return Step::push(TouchOfferPage);
        }
        let now_ms = context.now_ms;
        self.game.think(context);
        self.game.run_to(context, now_ms);
        context.needs_another_frame = true;
        if self.game.game().pieces() >= GUIDED_PIECES && !context.options().has_seen_controls {
            context.change_options(|options| options.has_seen_controls = true);
        }

        if matches!(&self.game.kind, Kind::Survive(rescue) if rescue.is_survived_in(self.game.game()))
        {
            context.stray_presses.note_interruption(now_ms);
            return self.leave();
        }
        if self.is_retry_over() {
            let retried_at_ms = *self.retried_at_ms.get_or_insert(now_ms);
            if now_ms - retried_at_ms < RETRY_LOOK_MS {
                return Step::Stay;
            }
            if matches!(self.game.kind, Kind::Survive(_)) {
                context.notify(Text::NotSurvived, &[]);
            }
            context.stray_presses.note_interruption(now_ms);
            return self.leave();
        }
        if self.is_due_for_results() {
            return self.finish(context);
        }
        let restart_progress = self.restart_hold.progress(now_ms).unwrap_or(0.0);
        if restart_progress >= 1.0 {
            return self.restart(context);
        }
        self.saving.advance(context, self.game.recording.replay());
        Step::Stay
    }

    fn interrupt(&mut self, context: &mut Context, at_ms: f64) -> Step {
        self.game.run_to(context, at_ms);
        context.stray_presses.note_interruption(context.now_ms);
        self.pause(context)
    }

    fn cover(&mut self, context: &mut Context) {
        if self.game.clock != Clock::Stopped {
            self.restart_hold.cancel();
            self.game.stop(context);
            self.saving.save_now(context, self.game.recording.replay());
        }
    }

    /// Only a coached game takes pastes. Ctrl is a common rotate key, and a slip onto V must not stop a timed game.
    fn pastes(&self) -> Pastes {
        if self.game.kind.coach().is_some() {
            Pastes::Opened
        } else {
            Pastes::Ignored
        }
    }

    fn notice_place(&self, context: &Context) -> NoticePlace {
        let layout = Layout::new(context.screen, self.game.layout_needs(context));
        beside_wells(&layout, context.area())
    }

    fn draw(&self, context: &Context, mut ui: Ui, offer: Offer<Message>) -> Text {
        let overtime_ms = match self.retried_at_ms {
            Some(retried_at_ms) => (context.now_ms - retried_at_ms) as u32,
            None if self.game.match_state().outcome() == Outcome::ToppedOut => ALL_GREY_MS,
            None => 0,
        };
        let restart_progress = self.restart_hold.progress(context.now_ms);
        view::draw(
            &mut ui,
            context,
            &self.game,
            restart_progress,
            overtime_ms,
            offer,
        );
        Text::Playing
    }
}
