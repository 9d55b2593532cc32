//! The modes, as cards in groups.
//!
//! Lengths in constants are in interface units.

mod card;
pub(super) mod header;
pub(crate) mod pictures;

pub(crate) use card::best_words;

use super::mode_setup::{self, ModeSetupPage};
use super::start_over::saved_progress;
use super::widgets::{begin, PageSize};
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::language::Text;
use crate::app::navigation::{NoAnswer, Page, Step};
use crate::app::ui::button::Ui;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::sheet::Sheet;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::game::mode::Mode;
use crate::game::mode_columns::Group;
use std::collections::HashMap;

const SIZE: PageSize = (1560.0, Some(1100.0));
const GROUPS: [(Group, Text); 4] = [
    (Group::Essential, Text::GroupEssential),
    (Group::Training, Text::GroupTraining),
    (Group::OtherRules, Text::GroupOtherRules),
    (Group::Colour, Text::GroupColour),
];
const NARROWEST_CARD: f32 = 305.0;
const TALLEST_CARD: f32 = 136.0;
const CARD_GAP: f32 = 8.0;
const COLUMN_GAP: f32 = 10.0;
const HEADING_HEIGHT: f32 = 32.0;
const HEADING_SIZE: f32 = 15.0;

pub(crate) struct ModesPage {
    /// How far each mode's unfinished game has come. Finding out means playing it, so it is done once.
    progress: HashMap<Mode, String>,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Start(Mode),
    Options(Mode),
    Back,
}

impl ModesPage {
    pub fn new(context: &Context) -> ModesPage {
        let mut progress = HashMap::new();
        for mode in Mode::all() {
            if let Some(words) = saved_progress(context, mode) {
                progress.insert(mode, words);
            }
        }
        ModesPage { progress }
    }

    /// A column for each group.
    fn draw_side_by_side(&self, sheet: &mut Sheet<Message>, context: &Context) {
        let unit = sheet.unit();
        let counts = GROUPS.map(|(group, _)| modes_in(group).count());
        let rows = counts.into_iter().max().unwrap_or(1) as f32;
        let room_for_row = (sheet.room_left() - HEADING_HEIGHT * unit) / rows;
        let row_height = room_for_row.floor().clamp(
            (card::LEAST_HEIGHT + CARD_GAP) * unit,
            (TALLEST_CARD + CARD_GAP) * unit,
        );
        let area = sheet.space(HEADING_HEIGHT * unit + rows * row_height);
        for (index, (group, heading)) in GROUPS.into_iter().enumerate() {
            let mut column = column_of(area, GROUPS.len(), index, COLUMN_GAP * unit);
            draw_heading(
                sheet.ui.canvas,
                column.cut_top(HEADING_HEIGHT * unit),
                heading,
            );
            for mode in modes_in(group) {
                let place = column.cut_top(row_height).inset(0.0, CARD_GAP / 2.0 * unit);
                card::draw(
                    &mut sheet.ui,
                    context,
                    place,
                    mode,
                    self.progress.get(&mode),
                );
            }
        }
    }

    /// One group under another.
    fn draw_stacked(&self, sheet: &mut Sheet<Message>, context: &Context, columns: usize) {
        let unit = sheet.unit();
        for (group, heading) in GROUPS {
            let area = sheet.space(HEADING_HEIGHT * unit);
            draw_heading(sheet.ui.canvas, area, heading);
            let mut row = Rect::default();
            for (index, mode) in modes_in(group).enumerate() {
                if index % columns == 0 {
                    row = sheet.space(card::LEAST_HEIGHT * unit);
                }
                let place = column_of(row, columns, index % columns, CARD_GAP * unit);
                card::draw(
                    &mut sheet.ui,
                    context,
                    place,
                    mode,
                    self.progress.get(&mode),
                );
            }
        }
    }
}

impl Page for ModesPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Start(mode) => mode_setup::start(context, mode),
            Message::Options(mode) => Step::push(ModeSetupPage::new(context, mode)),
            Message::Back => Step::Pop,
        }
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let mut sheet = begin::<Self>(context, ui, Text::Modes, SIZE, &[]);
        let columns = (sheet.width() / (NARROWEST_CARD * sheet.unit())) as usize;
        if columns >= GROUPS.len() {
            self.draw_side_by_side(&mut sheet, context);
        } else {
            self.draw_stacked(&mut sheet, context, columns.max(1));
        }
        sheet.end();
        Text::Modes
    }
}

fn modes_in(group: Group) -> impl Iterator<Item = Mode> {
    Mode::all().filter(move |mode| mode.row().group == Some(group))
}

/// One of some even columns, with a gap between each two and none outside.
pub(crate) fn column_of(area: Rect, columns: usize, index: usize, gap: f32) -> Rect {
    let with_outer_gaps = area.inset(-gap / 2.0, 0.0);
    let column = with_outer_gaps.grid_cell(columns, 1, index);
    column.inset(gap / 2.0, 0.0)
}

fn draw_heading(canvas: &mut Canvas, area: Rect, heading: Text) {
    let unit = canvas.unit;
    let line = area.inset(4.0 * unit, 0.0).moved(0.0, 3.0 * unit);
    let heading_pen = pen(HEADING_SIZE * unit, theme::ACCENT);
    canvas.text(canvas.say(heading), line, heading_pen);
}
