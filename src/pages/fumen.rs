//! Choosing which page of a pasted fumen to play from or review, and copying a position as a fumen.

use super::review::ReviewPage;
use super::widgets::{self, begin};
use super::workbench::drill_of_fumen;
use crate::context::Context;
use crate::geometry::Rect;
use crate::language::Text;
use crate::navigation::{GameSource, Offer, Page, Step};
use crate::ui::button::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::sheet::{row, Row};
use crate::ui::theme;
use crate::view::well::{draw_piece, draw_stack, draw_well, Look, WellGrid};
use engine::formats::fumen;
use engine::game::setup::Start;
use engine::game::Game;
use engine::learn::fumen_game::FumenGame;

const MOST_COMMENT_LETTERS: usize = 160;
const FEWEST_ROWS_SHOWN: usize = 12;

pub(crate) struct FumenPage {
    /// There is always at least one.
    pages: Vec<fumen::Diagram>,
    games: Vec<FumenGame>,
    index: usize,
}

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Previous,
    Next,
    Play,
    Review,
    Drill,
    Back,
}

impl FumenPage {
    pub fn new(pages: Vec<fumen::Diagram>) -> FumenPage {
        FumenPage {
            games: FumenGame::find_all(&pages),
            pages,
            index: 0,
        }
    }

    /// The game that the page on show is part of.
    fn game(&self) -> Option<&FumenGame> {
        let mut games = self.games.iter();
        games.find(|game| game.pages.contains(&self.index))
    }
}

impl Page for FumenPage {
    type Message = Message;
    const BACK: Message = Message::Back;
    const IS_TEMPORARY: bool = true;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            Message::Previous => self.index = widgets::previous(self.index, self.pages.len()),
            Message::Next => self.index = widgets::next(self.index, self.pages.len()),
            Message::Play => {
                let source = GameSource::Position(self.pages[self.index].start());
                return Step::next_side_trip(source);
            }
            Message::Review => {
                if let Some(game) = self.game() {
                    return ReviewPage::open(context, &game.replay());
                }
            }
            Message::Drill => return drill_of_fumen(context, &self.pages),
            Message::Back => return Step::Pop,
        }
        Step::Stay
    }

    fn repeats(message: Message) -> bool {
        matches!(message, Message::Previous | Message::Next)
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let mut footer = vec![(Text::PlayFromHere, Some(offer(Message::Play)))];
        if !self.games.is_empty() {
            footer.push((Text::Review, self.game().map(|_| offer(Message::Review))));
        }
        footer.push((Text::DrillHabit, Some(offer(Message::Drill))));
        let mut sheet = begin(context, ui, Text::Fumen, (420.0, Some(640.0)), &footer);
        let page = &self.pages[self.index];
        let place = format!("{} / {}", self.index + 1, self.pages.len());
        let letters = page.comment.chars().filter(|letter| !letter.is_control());
        let comment: String = letters.take(MOST_COMMENT_LETTERS).collect();
        let row = Row {
            value: &place,
            detail: &comment,
            ..row(sheet.say(Text::Page))
        };
        sheet.stepper(
            row,
            [
                offer(Message::Previous),
                offer(Message::Next),
                offer(Message::Next),
            ],
            None,
        );

        let area = sheet.space(sheet.room_left().max(110.0));
        draw_board(sheet.ui.canvas, area.inset(4.0, 4.0), page);
        sheet.end();
        Text::Fumen
    }
}

fn draw_board(canvas: &mut Canvas, area: Rect, page: &fumen::Diagram) {
    let mut rows = FEWEST_ROWS_SHOWN.max(page.board.height() + 1);
    if let Some(piece) = page.piece {
        rows = rows.max(piece.lowest_row().max(0) as usize + 4);
    }
    let grid = WellGrid::fitted(canvas.pixels, area, rows);
    draw_well(canvas, grid, theme::FRAME);
    draw_stack(canvas, grid, &page.board, &|_, y| (y as f32, Look::Locked));
    if let Some(piece) = page.piece {
        draw_piece(canvas, grid, piece, Look::Ghost);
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
