//! Matches between two wells.

use super::*;
use crate::game::button::Input;
use crate::game::versus::{Match, ROUND_BREAK_MS};

fn versus(queue: &str, board: &[&str], first_to: u32) -> Match {
    Match::new(&two_wells(setup(Mode::Versus, queue, board), first_to))
}

/// A first-to-two match in which a single hard drop tops out.
fn nearly_full_wells() -> Match {
    versus("OO", &[".....G...."; 19], 2)
}

fn advance(match_state: &mut Match, ms: u32) {
    match_state.advance_to(ms, &mut |_, _, _| {});
}

fn apply(match_state: &mut Match, ms: u32, player: u8, button: Button, pressed: bool) {
    let input = Input {
        ms,
        player,
        button,
        pressed,
    };
    match_state.apply(input, &mut |_, _, _| {});
}

fn tap(match_state: &mut Match, ms: u32, player: u8, button_ids: &str) {
    for id in button_ids.split_whitespace() {
        apply(match_state, ms, player, button(id), true);
        apply(match_state, ms, player, button(id), false);
    }
}

#[test]
fn attacks_cancel_each_other_unless_made_at_the_same_instant() {
    for (second_ms, pending) in [(10, 4), (11, 0)] {
        let mut match_state = versus("I", &[QUAD_ROW; 5], 1);
        tap(&mut match_state, 10, 0, QUAD);
        tap(&mut match_state, second_ms, 1, QUAD);
        assert_eq!(match_state.games()[0].pending_rows(), pending);
        assert_eq!(match_state.games()[1].pending_rows(), pending);
    }
}

#[test]
fn a_match_goes_to_its_wins_and_a_draw_counts_for_no_one() {
    let losers_and_wins = [
        (vec![0, 1], [0, 0]),
        (vec![1], [1, 0]),
        (vec![0], [1, 1]),
        (vec![1], [2, 1]),
    ];
    let mut match_state = nearly_full_wells();
    for (round, (losers, wins)) in losers_and_wins.into_iter().enumerate() {
        let start_ms = round as u32 * ROUND_BREAK_MS;
        advance(&mut match_state, start_ms);
        assert_eq!(match_state.outcome(), Outcome::Playing);
        let games = match_state.games();
        assert!(games[0].next_pieces().eq(games[1].next_pieces()));
        for loser in losers {
            tap(&mut match_state, start_ms, loser, "hard_drop");
        }
        assert_eq!(match_state.totals(0).wins, wins[0]);
        assert_eq!(match_state.totals(1).wins, wins[1]);
    }
    assert_eq!(match_state.outcome(), Outcome::Finished);
    assert_eq!(match_state.end_ms(), Some(3 * ROUND_BREAK_MS));
}

#[test]
fn of_two_directions_held_through_a_break_the_later_wins() {
    let mut match_state = nearly_full_wells();
    tap(&mut match_state, 0, 1, "hard_drop");
    apply(&mut match_state, 10, 0, Button::Right, true);
    apply(&mut match_state, 20, 0, Button::Left, true);
    advance(&mut match_state, ROUND_BREAK_MS + 400);
    assert_eq!(left_column(match_state.game()), 0);
}
