//! The head of a replay's page: a picture from the game, its result and its particulars.
//!
//! Lengths in constants are in interface units.

use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::language::Text;
use crate::app::pages::game_rows::{details, rules_line, table_name};
use crate::app::store::records::Entry;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::text::{pen, Pen};
use crate::app::ui::theme;
use crate::app::view::figures;
use crate::app::view::tension;
use crate::game::mode_columns::Choice;
use crate::game::Game;
use crate::replay::playback::Cursor;
use crate::replay::Replay;
use crate::rules::board::{VISIBLE_ROWS, WIDTH};

/// The picture is of the fullest well among this many moments, within the time given, so that a long game opens at once.
const MOMENTS: u32 = 24;
const LATEST_MOMENT_MS: u32 = 180_000;
const FEWEST_ROWS: usize = 14;

const PADDING: f32 = 14.0;
/// Of the card's width.
const PICTURE_SHARE: f32 = 0.42;
const GAP_SHARE: f32 = 0.05;
const LINE_GAP: f32 = 1.0;
const NAME_SIZE: f32 = 17.0;
const HEADLINE_SIZE: f32 = 34.0;
/// A headline's line, as a share of its size.
const HEADLINE_LEADING: f32 = 1.3;
const MINOR_SIZE: f32 = 14.0;
/// Where the words have this much width, they are larger by the second.
const ROOMY_WIDTH: f32 = 260.0;
const ROOMY_GROWTH: f32 = 1.35;

pub(super) fn telling_moment(replay: &Replay) -> Game {
    let mut cursor = Cursor::new(replay);
    let span_ms = replay.end_ms.min(LATEST_MOMENT_MS);
    let mut fullest = Game::from_setup(&replay.setup);
    for moment in 1..=MOMENTS {
        cursor.advance_to(replay, span_ms * moment / MOMENTS, &mut |_, _, _| {});
        let game = cursor.clone().into_match().game().clone();
        if moment == 1 || tension::height(&game, 0) >= tension::height(&fullest, 0) {
            fullest = game;
        }
    }
    fullest
}

pub(super) struct ReplayCard<'a> {
    context: &'a Context,
    entry: &'a Entry,
    moment: &'a Game,
    /// What goes under the headline, each with its colour.
    paragraphs: Vec<(String, theme::Color)>,
}

impl<'a> ReplayCard<'a> {
    pub fn new(context: &'a Context, entry: &'a Entry, moment: &'a Game) -> ReplayCard<'a> {
        let language = context.language();
        let mut paragraphs = Vec::new();
        match context.store.records().rank_of(entry) {
            Some(0) => paragraphs.push((language.say(Text::YourBestGame).into(), theme::GOLD)),
            Some(rank) => {
                let place = language.fill(Text::PlaceInRecords, &[&(rank + 1)]);
                paragraphs.push((place, theme::BRIGHT));
            }
            None => {}
        }
        for part in details(context, entry, true) {
            paragraphs.push((part, theme::QUIET));
        }
        if entry.table.mode.offers(Choice::Rules) {
            paragraphs.push((rules_line(entry.table, entry.rules, language), theme::QUIET));
        }
        ReplayCard {
            context,
            entry,
            moment,
            paragraphs,
        }
    }

    /// The least height for a card of this width.
    pub fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        let (_, words) = split(Rect::default().with_width(width), canvas.unit);
        self.words_height(canvas, words.w) + 2.0 * PADDING * canvas.unit
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.backing_card(area);
        let (picture, words) = split(area, canvas.unit);
        self.draw_picture(canvas, picture);
        let height = self.words_height(canvas, words.w);
        self.draw_words(canvas, words.centered(words.w, height));
    }

    fn words_height(&self, canvas: &Canvas, width: f32) -> f32 {
        let unit = text_unit(canvas, width);
        let mut height = (NAME_SIZE + HEADLINE_SIZE) * HEADLINE_LEADING * unit;
        for (text, _) in &self.paragraphs {
            height += LINE_GAP * unit + canvas.paragraph_height(text, width, MINOR_SIZE * unit);
        }
        height
    }

    fn draw_words(&self, canvas: &mut Canvas, mut area: Rect) {
        let unit = text_unit(canvas, area.w);
        let language = self.context.language();
        let mut line = |canvas: &mut Canvas, text: &str, line_pen: Pen| {
            canvas.text(
                text,
                area.cut_top(line_pen.size * HEADLINE_LEADING),
                line_pen,
            );
        };
        let name = table_name(self.entry.table, language);
        line(canvas, &name, pen(NAME_SIZE * unit, theme::ACCENT));
        let headline = figures::headline(self.entry, language);
        line(canvas, &headline, pen(HEADLINE_SIZE * unit, theme::BRIGHT));
        for (text, color) in &self.paragraphs {
            area.cut_top(LINE_GAP * unit);
            area.cut_top(canvas.paragraph(text, area, pen(MINOR_SIZE * unit, *color)));
        }
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect) {
        let rows_to_fill = (area.h / area.w * WIDTH as f32) as usize;
        let rows = rows_to_fill
            .max(self.moment.board().height())
            .clamp(FEWEST_ROWS, VISIBLE_ROWS);
        canvas.still_well(area, rows, self.moment);
    }
}

fn text_unit(canvas: &Canvas, width: f32) -> f32 {
    if width >= ROOMY_WIDTH * canvas.unit {
        ROOMY_GROWTH * canvas.unit
    } else {
        canvas.unit
    }
}

/// The room for the picture, and for the words.
fn split(area: Rect, unit: f32) -> (Rect, Rect) {
    let padding = PADDING * unit;
    let mut words = area.inset(padding, padding);
    let picture = words.cut_left(words.w * PICTURE_SHARE);
    words.cut_left(area.w * GAP_SHARE);
    (picture, words)
}
