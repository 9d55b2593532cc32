//! The day's game and puzzle, and the streak.

mod card;
mod week;

use super::mode_pictures;
use super::train::name_and_lesson;
use super::widgets::card_grid;
use crate::content::{has_puzzles, PUZZLES};
use crate::context::Context;
use crate::geometry::Rect;
use crate::language::Text;
use crate::navigation::{GameSource, Offer, Page, Step};
use crate::today::puzzle_of;
use crate::ui::button::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::sheet::{Sheet, SheetFrame};
use crate::view::medals;
use crate::view::well::{draw_stack, Look, WellGrid};
use card::Card;
use engine::learn::daily::Day;
use engine::learn::Exercise;
use engine::replay::Replay;
use engine::rules::board::Board;

const WIDTH: f32 = 720.0;
const TALLEST_PAGE: f32 = 900.0;
const ROOM_FOR_FOOTNOTE: f32 = 72.0;
const TWO_COLUMNS_FROM: f32 = 560.0;
const SCREEN_FOR_TALL_CARDS: f32 = 640.0;

pub(crate) struct TodayPage {
    /// The day on show. At midnight it changes only after the frame's input, which was meant for the old day.
    day: Day,
}

/// Each holds the day that was on show when it was pressed.
#[derive(Clone, Copy)]
pub(crate) enum Message {
    Play(Day),
    Solve(Day),
    CopyResult(Day),
    Back,
}

impl TodayPage {
    pub fn new(context: &Context) -> TodayPage {
        TodayPage {
            day: context.today(),
        }
    }
}

impl Page for TodayPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            // That day is over, and the player has yet to see what the new one holds.
            Message::Play(day) | Message::Solve(day) if day != context.today() => Step::Stay,
            Message::Play(day) => match unfinished_try(context, day) {
                Some(game) => Step::play(GameSource::Continue(game.clone())),
                None => Step::play(GameSource::Again(day.game())),
            },
            Message::Solve(day) => {
                let puzzle = Exercise::Puzzle(puzzle_of(day));
                Step::side_trip(GameSource::Exercise(puzzle))
            }
            Message::CopyResult(day) => {
                context.copy(result_as_text(context, day), Text::ResultCopied);
                Step::Stay
            }
            Message::Back => Step::Pop,
        }
    }

    fn advance(&mut self, context: &mut Context) -> Step {
        if self.day != context.today() {
            self.day = context.today();
            // A finger may already be on its way to the last day's card.
            context.stray_presses.note_interruption(context.now_ms);
        }
        Step::Stay
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let language = context.language();
        let today = self.day;
        let copy = [(Text::CopyResult, Some(offer(Message::CopyResult(today))))];
        let is_done = context.log_of(today).is_done();
        let date = language.date(today.start());
        let frame = SheetFrame {
            title: &format!("{} · {date}", language.say(Text::Today)),
            back_key: context.back_key(),
            size: (WIDTH, is_narrow(context).then_some(TALLEST_PAGE)),
            footer: if is_done { &copy } else { &[] },
        };
        let mut sheet = Sheet::begin(ui, context.area(), frame);
        let area = sheet.space(week::HEIGHT);
        week::draw(context, sheet.ui.canvas, area);
        let [game, puzzle] = lay_out_cards(context, &mut sheet);
        draw_game(context, &mut sheet.ui, game, today, offer);
        if has_puzzles() {
            draw_puzzle(context, &mut sheet.ui, puzzle, today, offer);
        } else {
            sheet.footnote(sheet.say(Text::PuzzlesNotLoaded));
        }
        sheet.footnote(sheet.say(Text::TodayIsShared));
        sheet.end();
        Text::Today
    }
}

fn unfinished_try(context: &Context, day: Day) -> Option<&Replay> {
    let mut games = context.store.unfinished_games();
    games.find(|game| Day::of_game(&game.setup) == Some(day))
}

/// A narrow screen has the two cards one over the other.
fn is_narrow(context: &Context) -> bool {
    context.area().w < TWO_COLUMNS_FROM
}

fn lay_out_cards(context: &Context, sheet: &mut Sheet) -> [Rect; 2] {
    if is_narrow(context) {
        let half = (sheet.room_left() - ROOM_FOR_FOOTNOTE) / 2.0;
        let height = half.clamp(card::LOW, card::TALL);
        return [sheet.space(height), sheet.space(height)];
    }
    let height = if context.area().h >= SCREEN_FOR_TALL_CARDS {
        card::TALL
    } else {
        card::LOW
    };
    let cards = card_grid(sheet, 2, 2, height);
    [cards[0], cards[1]]
}

fn draw_game(context: &Context, ui: &mut Ui, area: Rect, day: Day, offer: Offer<Message>) {
    let log = context.log_of(day);
    let mode = day.mode();
    let verb = if unfinished_try(context, day).is_some() {
        Text::Continue
    } else if log.tries > 0 {
        Text::TodayPlayAgain
    } else {
        Text::Play
    };
    let outcome = medals::days_result(&log, context.language());
    let card = Card {
        caption: Text::TodaysGame,
        name: Text::mode_name(mode),
        outcome: log.has_played.then_some(outcome),
        verb,
        start: offer(Message::Play(day)),
        has_first_focus: !log.has_played,
        picture: &|canvas, area| mode_pictures::draw(canvas, area, mode, None),
    };
    card.draw(ui, area);
}

fn draw_puzzle(context: &Context, ui: &mut Ui, area: Rect, day: Day, offer: Offer<Message>) {
    let log = context.log_of(day);
    let puzzle = &PUZZLES[puzzle_of(day)];
    let (name, _) = name_and_lesson(puzzle.theme);
    let solved = context.language().say(Text::TodaySolved).to_string();
    let card = Card {
        caption: Text::TodaysPuzzle,
        name,
        outcome: log.has_solved.then_some(solved),
        verb: if log.has_solved {
            Text::PlayAgain
        } else {
            Text::TodaySolve
        },
        start: offer(Message::Solve(day)),
        has_first_focus: !log.has_solved,
        picture: &|canvas, area| draw_board(canvas, area, &puzzle.problem().setup.start.board),
    };
    card.draw(ui, area);
}

fn draw_board(canvas: &mut Canvas, area: Rect, board: &Board) {
    let margin = 0.06 * area.w.min(area.h);
    let grid = WellGrid::fitted(
        canvas.pixels,
        area.inset(margin, margin),
        board.height().max(1),
    );
    draw_stack(canvas, grid, board, &|_, y| (y as f32, Look::Locked));
}

/// A few lines to paste into a chat. They don't give away the pieces or the solution.
fn result_as_text(context: &Context, day: Day) -> String {
    let language = context.language();
    let log = context.log_of(day);
    let date = language.date(log.day.start());
    let mut lines = vec![format!("{} · {date}", language.say(Text::Stackwell))];
    if log.has_played {
        let mode = language.say(Text::mode_name(log.day.mode()));
        lines.push(format!("{mode}: {}", medals::days_result(&log, language)));
    }
    if log.has_solved {
        lines.push(language.say(Text::TodayPuzzleLine).into());
    }
    lines.push(medals::streak(context.streak().current, language));
    lines.extend(context.site_address().map(String::from));
    lines.join("\n")
}
