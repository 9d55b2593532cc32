//! A game being played: each seat presses buttons, and the picture, the sound and the coach follow.

use super::clock::Clock;
use super::coach::Coach;
use super::free_look::FreeLook;
use super::kind::Kind;
use super::seat::{wells_of_people, Seat};
use crate::context::Context;
use crate::input::people::People;
use crate::pages::best_pace::best_pace;
use crate::scenes::sound_cues::SoundCues;
use crate::settings::TouchScheme;
use crate::store::records::RecordTable;
use crate::view::figures;
use crate::view::layout::LayoutNeeds;
use crate::view::match_view::MatchView;
use engine::game::button::{Button, Input};
use engine::game::controller::Controller;
use engine::game::event::{ColourEvent, Event};
use engine::game::mode_columns::Ranking;
use engine::game::versus::{Listener, Match};
use engine::game::{Game, Outcome};
use engine::replay::playback::Milestone;
use engine::replay::recording::Recording;

pub(super) struct LiveGame {
    pub recording: Recording,
    pub kind: Kind,
    /// Who plays each well.
    seats: Vec<Seat>,
    /// The keys and fingers of the seats that are a `Seat::Person`.
    pub people: People,
    pub clock: Clock,
    free_look: FreeLook,
    pub view: MatchView,
    sounds: SoundCues,
    /// The best game's milestones, in a mode that shows the gap to it. It is `None` until storage has fetched them.
    best_pace: Option<Vec<Milestone>>,
}

impl LiveGame {
    pub fn new(context: &Context, recording: Recording, kind: Kind) -> LiveGame {
        let seats = Seat::all_for(recording.match_state().setup());
        LiveGame::with_seats(context, recording, kind, seats)
    }

    pub fn with_seats(
        context: &Context,
        recording: Recording,
        kind: Kind,
        seats: Vec<Seat>,
    ) -> LiveGame {
        let setup = recording.match_state().setup();
        let wells_of_people = wells_of_people(&seats);
        let own_well = wells_of_people.first().copied().unwrap_or(0);
        // A race shows the gap to the challenger, in place of the gap to the player's best.
        let is_race = matches!(kind, Kind::Race(_));
        let best = if is_race {
            String::new()
        } else {
            figures::best(context.best_for(setup), context.language())
        };
        let mut view = MatchView::new(best);
        view.own_well = own_well;
        let shows_splits = setup.mode.row().shows_splits && !is_race;
        LiveGame {
            kind,
            seats,
            people: People::new(&wells_of_people),
            clock: Clock::Stopped,
            free_look: FreeLook::new(recording.replay().end_ms),
            view,
            sounds: SoundCues::new(setup, own_well),
            best_pace: if shows_splits {
                best_pace(&context.store, RecordTable::of(setup))
            } else {
                Some(Vec::new())
            },
            recording,
        }
    }

    pub fn match_state(&self) -> &Match {
        self.recording.match_state()
    }

    /// The well that the screen is about: the first person's, or the one that is being demonstrated.
    pub fn own_well(&self) -> usize {
        self.view.own_well
    }

    /// The game in that well.
    pub fn game(&self) -> &Game {
        &self.match_state().games()[self.own_well()]
    }

    /// Whether the game can't set a record although its mode keeps them.
    pub fn sets_no_record(&self) -> bool {
        let replay = self.recording.replay();
        let is_ranked = replay.setup.mode.row().ranking != Ranking::Unranked;
        replay.assisted && is_ranked && !self.kind.is_retry()
    }

    fn can_set_record(&self) -> bool {
        let replay = self.recording.replay();
        let is_ranked = replay.setup.mode.row().ranking != Ranking::Unranked;
        is_ranked && !replay.assisted && !replay.setup.has_two_people()
    }

    /// Whether the stack and the pieces must be kept out of sight, because the clock is stopped.
    pub fn is_concealed(&self) -> bool {
        let may_look = match self.clock {
            Clock::Stopped => self.free_look.is_due(self.recording.replay().end_ms),
            Clock::Countdown { .. } => self.free_look.is_granted(),
            Clock::Running { .. } => true,
        };
        self.can_set_record() && !may_look
    }

    /// Whether this is Practice, a puzzle or a lesson. Pieces don't fall there, so it has no countdown but has tools.
    fn is_untimed(&self) -> bool {
        self.match_state().setup().mode.row().has_coach
            || self.game().rules().deals_only_start
            || self.game().goal().chain.is_some()
    }

    pub fn layout_needs(&self, context: &Context) -> LayoutNeeds {
        let touch_buttons = match context.touch_scheme() {
            Some(TouchScheme::Buttons) => true,
            // The finesse drill needs touch buttons, because a drag can't be counted in presses.
            Some(TouchScheme::Gestures) => self.kind.counts_presses(),
            None => false,
        };
        let usual = context.layout_needs(self.match_state().setup());
        LayoutNeeds {
            wells: match self.kind {
                Kind::Race(_) => 2,
                _ => usual.wells,
            },
            touch_buttons,
            tools: self.is_untimed(),
            ..usual
        }
    }

    /// Gives the bot, the coach and the perfect-clear light their share of the frame.
    pub fn think(&mut self, context: &Context) {
        if self.best_pace.is_none() {
            let table = RecordTable::of(self.match_state().setup());
            self.best_pace = best_pace(&context.store, table);
        }
        let match_state = self.recording.match_state();
        for seat in &mut self.seats {
            if let Seat::Bot(bot) = seat {
                context.work(1.0, || bot.think(match_state));
            }
        }
        let game = &match_state.games()[self.view.own_well];
        if let Some(coach) = self.kind.coach_mut() {
            coach.think(context, game);
        }
        if let Kind::Practice { light, .. } = &mut self.kind {
            light.think(context, game);
        }
    }

    /// Runs the countdown, the bot and the game's timers up to a moment of the frame's clock.
    ///
    /// `advance_to` is where the engine takes over: it runs gravity and the lock delay in each well.
    pub fn run_to(&mut self, context: &mut Context, now_ms: f64) {
        if !self.clock.is_running() {
            self.start_clock(context, now_ms);
        }
        let Some(match_ms) = self.clock.match_ms(now_ms) else {
            return;
        };
        for well in 0..self.seats.len() {
            while let Some(input) =
                self.seats[well].next_input(self.recording.match_state(), match_ms)
            {
                self.apply(context, input);
            }
        }
        self.change(context, |recording, listener| {
            recording.advance_to(match_ms, listener)
        });
        if let Kind::Race(race) = &mut self.kind {
            race.advance_to(self.recording.replay().end_ms);
        }
        self.carry_soft_drop_into_round();
        if self.game().lock_timer().is_some() {
            self.people.release_dragged_soft_drop();
        }
        self.apply_peoples_presses(context);
    }

    /// Stops the clock and releases every button.
    pub fn stop(&mut self, context: &mut Context) {
        self.clock = Clock::Stopped;
        self.people.let_go();
        self.change(context, |recording, listener| {
            recording.release_all(listener)
        });
    }

    /// Gives what the people have pressed to the game, at its present time.
    pub fn apply_peoples_presses(&mut self, context: &mut Context) {
        if !self.clock.is_running() {
            self.people.drop_waiting_presses();
        }
        for person in 0..self.people.persons.len() {
            while let Some(input) = self.next_person_input(person) {
                // The finesse drill asks for one place for one piece.
                if input.button == Button::Hold && self.kind.counts_presses() {
                    continue;
                }
                if input.pressed && usize::from(input.player) == self.own_well() {
                    self.note_press(context, input.button);
                }
                self.apply(context, input);
            }
        }
    }

    pub fn ask_for_hint(&mut self) {
        let game = &self.recording.match_state().games()[self.view.own_well];
        if let Some(coach) = self.kind.coach_mut() {
            coach.ask_for_hint(game);
        }
    }

    /// Goes on at once with another game. The keys that are down stay down.
    pub fn start_over(&mut self, context: &Context, recording: Recording, kind: Kind) {
        self.recording = recording;
        self.kind = kind;
        self.reset_after_jump(context);
    }

    /// Moves through the game's history. `jump` is a method such as `Coach::undo` or `Coach::redo`.
    pub fn undo_or_redo(
        &mut self,
        context: &Context,
        jump: impl FnOnce(&mut Coach, &mut Recording),
    ) {
        let Some(coach) = self.kind.coach_mut() else {
            return;
        };
        jump(coach, &mut self.recording);
        self.apply_handling(context);
        if let Kind::Practice { light, .. } = &mut self.kind {
            light.look_again();
        }
        self.reset_after_jump(context);
    }

    /// Resets the effects, the sound and the clock after the recording has jumped to another time or been replaced.
    fn reset_after_jump(&mut self, context: &Context) {
        self.view.clear_effects();
        self.sounds = SoundCues::new(self.match_state().setup(), self.own_well());
        self.clock = Clock::running(context.now_ms, self.recording.replay().end_ms);
    }

    fn start_clock(&mut self, context: &mut Context, now_ms: f64) {
        let match_ms = self.recording.replay().end_ms;
        if self.clock == Clock::Stopped {
            self.clock = if self.is_untimed() {
                Clock::running(now_ms, match_ms)
            } else {
                self.free_look.begin_countdown(match_ms);
                Clock::countdown(now_ms)
            };
        }
        self.clock.count_down(context, now_ms, match_ms);
        if self.clock.is_running() {
            self.apply_handling(context);
            let bindings = &context.store.settings().bindings;
            self.people
                .press_held_movements(bindings, context.devices.down_before());
            self.apply_peoples_presses(context);
        }
    }

    /// Applies the player's current handling settings. The recording notes the change, so that the replay matches.
    fn apply_handling(&mut self, context: &Context) {
        // A demonstration's presses are timed for a handling of its own.
        let has_fixed_handling =
            self.game().rules().console_timing || matches!(self.kind, Kind::Problem);
        if !has_fixed_handling {
            self.recording.change_handling(context.options().handling);
        }
    }

    /// Presses soft drop again if it was held through the break between rounds. The match itself carries over only left
    /// and right, and existing replays depend on that.
    fn carry_soft_drop_into_round(&mut self) {
        let match_state = self.recording.match_state();
        if match_state.round_ended_ms().is_some() {
            return;
        }
        for person in &mut self.people.persons {
            let is_held = match_state.held(person.well).has(Button::SoftDrop);
            let game = &match_state.games()[person.well];
            if is_held && !game.held_buttons().has(Button::SoftDrop) {
                person.set(Button::SoftDrop, false);
                person.set(Button::SoftDrop, true);
            }
        }
    }

    fn next_person_input(&mut self, person: usize) -> Option<Input> {
        let match_state = self.recording.match_state();
        self.people.persons[person].next_input(match_state, match_state.now_ms())
    }

    fn note_press(&mut self, context: &Context, button: Button) {
        if let Some(coach) = self.kind.coach_mut() {
            coach.on_press(button);
        }
        self.recording.note_device(context.device());
    }

    fn apply(&mut self, context: &mut Context, input: Input) {
        self.change(context, |recording, listener| {
            recording.apply(input, listener);
        });
    }

    /// Changes the game, and passes its events to everything that follows them.
    fn change(&mut self, context: &mut Context, change: impl FnOnce(&mut Recording, Listener)) {
        let has_piece_limit = self.match_state().setup().piece_limit.is_some();
        let is_graded_later = has_piece_limit && !self.game().goal().is_exercise();
        let own_well = self.own_well();
        let mut has_locked = false;
        change(&mut self.recording, &mut |well, game, event| {
            self.view.on_event(well, game, event);
            // A retry ends with its last piece, which is nothing to cheer until it is graded.
            let is_end_of_retry = is_graded_later && event == Event::Ended(Outcome::Finished);
            if !is_end_of_retry {
                self.sounds.on_event(context, well, game, event);
            }
            if well != own_well {
                return;
            }
            if let Some(coach) = self.kind.coach_mut() {
                coach.on_event(game, event);
            }
            has_locked |= matches!(
                event,
                Event::Locked(_) | Event::Colour(ColourEvent::Locked { .. })
            );
            if let Event::Locked(lock) = event {
                let best_pace = self.best_pace.as_deref().unwrap_or_default();
                if let Some((gap, color)) =
                    figures::split(game, &lock, best_pace, context.language())
                {
                    self.view.effects[well].remark(lock.at, gap, color);
                }
            }
        });
        if has_locked && context.touch_scheme() == Some(TouchScheme::Gestures) {
            self.people.end_gestures();
        }
    }
}
