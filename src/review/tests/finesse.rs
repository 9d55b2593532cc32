use super::*;
use crate::bot::routes::RouteStep;
use crate::review::finesse::faults;

/// Each word is a tap, or with `+` or `-` a press or release. A `_` after a word holds it for half a second.
fn keyed(mut file: Value, keys: &str) -> Replay {
    let (mut inputs, mut ms) = (Vec::new(), 0);
    for word in keys.split(' ') {
        let name = word.trim_end_matches('_');
        let edges = if name.starts_with(['+', '-']) {
            &[""][..]
        } else {
            &["+", "-"]
        };
        for edge in edges {
            inputs.push(json!([ms, format!("{edge}{name}")]));
            ms += if name == word || *edge == "-" {
                45
            } else {
                500
            };
        }
    }
    (file["inputs"], file["end_ms"]) = (inputs.into(), (ms + 600).into());
    parsed(file)
}

fn practice(rows: &[&str], queue: &str) -> Value {
    json!({"mode": "practice", "handling": {"soft_drop_factor": 0}, "start": {"board": rows, "queue": queue}})
}

fn last(replay: &Replay) -> Option<Finesse> {
    Record::of(replay).turns.last().unwrap().finesse
}

fn judged(queue: &str, keys: &str) -> (u16, Vec<RouteStep>) {
    let finesse = last(&keyed(practice(&[], queue), keys)).unwrap();
    (finesse.faults, finesse.shortest().to_vec())
}

#[test]
fn a_direction_held_through_a_pause_is_still_one_press() {
    let mut file = practice(&[], "T");
    file["inputs"] = json!([
        [0, "+left"],
        [50, "-left"],
        [50, "+left"],
        [600, "-left"],
        [700, "+hard_drop"]
    ]);
    assert_eq!(
        last(&parsed(file)).map(|finesse| (finesse.presses, finesse.faults)),
        Some((1, 0))
    );
}

#[test]
fn a_held_shift_counts_as_one_press() {
    assert_eq!(
        judged("T", "left_ hard_drop"),
        (0, vec![RouteStep::FarLeft])
    );
    assert_eq!(
        judged("T", "left left left hard_drop"),
        (2, vec![RouteStep::FarLeft])
    );
    assert_eq!(
        judged("O", "left left left hard_drop"),
        (1, vec![RouteStep::FarLeft, RouteStep::Right])
    );
    assert_eq!(judged("T", "left right hard_drop"), (2, vec![]));
}

#[test]
fn a_placement_is_its_cells_whatever_the_facing() {
    assert_eq!(judged("S", "ccw right hard_drop"), (1, vec![RouteStep::Cw]));
    assert_eq!(judged("O", "cw hard_drop"), (1, vec![]));
}

#[test]
fn half_turns_count_only_for_those_who_use_them() {
    assert_eq!(
        judged("T", "cw cw hard_drop"),
        (0, vec![RouteStep::Cw, RouteStep::Cw])
    );
    assert_eq!(
        judged("T", "half_turn hard_drop"),
        (0, vec![RouteStep::HalfTurn])
    );
    assert_eq!(
        judged("T", "half_turn left right hard_drop"),
        (2, vec![RouteStep::HalfTurn])
    );
}

#[test]
fn hold_is_free_and_presses_before_it_are_not() {
    assert_eq!(judged("TJ", "hold left hard_drop").0, 0);
    assert_eq!(judged("TJ", "cw hold left hard_drop").0, 1);
}

#[test]
fn carried_charge_never_makes_the_count_negative() {
    let replay = keyed(
        practice(&[], "OO"),
        "cw +left_ hard_drop cw cw -left hard_drop",
    );
    assert_eq!(faults(&replay), Some(2));
    assert_eq!(
        faults(&keyed(
            practice(&[], "OO"),
            "cw +left_ +hard_drop_ -hard_drop hard_drop"
        )),
        Some(1)
    );
}

#[test]
fn soft_drop_exempts_no_ordinary_placement() {
    assert_eq!(judged("T", "soft_drop left right hard_drop").0, 3);
    let left_to_lock = |keys| {
        last(&keyed(
            json!({"mode": "sprint", "handling": {"soft_drop_factor": 0}}),
            keys,
        ))
    };
    assert_eq!(
        left_to_lock("left soft_drop").map(|finesse| finesse.faults),
        Some(0)
    );
    assert_eq!(
        left_to_lock("left right soft_drop").map(|finesse| finesse.faults),
        Some(2)
    );
}

#[test]
fn tucks_and_spins_are_exempt() {
    assert_eq!(
        last(&keyed(
            practice(&["GGG.......", ".........."], "I"),
            "soft_drop left left hard_drop"
        )),
        None
    );
    let slot = practice(&["GGGG......", "GGG...GGGG", "GGGG.GGGGG"], "T");
    let spun = keyed(slot, "left right cw soft_drop cw hard_drop");
    assert_eq!((spun.play().game().lines(), last(&spun)), (2, None));
}

#[test]
fn gestures_and_other_rotations_are_not_judged() {
    let keys = "left right soft_drop_ hard_drop";
    assert_eq!(
        faults(&keyed(
            json!({"mode": "marathon", "device": "touch_buttons"}),
            keys
        )),
        Some(3)
    );
    let gestures = keyed(
        json!({"mode": "marathon", "device": "touch_gestures"}),
        keys,
    );
    assert_eq!((faults(&gestures), last(&gestures)), (None, None));
    assert_eq!(faults(&keyed(json!({"mode": "classic"}), keys)), None);
}

#[test]
fn the_shortest_keys_reach_every_open_placement_without_a_fault() {
    let mut longest = 0;
    for piece in crate::rules::piece::TETROMINOES {
        let queue = piece.letter().to_string();
        for (turns, shifts) in (0..4).flat_map(|turns| (0..10).map(move |shifts| (turns, shifts))) {
            let clumsy = format!(
                "{}left_ {}hard_drop",
                "cw ".repeat(turns),
                "right ".repeat(shifts)
            );
            let name = |key: &RouteStep| {
                format!(
                    "{}{} ",
                    key.button().id(),
                    if matches!(key, RouteStep::FarLeft | RouteStep::FarRight) {
                        "_"
                    } else {
                        ""
                    }
                )
            };
            let shortest = judged(&queue, &clumsy).1;
            let neat = shortest.iter().map(name).collect::<String>() + "hard_drop";
            let [clumsy, neat] = [clumsy, neat].map(|keys| keyed(practice(&[], &queue), &keys));
            assert_eq!(
                (clumsy.play().game().board(), faults(&neat)),
                (neat.play().game().board(), Some(0))
            );
            longest = longest.max(shortest.len());
        }
    }
    assert_eq!(longest, 4);
}
