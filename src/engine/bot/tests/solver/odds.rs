use super::{position_of, ragged_pit, random_position};
use crate::bot::bag::{bag_has, FULL_BAG};
use crate::bot::position::Position;
use crate::bot::solver::{Odds, Pattern, PatternError, Solver};
use crate::rules::piece::{Piece, TETROMINOES};
use crate::rules::randomizer::Dice;
use std::collections::HashSet;
use std::ops::RangeInclusive;

const OPENER: [&str; 4] = ["GGGG....GG", "GGGG...GGG", "GGGG..GGGG", "GGGG...GGG"];
const OPENER_WITHOUT_I: [&str; 4] = ["GGG.....GG", "GGG....GGG", "GGG...GGGG", "GGG....GGG"];

/// The queues that are solved, and all the queues.
fn finish(mut odds: Odds) -> (u64, u64) {
    while odds.think(u32::MAX) {}
    assert_eq!(odds.tried(), odds.queues());
    (odds.solved(), odds.queues())
}

fn odds_of(rows: &[&str], pattern: &str) -> Odds {
    let pattern = Pattern::parse(pattern).unwrap();
    Odds::of_pattern(&position_of(rows, ""), &pattern, 4..=4)
}

fn has_clear(position: &Position, heights: RangeInclusive<usize>) -> bool {
    let mut solver = Solver::new(16 << 10);
    solver.start_within(position, heights);
    while solver.think(u32::MAX) {}
    solver.solution().is_some()
}

/// Runs the solver on every way to reveal `unseen` more pieces. Returns how many are solved, and how many there are.
fn solve_each_future(position: &Position, unseen: usize, lines: usize) -> (u64, u64) {
    if unseen == 0 {
        return (has_clear(position, lines..=lines).into(), 1);
    }
    let mut total = (0, 0);
    for piece in TETROMINOES {
        if bag_has(position.bag.unwrap_or(FULL_BAG), piece) {
            let mut longer = position.clone();
            longer.reveal(piece);
            let (solved, queues) = solve_each_future(&longer, unseen - 1, lines);
            total = (total.0 + solved, total.1 + queues);
        }
    }
    total
}

#[test]
fn an_opener_has_its_known_odds() {
    assert_eq!(finish(odds_of(&OPENER, "*p4")), (514, 840));
    assert_eq!(finish(odds_of(&OPENER, "*!")), (514 * 6, 5040));
    assert_eq!(finish(odds_of(&OPENER_WITHOUT_I, "I,*p4")), (711, 840));
}

#[test]
fn the_odds_of_a_pattern_agree_with_the_solver_on_each_queue() {
    let mut dice = Dice::new(5);
    let mut all_solved = 0;
    for text in ["*p3", "[TIL]!,*", "*,T,[JLO]p2,[IT]", "[LJ]!,[LJIO]!"].repeat(12) {
        let pattern = Pattern::parse(text).unwrap();
        let lines = 2 + dice.roll(3);
        let pieces = 1 + dice.roll(4);
        let board = ragged_pit(&mut dice, lines, pieces);
        let mut position = random_position(&mut dice, &board, pieces);
        let (solved, queues) = finish(Odds::of_pattern(&position, &pattern, 1..=6));

        position.hold = None;
        position.has_hold = true;
        position.can_hold = true;
        let mut expected = 0;
        for number in 0..queues {
            position.queue = pattern.queue(number);
            expected += u64::from(has_clear(&position, 1..=6));
        }
        assert_eq!(solved, expected, "{text} {:#?}", board.to_text());
        all_solved += solved;
    }
    assert!(all_solved > 100, "{all_solved}");
}

#[test]
fn the_odds_in_a_position_agree_with_the_solver_on_each_future() {
    let mut dice = Dice::new(6);
    let mut uncertain = 0;
    for _ in 0..300 {
        let lines = 2 + dice.roll(3);
        let pieces = 3 + dice.roll(2);
        let board = ragged_pit(&mut dice, lines, pieces);
        let mut position = random_position(&mut dice, &board, pieces);
        position.queue.truncate(2 + dice.roll(4) as usize);
        position.bag = (dice.roll(5) > 0).then(|| 1 + dice.roll(FULL_BAG.into()) as u8);

        let usable = pieces as usize + usize::from(position.has_hold);
        let seen = position.queue.len() + usize::from(position.hold.is_some());
        let expected = solve_each_future(&position, usable.saturating_sub(seen), lines as usize);
        let odds = Odds::in_position(&position, lines as usize);
        assert_eq!(finish(odds), expected, "{position:?}");
        uncertain += u32::from((1..expected.1).contains(&expected.0));
    }
    assert!(uncertain > 10, "{uncertain}");
}

#[test]
fn slices_do_not_change_the_odds() {
    let mut odds = odds_of(&OPENER_WITHOUT_I, "I,*p4");
    let mut slices = 0;
    while odds.think(1) {
        assert!(odds.solved() <= odds.tried());
        slices += 1;
    }
    assert!(slices > 840);
    assert_eq!(finish(odds), (711, 840));
}

#[test]
fn running_out_of_memory_does_not_change_the_odds() {
    for vertices in [0, 3, 40] {
        let mut odds = odds_of(&OPENER, "*p4");
        odds.limit_graph(vertices);
        assert_eq!(finish(odds), (514, 840), "{vertices}");
    }
}

#[test]
fn a_height_that_cannot_be_cleared_has_one_unsolved_queue() {
    for lines in [0, 3, 5, 13, usize::MAX] {
        let odds = Odds::in_position(&position_of(&OPENER, "T"), lines);
        assert_eq!(finish(odds), (0, 1));
    }
}

#[test]
fn patterns_stand_for_distinct_queues() {
    let counts = [
        ("tio", 1),
        ("*", 7),
        ("[SZO]", 3),
        ("[^t]P2", 30),
        (" [SZO]! , * p2 ", 252),
        ("T[SZ]*", 14),
    ];
    for (text, count) in counts {
        assert_eq!(odds_of(&OPENER, text).queues(), count, "{text}");
        let pattern = Pattern::parse(text).unwrap();
        let queues: HashSet<_> = (0..count).map(|number| pattern.queue(number)).collect();
        assert_eq!(queues.len() as u64, count, "{text}");
    }
    let only_queue = Pattern::parse("t, IO").unwrap().queue(0);
    assert_eq!(only_queue, [Piece::T, Piece::I, Piece::O]);
}

#[test]
fn a_bad_pattern_is_refused_with_its_cause() {
    let too_large = |count: &str, size| PatternError::CountLargerThanSet {
        count: count.to_string(),
        size,
    };
    let huge_count = "9".repeat(1000);
    let cases = [
        ("", PatternError::Empty),
        (" , ", PatternError::Empty),
        ("TX", PatternError::UnknownLetter { letter: 'X' }),
        ("[Sé]", PatternError::UnknownLetter { letter: 'é' }),
        ("\u{1b}", PatternError::UnknownLetter { letter: '\u{1b}' }),
        ("[SZ", PatternError::UnclosedBracket),
        ("[SZp2,[LJ]", PatternError::UnclosedBracket),
        ("[]", PatternError::EmptySet),
        ("[^IOTSZJL]", PatternError::EmptySet),
        ("*p", PatternError::MissingCount),
        ("*p0", PatternError::ZeroCount),
        ("[SZ]p3", too_large("3", 2)),
        (&format!("*p{huge_count}"), too_large(&huge_count, 7)),
        ("*!,*!,*", PatternError::TooManyQueues),
        (&"*".repeat(100), PatternError::TooManyQueues),
        (&"T".repeat(101), PatternError::TooLong),
    ];
    for (text, error) in cases {
        let message = error.to_string();
        assert!(message.len() < 300, "{message}");
        assert!(!message.contains(char::is_control), "{message}");
        assert_eq!(Pattern::parse(text), Err(error), "{text}");
    }
}
