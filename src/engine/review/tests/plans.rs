//! Openers, and setups that only the player's later moves explain.

use super::{at, finished_review, position, replay_of_moves, DebugWords};
use crate::bot::move_rules::Spawn;
use crate::bot::routes::{reachable, Dexterity, Pose, RouteStep};
use crate::bot::shape::Placement;
use crate::dev::synthetic::PlacementGame;
use crate::game::mode::Mode;
use crate::game::setup::Setup;
use crate::replay::Replay;
use crate::review::openers::{Opener, BOOK};
use crate::review::verdict::{Grade, Verdict};
use crate::review::Payoff;
use crate::rules::board::{Board, HEIGHT};
use crate::rules::piece::Piece::{self, I, J, L, O, S, T, Z};
use crate::rules::piece::TETROMINOES;
use crate::rules::rotation::Rotation;
use crate::rules::scoring::Spin;
use std::collections::HashSet;

fn spun(placement: Placement) -> Placement {
    Placement {
        spin: Spin::Full,
        ..placement
    }
}

/// A replay of `moves`, with a queue that deals each piece just as it is needed.
fn game_of(mode: Mode, rows: &[&str], moves: &[Placement]) -> Replay {
    let queue: String = moves
        .iter()
        .map(|placement| placement.piece.letter())
        .collect();
    replay_of_moves(position(mode, rows, &format!("{queue}OSZOSZ")), moves)
}

fn verdicts(replay: &Replay) -> Vec<Verdict> {
    finished_review(replay)
        .moves()
        .map(|graded| graded.verdict)
        .collect()
}

fn placements_on(board: &Board, piece: Piece) -> Vec<Placement> {
    let start = Pose::appearing(board, Rotation::SRS, piece).unwrap();
    reachable(
        board,
        start,
        None,
        Spawn::default(),
        Dexterity::unhurried(RouteStep::TAPS),
    )
}

/// Moves that the real rules allow, and that turn `board` into `shape`.
fn moves_that_build(
    shape: &Board,
    board: &Board,
    tried: &mut HashSet<[u16; HEIGHT]>,
) -> Option<Vec<Placement>> {
    if !tried.insert(*board.rows()) {
        return None;
    }
    if board.rows() == shape.rows() {
        return Some(Vec::new());
    }
    for piece in TETROMINOES {
        for placement in placements_on(board, piece) {
            let mut cells = placement.location().cells();
            if !cells.all(|(x, y)| shape.kind_at(x as usize, y as usize) == Some(piece.kind())) {
                continue;
            }
            let mut next = board.clone();
            next.place(placement.location());
            if let Some(mut moves) = moves_that_build(shape, &next, tried) {
                moves.insert(0, placement);
                return Some(moves);
            }
        }
    }
    None
}

#[test]
fn every_shape_of_the_book_can_be_built_and_is_then_graded_best_by_name() {
    for shape in BOOK.iter() {
        let rows = shape.board.to_text();
        let moves = moves_that_build(&shape.board, &Board::default(), &mut HashSet::new())
            .unwrap_or_else(|| panic!("{rows:#?}"));
        for verdict in verdicts(&game_of(Mode::Versus, &[], &moves)) {
            assert_eq!(
                (verdict.grade, verdict.opener),
                (Grade::Best, Some(shape.opener)),
                "{rows:#?}"
            );
        }
    }
}

const TKI: [Placement; 6] = [
    at(I, 0, 3, 0),
    at(L, 1, 0, 0),
    at(O, 0, 8, 0),
    at(S, 1, 6, 0),
    at(Z, 0, 3, 1),
    Placement {
        spin: Spin::Full,
        ..at(T, 2, 1, 0)
    },
];

#[test]
fn only_a_book_move_has_the_opener_key() {
    let moves = [&TKI[..], &[at(J, 0, 3, 1)]].concat();
    let report = finished_review(&game_of(Mode::Ultra, &[], &moves)).to_json(&DebugWords);
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    for index in 0..TKI.len() {
        assert_eq!(report["moves"][index]["opener"], "TKI");
    }
    assert_eq!(report["moves"][TKI.len()].get("opener"), None);
}

#[test]
fn the_move_after_a_book_move_is_not_excused_as_advice() {
    let moves = [&TKI[..], &[at(O, 0, 5, 1)]].concat();
    let after_the_book = verdicts(&game_of(Mode::Versus, &[], &moves))[TKI.len()];
    assert!(after_the_book.grade >= Grade::Mistake, "{after_the_book:?}");
}

#[test]
fn a_shape_that_is_given_up_or_built_in_a_race_is_no_book_move() {
    let given_up = [&TKI[..3], &[at(S, 0, 3, 1), at(Z, 0, 5, 2)]].concat();
    for replay in [
        game_of(Mode::Versus, &[], &given_up),
        game_of(Mode::Sprint, &[], &TKI),
    ] {
        assert!(verdicts(&replay)
            .iter()
            .all(|verdict| verdict.opener.is_none()));
    }
}

#[test]
fn garbage_that_rises_under_an_opener_lifts_its_shape() {
    let mut setup = position(Mode::Ultra, &[], "ILOSZTJ");
    setup.garbage = super::replay_from_json(
        serde_json::json!({"mode": "ultra", "garbage": [{"ms": 0, "rows": 2, "hole": 9}]}),
    )
    .setup
    .garbage;
    let mut game = PlacementGame::new(setup);
    for placement in TKI {
        let garbage_rows = game
            .game()
            .board()
            .rows()
            .iter()
            .filter(|row| row.count_ones() == 9 && *row >> 9 == 0)
            .count();
        game.place(Placement {
            y: placement.y + garbage_rows as u8,
            ..placement
        })
        .unwrap();
    }
    assert_eq!(game.game().lines(), 2);
    assert!(verdicts(&game.replay())
        .iter()
        .all(|verdict| verdict.opener.map(Opener::name) == Some("TKI")));
}

/// A slot for a T-spin triple, on a stack that isn't in the opener book. It still needs a roof, and an I in the first
/// column.
const TRIPLE_SLOT: [&str; 4] = [".GGGGG.GGG", ".GGGG..GGG", ".GGGGG.GGG", ".GGGGGGG.G"];
/// Filler moves. There are enough that no I or T is in the previews when the roof is built.
const WAITING: [Placement; 6] = [
    at(O, 0, 1, 4),
    at(O, 0, 1, 6),
    at(O, 0, 1, 8),
    at(O, 0, 1, 10),
    at(O, 0, 1, 12),
    at(O, 0, 1, 14),
];

#[test]
fn a_roof_is_sound_if_its_triple_follows_and_a_fault_if_not() {
    let roof = at(Z, 0, 6, 4);
    let triple = spun(at(T, 3, 5, 1));
    let unused = [&[roof], &WAITING[..]].concat();
    let used = [&unused[..], &[at(I, 1, 0, 0), triple]].concat();
    for mode in [Mode::Ultra, Mode::Versus] {
        assert!(verdicts(&game_of(mode, &TRIPLE_SLOT, &unused))[0].grade >= Grade::Mistake);
        let verdict = verdicts(&game_of(mode, &TRIPLE_SLOT, &used))[0];
        assert_eq!(
            (verdict.grade, verdict.plan),
            (Grade::Good, Some(Payoff::TSpin(3)))
        );
    }
}

#[test]
fn a_t_spin_elsewhere_excuses_no_hole() {
    let rows = ["GG......GG", "G...GGG.GG", "GG.GGGG.GG"];
    let moves = [at(O, 0, 6, 2), spun(at(T, 2, 1, 0))];
    let verdict = verdicts(&game_of(Mode::Versus, &rows, &moves))[0];
    assert!(verdict.grade >= Grade::Mistake, "{verdict:?}");
}

#[test]
fn a_tall_side_four_wide_is_sound_if_the_combo_follows() {
    let rows = [["GGGGGG...."; 12].as_slice(), &["GGGGGGGG.G"]].concat();
    let towers = [
        at(O, 0, 0, 13),
        at(O, 0, 2, 13),
        at(O, 0, 4, 13),
        at(O, 0, 0, 15),
        at(O, 0, 2, 15),
        at(O, 0, 4, 15),
    ];
    let combo = [at(I, 0, 6, 1); 16];
    let grades_of_towers = |moves: &[Placement]| {
        let verdicts = verdicts(&game_of(Mode::Versus, &rows, moves));
        verdicts[..towers.len()]
            .iter()
            .map(|verdict| verdict.grade)
            .max()
            .unwrap()
    };
    assert!(grades_of_towers(&towers) >= Grade::Inaccuracy);
    assert_eq!(
        grades_of_towers(&[&towers[..], &combo].concat()),
        Grade::Good
    );
}

#[test]
fn the_last_pieces_of_a_lost_game_are_no_key_moments() {
    let mut game = PlacementGame::new(Setup::new(Mode::Marathon, 3));
    while let Some(falling) = game.game().active() {
        let landing = game.game().board().landing(falling);
        game.place(Placement::at(landing, Spin::None)).unwrap();
    }
    let review = finished_review(&game.replay());
    let (moves, _) = review.progress();
    let moments = review.key_moments(5, None);
    assert!(!moments.is_empty() && moments.is_sorted());
    assert!(
        moments.iter().all(|&index| index < moves - 3),
        "{moments:?} of {moves}"
    );
}
