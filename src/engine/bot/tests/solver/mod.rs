mod odds;

use crate::bot::columns::Columns;
use crate::bot::placements::{Fall, Generator};
use crate::bot::position::Position;
use crate::bot::routes::{Dexterity, Pose, RouteStep, Routes};
use crate::bot::shape::Placement;
use crate::bot::solver::{Solver, MOST_LINES};
use crate::rules::board::{Board, WIDTH};
use crate::rules::piece::{Piece, TETROMINOES};
use crate::rules::randomizer::Dice;
use crate::rules::rotation::Rotation;

const MEMO_BYTES: usize = 64 << 10;

fn position_of(rows: &[&str], queue: &str) -> Position {
    let mut position = Position::new(&Piece::from_letters(queue).unwrap());
    position.stack.columns = Columns::of(&Board::from_text(rows).unwrap());
    position
}

fn solve(solver: &mut Solver, position: &Position, lines: Option<usize>) -> Option<Vec<Placement>> {
    solver.start(position, lines);
    while solver.think(u32::MAX) {}
    solver.solution().map(<[Placement]>::to_vec)
}

fn pieces_in_solution(position: &Position, lines: Option<usize>) -> Option<String> {
    let solution = solve(&mut Solver::new(MEMO_BYTES), position, lines)?;
    Some(solution.iter().map(|step| step.piece.letter()).collect())
}

/// The pieces that can be played now, each with the position that is left.
fn choices(position: &Position) -> Vec<(Piece, Position)> {
    let mut rest = position.clone();
    rest.can_hold = true;
    if position.queue.is_empty() {
        return Vec::from_iter(rest.hold.take().map(|held| (held, rest)));
    }
    let falling = rest.queue.remove(0);
    let mut choices = vec![(falling, rest.clone())];
    if let Some(other) = position.swap() {
        if rest.hold.replace(falling).is_none() {
            rest.queue.remove(0);
        }
        choices.push((other, rest));
    }
    choices
}

/// Tries every sequence of placements, with no pruning.
fn brute_force(position: &Position, lines: u32) -> bool {
    if lines == 0 {
        return true;
    }
    let columns = position.stack.columns;
    let mut is_solvable = false;
    for (piece, mut rest) in choices(position) {
        Generator::default().for_each_placement(&columns, piece, position.fall, |placement| {
            rest.stack.columns = columns;
            let lines_left = lines.checked_sub(rest.stack.columns.lock(placement).count_ones());
            if let Some(lines_left) = lines_left {
                let is_low_enough = !rest.stack.columns.is_taller_than(lines_left);
                is_solvable = is_solvable || (is_low_enough && brute_force(&rest, lines_left));
            }
        });
    }
    is_solvable
}

/// Plays `solution` on a real board, with the engine's own moves.
fn assert_clears(mut board: Board, mut position: Position, solution: &[Placement], lines: u32) {
    let mut lines_left = lines;
    for placement in solution {
        let mut choices = choices(&position).into_iter();
        position = choices
            .find(|choice| choice.0 == placement.piece)
            .unwrap()
            .1;
        let start = Pose::appearing(&board, Rotation::SRS, placement.piece).unwrap();
        let routes = Routes::explore(&board, start, Dexterity::unhurried(RouteStep::SINGLE_STEPS));
        let reached = routes.placements();
        assert!(reached
            .iter()
            .any(|other| other.location() == placement.location()));
        board.place(placement.location());
        assert!(board.height() <= lines_left as usize);
        lines_left -= board.full_rows().count_ones();
        board.remove_rows(board.full_rows());
    }
    assert_eq!(lines_left, 0);
    assert_eq!(board.height(), 0);
}

/// A full stack with room for `pieces` dug out of a few columns, and at least one empty cell in each row.
fn ragged_pit(dice: &mut Dice, lines: u32, pieces: u32) -> Board {
    let width = (4 * pieces).div_ceil(lines) + dice.roll(2);
    let left = dice.roll(WIDTH as u32 - width + 1);
    let mut rows = vec![['G'; WIDTH]; lines as usize];
    let mut dug = 0;
    while dug < 4 * pieces {
        let y = if dug < lines { dug } else { dice.roll(lines) };
        let cell = &mut rows[y as usize][(left + dice.roll(width)) as usize];
        dug += u32::from(*cell == 'G');
        *cell = '.';
    }
    let rows: Vec<String> = rows.iter().map(String::from_iter).collect();
    Board::from_text(&rows).unwrap()
}

fn random_position(dice: &mut Dice, board: &Board, pieces: u32) -> Position {
    let mut position = Position::new(&[]);
    position.stack.columns = Columns::of(board);
    for _ in 0..pieces + dice.roll(2) {
        position.queue.push(TETROMINOES[dice.roll(7) as usize]);
    }
    position.has_hold = dice.roll(5) > 0;
    if position.has_hold && dice.roll(2) == 0 {
        position.hold = position.queue.pop();
        position.can_hold = dice.roll(3) > 0;
    }
    if dice.roll(8) == 0 {
        position.fall = Fall::Instant;
    }
    position
}

#[test]
fn it_agrees_with_brute_force_and_its_solutions_can_be_played() {
    let mut dice = Dice::new(3);
    let mut solver = Solver::new(MEMO_BYTES);
    let mut forgetful_solver = Solver::new(0);
    let mut solved = 0;
    for _ in 0..1500 {
        let lines = 2 + dice.roll(6);
        let pieces = 3 + dice.roll(2);
        let board = ragged_pit(&mut dice, lines, pieces);
        let position = random_position(&mut dice, &board, pieces);
        let solution = solve(&mut solver, &position, Some(lines as usize));
        let case = format!("{position:?} {:#?}", board.to_text());
        assert_eq!(solution.is_some(), brute_force(&position, lines), "{case}");
        let without_a_memo = solve(&mut forgetful_solver, &position, Some(lines as usize));
        assert_eq!(solution, without_a_memo, "{case}");
        if let Some(solution) = solution {
            assert_clears(board, position, &solution, lines);
            solved += 1;
        }
    }
    assert!((100..1400).contains(&solved), "{solved}");
}

#[test]
fn slices_do_not_change_a_four_row_clear() {
    let position = position_of(&[], "SZOTLJIZTSO");
    let mut solver = Solver::new(MEMO_BYTES);
    let at_once = solve(&mut solver, &position, Some(4)).unwrap();
    solver.start(&position, Some(4));
    let mut slices = 0;
    while solver.think(1) {
        let (done, total) = solver.progress();
        assert!(done <= total);
        assert_eq!(solver.solution(), None);
        slices += 1;
    }
    assert!(slices >= at_once.len());
    assert_eq!(solver.solution(), Some(&at_once[..]));
    assert_clears(Board::default(), position, &at_once, 4);
}

#[test]
fn progress_rises_through_a_search_that_fails() {
    let mut solver = Solver::new(MEMO_BYTES);
    let mut position = position_of(&[], "SSSZZZJJOO");
    position.has_hold = false;
    solver.start(&position, Some(4));
    let mut reports = Vec::new();
    while solver.think(100) {
        reports.push(solver.progress().0);
    }
    assert_eq!(solver.solution(), None);
    assert!(reports.is_sorted());
    assert!(reports.first() < reports.last());
}

#[test]
fn the_lowest_clear_is_found_unless_a_height_is_asked_for() {
    let position = position_of(&["GGGGGG...."], "IOOOOO");
    assert_eq!(pieces_in_solution(&position, None).unwrap(), "I");
    assert_eq!(pieces_in_solution(&position, Some(3)).unwrap().len(), 6);
    for lines in [0, 2, 5, MOST_LINES + 1, usize::MAX] {
        assert_eq!(pieces_in_solution(&position, Some(lines)), None);
    }
}

#[test]
fn hold_is_used_only_when_it_may_be() {
    let mut position = position_of(&["GGGGGG...."], "O");
    position.hold = Some(Piece::I);
    assert_eq!(pieces_in_solution(&position, None).unwrap(), "I");
    position.can_hold = false;
    assert_eq!(pieces_in_solution(&position, None), None);
}

#[test]
fn a_clear_may_be_twelve_rows_tall_but_not_below_the_stack() {
    let position = position_of(&["GGGGGGGGG."; MOST_LINES], "III");
    assert_eq!(
        pieces_in_solution(&position, Some(MOST_LINES)).unwrap(),
        "III"
    );
    assert_eq!(pieces_in_solution(&position, Some(4)), None);
    assert_eq!(pieces_in_solution(&position, None), None);
}
