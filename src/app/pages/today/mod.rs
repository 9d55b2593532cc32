//! The day's game and puzzle, and the streak.

mod card;
mod week;

use super::learn::name_and_lesson;
use super::modes::pictures;
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::language::Text;
use crate::app::navigation::{GameSource, NoAnswer, Page, Step};
use crate::app::ui::button::Ui;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::metrics;
use crate::app::ui::sheet::{Sheet, SheetFrame};
use crate::app::view::medals;
use crate::app::view::well::{Look, WellGrid};
use crate::learn::daily::Day;
use crate::learn::puzzles::PUZZLES;
use crate::learn::Exercise;
use crate::replay::Replay;
use crate::rules::board::Board;
use card::Card;

// In interface units.
const WIDTH: f32 = 720.0;
const TALLEST_PAGE: f32 = 900.0;
const ROOM_FOR_FOOTNOTE: f32 = 72.0;
const TWO_COLUMNS_FROM: f32 = 560.0;
const SCREEN_FOR_TALL_CARDS: f32 = 640.0;
const GAP: f32 = 6.0;

/// It keeps nothing, so it turns to the next day at midnight.
pub(crate) struct TodayPage;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Play,
    Solve,
    CopyResult,
    Back,
}

impl Page for TodayPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Play => match unfinished_try(context) {
                Some(game) => Step::play(GameSource::Continue(game.clone())),
                None => Step::play(GameSource::Again(context.today().game())),
            },
            Message::Solve => {
                let puzzle = Exercise::Puzzle(context.todays_puzzle());
                Step::visit(GameSource::Exercise(puzzle))
            }
            Message::CopyResult => {
                context.copy(result_as_text(context), Text::ResultCopied);
                Step::Stay
            }
            Message::Back => Step::Pop,
        }
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let language = context.language();
        let today = context.today();
        let copy = [(Text::CopyResult, Some(Message::CopyResult))];
        let is_done = context.log_of(today).is_done();
        let date = language.date(today.start());
        let frame = SheetFrame {
            title: &format!("{} · {date}", language.say(Text::Today)),
            back: (Message::Back, context.back_key()),
            size: (WIDTH, is_narrow(context).then_some(TALLEST_PAGE)),
            footer: if is_done { &copy } else { &[] },
        };
        let mut sheet = Sheet::begin(ui, context.area(), frame);
        let area = sheet.space(week::HEIGHT * sheet.unit());
        week::draw(context, sheet.ui.canvas, area);
        let [game, puzzle] = lay_out_cards(context, &mut sheet);
        draw_game(context, &mut sheet.ui, game);
        draw_puzzle(context, &mut sheet.ui, puzzle);
        sheet.footnote(sheet.say(Text::TodayIsShared));
        sheet.end();
        Text::Today
    }
}

fn unfinished_try(context: &Context) -> Option<&Replay> {
    let today = context.today();
    let game = context.store.unfinished_in(today.mode())?;
    (Day::of_game(&game.setup) == Some(today)).then_some(game)
}

/// Such a screen has one column, which fills it.
fn is_narrow(context: &Context) -> bool {
    context.area().w < TWO_COLUMNS_FROM * metrics::unit(context.screen)
}

fn lay_out_cards(context: &Context, sheet: &mut Sheet<Message>) -> [Rect; 2] {
    let unit = sheet.unit();
    if is_narrow(context) {
        let half = (sheet.room_left() - ROOM_FOR_FOOTNOTE * unit) / 2.0;
        let height = half.floor().max(card::LOW * unit).min(card::TALL * unit);
        return [sheet.space(height), sheet.space(height)];
    }
    let height = if context.area().h >= SCREEN_FOR_TALL_CARDS * unit {
        card::TALL
    } else {
        card::LOW
    };
    let margin = GAP / 2.0 * unit;
    let row = sheet.space(height * unit).inset(-margin, 0.0);
    [0, 1].map(|index| row.grid_cell(2, 1, index).inset(margin, 0.0))
}

fn draw_game(context: &Context, ui: &mut Ui<Message>, area: Rect) {
    let log = context.log_of(context.today());
    let mode = log.day.mode();
    let verb = if unfinished_try(context).is_some() {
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
        message: Message::Play,
        has_first_focus: !log.has_played,
        picture: &|canvas, area| pictures::draw(canvas, area, mode, None),
    };
    card.draw(ui, area);
}

fn draw_puzzle(context: &Context, ui: &mut Ui<Message>, area: Rect) {
    let log = context.log_of(context.today());
    let puzzle = &PUZZLES[context.todays_puzzle()];
    let (name, _) = name_and_lesson(puzzle.theme);
    let solved = context.language().fill_label(Text::TodaySolved, &[]);
    let card = Card {
        caption: Text::TodaysPuzzle,
        name,
        outcome: log.has_solved.then_some(solved),
        verb: if log.has_solved {
            Text::PlayAgain
        } else {
            Text::TodaySolve
        },
        message: Message::Solve,
        has_first_focus: !log.has_solved,
        picture: &|canvas, area| draw_board(canvas, area, &puzzle.problem.setup.start.board),
    };
    card.draw(ui, area);
}

fn draw_board(canvas: &mut Canvas, area: Rect, board: &Board) {
    let margin = 0.06 * area.w.min(area.h);
    let grid = WellGrid::fitted(area.inset(margin, margin), board.height().max(1));
    canvas.stack(grid, board, &|_, y| (y as f32, Look::Locked));
}

/// A few lines for a chat. They give nothing of the pieces or the solution away.
fn result_as_text(context: &Context) -> String {
    let language = context.language();
    let log = context.log_of(context.today());
    let date = language.date(log.day.start());
    let mut lines = vec![format!("{} · {date}", language.say(Text::Stackwell))];
    if log.has_played {
        let mode = language.say(Text::mode_name(log.day.mode()));
        lines.push(format!("{mode}: {}", medals::days_result(&log, language)));
    }
    if log.has_solved {
        lines.push(language.say(Text::TodayPuzzleLine).into());
    }
    lines.push(medals::streak(context.streak().current, language).to_string());
    lines.extend(context.site_address().map(String::from));
    lines.join("\n")
}
