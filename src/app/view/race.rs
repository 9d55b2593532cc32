//! A challenge's well beside the player's, with who leads.

use super::effects::Effects;
use super::field::{FieldView, Staging};
use super::figures;
use super::match_view::Shot;
use super::well::WellGrid;
use crate::app::geometry::Rect;
use crate::app::language::{label, Label, Language, Text};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::game::mode_columns::Ranking;
use crate::game::ruleset::micros;
use crate::game::{Game, Outcome};
use crate::replay::ghost::Ghost;
use crate::replay::run::Run;
use crate::replay::Standing;
use std::cmp::Ordering;
use std::rc::Rc;

// In interface units.
const SMALLEST_TEXT: f32 = 10.0;
const LARGEST_NAME: f32 = 20.0;
/// A narrower well has no room for a banner.
const NARROW: f32 = 110.0;

#[derive(Clone)]
pub(crate) struct Race {
    ghost: Ghost,
    effects: Effects,
}

impl Race {
    pub fn new(run: Rc<Run>) -> Race {
        Race {
            ghost: Ghost::new(run),
            effects: Effects::default(),
        }
    }

    pub fn run(&self) -> Rc<Run> {
        self.ghost.run.clone()
    }

    pub fn advance_to(&mut self, ms: u32) {
        self.ghost
            .advance_to(ms, &mut |game, event| self.effects.on_event(game, event));
    }

    pub fn draw(&self, canvas: &mut Canvas, shot: Shot) {
        let run = &self.ghost.run;
        let field = &shot.layout.fields[1];
        let now_ms = shot.match_state.now_ms();
        let overtime_ms = now_ms.saturating_sub(run.result.time_ms) + shot.overtime_ms;
        let view = FieldView {
            game: self.ghost.game(),
            effects: &self.effects,
            figures: &[],
            phase: shot.phase,
            overtime: micros(overtime_ms),
        };
        view.draw_without_piece(canvas, WellGrid::of(field), Staging::Picture);
        if !shot.layout.has_small_opponent {
            view.draw_panels(canvas, field);
        }
        if now_ms >= run.result.time_ms && field.well.w >= NARROW * canvas.unit {
            let result = result_words(run, run.result, canvas.style.language);
            canvas.banner(field, &result, "", theme::BRIGHT);
        }
        self.draw_lead(canvas, shot.layout.rival_card, shot.match_state.game());
    }

    fn draw_lead(&self, canvas: &mut Canvas, card: Rect, player: &Game) {
        // A small phone gives its room to the first game's list of controls.
        if card.h == 0.0 {
            return;
        }
        let unit = canvas.unit;
        let language = canvas.style.language;
        let (lead, amount, caption) = self.lead(player, language);
        // The gap stands under the name of whoever leads.
        let leader = match lead {
            Ordering::Greater => language.fill_label(Text::You, &[]),
            Ordering::Less | Ordering::Equal => name_of(&self.ghost.run, language),
        };
        let (sign, color) = match lead {
            Ordering::Greater => ("+", theme::GOOD),
            Ordering::Less => ("+", theme::DANGER),
            Ordering::Equal => ("", theme::BRIGHT),
        };
        let size = (0.15 * card.h).clamp(SMALLEST_TEXT * unit, LARGEST_NAME * unit);
        let mut lines = card.centered(card.w, 5.0 * size);
        let name = shortened(canvas, &leader, card.w, size);
        canvas.text(
            &name,
            lines.cut_top(1.3 * size),
            pen(size, theme::ACCENT).centered(),
        );
        canvas.text(
            canvas.say(caption),
            lines.cut_bottom(1.3 * size),
            pen(size, theme::QUIET).centered(),
        );
        canvas.text(
            &label!("{sign}{amount}"),
            lines,
            pen(2.2 * size, color).centered(),
        );
    }

    /// Whether the player is ahead just now, by how much, and of what.
    fn lead(&self, player: &Game, language: Language) -> (Ordering, Label, Text) {
        let ghost = self.ghost.game();
        let run = &self.ghost.run;
        let gap = |ours: u64, theirs: u64, caption| {
            (
                ours.cmp(&theirs),
                language.number(ours.abs_diff(theirs)),
                caption,
            )
        };
        match run.setup.mode.row().ranking {
            Ranking::Time if player.goal().rows_to_dig.is_some() => gap(
                player.rows_dug().into(),
                ghost.rows_dug().into(),
                Text::Rows,
            ),
            Ranking::Time => gap(player.lines().into(), ghost.lines().into(), Text::Lines),
            Ranking::Endurance => {
                let (ours, theirs) = (player.time_ms(), run.result.time_ms);
                (
                    ours.cmp(&theirs),
                    language.clock(ours.abs_diff(theirs), 0),
                    Text::Time,
                )
            }
            _ => gap(player.score(), ghost.score(), Text::Score),
        }
    }
}

/// With an ellipsis, where shrinking would leave it too small to read.
fn shortened(canvas: &Canvas, name: &str, width: f32, size: f32) -> Label {
    let mut shown = Label::of(&name);
    for (end, _) in name.char_indices().rev() {
        if canvas.text_width(&shown, size) <= width {
            break;
        }
        shown = label!("{}...", &name[..end]);
    }
    shown
}

/// Whose game it is.
pub(crate) fn name_of(run: &Run, language: Language) -> Label {
    if run.is_own {
        language.fill_label(Text::YourOwnGame, &[])
    } else if run.name.is_empty() {
        language.fill_label(Text::YourFriend, &[])
    } else {
        Label::of(&run.name)
    }
}

/// A result in the run's mode, as a time, a score, or how far a lost race got.
pub(crate) fn result_words(run: &Run, result: Standing, language: Language) -> Label {
    match run.setup.mode.row().ranking {
        Ranking::Time if result.outcome != Outcome::Finished => {
            figures::cleared(run.setup.mode, result.lines, language)
        }
        Ranking::Time | Ranking::Endurance => language.clock(result.time_ms, 3),
        _ => language.number(result.score),
    }
}

/// The run's own result, for where nothing else says what a bare score is.
pub(crate) fn result_with_unit(run: &Run, language: Language) -> Label {
    let result = result_words(run, run.result, language);
    match run.setup.mode.row().ranking {
        Ranking::Time | Ranking::Endurance => result,
        _ => language.fill_label(Text::SomePoints, &[&result]),
    }
}

/// Who won, and then the two results.
pub(crate) fn outcome_words(run: &Run, ours: Standing, language: Language) -> (Label, Label) {
    let name = name_of(run, language);
    let verdict = match (run.compare(ours), run.is_own) {
        (Ordering::Equal, _) => Text::Draw,
        (Ordering::Greater, true) => Text::BeatOwnGame,
        (Ordering::Less, true) => Text::OwnGameStands,
        (Ordering::Greater, false) if run.name.is_empty() => Text::YouWin,
        (Ordering::Greater, false) => Text::YouBeat,
        (Ordering::Less, false) => Text::RivalWins,
    };
    let theirs = result_words(run, run.result, language);
    let ours = result_words(run, ours, language);
    let both = label!("{}: {ours}  ·  {name}: {theirs}", language.say(Text::You));
    (language.fill_label(verdict, &[&name]), both)
}
