//! A game being played: its controllers press buttons, and the picture, the sound and the coach follow.

use super::clear_light::ClearLight;
use super::clock::Clock;
use super::coach::Coach;
use super::drill::Drill;
use crate::app::context::Context;
use crate::app::input::people::People;
use crate::app::input::InputDevice;
use crate::app::language::Label;
use crate::app::scenes::best_pace::best_pace;
use crate::app::scenes::sound_cues::SoundCues;
use crate::app::settings::TouchScheme;
use crate::app::store::records::RecordTable;
use crate::app::view::figures;
use crate::app::view::layout::LayoutNeeds;
use crate::app::view::match_view::MatchView;
use crate::app::view::race::Race;
use crate::bot::bot_for;
use crate::game::button::{Button, Input};
use crate::game::controller::Controller;
use crate::game::event::{ColourEvent, Event};
use crate::game::mode_columns::Ranking;
use crate::game::versus::{Listener, Match};
use crate::game::{Game, Outcome};
use crate::replay::playback::Milestone;
use crate::replay::recording::Recording;
use crate::replay::run::Run;
use crate::replay::Device;
use crate::review::advice::Retry;
use std::rc::Rc;

pub(super) struct LiveGame {
    pub recording: Recording,
    pub clock: Clock,
    /// The controllers of the wells that people play.
    pub people: People,
    /// The controller of the second well, where no person plays it.
    /// An exercise's demonstration plays the first well from here.
    pub rival: Option<Box<dyn Controller>>,
    pub view: MatchView,
    /// The other well, in a challenge.
    pub race: Option<Race>,
    sounds: SoundCues,
    pub coach: Option<Coach>,
    /// Only free Practice has the light.
    pub(super) light: Option<ClearLight>,
    pub(super) drill: Option<Drill>,
    /// The best game, in a mode that shows the gap to it.
    best_pace: Vec<Milestone>,
}

impl LiveGame {
    pub fn new(context: &Context, recording: Recording, retry: Option<&Retry>) -> LiveGame {
        let setup = recording.match_state().setup();
        let mode = setup.mode.row();
        let table = RecordTable::of(setup);
        let best = figures::best(context.best_for(setup), context.language());
        let mut people = 1;
        let mut rival: Option<Box<dyn Controller>> = None;
        if let Some(opponent) = setup.opponent {
            match opponent.bot_level {
                Some(level) => rival = Some(bot_for(setup, level, 1)),
                None => people = 2,
            }
        }
        let aim = retry.map_or(mode.aim, |retry| retry.aim);
        let answer = retry.and_then(|retry| retry.answer);
        LiveGame {
            clock: Clock::Stopped,
            people: People::new(people),
            rival,
            view: MatchView::new(best),
            sounds: SoundCues::new(setup),
            coach: mode
                .has_coach
                .then(|| Coach::new(recording.match_state().game(), aim, answer)),
            light: None,
            race: None,
            drill: None,
            best_pace: if mode.shows_splits {
                best_pace(&context.store, table)
            } else {
                Vec::new()
            },
            recording,
        }
    }

    pub fn match_state(&self) -> &Match {
        self.recording.match_state()
    }

    /// The first player's well.
    pub fn game(&self) -> &Game {
        self.match_state().game()
    }

    /// A retry is the one game with a piece limit.
    pub fn is_retry(&self) -> bool {
        self.match_state().setup().piece_limit.is_some()
    }

    /// Whether it is left out of a table that it would otherwise enter.
    pub fn sets_no_record(&self) -> bool {
        let replay = self.recording.replay();
        let is_ranked = replay.setup.mode.row().ranking != Ranking::Unranked;
        replay.assisted && is_ranked && !self.is_retry()
    }

    /// Nothing falls in Practice, a puzzle or a lesson, so it needs no countdown, and has a row of tools.
    fn is_untimed(&self) -> bool {
        self.coach.is_some()
            || self.game().rules().deals_only_start
            || self.game().goal().chain.is_some()
    }

    pub fn layout_needs(&self, context: &Context) -> LayoutNeeds {
        let counts_presses = self.drill.as_ref().is_some_and(Drill::counts_presses);
        let touch_buttons = match context.touch_scheme() {
            Some(TouchScheme::Buttons) => true,
            // A drag has no number of presses.
            Some(TouchScheme::Gestures) => counts_presses,
            None => false,
        };
        let usual = context.layout_needs(self.match_state().setup());
        LayoutNeeds {
            wells: if self.race.is_some() { 2 } else { usual.wells },
            touch_buttons,
            tools: self.is_untimed(),
            ..usual
        }
    }

    /// Gives the rival, the coach and the light their share of the frame.
    pub fn think(&mut self, context: &Context) {
        if let Some(rival) = &mut self.rival {
            context.work(1.0, || rival.think(self.recording.match_state()));
        }
        if let Some(coach) = &mut self.coach {
            coach.think(context, self.recording.match_state().game());
        }
        if let Some(light) = &mut self.light {
            light.think(context, self.recording.match_state().game());
        }
    }

    /// Runs the countdown, the rival and the game's timers up to a moment of the frame's clock.
    pub fn run_to(&mut self, context: &mut Context, now_ms: f64) {
        if !self.clock.is_running() {
            self.start_clock(context, now_ms);
        }
        let Some(match_ms) = self.clock.match_ms(now_ms) else {
            return;
        };
        while let Some(input) = self.next_rival_input(match_ms) {
            self.apply(context, input);
        }
        self.change(context, |recording, listener| {
            recording.advance_to(match_ms, listener)
        });
        if let Some(race) = &mut self.race {
            race.advance_to(self.recording.replay().end_ms);
        }
        self.carry_soft_drop_into_round();
        // A dragging thumb lets go of soft drop as the piece lands, or the next would fall with it.
        if self.people.gestures.is_soft_dropping() && self.game().lock_timer().is_some() {
            self.people.persons[0].set(Button::SoftDrop, false);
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
        for player in 0..self.people.persons.len() {
            while let Some(input) = self.next_person_input(player) {
                if input.pressed
                    && self
                        .drill
                        .as_ref()
                        .is_some_and(|drill| drill.ignores(input.button))
                {
                    continue;
                }
                if player == 0 && input.pressed {
                    self.note_press(context, input.button);
                }
                self.apply(context, input);
            }
        }
    }

    /// Puts a challenge's well beside the player's. The gap to that takes the place of the gap to their best.
    pub fn race_against(&mut self, run: Rc<Run>) {
        self.race = Some(Race::new(run));
        self.best_pace.clear();
        self.view.best = Label::EMPTY;
    }

    pub fn ask_for_hint(&mut self) {
        let game = self.recording.match_state().game();
        match (&mut self.drill, &mut self.coach) {
            (Some(drill), Some(coach)) => drill.give_hint(game, coach),
            (None, Some(coach)) => coach.ask_for_hint(game),
            (_, None) => {}
        }
    }

    /// Takes `Coach::undo` or `Coach::redo`.
    pub fn undo_or_redo(&mut self, context: &Context, jump: fn(&mut Coach, &mut Recording)) {
        let handling = *self.game().handling();
        let Some(coach) = &mut self.coach else { return };
        jump(coach, &mut self.recording);
        self.recording.change_handling(handling);
        if let Some(light) = &mut self.light {
            light.look_again();
        }
        self.go_on_from_jump(context);
    }

    /// For when the recording has been put at another time, or replaced.
    pub(super) fn go_on_from_jump(&mut self, context: &Context) {
        self.view.clear_effects();
        self.sounds = SoundCues::new(self.match_state().setup());
        self.clock = Clock::running(context.now_ms, self.recording.replay().end_ms);
    }

    fn start_clock(&mut self, context: &mut Context, now_ms: f64) {
        let match_ms = self.recording.replay().end_ms;
        if self.clock == Clock::Stopped {
            self.clock = if self.is_untimed() {
                Clock::running(now_ms, match_ms)
            } else {
                Clock::countdown(now_ms)
            };
        }
        self.clock.count_down(context, now_ms, match_ms);
        if self.clock.is_running() {
            let bindings = &context.store.settings().bindings;
            self.people
                .press_held_movements(bindings, context.devices.down_before());
            self.apply_peoples_presses(context);
        }
    }

    /// The match carries only directions through the break between rounds, and replays depend on
    /// that. So a soft drop that is still held is pressed again here.
    fn carry_soft_drop_into_round(&mut self) {
        let match_state = self.recording.match_state();
        if match_state.round_ended_ms().is_some() {
            return;
        }
        for (player, person) in self.people.persons.iter_mut().enumerate() {
            let is_held = match_state.held(player).has(Button::SoftDrop);
            let game = &match_state.games()[player];
            if is_held && !game.held_buttons().has(Button::SoftDrop) {
                person.set(Button::SoftDrop, false);
                person.set(Button::SoftDrop, true);
            }
        }
    }

    fn next_rival_input(&mut self, until_ms: u32) -> Option<Input> {
        self.rival
            .as_mut()?
            .next_input(self.recording.match_state(), until_ms)
    }

    fn next_person_input(&mut self, player: usize) -> Option<Input> {
        let match_state = self.recording.match_state();
        self.people.persons[player].next_input(match_state, match_state.now_ms())
    }

    fn note_press(&mut self, context: &Context, button: Button) {
        if let Some(coach) = &mut self.coach {
            coach.on_press(button);
        }
        let device = match context.touch_scheme() {
            Some(TouchScheme::Gestures) => Device::TouchGestures,
            Some(TouchScheme::Buttons) => Device::TouchButtons,
            None if context.devices.last_used == InputDevice::Pad => Device::Pad,
            None => Device::Keyboard,
        };
        self.recording.note_device(device);
    }

    fn apply(&mut self, context: &mut Context, input: Input) {
        self.change(context, |recording, listener| {
            recording.apply(input, listener);
        });
    }

    /// Changes the game, and passes its events to everything that follows them.
    fn change(&mut self, context: &mut Context, change: impl FnOnce(&mut Recording, Listener)) {
        let is_retry = self.is_retry() && !self.game().goal().is_exercise();
        let mut has_locked = false;
        change(&mut self.recording, &mut |player, game, event| {
            self.view.on_event(player, game, event);
            // A retry ends with its one piece, which is nothing to cheer until it is graded.
            let is_end_of_retry = is_retry && event == Event::Ended(Outcome::Finished);
            if !is_end_of_retry {
                self.sounds.on_event(context, player, game, event);
            }
            if let Some(coach) = &mut self.coach {
                coach.on_event(game, event);
            }
            has_locked |= player == 0
                && matches!(
                    event,
                    Event::Locked(_) | Event::Colour(ColourEvent::Locked { .. })
                );
            if let (0, Event::Locked(lock)) = (player, event) {
                if let Some((gap, color)) =
                    figures::split(game, &lock, &self.best_pace, context.language())
                {
                    self.view.effects[0].remark(lock.at, gap, color);
                }
            }
        });
        if has_locked && context.touch_scheme() == Some(TouchScheme::Gestures) {
            self.people.end_gestures();
        }
    }
}
