//! A match's wells as they are seen, whether it is live, a replay or just over.

use super::effects::Effects;
use super::field::{FieldPhase, FieldView, Staging};
use super::figures::{self, Figure, MOST_FIGURES};
use super::layout::{FieldLayout, Layout};
use super::well::WellGrid;
use super::{backdrop, callouts, players};
use crate::app::language::{label, Label, Text};
use crate::app::settings::Skin;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme;
use crate::game::event::Event;
use crate::game::mode_columns::Stat;
use crate::game::ruleset::{micros, Micros};
use crate::game::versus::{Match, ROUND_BREAK_MS};
use crate::game::Game;

/// A countdown shows each of its numbers this long.
pub(crate) const COUNT_MS: u32 = 400;
pub(crate) const COUNTDOWN_FROM: u32 = 3;

#[derive(Clone, Copy)]
pub(crate) struct MatchView {
    /// One for each well.
    pub effects: [Effects; 2],
    /// The record to beat, as it is shown.
    pub best: Label,
}

/// A match as one frame shows it.
#[derive(Clone, Copy)]
pub(crate) struct Shot<'a> {
    pub layout: &'a Layout,
    pub match_state: &'a Match,
    pub phase: FieldPhase,
    /// The time since the match clock stopped.
    pub overtime_ms: u32,
}

impl Shot<'_> {
    fn players(self) -> std::ops::Range<usize> {
        0..self.match_state.games().len()
    }

    fn since_round_end_ms(self) -> Option<u32> {
        let ended_ms = self.match_state.round_ended_ms()?;
        Some(self.match_state.now_ms().saturating_sub(ended_ms) + self.overtime_ms)
    }
}

impl MatchView {
    pub fn new(best: Label) -> MatchView {
        MatchView {
            effects: Default::default(),
            best,
        }
    }

    pub fn on_event(&mut self, player: usize, game: &Game, event: Event) {
        self.effects[player].on_event(game, event);
    }

    /// For when the game jumps to another time.
    pub fn clear_effects(&mut self) {
        self.effects = Default::default();
    }

    /// `overtime_ms` is the time since the match clock stopped.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        layout: &Layout,
        match_state: &Match,
        phase: FieldPhase,
        overtime_ms: u32,
    ) {
        let shot = Shot {
            layout,
            match_state,
            phase,
            overtime_ms,
        };
        self.draw_with(canvas, shot, |_| {});
    }

    /// `overlay` draws over everything but the falling pieces and their ghosts.
    pub fn draw_with(&self, canvas: &mut Canvas, shot: Shot, overlay: impl FnOnce(&mut Canvas)) {
        let chosen_skin = canvas.style.skin;
        if chosen_skin == Skin::ByMode && shot.match_state.game().rules().console_timing {
            canvas.style.skin = Skin::Retro;
        }
        let first = self.field_view(shot, 0);
        let match_time: Micros = micros(shot.match_state.now_ms() + shot.overtime_ms);
        backdrop::draw(canvas, first.game, first.effects, first.now(), match_time);

        let is_duel = shot.players().len() == 2;
        for player in shot.players() {
            self.draw_field(canvas, shot, player);
        }
        if is_duel {
            self.draw_duel(canvas, shot);
        }
        overlay(canvas);
        // The winner's piece has stopped for good, and would only lie over the result.
        if shot.since_round_end_ms().is_none() {
            for player in shot.players() {
                let grid = WellGrid::of(&shot.layout.fields[player]);
                self.field_view(shot, player).draw_piece(canvas, grid);
            }
        }
        canvas.style.skin = chosen_skin;
    }

    fn field_view<'a>(&'a self, shot: Shot<'a>, player: usize) -> FieldView<'a> {
        FieldView {
            game: &shot.match_state.games()[player],
            effects: &self.effects[player],
            figures: &[],
            phase: shot.phase,
            overtime: micros(shot.since_round_end_ms().unwrap_or(0)),
        }
    }

    fn draw_field(&self, canvas: &mut Canvas, shot: Shot, player: usize) {
        let field = &shot.layout.fields[player];
        let mut figures = [Figure::BLANK; MOST_FIGURES];
        let mut count = 0;
        let wanted = figures::in_play(shot.match_state, player, self.best, canvas.style.language);
        for figure in wanted.take(field.most_figures) {
            figures[count] = figure;
            count += 1;
        }
        let view = FieldView {
            figures: &figures[..count],
            ..self.field_view(shot, player)
        };
        let staging = if shot.players().len() == 2 {
            Staging::Duel
        } else {
            Staging::Solo
        };
        view.draw_without_piece(canvas, WellGrid::of(field), staging);
        if player == 1 && shot.layout.has_small_opponent {
            return;
        }
        view.draw_panels(canvas, field);
        // Where they lie over the well, they give way to the round's result.
        let is_in_the_way =
            shot.since_round_end_ms().is_some() && field.callouts.overlap(field.well).is_some();
        if shot.phase == FieldPhase::Started && !is_in_the_way {
            let shows_points = shot
                .match_state
                .setup()
                .mode
                .row()
                .stats
                .contains(&Stat::Score);
            callouts::draw(canvas, field, &view, shows_points);
        }
    }

    fn draw_duel(&self, canvas: &mut Canvas, shot: Shot) {
        let fields = &shot.layout.fields;
        players::draw(canvas, shot.layout, shot.match_state, &self.effects[1]);
        for player in shot.players() {
            let now = self.field_view(shot, player).now();
            let attacks = &self.effects[player].attacks;
            attacks.draw(canvas, &fields[player], &fields[1 - player], now);
            let has_room = player == 0 || !shot.layout.has_small_opponent;
            if let (Some(since_ms), FieldPhase::Started, true) =
                (shot.since_round_end_ms(), shot.phase, has_room)
            {
                draw_round_result(canvas, &fields[player], shot.match_state, player, since_ms);
            }
        }
    }
}

/// Who won the round, and then the countdown to the next.
fn draw_round_result(
    canvas: &mut Canvas,
    field: &FieldLayout,
    match_state: &Match,
    player: usize,
    since_ms: u32,
) {
    let wins = figures::wins(match_state, player);
    let count = ROUND_BREAK_MS.saturating_sub(since_ms).div_ceil(COUNT_MS);
    let has_next_round = match_state.end_ms().is_none();
    if has_next_round && (1..=COUNTDOWN_FROM).contains(&count) {
        canvas.banner(field, &label!("{count}"), &wins, theme::WHITE);
        return;
    }
    let (text, color) = match match_state.round_winner() {
        Some(winner) if winner == player => (Text::RoundWon, theme::GOLD),
        Some(_) => (Text::RoundLost, theme::QUIET),
        None => (Text::Draw, theme::BRIGHT),
    };
    canvas.banner(field, canvas.say(text), &wins, color);
}
