//! Saved games as a table on a wide screen, and as rows of two lines on a narrow one.
//!
//! Lengths in constants are in interface units.

use super::badge::{draw_emblem, draw_rank};
use super::{details, in_lines, note, table_name};
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::language::{label, Label, Text};
use crate::app::store::records::Entry;
use crate::app::ui::button::CORNER_RADIUS;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::icons::Icon;
use crate::app::ui::menu::Target;
use crate::app::ui::metrics::TOUCH_SIZE;
use crate::app::ui::sheet::Sheet;
use crate::app::ui::text::pen;
use crate::app::ui::theme::{self, Color};
use crate::app::view::figures;
use crate::app::view::rivals::Rival;
use crate::game::grade::MasterGrade;

/// A narrower list has rows of two lines.
const LEAST_TABLE_WIDTH: f32 = 620.0;
const HEADING_HEIGHT: f32 = 18.0;
const HEADING_SIZE: f32 = 13.0;
/// Lower than a thumb needs, so that all ten records are in view.
const LOW_ROW_HEIGHT: f32 = 45.0;
const BADGE_SLOT: f32 = 52.0;
const BADGE_SIDE: f32 = 36.0;
const FACE_SLOT: f32 = BADGE_SIDE + COLUMN_GAP;
const ICON_SLOT: f32 = 36.0;
const ICON_SIZE: f32 = 16.0;
const COLUMN_GAP: f32 = 10.0;
const MAIN_SIZE: f32 = 18.0;
const MINOR_SIZE: f32 = 15.0;
const FIRST_LINE_HEIGHT: f32 = 34.0;
const DETAIL_SIZE: f32 = 13.0;
const DETAIL_LINE_HEIGHT: f32 = 18.0;
/// The details are raised towards the first line.
const DETAIL_LIFT: f32 = 3.0;
const VACANT_OPACITY: f32 = 0.35;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Column {
    Mode,
    /// The game's headline, under this heading.
    Headline(Text),
    Opponent,
    Grade,
    Lines,
    Blocks,
    Pieces,
    Speed,
    Time,
    Date,
    Note,
}

impl Column {
    fn heading(self) -> Option<Text> {
        match self {
            Column::Mode => Some(Text::Mode),
            Column::Headline(heading) => Some(heading),
            Column::Opponent => Some(Text::Opponent),
            Column::Lines => Some(Text::Lines),
            Column::Blocks => Some(Text::Blocks),
            Column::Grade => Some(Text::Grade),
            Column::Pieces => Some(Text::Pieces),
            Column::Speed => Some(Text::SpeedColumn),
            Column::Time => Some(Text::Time),
            Column::Date => Some(Text::DateColumn),
            Column::Note => None,
        }
    }

    /// Against the other columns'.
    fn relative_width(self) -> f32 {
        match self {
            Column::Mode | Column::Headline(_) | Column::Opponent | Column::Note => 3.0,
            Column::Date => 2.6,
            Column::Grade
            | Column::Lines
            | Column::Blocks
            | Column::Pieces
            | Column::Speed
            | Column::Time => 2.0,
        }
    }

    fn text(self, context: &Context, entry: &Entry) -> Label {
        let language = context.language();
        let standing = entry.standing;
        // A match's lines and pieces are only its last round's.
        let is_match = standing.wins.is_some();
        match self {
            Column::Mode => table_name(entry.table, language),
            Column::Headline(_) => figures::headline(entry, language),
            Column::Opponent => match entry.bot_level {
                Some(level) => label!("{}", Rival::at_level(level).name),
                None => Label::EMPTY,
            },
            Column::Lines | Column::Pieces | Column::Speed if is_match => Label::EMPTY,
            Column::Lines => match entry.line_goal() {
                Some(goal) => label!("{}/{goal}", standing.lines),
                None => language.number(standing.lines.into()),
            },
            Column::Blocks => language.number(standing.lines.into()),
            Column::Grade => Label::of(&MasterGrade::of(standing.score)),
            Column::Pieces => language.number(standing.pieces.into()),
            Column::Speed => language.ratio(
                u64::from(standing.pieces) * 1000,
                standing.time_ms.into(),
                2,
            ),
            Column::Time => language.clock(standing.time_ms, 0),
            Column::Date if entry.date == 0 => Label::EMPTY,
            Column::Date => context.local_date(entry.date),
            Column::Note => note(entry, language),
        }
    }
}

/// One game in a list.
pub(crate) struct GameRow<'a, M> {
    pub entry: &'a Entry,
    /// From 0. A row with none has its mode's emblem.
    pub rank: Option<usize>,
    pub is_best: bool,
    pub icon: Option<Icon>,
    pub target: Target<M>,
}

impl<M> GameRow<'_, M> {
    fn headline_color(&self) -> Color {
        if self.is_best {
            theme::GOLD
        } else {
            theme::BRIGHT
        }
    }

    /// Draws the badge on the left and the icon on the right, and returns what lies between.
    fn draw_ends(&self, canvas: &mut Canvas, mut area: Rect) -> Rect {
        let unit = canvas.unit;
        let badge = badge_in(&mut area, unit);
        match self.rank {
            Some(rank) => draw_rank(canvas, badge, rank),
            None => draw_emblem(canvas, badge, self.entry),
        }
        let slot = area.cut_right(ICON_SLOT * unit);
        if let Some(icon) = self.icon {
            canvas.icon(icon, slot, ICON_SIZE * unit, theme::QUIET);
        }
        area
    }
}

/// The first column is also the first line of a narrow row.
pub(crate) struct GameTable<'a> {
    pub context: &'a Context,
    pub columns: &'a [Column],
}

impl GameTable<'_> {
    pub fn draw_headings<M: Copy>(&self, sheet: &mut Sheet<M>) {
        if !has_columns(sheet) {
            return;
        }
        let unit = sheet.unit();
        let mut area = sheet.space(HEADING_HEIGHT * unit);
        area.cut_left(BADGE_SLOT * unit);
        area.cut_right(ICON_SLOT * unit);
        let canvas = &mut *sheet.ui.canvas;
        for (column, cell) in self.cells(area, unit) {
            let heading = column.heading().map_or("", |heading| canvas.say(heading));
            canvas.text(heading, cell, pen(HEADING_SIZE * unit, theme::QUIET));
        }
    }

    pub fn draw_row<M: Copy>(&self, sheet: &mut Sheet<M>, row: GameRow<M>) {
        if has_columns(sheet) {
            self.draw_in_columns(sheet, row);
        } else {
            self.draw_in_two_lines(sheet, row);
        }
    }

    /// A place in a top ten that is still to be taken. It is left out if the page would have to scroll for it.
    pub fn draw_vacancy<M: Copy>(&self, sheet: &mut Sheet<M>, rank: usize) {
        let unit = sheet.unit();
        let height = self.row_height(unit);
        if sheet.room_left() < height {
            return;
        }
        let mut area = sheet.space(height);
        let canvas = &mut *sheet.ui.canvas;
        canvas.rounded(
            area,
            CORNER_RADIUS * unit,
            theme::PANEL.faded(VACANT_OPACITY),
        );
        let rank_pen = pen(MINOR_SIZE * unit, theme::FRAME).centered();
        canvas.text(&label!("{}", rank + 1), badge_in(&mut area, unit), rank_pen);
    }

    fn row_height(&self, unit: f32) -> f32 {
        match self.context.touch_scheme() {
            Some(_) => TOUCH_SIZE * unit,
            None => LOW_ROW_HEIGHT * unit,
        }
    }

    fn cells(&self, mut area: Rect, unit: f32) -> impl Iterator<Item = (Column, Rect)> + '_ {
        let total: f32 = self.columns.iter().map(|each| each.relative_width()).sum();
        let scale = area.w / total;
        self.columns.iter().map(move |&column| {
            let mut cell = area.cut_left(column.relative_width() * scale);
            cell.cut_right(COLUMN_GAP * unit);
            (column, cell)
        })
    }

    fn draw_in_columns<M: Copy>(&self, sheet: &mut Sheet<M>, row: GameRow<M>) {
        let unit = sheet.unit();
        let area = sheet.plate(self.row_height(unit), row.target);
        let canvas = &mut *sheet.ui.canvas;
        if area.overlap(canvas.clip).is_none() {
            return;
        }
        let between_ends = row.draw_ends(canvas, area);
        for (column, mut cell) in self.cells(between_ends, unit) {
            let cell_pen = match column {
                Column::Mode => pen(MAIN_SIZE * unit, theme::BRIGHT),
                Column::Headline(_) | Column::Opponent => {
                    pen(MAIN_SIZE * unit, row.headline_color())
                }
                _ => pen(MINOR_SIZE * unit, theme::QUIET),
            };
            if column == Column::Opponent {
                draw_face(canvas, &mut cell, row.entry);
            }
            canvas.text(&column.text(self.context, row.entry), cell, cell_pen);
        }
    }

    fn draw_in_two_lines<M: Copy>(&self, sheet: &mut Sheet<M>, row: GameRow<M>) {
        let unit = sheet.unit();
        let first_column = self.columns[0];
        let has_face = first_column == Column::Opponent;
        let details = details(self.context, row.entry, !has_face);
        let detail_pen = pen(DETAIL_SIZE * unit, theme::QUIET);
        let face_width = if has_face { FACE_SLOT } else { 0.0 };
        let width = sheet.width() - (BADGE_SLOT + face_width + ICON_SLOT) * unit;
        let lines = in_lines(sheet.ui.canvas, &details, width, detail_pen.size);
        let detail_height = lines.len() as f32 * DETAIL_LINE_HEIGHT * unit;
        let height = (FIRST_LINE_HEIGHT + DETAIL_LIFT) * unit + detail_height;
        let area = sheet.plate(height, row.target);
        let canvas = &mut *sheet.ui.canvas;
        if area.overlap(canvas.clip).is_none() {
            return;
        }

        let mut words = row.draw_ends(canvas, area);
        if has_face {
            draw_face(canvas, &mut words, row.entry);
        }
        let mut first_line = words.cut_top(FIRST_LINE_HEIGHT * unit);
        let mut first_pen = pen(MAIN_SIZE * unit, row.headline_color());
        if !matches!(first_column, Column::Headline(_)) {
            let headline = figures::headline(row.entry, self.context.language());
            let taken = canvas.text(&headline, first_line, first_pen.right());
            first_line.cut_right(taken + COLUMN_GAP * unit);
            first_pen.color = theme::BRIGHT;
        }
        canvas.text(
            &first_column.text(self.context, row.entry),
            first_line,
            first_pen,
        );
        words.y -= DETAIL_LIFT * unit;
        for line in lines {
            canvas.text(&line, words.cut_top(DETAIL_LINE_HEIGHT * unit), detail_pen);
        }
    }
}

/// Cuts its room off the left of `area`.
fn draw_face(canvas: &mut Canvas, area: &mut Rect, entry: &Entry) {
    let side = BADGE_SIDE * canvas.unit;
    let slot = area.cut_left(FACE_SLOT * canvas.unit).with_width(side);
    draw_emblem(canvas, slot.centered(side, side), entry);
}

fn has_columns<M: Copy>(sheet: &Sheet<M>) -> bool {
    sheet.width() >= LEAST_TABLE_WIDTH * sheet.unit()
}

/// Cuts the badge's room off the left of a row.
fn badge_in(row: &mut Rect, unit: f32) -> Rect {
    let side = BADGE_SIDE * unit;
    row.cut_left(BADGE_SLOT * unit).centered(side, side)
}
