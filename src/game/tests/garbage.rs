use super::*;
use crate::game::setup::ScriptedGarbage;
use crate::game::versus::{Match, ROUND_BREAK_MS};
use crate::game::Outcome;

fn attacked(queue: &str, board: &[&str], attacks: &[(u32, u32, u8)], script: &str) -> Game {
    let garbage = attacks
        .iter()
        .map(|&(ms, rows, hole)| ScriptedGarbage {
            ms,
            rows,
            hole: Some(hole),
        })
        .collect();
    play(
        &Setup {
            garbage,
            ..setup(Mode::Sprint, queue, board)
        },
        script,
    )
}

#[test]
fn garbage_rises_under_the_piece_once_it_is_ready() {
    assert_eq!(attacked("O", &[], &[(100, 1, 7)], "99").pending_rows(), 0);
    assert_eq!(
        attacked("O", &[], &[(100, 1, 7)], "599 hard_drop").pending_rows(),
        1
    );
    let game = attacked("O", &[], &[(100, 1, 7)], "600 hard_drop");
    assert_eq!(
        game.board().to_text(),
        ["....OO....", "....OO....", "GGGGGGG.GG"]
    );
}

#[test]
fn eight_rows_rise_at_most_oldest_first() {
    let game = attacked("O", &[], &[(5, 3, 1), (0, 7, 8)], "600 hard_drop");
    assert_eq!(
        (game.pending_rows(), &game.board().to_text()[8..]),
        (2, &["GGGGGGGG.G".to_string(), "G.GGGGGGGG".into()][..])
    );
}

#[test]
fn an_attack_cancels_first_and_a_clear_holds_garbage_back() {
    let game = attacked("I", &[QUAD_ROW; 5], &[(0, 3, 0)], QUAD);
    assert_eq!(
        (game.stats().attack, game.stats().sent, game.pending_rows()),
        (4, 1, 0)
    );
    let game = attacked("I", &[QUAD_ROW; 5], &[(0, 6, 0)], &format!("600 {QUAD}"));
    assert_eq!(
        (
            game.stats().sent,
            game.pending_rows(),
            game.board().height()
        ),
        (0, 2, 1)
    );
    assert_eq!(
        attacked("I", &[QUAD_ROW; 4], &[(0, 3, 0)], QUAD)
            .stats()
            .sent,
        7
    );
}

#[test]
fn garbage_tops_out_only_past_row_39() {
    let outcome =
        |rows| attacked("OO", &[".........G"; 37], &[(0, rows, 0)], "500 hard_drop").outcome();
    assert_eq!([3, 4].map(outcome), [Outcome::Playing, Outcome::ToppedOut]);
}

fn tap(played: &mut Match, ms: u32, player: u8, buttons: &[Button]) {
    for (&button, pressed) in buttons
        .iter()
        .flat_map(|button| [(button, true), (button, false)])
    {
        played.apply(
            Input {
                ms,
                player,
                button,
                pressed,
            },
            &mut |_, _, _| {},
        );
    }
}

#[test]
fn attacks_cancel_each_other_unless_made_at_the_same_instant() {
    use Button::{Ccw, HardDrop, Left};
    for (second_ms, pending) in [(10, [4, 4]), (11, [0, 0])] {
        let mut played = Match::new(&two_wells(setup(Mode::Versus, "I", &[QUAD_ROW; 5]), 1));
        tap(&mut played, 10, 0, &[Ccw, Left, Left, Left, Left, HardDrop]);
        tap(
            &mut played,
            second_ms,
            1,
            &[Ccw, Left, Left, Left, Left, HardDrop],
        );

        assert_eq!(
            [0, 1].map(|player| played.games()[player].pending_rows()),
            pending
        );
    }
}

#[test]
fn a_match_goes_to_its_wins_and_a_draw_counts_for_no_one() {
    let mut played = Match::new(&two_wells(
        setup(Mode::Versus, "OO", &[".....G...."; 19]),
        2,
    ));
    for (round, (losers, wins)) in [
        (&[0, 1][..], [0, 0]),
        (&[1], [1, 0]),
        (&[0], [1, 1]),
        (&[1], [2, 1]),
    ]
    .into_iter()
    .enumerate()
    {
        played.advance_to(round as u32 * ROUND_BREAK_MS, &mut |_, _, _| {});
        assert_eq!(played.outcome(), Outcome::Playing);
        assert!(played.games()[0]
            .next_pieces()
            .eq(played.games()[1].next_pieces()));
        losers.iter().for_each(|&loser| {
            tap(
                &mut played,
                round as u32 * ROUND_BREAK_MS,
                loser,
                &[Button::HardDrop],
            )
        });
        assert_eq!([0, 1].map(|player| played.totals(player).wins), wins);
    }
    assert_eq!(
        (played.outcome(), played.end_ms()),
        (Outcome::Finished, Some(3 * ROUND_BREAK_MS))
    );
}

#[test]
fn of_two_directions_held_through_a_break_the_later_wins() {
    let mut played = Match::new(&two_wells(
        setup(Mode::Versus, "OO", &[".....G...."; 19]),
        2,
    ));
    tap(&mut played, 0, 1, &[Button::HardDrop]);
    for (ms, button) in [(10, Button::Right), (20, Button::Left)] {
        played.apply(
            Input {
                ms,
                player: 0,
                button,
                pressed: true,
            },
            &mut |_, _, _| {},
        );
    }
    played.advance_to(ROUND_BREAK_MS + 400, &mut |_, _, _| {});
    assert_eq!(corner(played.game()).0, 0);
}
