//! Where a race's time went.

use super::*;
use crate::review::race::Delay;
use serde_json::json;

const PRESS_MS: u32 = 100;
/// Five O pieces clear two lines. Each is its taps before the hard drop.
const O_TAPS: [&[&str]; 5] = [
    &["left", "left", "left", "left"],
    &["left", "left"],
    &[],
    &["right", "right"],
    &["right", "right", "right", "right"],
];

/// A 20-line Sprint of O pieces in which each takes 600 ms, unless it has a delay or pairs of presses that cancel out.
fn sprint(delay_ms: impl Fn(usize) -> u32, spare_pairs: impl Fn(usize) -> usize) -> Replay {
    let mut inputs = Vec::new();
    let mut ms = 0;
    for piece in 0..50 {
        let mut keys = ["cw", "ccw"].repeat(spare_pairs(piece));
        let taps = O_TAPS[piece % 5];
        keys.extend(taps);
        keys.push("hard_drop");
        ms += delay_ms(piece) + (5 - taps.len() as u32) * PRESS_MS;
        for key in keys {
            ms += PRESS_MS;
            inputs.extend([
                json!([ms, format!("+{key}")]),
                json!([ms + 1, format!("-{key}")]),
            ]);
        }
    }
    let start = json!({"queue": "O".repeat(56)});
    replay_from_json(
        json!({"mode": "sprint", "finish_lines": 20, "start": start, "inputs": inputs}),
    )
}

#[test]
fn idle_seconds_stalls_and_extra_presses_are_each_counted_once() {
    let steady = Review::new(&sprint(|_| 0, |_| 0)).unwrap();
    let steady = steady.race_time().unwrap();
    let delay_ms = |piece| match piece {
        0 => 6000,
        12 => 2000,
        32 => 1500,
        _ => 0,
    };
    let slow = finished_review(&sprint(delay_ms, |piece| usize::from(piece % 5 == 2)));
    let time = slow.race_time().unwrap();
    let more = Delay::ALL.map(|delay| time.lost.to(delay) - steady.lost.to(delay));
    // Three of the first piece's four taps were extra presses, so without its delay it was quicker than a usual one.
    let head_start_ms = 3 * PRESS_MS;
    assert_eq!(more, [6000 - head_start_ms, 3500, 20 * PRESS_MS, 0]);
    assert_eq!(
        more.iter().sum::<u32>() + head_start_ms,
        time.splits_ms[1] - steady.splits_ms[1]
    );
    assert_eq!(
        time.lost.largest_first()[1..],
        [Delay::Start, Delay::Hesitation, Delay::Holes]
    );
    assert_eq!(time.slowest[..3], [0, 12, 32]);

    let report: Value = serde_json::from_str(&slow.to_json(&DebugWords)).unwrap();
    assert_eq!(report["time"]["splits_ms"], json!([24_000, 41_500]));
    assert_eq!(
        report["time"]["slowest"][1],
        json!({"move": 13, "ms": 2800})
    );
    assert_eq!(report["moves"][12]["time_ms"], 2800);
}

#[test]
fn finesse_faults_are_grouped_by_place_with_the_costliest_first() {
    let spare_pairs = |piece| match piece {
        2 => 3,
        _ => 2 * usize::from(piece % 5 == 2),
    };
    let groups = Review::new(&sprint(|_| 0, spare_pairs))
        .unwrap()
        .finesse_groups();
    let first = &groups[0];
    assert_eq!(
        (first.place, first.moves.len()),
        (at(Piece::O, 0, 4, 0), 10)
    );
    assert_eq!((first.extra_presses, first.worst_move), (42, 2));
    assert!(groups.is_sorted_by_key(|group| u32::MAX - group.extra_presses));
}

#[test]
fn a_row_that_a_hole_keeps_in_the_well_costs_its_pieces() {
    let setup = position(Mode::Sprint, &[], "IIOI");
    let moves = [
        at(Piece::I, 0, 0, 0),
        at(Piece::I, 0, 4, 0),
        at(Piece::O, 0, 7, 1),
    ];
    let review = Review::new(&replay_of_moves(setup, &moves)).unwrap();
    let time = review.race_time().unwrap();
    assert_eq!(time.lost.to(Delay::Holes), 2 * time.usual_piece_ms);
    assert!(time.usual_piece_ms > 0);
}
