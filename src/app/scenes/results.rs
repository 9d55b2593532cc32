//! What a finished game came to, and the page that shows it.

use super::action::Action;
use super::context::Context;
use super::{Sheet, Ui};
use crate::app::geometry::{rect, Rect};
use crate::app::language::{label, Language, Text};
use crate::app::store::records::{Entry, RecordTable};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::sheet::Heading;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::figures::{self, count, figure, Figure};
use crate::app::view::names;
use crate::app::view::well::Look;
use crate::game::mode::Mode;
use crate::game::versus::Match;
use crate::game::Outcome;
use crate::replay::playback::{Milestone, Playback};
use crate::replay::recording::Recording;
use crate::replay::summary::Standing;
use crate::replay::Replay;
use crate::review::finesse;
use crate::rules::piece::{Piece, TETROMINOES};
use crate::rules::randomizer::Dice;
use std::rc::Rc;

pub(super) struct Results {
    pub replay: Rc<Replay>,
    pub played: Match,
    entry: Entry,
    rank: Option<usize>,
    best_before: Option<Entry>,
    /// This game's locks, then those of the best before it.
    paces: [Vec<Milestone>; 2],
    faults: Option<u32>,
}

/// The locks of a table's best game, if its replay is still there.
pub(super) fn best_pace(context: &Context, table: RecordTable) -> Vec<Milestone> {
    let replay = context
        .store
        .records()
        .best(table)
        .and_then(|best| context.store.load_replay(best).ok());
    replay.map_or(Vec::new(), |replay| {
        Playback::new(replay).milestones().to_vec()
    })
}

impl Results {
    pub fn save(context: &mut Context, recording: &Recording) -> Results {
        let (replay, played) = (
            recording.finished(context.date),
            recording.match_state().clone(),
        );
        let table = RecordTable::of(&replay.setup);
        context.store.refresh();
        let (best_before, best_pace) = (
            context.store.records().best(table).cloned(),
            best_pace(context, table),
        );
        let entry = context.store.add_game(&replay, Standing::of(&played));
        context.store.forget_unfinished(replay.setup.seed);
        let rank = context
            .store
            .records()
            .top(table)
            .position(|(_, ranked)| ranked.is_same_game(&entry));
        let paces = [
            Playback::new(replay.clone()).milestones().to_vec(),
            best_pace,
        ];
        Results {
            faults: finesse::faults(&replay),
            replay: Rc::new(replay),
            played,
            entry,
            rank,
            best_before,
            paces,
        }
    }

    pub fn is_new_best(&self) -> bool {
        self.rank == Some(0)
    }

    pub fn verdict(&self) -> Text {
        let is_against_bot = self.entry.bot_level.is_some();
        match (self.played.winner(), self.played.outcome()) {
            (Some(0), _) if is_against_bot => Text::YouWin,
            (Some(_), _) if is_against_bot => Text::BotWins,
            (Some(0), _) => Text::FirstPlayerWins,
            (Some(_), _) => Text::SecondPlayerWins,
            (_, Outcome::ToppedOut) => Text::GameOver,
            _ => Text::Finished,
        }
    }

    /// `celebration` runs from 0 to 1 after the page appears.
    pub fn draw(&self, context: &Context, ui: Ui, celebration: f32) {
        let (language, is_versus) = (context.language(), self.played.games().len() == 2);
        let footer = [
            (
                if is_versus {
                    Text::Rematch
                } else {
                    Text::PlayAgain
                },
                Some(Action::Restart),
            ),
            (Text::Review, Some(Action::OpenReview)),
            (Text::Replay, Some(Action::Watch)),
            (Text::Menu, Some(Action::Leave)),
        ];
        let title = label!(
            "{} · {}",
            language.say(names::mode(self.entry.table.mode).0),
            language.say(self.verdict())
        );
        let back = (Action::Leave, context.back_key());
        // Behind the page, so that it never hides the score.
        if self.is_new_best() && celebration < 1.0 && ui.canvas.style.motion {
            confetti(ui.canvas, celebration);
        }
        let mut sheet = Sheet::begin(
            ui,
            context.area(),
            Heading {
                title: &title,
                back,
                size: (700.0, (!is_versus).then_some(760.0)),
                footer: &footer,
            },
        );
        let unit = sheet.unit();
        let height = if context.area().h < 620.0 * unit {
            70.0
        } else {
            104.0
        } * unit;
        let mut top = sheet.space(height);
        let color = if self.is_new_best() {
            theme::GOLD
        } else {
            theme::WHITE
        };
        let game = self.played.game();
        let headline = if game.rows_dug() < game.goal().rows_to_dig.unwrap_or(0) {
            label!(
                "{}: {} / {}",
                language.say(Text::Dug),
                game.rows_dug(),
                game.goal().rows_to_dig.unwrap_or(0)
            )
        } else {
            figures::headline(&self.entry, language)
        };
        sheet.ui.canvas.text(
            &headline,
            top.cut_top(height * 0.62),
            pen(height * 0.56, color).centered(),
        );
        let color = if self.is_new_best() {
            theme::GOLD
        } else {
            theme::QUIET
        };
        sheet.ui.canvas.text(
            &self.standing_line(language),
            top.cut_top(24.0 * unit),
            pen(17.0 * unit, color).centered(),
        );

        if is_versus {
            self.versus_tiles(&mut sheet, language);
        } else {
            tiles(&mut sheet, &self.main_figures(language));
            tiles(&mut sheet, &self.clears());
            self.piece_counts(&mut sheet);
        }
        if !is_versus && self.paces[0].len() > 1 {
            let area = sheet.space(sheet.room_left().max(90.0 * unit));
            self.pace_graph(sheet.ui.canvas, area);
        }
        sheet.end();
    }

    fn standing_line(&self, language: Language) -> String {
        let best = figures::best(self.best_before.as_ref(), language);
        match (self.rank, &self.best_before) {
            (Some(0), None) => language.say(Text::NewBest).into(),
            (Some(0), _) => language.fill(Text::NewBestBefore, &[&best]),
            (Some(rank), _) => language.fill(Text::RankAndBest, &[&(rank + 1), &best]),
            _ if self.entry.assisted && self.entry.table.mode != Mode::Practice => {
                language.say(Text::SetsNoRecord).into()
            }
            (None, Some(_)) => format!("{}  {best}", language.say(Text::Best)),
            (None, None) => String::new(),
        }
    }

    fn main_figures(&self, language: Language) -> [Figure; 6] {
        let (game, stats) = (self.played.game(), self.played.game().stats());
        let other = if self.entry.table.is_race() {
            figure(Text::Score, language.number(game.score()))
        } else {
            count(Text::Lines, game.lines())
        };
        [
            figure(Text::Time, language.clock(game.time_ms(), 2)),
            other,
            figures::pieces_a_second(stats.pieces, game.time_ms(), language),
            figure(
                Text::KeysAPiece,
                language.ratio(stats.presses.into(), stats.pieces.into(), 2),
            ),
            count(Text::BestCombo, stats.best_combo),
            self.faults
                .map_or(count(Text::Level, game.level()), |faults| {
                    count(Text::FinesseFaults, faults)
                }),
        ]
    }

    fn clears(&self) -> [Figure; 6] {
        let (stats, rules) = (self.played.game().stats(), self.played.game().rules());
        let [singles, doubles, triples, quads, quints] = stats.plain_clears;
        let rarest = match (rules.pentominoes, rules.cascade) {
            (true, _) => count(Text::Quints, quints),
            (_, true) => count(Text::BestChain, stats.best_chain),
            _ => count(Text::PerfectClears, stats.perfect_clears),
        };
        let spins = count(Text::Spins, stats.spin_clears);
        [
            count(Text::Singles, singles),
            count(Text::Doubles, doubles),
            count(Text::Triples, triples),
            count(Text::Quads, quads),
            spins,
            rarest,
        ]
    }

    fn versus_tiles(&self, sheet: &mut Sheet, language: Language) {
        for player in 0..2 {
            sheet.section(&names::player(self.played.setup(), player, language));
            let totals = self.played.totals(player);
            // Only the first player's keys are judged.
            let judged = |faults| {
                if player == 0 {
                    label!("{faults}")
                } else {
                    label!("-")
                }
            };
            let faults = self
                .faults
                .map(|faults| figure(Text::FinesseFaults, judged(faults)));
            let figures = [
                figures::attack_a_minute(totals.attack, totals.time_ms, language),
                figure(
                    Text::AttackAPiece,
                    language.ratio(totals.attack.into(), totals.pieces.into(), 2),
                ),
                figures::pieces_a_second(totals.pieces, totals.time_ms, language),
                count(Text::Attack, totals.attack),
                count(Text::Pieces, totals.pieces),
                faults.unwrap_or(figure(Text::Time, language.clock(totals.time_ms, 0))),
            ];
            tiles(sheet, &figures);
        }
    }

    fn piece_counts(&self, sheet: &mut Sheet) {
        let (unit, game) = (sheet.unit(), self.played.game());
        let area = sheet.space(52.0 * unit);
        sheet.ui.canvas.rounded(area, 8.0 * unit, theme::PANEL);
        let kinds = 7 + usize::from(game.rules().pentominoes);
        for (index, piece) in TETROMINOES
            .into_iter()
            .chain([Piece::pentomino(7)])
            .take(kinds)
            .enumerate()
        {
            let mut cell = area
                .inset(4.0 * unit, 4.0 * unit)
                .grid_cell(kinds, 1, index);
            sheet.ui.canvas.preview(
                piece.matrix(0),
                index,
                cell.cut_top(24.0 * unit),
                8.0 * unit,
                Look::Active,
            );
            sheet.ui.canvas.text(
                &label!("{}", game.stats().by_piece[index]),
                cell,
                pen(15.0 * unit, theme::BRIGHT).centered(),
            );
        }
    }

    fn pace_graph(&self, canvas: &mut Canvas, area: Rect) {
        let unit = canvas.unit;
        let (name, measure): (Text, fn(&Milestone) -> u64) = match self.entry.table.mode {
            Mode::Sprint => (Text::LinesOverTime, |lock| lock.lines.into()),
            Mode::Dig => (Text::DugOverTime, |lock| lock.rows_dug.into()),
            _ => (Text::ScoreOverTime, |lock| lock.score),
        };
        canvas.rounded(area, 8.0 * unit, theme::WELL);
        let mut plot = area.inset(12.0 * unit, 8.0 * unit);
        let (mut legend, axis) = (plot.cut_top(18.0 * unit), plot.cut_bottom(12.0 * unit));
        let lasts = || self.paces.iter().filter_map(|pace| pace.last());
        let (longest, highest) = (
            lasts().map(|lock| lock.ms).max().unwrap_or(0),
            lasts().map(measure).max().unwrap_or(0),
        );
        for (pace, text, color) in [
            (&self.paces[1], Text::Best, theme::GOLD.faded(0.7)),
            (&self.paces[0], Text::ThisGame, theme::ACCENT),
        ] {
            if !pace.is_empty() {
                let width = canvas.text(canvas.say(text), legend, pen(12.0 * unit, color).right());
                legend.cut_right(width + 12.0 * unit);
                let point = |index: usize| {
                    let lock = index
                        .checked_sub(1)
                        .map_or(Milestone::default(), |index| pace[index]);
                    (
                        lock.ms as f32 / longest.max(1) as f32,
                        measure(&lock) as f32 / highest.max(1) as f32,
                    )
                };
                canvas.curve(plot.inset(0.0, 3.0 * unit), pace.len() + 1, &point, color);
            }
        }
        let (language, scale) = (
            canvas.style.language,
            pen(11.0 * unit, theme::QUIET.faded(0.7)),
        );
        canvas.text(canvas.say(name), legend, pen(12.0 * unit, theme::QUIET));
        canvas.text(&language.number(highest), plot.cut_top(14.0 * unit), scale);
        canvas.text(&language.clock(longest, 0), axis, scale.right());
    }
}

/// Six figures on a panel, in one row or two.
fn tiles(sheet: &mut Sheet, figures: &[Figure; 6]) {
    let unit = sheet.unit();
    let rows = if sheet.width() < 520.0 * unit { 2 } else { 1 };
    let area = sheet.space((rows as f32 * 44.0 + 12.0) * unit);
    sheet.ui.canvas.rounded(area, 8.0 * unit, theme::PANEL);
    for (index, Figure { name, value }) in figures.iter().enumerate() {
        let mut cell = area
            .inset(2.0 * unit, 6.0 * unit)
            .grid_cell(6 / rows, rows, index)
            .inset(3.0 * unit, 1.0 * unit);
        let color = if &**value == "0" {
            theme::QUIET
        } else {
            theme::BRIGHT
        };
        sheet.ui.canvas.text(
            value,
            cell.cut_top(25.0 * unit),
            pen(20.0 * unit, color).centered(),
        );
        sheet.ui.canvas.text(
            sheet.say(*name),
            cell,
            pen(12.0 * unit, theme::QUIET).centered(),
        );
    }
}

/// Small blocks thrown up from the headline. The same dice each frame give each block the same throw.
fn confetti(canvas: &mut Canvas, time: f32) {
    let (screen, mut dice) = (canvas.size, Dice::new(1));
    for index in 0..70 {
        let [across, up, side] = [(); 3].map(|()| dice.roll(1000) as f32 / 1000.0);
        let x = screen.w * (0.5 + (across - 0.5) * 1.3 * time.sqrt());
        let y = screen.h * (0.2 - (0.2 + 0.8 * up) * time + 1.5 * time * time);
        let side = (5.0 + 6.0 * side) * canvas.unit;
        canvas.fill(
            rect(x, y, side, side),
            canvas.style.palette[index % 7].faded(2.5 * (1.0 - time)),
        );
    }
}
