//! Draws a match's wells, whether the match is live, a replay or just over.

use super::controls::draw_banner;
use super::effects::Effects;
use super::field::{FieldPhase, FieldView, WellRole};
use super::figures::{self, Figure};
use super::layout::{FieldLayout, Layout};
use super::well::WellGrid;
use super::{backdrop, callouts, players};
use crate::language::Text;
use crate::settings::Skin;
use crate::ui::canvas::Canvas;
use crate::ui::theme;
use engine::game::event::Event;
use engine::game::mode_columns::Stat;
use engine::game::ruleset::{micros, Micros};
use engine::game::versus::{Match, ROUND_BREAK_MS};
use engine::game::Game;

/// A countdown shows each of its numbers this long.
pub(crate) const COUNT_MS: u32 = 400;
pub(crate) const COUNTDOWN_FROM: u32 = 3;

#[derive(Clone)]
pub(crate) struct MatchView {
    /// The effects of each well.
    pub effects: [Effects; 2],
    /// The well that gets the first field of the layout, which is the larger or the left one.
    pub own_well: usize,
    /// The record to beat, as it is shown.
    pub best: String,
}

/// A match as one frame shows it.
#[derive(Clone, Copy)]
pub(crate) struct MatchFrame<'a> {
    pub layout: &'a Layout,
    pub match_state: &'a Match,
    pub phase: FieldPhase,
    /// The time since the match clock stopped.
    pub overtime_ms: u32,
}

impl MatchFrame<'_> {
    fn players(self) -> std::ops::Range<usize> {
        0..self.match_state.games().len()
    }

    fn since_round_end_ms(self) -> Option<u32> {
        let ended_ms = self.match_state.round_ended_ms()?;
        Some(self.match_state.now_ms().saturating_sub(ended_ms) + self.overtime_ms)
    }
}

impl MatchView {
    pub fn new(best: String) -> MatchView {
        MatchView {
            effects: Default::default(),
            own_well: 0,
            best,
        }
    }

    pub fn on_event(&mut self, player: usize, game: &Game, event: Event) {
        self.effects[player].on_event(game, event);
    }

    /// Drops all effects. Call it when the game jumps to another time.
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
        let frame = MatchFrame {
            layout,
            match_state,
            phase,
            overtime_ms,
        };
        self.draw_with(canvas, frame, |_| {});
    }

    /// `overlay` draws over everything but the falling pieces and their ghosts.
    pub fn draw_with(
        &self,
        canvas: &mut Canvas,
        frame: MatchFrame,
        overlay: impl FnOnce(&mut Canvas),
    ) {
        let chosen_skin = canvas.style.skin;
        if chosen_skin == Skin::ByMode && frame.match_state.game().rules().console_timing {
            canvas.style.skin = Skin::Retro;
        }
        let first = self.field_view(frame, self.own_well);
        let match_time: Micros = micros(frame.match_state.now_ms() + frame.overtime_ms);
        backdrop::draw(canvas, first.game, first.effects, first.now(), match_time);

        let is_duel = frame.players().len() == 2;
        for player in frame.players() {
            self.draw_field(canvas, frame, player);
        }
        if is_duel {
            self.draw_duel(canvas, frame);
        }
        overlay(canvas);
        // Once a round has ended, the winner's piece is left out, because it would only cover the result.
        if frame.since_round_end_ms().is_none() {
            for player in frame.players() {
                let grid = WellGrid::of(self.field_of(frame, player));
                self.field_view(frame, player).draw_piece(canvas, grid);
            }
        }
        canvas.style.skin = chosen_skin;
    }

    fn field_of<'a>(&self, frame: MatchFrame<'a>, player: usize) -> &'a FieldLayout {
        let place = if player == self.own_well { 0 } else { 1 };
        &frame.layout.fields[place]
    }

    fn field_view<'a>(&'a self, frame: MatchFrame<'a>, player: usize) -> FieldView<'a> {
        FieldView {
            game: &frame.match_state.games()[player],
            effects: &self.effects[player],
            figures: &[],
            phase: frame.phase,
            overtime: micros(frame.since_round_end_ms().unwrap_or(0)),
        }
    }

    fn draw_field(&self, canvas: &mut Canvas, frame: MatchFrame, player: usize) {
        let field = self.field_of(frame, player);
        let wanted = figures::in_play(
            frame.match_state,
            player,
            self.best.clone(),
            canvas.style.language,
        );
        let mut figures: Vec<Figure> = wanted.take(field.most_figures).collect();
        if canvas.style.keys_a_piece && player == self.own_well && field.most_figures > 1 {
            // If there is no room for it, it takes the place of the least important figure.
            figures.truncate(field.most_figures - 1);
            let game = &frame.match_state.games()[player];
            figures.push(figures::keys_a_piece(game, canvas.style.language));
        }
        let view = FieldView {
            figures: &figures,
            ..self.field_view(frame, player)
        };
        let role = if frame.players().len() == 2 {
            WellRole::Duel
        } else {
            WellRole::Solo
        };
        view.draw_without_piece(canvas, WellGrid::of(field), role);
        if player != self.own_well && frame.layout.has_small_opponent {
            return;
        }
        view.draw_panels(canvas, field);
        // Callouts that lie over the well are hidden while the round's result is shown there.
        let is_in_the_way =
            frame.since_round_end_ms().is_some() && field.callouts.overlap(field.well).is_some();
        if frame.phase == FieldPhase::Started && !is_in_the_way {
            let shows_points = frame
                .match_state
                .setup()
                .mode
                .row()
                .stats
                .contains(&Stat::Score);
            callouts::draw(canvas, field, &view, shows_points);
        }
    }

    fn draw_duel(&self, canvas: &mut Canvas, frame: MatchFrame) {
        players::draw(canvas, frame.layout, frame.match_state, &self.effects[1]);
        for player in frame.players() {
            let now = self.field_view(frame, player).now();
            let field = self.field_of(frame, player);
            let attacks = &self.effects[player].attacks;
            attacks.draw(canvas, field, self.field_of(frame, 1 - player), now);
            let has_room = player == self.own_well || !frame.layout.has_small_opponent;
            if let (Some(since_ms), FieldPhase::Started, true) =
                (frame.since_round_end_ms(), frame.phase, has_room)
            {
                draw_round_result(canvas, field, frame.match_state, player, since_ms);
            }
        }
    }
}

/// Shows who won the round, and then the countdown to the next one.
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
        draw_banner(canvas, field, &count.to_string(), &wins, theme::WHITE);
        return;
    }
    let (text, color) = match match_state.round_winner() {
        Some(winner) if winner == player => (Text::RoundWon, theme::GOLD),
        Some(_) => (Text::RoundLost, theme::QUIET),
        None => (Text::Draw, theme::BRIGHT),
    };
    draw_banner(canvas, field, canvas.say(text), &wins, color);
}
