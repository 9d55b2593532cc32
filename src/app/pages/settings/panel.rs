//! A page of nothing but settings.

use super::rows;
use super::setting::{self, Adjustment, Setting};
use crate::app::context::Context;
use crate::app::language::Text;
use crate::app::navigation::{NoAnswer, Page, Step};
use crate::app::pages::widgets::{begin, COLUMN};
use crate::app::ui::button::{Ui, Weight};
use crate::app::ui::sheet::Sheet;
use crate::app::ui::theme;
use crate::app::view::well::Look;
use crate::rules::piece::TETROMINOES;

pub(crate) struct PanelPage {
    title: Text,
    settings: &'static [Setting],
    /// With the seven pieces on top, to show what the settings do to them.
    shows_pieces: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Adjust(Adjustment),
    ResetAll,
    Back,
}

impl PanelPage {
    pub fn display() -> PanelPage {
        PanelPage {
            title: Text::Display,
            settings: rows::DISPLAY,
            shows_pieces: true,
        }
    }

    pub fn touch() -> PanelPage {
        PanelPage {
            title: Text::Touch,
            settings: rows::TOUCH,
            shows_pieces: false,
        }
    }
}

impl Page for PanelPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Adjust(adjustment) => adjustment.apply(context),
            Message::ResetAll => setting::reset_all(context, self.settings),
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    fn repeats(message: Message) -> bool {
        matches!(message, Message::Adjust(adjustment) if adjustment.repeats())
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let mut sheet = begin::<Self>(context, ui, self.title, COLUMN, &[]);
        if self.shows_pieces {
            draw_pieces(&mut sheet);
        }
        setting::draw_all(
            &mut sheet,
            context.options(),
            self.settings,
            Message::Adjust,
        );
        sheet.button(Text::ResetAll, Message::ResetAll, Weight::Plain);
        setting::draw_reset_hint(&mut sheet, context);
        sheet.end();
        self.title
    }
}

fn draw_pieces(sheet: &mut Sheet<Message>) {
    let unit = sheet.unit();
    let area = sheet.space(52.0 * unit);
    let canvas = &mut *sheet.ui.canvas;
    canvas.rounded(area, 8.0 * unit, theme::WELL);
    let row = area.inset(6.0 * unit, 4.0 * unit);
    for piece in TETROMINOES {
        let slot = row.grid_cell(TETROMINOES.len(), 1, piece.kind());
        canvas.preview(
            piece.matrix(0),
            piece.kind(),
            slot,
            slot.w / 4.2,
            Look::Active,
        );
    }
}
