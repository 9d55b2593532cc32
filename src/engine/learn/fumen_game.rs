//! Finds the games among a fumen's pages, and plays them with real keys so that they can be reviewed.

use crate::bot::routes::{Dexterity, Pose, RouteStep, Routes};
use crate::formats::fumen::Diagram;
use crate::game::button::Button;
use crate::game::handling::Handling;
use crate::game::mode::Mode;
use crate::game::setup::{Setup, Start};
use crate::replay::recording::Recording;
use crate::replay::Replay;
use crate::rules::board::{Board, VISIBLE_ROWS};
use crate::rules::piece::{Location, Piece};
use crate::rules::rotation::Rotation;
use crate::rules::scoring::Spin;
use std::ops::Range;

const FEWEST_PIECES: usize = 2;
/// Over a stack this low, a new piece can turn freely and reach every column.
const LOW_STACK_ROWS: usize = 16;

/// Soft drop takes 10 ms a row.
const HANDLING: Handling = Handling {
    soft_drop_factor: 100,
    ..Handling::DEFAULT
};
/// A tap of soft drop is over before the second row.
const TAP_MS: u32 = 5;
/// This is enough to cross the well or to reach its floor.
const HOLD_MS: u32 = 500;
const REST_MS: u32 = 100;

/// A run of pages in which each board is what the piece before it left.
pub struct FumenGame {
    /// The indices of its pages. A page that locks no piece may be among them.
    pub pages: Range<usize>,
    /// The position on the page of the first piece, with the hold and the queue of its quiz.
    start: Start,
    placements: Vec<Location>,
}

impl FumenGame {
    pub fn find_all(pages: &[Diagram]) -> Vec<FumenGame> {
        let mut games = Vec::new();
        let mut first = 0;
        while first < pages.len() {
            let game = FumenGame::starting_at(pages, first);
            first = game.pages.end.max(first + 1);
            if game.placements.len() >= FEWEST_PIECES {
                games.push(game);
            }
        }
        games
    }

    fn starting_at(pages: &[Diagram], first: usize) -> FumenGame {
        let mut game = FumenGame {
            pages: first..first,
            start: Start::default(),
            placements: Vec::new(),
        };
        let mut board = pages[first].board.clone();
        for page in &pages[first..] {
            // Colours don't matter, since authors often turn the placed pieces grey.
            if page.board.rows() != board.rows() || board.full_rows() != 0 {
                break;
            }
            let locked_piece = if page.locks { page.piece } else { None };
            if let Some(location) = locked_piece {
                if !is_reachable(&board, location) {
                    break;
                }
                if game.placements.is_empty() {
                    game.start = page.start();
                }
                game.placements.push(location);
                board.place_and_clear(location);
            }
            game.pages.end += 1;
        }
        game
    }

    /// The game in Practice. It has the quiz's hold and queue if they give every piece, and otherwise deals the pieces
    /// in the order that they were placed.
    pub fn replay(&self) -> Replay {
        let pieces = self.placements.len();
        if self.start.queue.len() + usize::from(self.start.hold.is_some()) >= pieces {
            let recording = self.play(self.start.clone());
            if recording.match_state().game().pieces() as usize == pieces {
                return recording.replay().clone();
            }
        }
        let as_placed = Start {
            board: self.start.board.clone(),
            queue: self.placements.iter().map(|placed| placed.piece).collect(),
            hold: None,
        };
        self.play(as_placed).replay().clone()
    }

    /// Stops at the first piece that is neither falling nor offered by hold.
    fn play(&self, start: Start) -> Recording {
        let mut recording = Recording::new(Setup {
            start,
            handling: HANDLING,
            ..Setup::new(Mode::Practice, 0)
        });
        recording.mark_assisted();
        for &target in &self.placements {
            if falling_piece(&recording) != Some(target.piece) {
                press(&mut recording, Button::Hold, TAP_MS);
            }
            if falling_piece(&recording) != Some(target.piece) {
                break;
            }
            let Some(route) = route_to(recording.match_state().game().board(), target) else {
                break;
            };
            for step in route {
                let down_ms = match step {
                    RouteStep::FarLeft | RouteStep::FarRight | RouteStep::ToFloor => HOLD_MS,
                    _ => TAP_MS,
                };
                press(&mut recording, step.button(), down_ms);
            }
            press(&mut recording, Button::HardDrop, TAP_MS);
        }
        recording
    }
}

/// Most pieces drop straight onto a low stack. Not searching for their routes lets a long fumen open quickly.
fn is_reachable(board: &Board, target: Location) -> bool {
    let above = target.moved(0, LOW_STACK_ROWS as i8 - target.lowest_row());
    let drops_straight = board.height() <= LOW_STACK_ROWS && board.landing(above) == target;
    drops_straight || route_to(board, target).is_some()
}

/// A fumen doesn't say how a piece got to its place, so a T is given the best spin that it can have there.
fn route_to(board: &Board, target: Location) -> Option<Vec<RouteStep>> {
    let rests = board.fits(target) && !board.fits(target.moved(0, -1));
    if !rests || target.lowest_row() >= VISIBLE_ROWS as i8 {
        return None;
    }
    let start = Pose::appearing(board, Rotation::SRS, target.piece)?;
    let explore = |keys| Routes::explore(board, start, Dexterity::unhurried(keys));
    let plain_route = explore(RouteStep::FINESSE).keys_to(target, Spin::None);
    if plain_route.is_some() && Spin::after_turn(board, target, false) == Spin::None {
        return plain_route;
    }
    let routes = explore(RouteStep::ALL_TAPS);
    routes
        .keys_to(target, Spin::Full)
        .or_else(|| routes.keys_to(target, Spin::Mini))
        .or(plain_route)
        .or_else(|| routes.keys_to(target, Spin::None))
}

fn falling_piece(recording: &Recording) -> Option<Piece> {
    Some(recording.match_state().game().active()?.piece)
}

fn press(recording: &mut Recording, button: Button, down_ms: u32) {
    let ms = recording.replay().end_ms + REST_MS;
    recording.input(ms, 0, button, true, &mut |_, _, _| {});
    recording.input(ms + down_ms, 0, button, false, &mut |_, _, _| {});
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::fumen::decode;
    use crate::review::finesse;

    /// The quiz is TIOS, and its pieces are placed as I, T, S and O. The last page has none.
    const QUIZ: &str = "v115@vhExOYeAFLDmClcJSAVDEHBEooRBUoAVBJ3rSATzBN?EuoBAA1wBPtBTkBAAA";

    fn page(rows: &[&str], piece: Piece, facing: u8, (x, y): (i8, i8)) -> Diagram {
        Diagram {
            board: Board::from_text(rows).unwrap(),
            piece: Some(Location {
                piece,
                facing,
                x,
                y,
            }),
            locks: true,
            comment: String::new(),
        }
    }

    fn pages_of_games(pages: &[Diagram]) -> Vec<(usize, usize)> {
        let games = FumenGame::find_all(pages).into_iter();
        games
            .map(|game| (game.pages.start, game.pages.end))
            .collect()
    }

    #[test]
    fn a_game_has_its_quizs_queue_or_else_the_pieces_as_placed() {
        let mut pages = decode(QUIZ).unwrap();
        for (comment, queue) in [
            ("#Q=[](T)IOS", "TIOS"),
            ("#Q=[](I)OOOT", "ITSO"),
            ("", "ITSO"),
        ] {
            pages[0].comment = comment.into();
            let replay = FumenGame::find_all(&pages)[0].replay();
            assert_eq!(
                replay.setup.start.queue,
                Piece::from_letters(queue).unwrap()
            );
            assert_eq!(
                replay.play().game().board().to_text(),
                pages[4].board.to_text()
            );
            assert_eq!(finesse::faults(&replay), Some(0));
        }
    }

    #[test]
    fn a_t_in_a_slot_is_spun_in() {
        let slot = ["GG........", "G...GGGGGG", "GG.GGGGGGG"];
        let pages = [
            page(&slot, Piece::T, 2, (1, 0)),
            page(&["GG........"], Piece::O, 0, (8, 0)),
        ];
        let ending = FumenGame::find_all(&pages)[0].replay().play();
        assert_eq!(ending.game().stats().spin_clears, 1);
        assert_eq!(
            ending.game().board().to_text(),
            ["........OO", "GG......OO"]
        );
    }

    #[test]
    fn a_game_ends_where_a_page_does_not_follow() {
        let game = decode(QUIZ).unwrap();
        assert_eq!(
            pages_of_games(&[game.clone(), game.clone()].concat()),
            [(0, 5), (5, 10)]
        );

        let mut floating = game.clone();
        floating[2].piece = floating[2].piece.map(|piece| piece.moved(0, 5));
        assert_eq!(pages_of_games(&floating), [(0, 2)]);

        let mut only_shown = game[..2].to_vec();
        only_shown[1].locks = false;
        assert_eq!(pages_of_games(&only_shown), []);

        let sealed = ["GGGGGGGGG.", "..GGGGGGGG", "..GGGGGGG."];
        let filled = ["GGGGGGGGG.", "GGGGGGGGG."];
        let out_of_reach = [
            page(&sealed, Piece::O, 0, (0, 0)),
            page(&filled, Piece::O, 0, (0, 2)),
        ];
        assert_eq!(pages_of_games(&out_of_reach), []);
    }
}
