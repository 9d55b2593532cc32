//! Saved games as a table on a wide screen, and as rows of two lines on a narrow one.

use crate::context::Context;
use crate::geometry::Rect;
use crate::language::Text;
use crate::pages::game_words::{details, opponent_name, table_name, why_no_record, SEPARATOR};
use crate::pages::mode_pictures;
use crate::store::records::Entry;
use crate::ui::button::CORNER_RADIUS;
use crate::ui::canvas::Canvas;
use crate::ui::icons::Icon;
use crate::ui::menu::{Action, Target};
use crate::ui::metrics::TOUCH_SIZE;
use crate::ui::sheet::Sheet;
use crate::ui::text::pen;
use crate::ui::theme::{self, Color};
use crate::view::{figures, medals};
use engine::game::grade::MasterGrade;
use engine::game::mode::Mode;
use engine::game::mode_columns::{Choice, Ranking};
use engine::learn::medals::Medal;

/// A narrower list has rows of two lines.
const LEAST_TABLE_WIDTH: f32 = 620.0;
const HEADING_HEIGHT: f32 = 18.0;
const HEADING_SIZE: f32 = 13.0;
/// With no touch screen the rows are lower, so that all ten records are in view.
const LOW_ROW_HEIGHT: f32 = 42.0;
const BADGE_SLOT: f32 = 52.0;
const BADGE_SIDE: f32 = 36.0;
const PORTRAIT_SLOT: f32 = BADGE_SIDE + COLUMN_GAP;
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
const PODIUM: [Medal; 3] = [Medal::Gold, Medal::Silver, Medal::Bronze];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    /// The game's main result, under this heading.
    Headline(Text),
    Opponent,
    Grade,
    Lines,
    Blocks,
    Pieces,
    Speed,
    Time,
    Date,
    /// Why the game sets no record, or else its length if that is not the usual one.
    Note,
}

impl Column {
    /// The first of them is also the first line of a narrow row.
    fn all_for(mode: Mode) -> Vec<Column> {
        use Column::{Blocks, Date, Grade, Headline, Lines, Opponent, Pieces, Speed, Time};
        let score = Headline(Text::Score);
        match mode.row().ranking {
            Ranking::Score if mode.is_colour() => vec![score, Blocks, Time, Date],
            Ranking::Score if mode.gives_a_grade() => vec![score, Grade, Lines, Time, Date],
            Ranking::Score => vec![score, Lines, Time, Speed, Date],
            Ranking::Endurance => vec![Headline(Text::Time), Lines, Speed, Date],
            Ranking::Time => vec![Headline(Text::Time), Pieces, Speed, Date],
            Ranking::BotBeaten => vec![Opponent, Headline(Text::ResultColumn), Time, Date],
            Ranking::Unranked => vec![Headline(Text::ResultColumn), Lines, Time, Date],
        }
    }

    fn heading(self) -> Option<Text> {
        match self {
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

    fn relative_width(self) -> f32 {
        match self {
            Column::Headline(_) | Column::Opponent | Column::Note => 3.0,
            Column::Date => 2.6,
            Column::Grade
            | Column::Lines
            | Column::Blocks
            | Column::Pieces
            | Column::Speed
            | Column::Time => 2.0,
        }
    }

    fn text(self, context: &Context, entry: &Entry) -> String {
        let language = context.language();
        let standing = entry.standing;
        // A match's lines and pieces are only its last round's.
        let is_match = standing.wins.is_some();
        match self {
            Column::Headline(_) => figures::headline(entry, language),
            Column::Opponent => opponent_name(entry, language)
                .unwrap_or_else(|| language.say(Text::SecondPerson).to_string()),
            Column::Lines | Column::Pieces | Column::Speed if is_match => String::new(),
            Column::Lines => match entry.line_goal() {
                Some(goal) => format!("{}/{goal}", standing.lines),
                None => language.number(standing.lines.into()),
            },
            Column::Blocks => language.number(standing.lines.into()),
            Column::Grade => MasterGrade::of(standing.score).to_string(),
            Column::Pieces => language.number(standing.pieces.into()),
            Column::Speed => language.ratio(
                u64::from(standing.pieces) * 1000,
                standing.time_ms.into(),
                2,
            ),
            Column::Time => language.clock(standing.time_ms, 0),
            Column::Date if entry.date == 0 => String::new(),
            Column::Date => context.local_date(entry.date),
            Column::Note => match why_no_record(entry, language) {
                Some(reason) => reason,
                None if has_unusual_length(entry) => table_name(entry.table, language),
                None => String::new(),
            },
        }
    }
}

/// One game in a list.
pub(super) struct GameRow<'a> {
    pub entry: &'a Entry,
    /// Its place in its top ten, from 0.
    pub rank: Option<usize>,
    pub open: Action,
}

impl GameRow<'_> {
    /// A game whose replay is gone can't be opened.
    fn target(&self) -> Target {
        let has_replay = self.entry.replay.is_some();
        Target::new(Rect::default(), has_replay.then_some(self.open))
    }

    fn headline_color(&self) -> Color {
        if self.rank == Some(0) {
            theme::GOLD
        } else {
            theme::BRIGHT
        }
    }
}

pub(super) struct GameTable<'a> {
    context: &'a Context,
    columns: Vec<Column>,
    /// A top ten starts each row with its rank, and any other list with a picture.
    is_top_ten: bool,
}

impl GameTable<'_> {
    pub fn of_best_games(context: &Context, mode: Mode) -> GameTable<'_> {
        GameTable {
            context,
            columns: Column::all_for(mode),
            is_top_ten: true,
        }
    }

    pub fn of_recent_games(context: &Context, mode: Mode) -> GameTable<'_> {
        let mut columns = Column::all_for(mode);
        columns.push(Column::Note);
        GameTable {
            context,
            columns,
            is_top_ten: false,
        }
    }

    pub fn draw_headings(&self, sheet: &mut Sheet) {
        if !has_columns(sheet) {
            return;
        }
        let mut area = sheet.space(HEADING_HEIGHT);
        area.cut_left(BADGE_SLOT);
        area.cut_right(ICON_SLOT);
        let canvas = &mut *sheet.ui.canvas;
        for (column, cell) in self.cells(area) {
            let heading = column.heading().map_or("", |heading| canvas.say(heading));
            canvas.text(heading, cell, pen(HEADING_SIZE, theme::QUIET));
        }
    }

    pub fn draw_row(&self, sheet: &mut Sheet, row: GameRow) {
        if has_columns(sheet) {
            self.draw_in_columns(sheet, row);
        } else {
            self.draw_in_two_lines(sheet, row);
        }
    }

    /// A place in a top ten that is still to be taken. It is left out if the page would have to scroll for it.
    pub fn draw_vacancy(&self, sheet: &mut Sheet, rank: usize) {
        let height = self.row_height();
        if sheet.room_left() < height {
            return;
        }
        let mut area = sheet.space(height);
        let canvas = &mut *sheet.ui.canvas;
        canvas.rounded(area, CORNER_RADIUS, theme::PANEL.faded(VACANT_OPACITY));
        let rank_pen = pen(MINOR_SIZE, theme::FRAME).centered();
        canvas.text(&(rank + 1).to_string(), badge_in(&mut area), rank_pen);
    }

    fn row_height(&self) -> f32 {
        match self.context.touch_scheme() {
            Some(_) => TOUCH_SIZE,
            None => LOW_ROW_HEIGHT,
        }
    }

    fn cells(&self, mut area: Rect) -> impl Iterator<Item = (Column, Rect)> + '_ {
        let total: f32 = self.columns.iter().map(|each| each.relative_width()).sum();
        let scale = area.w / total;
        self.columns.iter().map(move |&column| {
            let mut cell = area.cut_left(column.relative_width() * scale);
            cell.cut_right(COLUMN_GAP);
            (column, cell)
        })
    }

    /// Draws the badge on the left and the icon on the right, and returns the room between them.
    fn draw_ends(&self, canvas: &mut Canvas, mut area: Rect, row: &GameRow) -> Rect {
        let badge = badge_in(&mut area);
        match row.rank {
            Some(rank) if self.is_top_ten => draw_rank(canvas, badge, rank),
            _ => draw_picture(canvas, badge, row.entry),
        }
        let slot = area.cut_right(ICON_SLOT);
        if row.entry.replay.is_some() {
            let is_starred = !self.is_top_ten && (row.entry.kept || row.rank == Some(0));
            let icon = if is_starred { Icon::Star } else { Icon::Right };
            canvas.icon(icon, slot, ICON_SIZE, theme::QUIET);
        }
        area
    }

    /// Where the rank takes the badge's place, the bot's portrait goes beside its name.
    fn has_portrait(&self, column: Column) -> bool {
        self.is_top_ten && column == Column::Opponent
    }

    fn draw_in_columns(&self, sheet: &mut Sheet, row: GameRow) {
        let area = sheet.plate(self.row_height(), row.target());
        let canvas = &mut *sheet.ui.canvas;
        if area.overlap(canvas.clip).is_none() {
            return;
        }
        let between_ends = self.draw_ends(canvas, area, &row);
        for (column, mut cell) in self.cells(between_ends) {
            let cell_pen = match column {
                Column::Headline(_) | Column::Opponent => pen(MAIN_SIZE, row.headline_color()),
                _ => pen(MINOR_SIZE, theme::QUIET),
            };
            if self.has_portrait(column) {
                draw_portrait(canvas, &mut cell, row.entry);
            }
            let words = column.text(self.context, row.entry);
            if column == Column::Opponent {
                canvas.name(&words, cell, cell_pen);
            } else {
                canvas.text(&words, cell, cell_pen);
            }
        }
    }

    fn draw_in_two_lines(&self, sheet: &mut Sheet, row: GameRow) {
        let first_column = self.columns[0];
        let has_portrait = self.has_portrait(first_column);
        let mut details = details(self.context, row.entry, false);
        if !self.is_top_ten && has_unusual_length(row.entry) {
            details.insert(0, table_name(row.entry.table, self.context.language()));
        }
        let detail_pen = pen(DETAIL_SIZE, theme::QUIET);
        let portrait_width = if has_portrait { PORTRAIT_SLOT } else { 0.0 };
        let width = sheet.width() - (BADGE_SLOT + portrait_width + ICON_SLOT);
        let lines = join_into_lines(sheet.ui.canvas, &details, width, detail_pen.size);
        let detail_height = lines.len() as f32 * DETAIL_LINE_HEIGHT;
        let height = FIRST_LINE_HEIGHT + DETAIL_LIFT + detail_height;
        let area = sheet.plate(height, row.target());
        let canvas = &mut *sheet.ui.canvas;
        if area.overlap(canvas.clip).is_none() {
            return;
        }

        let mut words = self.draw_ends(canvas, area, &row);
        if has_portrait {
            draw_portrait(canvas, &mut words, row.entry);
        }
        let mut first_line = words.cut_top(FIRST_LINE_HEIGHT);
        let mut first_pen = pen(MAIN_SIZE, row.headline_color());
        if !matches!(first_column, Column::Headline(_)) {
            let headline = figures::headline(row.entry, self.context.language());
            let taken = canvas.text(&headline, first_line, first_pen.right());
            first_line.cut_right(taken + COLUMN_GAP);
            first_pen.color = theme::BRIGHT;
        }
        canvas.name(
            &first_column.text(self.context, row.entry),
            first_line,
            first_pen,
        );
        words.y -= DETAIL_LIFT;
        for line in lines {
            canvas.text(&line, words.cut_top(DETAIL_LINE_HEIGHT), detail_pen);
        }
    }
}

fn has_unusual_length(entry: &Entry) -> bool {
    entry.table.variant > 0 && !entry.table.mode.offers(Choice::Rules)
}

/// `rank` counts from 0. The first three are on discs of gold, silver and bronze.
fn draw_rank(canvas: &mut Canvas, area: Rect, rank: usize) {
    let mut ink = theme::QUIET;
    if let Some(&medal) = PODIUM.get(rank) {
        let (_, metal) = medals::look(medal);
        canvas.dot(area.center(), 0.36 * area.w, metal);
        ink = theme::WELL;
    }
    let number_pen = pen(MINOR_SIZE, ink).centered();
    canvas.text(&(rank + 1).to_string(), area, number_pen);
}

fn draw_picture(canvas: &mut Canvas, area: Rect, entry: &Entry) {
    mode_pictures::draw(canvas, area, entry.table.mode, entry.bot_level);
}

/// Draws the bot at the left of `area`, and cuts that room off.
fn draw_portrait(canvas: &mut Canvas, area: &mut Rect, entry: &Entry) {
    let slot = area.cut_left(PORTRAIT_SLOT).with_width(BADGE_SIDE);
    draw_picture(canvas, slot.centered(BADGE_SIDE, BADGE_SIDE), entry);
}

/// Joins parts into lines no wider than `width`, without breaking any part.
fn join_into_lines(canvas: &Canvas, parts: &[String], width: f32, size: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for part in parts {
        if let Some(line) = lines.last_mut() {
            let longer = format!("{line}{SEPARATOR}{part}");
            if canvas.text_width(&longer, size) <= width {
                *line = longer;
                continue;
            }
        }
        lines.push(part.clone());
    }
    lines
}

fn has_columns(sheet: &Sheet) -> bool {
    sheet.width() >= LEAST_TABLE_WIDTH
}

/// Cuts the badge's room off the left of a row.
fn badge_in(row: &mut Rect) -> Rect {
    row.cut_left(BADGE_SLOT).centered(BADGE_SIDE, BADGE_SIDE)
}
