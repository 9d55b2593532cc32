//! A match as it is seen and heard, whether it is live, a replay or just over.

use super::context::Context;
use crate::app::language::{label, Label, Text};
use crate::app::sound::Sound;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::effects::Effects;
use crate::app::view::field::{FieldView, Showing, DANGER_HEIGHT};
use crate::app::view::layout::Layout;
use crate::app::view::{figures, names};
use crate::game::event::Event;
use crate::game::ruleset::{Micros, Scoring, MS};
use crate::game::versus::{Match, ROUND_BREAK_MS};
use crate::game::{Game, Outcome};
use crate::rules::scoring::Spin;

/// Each number of a countdown shows this long.
pub(super) const COUNT_MS: u32 = 400;

#[derive(Clone, Copy)]
pub(super) struct Wells {
    pub effects: [Effects; 2],
    /// The record to beat, as it is shown.
    pub best: Label,
    is_in_danger: bool,
    /// The lock that follows a hard drop makes no sound of its own.
    has_just_dropped: bool,
}

impl Wells {
    pub fn new(best: Label) -> Wells {
        Wells {
            effects: Default::default(),
            best,
            is_in_danger: false,
            has_just_dropped: false,
        }
    }

    /// Passes an event on to the effects, and plays its sounds if there is a context to play them in.
    pub fn on_event(
        &mut self,
        context: Option<&mut Context>,
        player: usize,
        game: &Game,
        event: Event,
    ) {
        self.effects[player].on_event(game, event);
        let Some(context) = context else { return };
        let was_dropped = std::mem::replace(
            &mut self.has_just_dropped,
            matches!(event, Event::HardDropped { .. }),
        );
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
                let (clear, has_bonuses) = (lock.clear, game.rules().scoring == Scoring::Standard);
                let sounds = [
                    (!was_dropped, Sound::Lock),
                    (clear.lines > 0, Sound::Clear(clear.lines.min(5))),
                    (clear.spin != Spin::None, Sound::Spin),
                    (
                        clear.combo > 0 && has_bonuses,
                        Sound::Combo(clear.combo.min(20) as u8),
                    ),
                    (clear.perfect, Sound::PerfectClear),
                ];
                sounds
                    .into_iter()
                    .filter(|&(is_due, _)| is_due)
                    .for_each(|(_, sound)| context.play(sound));
            }
            Event::Appeared if player == 0 => {
                // It warns once, and again only after the stack has come well down.
                let was_in_danger = self.is_in_danger;
                self.is_in_danger =
                    game.board().height() + if was_in_danger { 3 } else { 0 } >= DANGER_HEIGHT;
                if self.is_in_danger && !was_in_danger {
                    context.play(Sound::Danger);
                }
            }
            Event::Appeared => {}
        }
    }

    /// `overtime_ms` is the time since the match clock stopped.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        layout: &Layout,
        played: &Match,
        showing: Showing,
        overtime_ms: u32,
    ) {
        let language = canvas.style.language;
        let since_round_end = played
            .round_ended_ms()
            .map(|ended| played.now_ms().saturating_sub(ended) + overtime_ms);
        for (player, game) in played.games().iter().enumerate() {
            let (field, figures) = (
                &layout.fields[player],
                figures::in_play(played, player, self.best, language),
            );
            let overtime = Micros::from(since_round_end.unwrap_or(0)) * MS;
            FieldView {
                game,
                effects: &self.effects[player],
                figures: &figures,
                showing,
                overtime,
            }
            .draw(canvas, field);
            if played.games().len() == 1 || player == 1 && layout.has_small_opponent {
                continue;
            }

            if field.is_wide && !layout.has_small_opponent {
                let name = names::player(played.setup(), player, language);
                canvas.text(
                    &name,
                    { field.queue }.cut_bottom(1.4 * field.cell),
                    pen((0.8 * field.cell).max(10.0 * canvas.unit), theme::QUIET).centered(),
                );
            }
            if let Some(since) = since_round_end.filter(|_| showing == Showing::All) {
                let (text, color) = match played.round_winner() {
                    Some(winner) if winner == player => (Text::RoundWon, theme::GOLD),
                    Some(_) => (Text::RoundLost, theme::QUIET),
                    None => (Text::Draw, theme::BRIGHT),
                };
                let wins = figures::wins(played, player);
                match ROUND_BREAK_MS.saturating_sub(since).div_ceil(COUNT_MS) {
                    count @ 1..=3 if played.end_ms().is_none() => {
                        canvas.banner(field, &label!("{count}"), &wins, theme::WHITE)
                    }
                    _ => canvas.banner(field, language.say(text), &wins, color),
                }
            }
        }
    }
}
