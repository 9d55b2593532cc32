//! Draws a challenger's well beside the player's, and shows who is leading.

use super::controls::draw_banner;
use super::effects::Effects;
use super::field::{FieldView, WellRole};
use super::figures;
use super::match_view::MatchFrame;
use super::well::WellGrid;
use crate::geometry::Rect;
use crate::language::{Language, Text};
use crate::ui::canvas::Canvas;
use crate::ui::text::pen;
use crate::ui::theme;
use engine::game::mode_columns::Ranking;
use engine::game::ruleset::micros;
use engine::game::{Game, Outcome};
use engine::replay::ghost::Ghost;
use engine::replay::run::Run;
use engine::replay::RaceResult;
use std::cmp::Ordering;
use std::rc::Rc;

const SMALLEST_TEXT: f32 = 10.0;
const LARGEST_NAME: f32 = 20.0;
/// A well narrower than this has no room for a banner.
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

    pub fn draw(&self, canvas: &mut Canvas, frame: MatchFrame) {
        let run = &self.ghost.run;
        let field = &frame.layout.fields[1];
        let now_ms = frame.match_state.now_ms();
        let overtime_ms = now_ms.saturating_sub(run.result.time_ms) + frame.overtime_ms;
        let view = FieldView {
            game: self.ghost.game(),
            effects: &self.effects,
            figures: &[],
            phase: frame.phase,
            overtime: micros(overtime_ms),
        };
        view.draw_without_piece(canvas, WellGrid::of(field), WellRole::Picture);
        if !frame.layout.has_small_opponent {
            view.draw_panels(canvas, field);
        }
        if now_ms >= run.result.time_ms && field.well.w >= NARROW {
            let result = result_words(run, run.race_result(), canvas.style.language);
            draw_banner(canvas, field, &result, "", theme::BRIGHT);
        }
        self.draw_lead(canvas, frame.layout.rival_card, frame.match_state.game());
    }

    fn draw_lead(&self, canvas: &mut Canvas, card: Rect, player: &Game) {
        // On a small phone, the first game's list of controls takes the card's room.
        if card.h == 0.0 {
            return;
        }
        let language = canvas.style.language;
        let (lead, amount, caption) = self.lead(player, language);
        // The gap stands under the name of whoever leads.
        let leader = match lead {
            Ordering::Greater => language.say(Text::You).to_string(),
            Ordering::Less | Ordering::Equal => name_of(&self.ghost.run, language),
        };
        let (sign, color) = match lead {
            Ordering::Greater => ("+", theme::GOOD),
            Ordering::Less => ("+", theme::DANGER),
            Ordering::Equal => ("", theme::BRIGHT),
        };
        let size = (0.15 * card.h).clamp(SMALLEST_TEXT, LARGEST_NAME);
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
            &format!("{sign}{amount}"),
            lines,
            pen(2.2 * size, color).centered(),
        );
    }

    /// Returns whether the player is ahead, the size of the gap, and the name of what it measures.
    fn lead(&self, player: &Game, language: Language) -> (Ordering, String, Text) {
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

/// Cuts a name short with an ellipsis until it fits, because shrinking it could make it too small to read.
fn shortened(canvas: &Canvas, name: &str, width: f32, size: f32) -> String {
    let mut shown = name.to_string();
    for (end, _) in name.char_indices().rev() {
        if canvas.text_width(&shown, size) <= width {
            break;
        }
        shown = format!("{}...", &name[..end]);
    }
    shown
}

/// The name of the challenger.
pub(crate) fn name_of(run: &Run, language: Language) -> String {
    if run.is_own {
        language.say(Text::YourOwnGame).to_string()
    } else if run.name.is_empty() {
        language.say(Text::YourFriend).to_string()
    } else {
        run.name.to_string()
    }
}

/// Words a result in the run's mode: a time, a score, or how far an unfinished race got.
fn result_words(run: &Run, result: RaceResult, language: Language) -> String {
    let standing = result.standing;
    match run.setup.mode.row().ranking {
        Ranking::Time if standing.outcome != Outcome::Finished => match result.rows_dug {
            Some(rows) => language.fill(Text::SomeRows, &[&rows]),
            None => figures::cleared(run.setup.mode, standing.lines, language),
        },
        Ranking::Time | Ranking::Endurance => language.clock(standing.time_ms, 3),
        _ => language.number(standing.score),
    }
}

/// Words the run's own result, adding "points" to a score. Use it where nothing else says what the number is.
pub(crate) fn result_with_unit(run: &Run, language: Language) -> String {
    let result = result_words(run, run.race_result(), language);
    match run.setup.mode.row().ranking {
        Ranking::Time | Ranking::Endurance => result,
        _ => language.fill(Text::SomePoints, &[&result]),
    }
}

/// Returns two lines: who won, and the two results.
pub(crate) fn outcome_words(run: &Run, ours: RaceResult, language: Language) -> (String, String) {
    let name = name_of(run, language);
    let verdict = match (run.compare(ours), run.is_own) {
        (Ordering::Equal, _) => Text::Draw,
        (Ordering::Greater, true) => Text::BeatOwnGame,
        (Ordering::Less, true) => Text::OwnGameStands,
        (Ordering::Greater, false) if run.name.is_empty() => Text::YouWin,
        (Ordering::Greater, false) => Text::YouBeat,
        (Ordering::Less, false) => Text::RivalWins,
    };
    let [theirs, ours] = run.beside(ours);
    let both = both_results(run, [ours, theirs], &name, language);
    (language.fill(verdict, &[&name]), both)
}

/// Like `outcome_words`, for a challenge that the player sent back. Here `run` is the player's own game and `answered`
/// is their friend's result.
pub(crate) fn own_answer_words(
    run: &Run,
    answered: RaceResult,
    language: Language,
) -> (String, String) {
    let name = language.say(Text::YourFriend).to_string();
    let verdict = match run.compare(answered) {
        Ordering::Equal => Text::Draw,
        Ordering::Less => Text::YouWin,
        Ordering::Greater => Text::RivalWins,
    };
    let both = both_results(run, run.beside(answered), &name, language);
    (language.fill(verdict, &[&name]), both)
}

/// Words two results on one line. The player's comes first, and `name` labels the second.
fn both_results(run: &Run, results: [RaceResult; 2], name: &str, language: Language) -> String {
    let [ours, theirs] = results.map(|result| result_words(run, result, language));
    format!("{}: {ours}  ·  {name}: {theirs}", language.say(Text::You))
}
