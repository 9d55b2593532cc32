//! Choosing the page of a pasted fumen to play from.

use super::begin;
use crate::app::language::Text;
use crate::app::scenes::action::Action;
use crate::app::scenes::context::Context;
use crate::app::scenes::Ui;
use crate::app::ui::sheet::{row, Row};
use crate::app::ui::theme;
use crate::app::view::well::{Look, WellGrid};
use crate::formats::fumen::Page;
use crate::game::setup::Start;

pub(in crate::app::scenes) struct FumenPage {
    /// Never empty.
    pages: Vec<Page>,
    index: usize,
}

impl FumenPage {
    pub fn new(pages: Vec<Page>) -> FumenPage {
        FumenPage { pages, index: 0 }
    }

    pub fn is_single(&self) -> bool {
        self.pages.len() == 1
    }

    pub fn start(&self) -> Start {
        self.pages[self.index].start()
    }

    pub(super) fn step(&mut self, step: i8) {
        self.index =
            (self.index + self.pages.len()).wrapping_add_signed(step.into()) % self.pages.len();
    }

    pub(super) fn draw(&self, context: &Context, ui: Ui) -> Text {
        let mut sheet = begin(
            context,
            ui,
            Text::Fumen,
            (420.0, Some(640.0)),
            &[(Text::PlayFromHere, Some(Action::PlayFumen))],
        );
        let (page, unit) = (&self.pages[self.index], sheet.unit());
        let place = format!("{} / {}", self.index + 1, self.pages.len());
        let comment: String = page
            .comment
            .chars()
            .filter(|letter| !letter.is_control())
            .take(160)
            .collect();
        let steps = [
            Action::StepFumen(-1),
            Action::StepFumen(1),
            Action::StepFumen(1),
        ];
        sheet.stepper(
            Row {
                value: &place,
                detail: &comment,
                ..row(sheet.say(Text::Page))
            },
            steps,
            None,
        );
        let top = page
            .piece
            .map_or(0, |piece| piece.lowest_row().max(0) as usize + 4)
            .max(page.board.height() + 1);
        let grid = WellGrid::fitted(
            sheet
                .space(sheet.room_left().max(110.0 * unit))
                .inset(4.0 * unit, 4.0 * unit),
            top.max(12),
        );
        sheet.ui.canvas.well(grid, theme::FRAME);
        sheet
            .ui
            .canvas
            .stack(grid, &page.board, &|_, y| (y as f32, Look::Locked));
        page.piece
            .into_iter()
            .for_each(|piece| sheet.ui.canvas.piece(grid, piece, Look::Ghost));
        sheet.end();
        Text::Fumen
    }
}
