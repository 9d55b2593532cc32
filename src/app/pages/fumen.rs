//! Fumens in and out: choosing the page of a pasted one to play from, and copying a position as one.

use super::widgets::{self, begin};
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::language::Text;
use crate::app::navigation::{GameSource, NoAnswer, Page, Step, Transition};
use crate::app::ui::button::Ui;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::sheet::{row, Row};
use crate::app::ui::theme;
use crate::app::view::well::{Look, WellGrid};
use crate::formats::fumen;
use crate::game::setup::Start;
use crate::game::Game;

const MOST_COMMENT_LETTERS: usize = 160;
const FEWEST_ROWS_SHOWN: usize = 12;

pub(crate) struct FumenPage {
    /// Never empty.
    pages: Vec<fumen::Diagram>,
    index: usize,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Previous,
    Next,
    Play,
    Back,
}

impl FumenPage {
    pub fn new(pages: Vec<fumen::Diagram>) -> FumenPage {
        FumenPage { pages, index: 0 }
    }
}

impl Page for FumenPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;
    const IS_TEMPORARY: bool = true;

    fn update(&mut self, _context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Previous => self.index = widgets::previous(self.index, self.pages.len()),
            Message::Next => self.index = widgets::next(self.index, self.pages.len()),
            Message::Play => {
                let source = GameSource::Position(self.pages[self.index].start());
                return Step::Go(Transition::VisitOrReplace(Box::new(source)));
            }
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    fn repeats(message: Message) -> bool {
        matches!(message, Message::Previous | Message::Next)
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let footer = [(Text::PlayFromHere, Some(Message::Play))];
        let mut sheet = begin::<Self>(context, ui, Text::Fumen, (420.0, Some(640.0)), &footer);
        let page = &self.pages[self.index];
        let place = format!("{} / {}", self.index + 1, self.pages.len());
        let letters = page.comment.chars().filter(|letter| !letter.is_control());
        let comment: String = letters.take(MOST_COMMENT_LETTERS).collect();
        let row = Row {
            value: &place,
            detail: &comment,
            ..row(sheet.say(Text::Page))
        };
        sheet.stepper(row, [Message::Previous, Message::Next, Message::Next], None);

        let unit = sheet.unit();
        let area = sheet.space(sheet.room_left().max(110.0 * unit));
        draw_board(sheet.ui.canvas, area.inset(4.0 * unit, 4.0 * unit), page);
        sheet.end();
        Text::Fumen
    }
}

fn draw_board(canvas: &mut Canvas, area: Rect, page: &fumen::Diagram) {
    let mut rows = FEWEST_ROWS_SHOWN.max(page.board.height() + 1);
    if let Some(piece) = page.piece {
        rows = rows.max(piece.lowest_row().max(0) as usize + 4);
    }
    let grid = WellGrid::fitted(area, rows);
    canvas.well(grid, theme::FRAME);
    canvas.stack(grid, &page.board, &|_, y| (y as f32, Look::Locked));
    if let Some(piece) = page.piece {
        canvas.piece(grid, piece, Look::Ghost);
    }
}

/// What a fumen of this game would hold: the stack, the hold, and the pieces that the player can know.
pub(crate) fn position(game: &Game) -> Start {
    let mut queue = Vec::new();
    if let Some(active) = game.active() {
        queue.push(active.piece);
    }
    queue.extend(game.known_pieces());
    Start {
        board: game.board().clone(),
        queue,
        hold: game.held_piece(),
    }
}

pub(crate) fn copy(context: &mut Context, position: &Start) {
    match fumen::encode(position) {
        Ok(text) => context.copy(text, Text::FumenCopied),
        Err(cause) => context.report(Text::CannotExport, &cause),
    }
}

/// A link to the web version, with the fumen as its fragment.
pub(crate) fn copy_link(context: &mut Context, position: &Start) {
    match fumen::encode(position) {
        Ok(text) => match context.site_address() {
            Some(address) => context.copy(format!("{address}#{text}"), Text::LinkCopied),
            None => context.copy(format!("#{text}"), Text::FragmentCopied),
        },
        Err(cause) => context.report(Text::CannotExport, &cause),
    }
}
