//! A small well in which handling can be tried.

use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::input::people::People;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::Color;
use crate::app::view::well::{Look, WellGrid};
use crate::game::controller::Controller;
use crate::game::mode::Mode;
use crate::game::setup::{Setup, Start};
use crate::game::versus::Match;
use crate::game::Game;
use crate::rules::board::Board;

/// The small well is the top of a real one, which is filled up to here.
const FLOOR: usize = 14;
const ROWS_SHOWN: usize = 8;
/// A stack higher than this above the floor is swept away.
const MOST_STACKED_ROWS: usize = 4;

pub(super) struct TestWell {
    match_state: Match,
    /// When its clock was at 0, on the frame's clock.
    origin_ms: f64,
    pub people: People,
}

impl TestWell {
    pub fn new(context: &mut Context) -> TestWell {
        TestWell {
            match_state: new_match(context),
            origin_ms: context.now_ms,
            people: People::new(1),
        }
    }

    pub fn game(&self) -> &Game {
        self.match_state.game()
    }

    /// Gives what the person has pressed to the game.
    pub fn apply_presses(&mut self, at_ms: f64) {
        let ms = (at_ms - self.origin_ms) as u32;
        while let Some(input) = self.people.persons[0].next_input(&self.match_state, ms) {
            self.match_state.apply(input, &mut |_, _, _| {});
        }
    }

    /// Without `has_hard_drop`, a piece that has landed gives way to a new one.
    pub fn advance(&mut self, context: &mut Context, has_hard_drop: bool) {
        let ms = (context.now_ms - self.origin_ms) as u32;
        self.match_state.advance_to(ms, &mut |_, _, _| {});
        let is_touched = self.people.touch_buttons.down().next().is_some();
        if !is_touched && context.devices.down().is_empty() {
            // Losing the focus sends no releases.
            for button in self.match_state.held(0).buttons() {
                self.people.persons[0].set(button, false);
            }
            self.apply_presses(context.now_ms);
            if self.needs_sweeping(has_hard_drop) {
                self.match_state = new_match(context);
                self.origin_ms = context.now_ms;
            }
        }
        self.match_state.set_handling(context.options().handling);
        if self.game().held_buttons().buttons().next().is_some() {
            context.needs_another_frame = true;
        }
    }

    fn needs_sweeping(&self, has_hard_drop: bool) -> bool {
        let board = self.game().board();
        let Some(piece) = self.game().active() else {
            return true;
        };
        let is_stuck = !has_hard_drop && board.landing(piece) == piece;
        is_stuck || board.height() > FLOOR + MOST_STACKED_ROWS
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, frame: Color) {
        let grid = WellGrid::fitted(area, ROWS_SHOWN);
        canvas.well(grid, frame);
        canvas.within(grid.area, |canvas| {
            let grid = grid.scrolled_to(FLOOR - 1);
            canvas.stack(grid, self.game().board(), &|_, y| (y as f32, Look::Locked));
            if let Some(piece) = self.game().active() {
                canvas.piece(grid, piece, Look::Active);
            }
        });
    }
}

fn new_match(context: &mut Context) -> Match {
    // The holes lie under solid blocks, where no piece can reach them.
    let rows = ["GGGGGGGGG.", ".GGGGGGGGG"].repeat(FLOOR / 2);
    Match::new(&Setup {
        start: Start {
            board: Board::from_text(&rows).unwrap_or_default(),
            ..Start::default()
        },
        handling: context.options().handling,
        ..Setup::new(Mode::Practice, context.fresh_seed())
    })
}
