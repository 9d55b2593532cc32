//! A match's wells as they are seen, whether it is live, a replay or just over.

use super::effects::Effects;
use super::field::{FieldPhase, FieldView};
use super::layout::{FieldLayout, Layout};
use super::{figures, names};
use crate::app::language::{label, Label, Text};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::game::event::Event;
use crate::game::ruleset::{Micros, MS};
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
        let since_round_end_ms = match_state
            .round_ended_ms()
            .map(|ended_ms| match_state.now_ms().saturating_sub(ended_ms) + overtime_ms);
        for (player, game) in match_state.games().iter().enumerate() {
            let field = &layout.fields[player];
            let field_view = FieldView {
                game,
                effects: &self.effects[player],
                figures: &figures::in_play(match_state, player, self.best, canvas.style.language)
                    .collect::<Vec<_>>(),
                phase,
                overtime: Micros::from(since_round_end_ms.unwrap_or(0)) * MS,
            };
            field_view.draw(canvas, field);

            let is_solo = match_state.games().len() == 1;
            let is_small_opponent = player == 1 && layout.has_small_opponent;
            if is_solo || is_small_opponent {
                continue;
            }
            if field.is_wide && !layout.has_small_opponent {
                draw_name(canvas, field, match_state, player);
            }
            if let (Some(since_ms), FieldPhase::Started) = (since_round_end_ms, phase) {
                draw_round_result(canvas, field, match_state, player, since_ms);
            }
        }
    }
}

fn draw_name(canvas: &mut Canvas, field: &FieldLayout, match_state: &Match, player: usize) {
    let name = names::player(match_state.setup(), player, canvas.style.language);
    let mut column = field.queue;
    let size = (0.8 * field.cell).max(10.0 * canvas.unit);
    canvas.text(
        &name,
        column.cut_bottom(1.4 * field.cell),
        pen(size, theme::QUIET).centered(),
    );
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
