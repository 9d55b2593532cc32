//! The head of a replay's page: a picture from the game, its result and its details.

use crate::context::Context;
use crate::geometry::Rect;
use crate::language::Text;
use crate::pages::game_words::{details, rules_line, table_name};
use crate::store::records::Entry;
use crate::ui::canvas::Canvas;
use crate::ui::sheet::draw_backing_card;
use crate::ui::text::{pen, Pen};
use crate::ui::theme;
use crate::view::still_well::draw_still_well;
use crate::view::{figures, tension};
use engine::game::mode_columns::Choice;
use engine::game::Game;
use engine::replay::playback::Cursor;
use engine::replay::Replay;
use engine::rules::board::{VISIBLE_ROWS, WIDTH};

/// The picture shows the fullest well among this many moments. Only the first minutes are searched, so that a
/// long game opens at once.
const MOMENTS: u32 = 24;
const LATEST_MOMENT_MS: u32 = 180_000;
const FEWEST_ROWS: usize = 14;

const PADDING: f32 = 14.0;
/// These two are shares of the card's width.
const PICTURE_SHARE: f32 = 0.42;
const GAP_SHARE: f32 = 0.05;
const LINE_GAP: f32 = 1.0;
const NAME_SIZE: f32 = 17.0;
const HEADLINE_SIZE: f32 = 34.0;
/// A headline's line, as a share of its size.
const HEADLINE_LEADING: f32 = 1.3;
const MINOR_SIZE: f32 = 14.0;
/// Words that have this much width are drawn `ROOMY_ZOOM` times as large.
const ROOMY_WIDTH: f32 = 260.0;
const ROOMY_ZOOM: f32 = 1.35;

pub(super) fn fullest_moment(replay: &Replay) -> Game {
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
        let (_, words) = split(Rect::default().with_width(width));
        self.words_height(canvas, words.w) + 2.0 * PADDING
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        draw_backing_card(canvas, area);
        let (picture, words) = split(area);
        self.draw_picture(canvas, picture);
        let height = self.words_height(canvas, words.w);
        self.draw_words(canvas, words.centered(words.w, height));
    }

    fn words_height(&self, canvas: &Canvas, width: f32) -> f32 {
        let zoom = text_zoom(width);
        let mut height = (NAME_SIZE + HEADLINE_SIZE) * HEADLINE_LEADING * zoom;
        for (text, _) in &self.paragraphs {
            height += LINE_GAP * zoom + canvas.paragraph_height(text, width, MINOR_SIZE * zoom);
        }
        height
    }

    fn draw_words(&self, canvas: &mut Canvas, mut area: Rect) {
        let zoom = text_zoom(area.w);
        let language = self.context.language();
        let mut line = |canvas: &mut Canvas, text: &str, line_pen: Pen| {
            canvas.text(
                text,
                area.cut_top(line_pen.size * HEADLINE_LEADING),
                line_pen,
            );
        };
        let name = table_name(self.entry.table, language);
        line(canvas, &name, pen(NAME_SIZE * zoom, theme::ACCENT));
        let headline = figures::headline(self.entry, language);
        line(canvas, &headline, pen(HEADLINE_SIZE * zoom, theme::BRIGHT));
        for (text, color) in &self.paragraphs {
            area.cut_top(LINE_GAP * zoom);
            area.cut_top(canvas.paragraph(text, area, pen(MINOR_SIZE * zoom, *color)));
        }
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect) {
        let rows_to_fill = (area.h / area.w * WIDTH as f32) as usize;
        let rows = rows_to_fill
            .max(self.moment.board().height())
            .clamp(FEWEST_ROWS, VISIBLE_ROWS);
        draw_still_well(canvas, area, rows, self.moment);
    }
}

fn text_zoom(width: f32) -> f32 {
    if width >= ROOMY_WIDTH {
        ROOMY_ZOOM
    } else {
        1.0
    }
}

/// The room for the picture, and for the words.
fn split(area: Rect) -> (Rect, Rect) {
    let mut words = area.inset(PADDING, PADDING);
    let picture = words.cut_left(words.w * PICTURE_SHARE);
    words.cut_left(area.w * GAP_SHARE);
    (picture, words)
}
