//! Tests that a game survives being turned into a challenge link and played back.

use super::ghost::Ghost;
use super::run::{can_be_raced, ImpossibleRun, Run};
use super::tests::game_with_uneven_frames;
use super::Replay;
use crate::dev::bot_game;
use crate::formats::challenge::ChallengeLink;
use crate::formats::replay_file::ReplayFileError;
use crate::game::mode::Mode;
use crate::game::Outcome;
use crate::review::Review;
use crate::rules::randomizer::Dice;
use serde_json::json;
use std::cmp::Ordering;
use std::rc::Rc;

const ADDRESS: &str = "https://some-player.github.io/stackwell/";

fn link_of(replay: &Replay) -> String {
    let run = Run {
        name: "Añil & <b>{}</b>".into(),
        ..Run::of(replay)
    };
    format!("{ADDRESS}#{}", run.to_link().unwrap().to_fragment())
}

fn open(message: &str) -> Run {
    Run::from_link(ChallengeLink::find(message).unwrap().unwrap()).unwrap()
}

#[track_caller]
fn assert_ghost_ends_alike(replay: &Replay) {
    let run = open(&link_of(replay));
    assert_eq!(run.name, "Añil & <b>{}</b>");
    let mut ghost = Ghost::new(Rc::new(run));
    for ms in (0..replay.end_ms + 500).step_by(333) {
        ghost.advance_to(ms, &mut |_, _| {});
    }
    let ending = replay.play();
    let (theirs, ours) = (ghost.game(), ending.game());
    assert_eq!(
        (theirs.lines(), theirs.pieces()),
        (ours.lines(), ours.pieces())
    );
    if ours.pieces() > 0 && ours.outcome() != Outcome::Playing {
        assert_eq!(
            (theirs.score(), theirs.board()),
            (ours.score(), ours.board())
        );
        assert_eq!(
            theirs.colour_well().map(|well| *well.grid()),
            ours.colour_well().map(|well| *well.grid())
        );
    }
}

#[test]
fn any_solo_game_comes_back_from_its_link_with_the_same_well() {
    for seed in 0..540 {
        let replay = game_with_uneven_frames(seed).finished(0);
        if can_be_raced(replay.setup.mode) {
            assert_ghost_ends_alike(&replay);
        }
    }
}

/// Replaces the times with uneven ones, because a bot's steady pace compresses far better than a person's.
fn with_a_persons_times(mut link: ChallengeLink) -> ChallengeLink {
    let mut dice = Dice::new(1);
    let mut ms = 0;
    for (time, _) in &mut link.choices {
        ms += 300 + dice.roll(3000);
        *time = ms;
    }
    link
}

#[test]
fn a_sprint_fits_in_1000_characters_and_150_lines_in_2000() {
    for (mode, least_lines, limit) in [(Mode::Sprint, 40, 1000), (Mode::Marathon, 150, 2000)] {
        let mut replay = bot_game(mode, 0xffff_ffff_ffff, 290_000);
        if mode == Mode::Marathon {
            replay.setup.set_length(150);
        }
        assert_ghost_ends_alike(&replay);
        let mut run = Run {
            name: "A name of 24 characters.".into(),
            ..Run::of(&replay)
        };
        run.answers = Some(run.race_result());
        assert!(run.result.lines >= least_lines, "{:?}", run.result);
        let length = ADDRESS.len()
            + 1
            + with_a_persons_times(run.to_link().unwrap())
                .to_fragment()
                .len();

        assert!(length <= limit, "{mode:?}: {length}");
    }
}

#[test]
fn a_long_replay_goes_in_a_compressed_link() {
    let replay = bot_game(Mode::Custom, 3, 300_000);
    let link = format!("Look: <{ADDRESS}#{}> and tell me", replay.to_fragment());
    assert!(link.contains("#game="));
    assert_eq!(Replay::parse(link.as_bytes()).unwrap(), replay);
    let cut = &link[..link.len() / 2];
    assert_eq!(
        Replay::parse(cut.as_bytes()).unwrap_err().to_string(),
        "the link is damaged or cut short"
    );
}

#[test]
fn a_link_is_found_as_people_paste_it() {
    let link = link_of(&bot_game(Mode::Sprint, 1, 20_000));
    let lines: Vec<String> = link
        .as_bytes()
        .chunks(60)
        .map(|line| String::from_utf8_lossy(line).into())
        .collect();
    let messages = [
        format!("beat this {link} if you can!"),
        format!("[{}...]({link})", &link[..80]),
        format!("\"{link}\"."),
        format!("> {}\r\n\r\nSent from my phone", lines.join("\r\n> ")),
        link.replace('#', "%23").replace('=', "%3D"),
        link.replace('_', "\\_"),
        link[ADDRESS.len() + 1..].to_string(),
    ];
    for message in messages {
        assert_eq!(open(&message), open(&link), "{message}");
    }
    let other = link_of(&bot_game(Mode::Sprint, 2, 5000));
    assert_eq!(
        ChallengeLink::find(&format!("{link} {other}")),
        Err(ReplayFileError::SeveralLinks)
    );
    assert_eq!(
        ChallengeLink::find("https://example.org/?challenge=12"),
        Ok(None)
    );
}

#[test]
fn a_cut_or_changed_link_is_damaged() {
    let link = link_of(&bot_game(Mode::Sprint, 1, 20_000));
    let data_start = link.find('=').unwrap() + 1;
    // The last digit may hold only spare bits.
    for place in data_start..link.len() - 1 {
        assert_eq!(
            ChallengeLink::find(&link[..place]),
            Err(ReplayFileError::DamagedLink),
            "{place}"
        );
        let mut changed = link.clone();
        changed.replace_range(
            place..=place,
            if &link[place..=place] == "A" {
                "w"
            } else {
                "A"
            },
        );
        let found = ChallengeLink::find(&changed);
        assert!(
            found == Err(ReplayFileError::DamagedLink) || found == ChallengeLink::find(&link),
            "{place}"
        );
    }
}

#[test]
fn an_impossible_game_is_refused_by_its_cause() {
    let honest = Run::of(&bot_game(Mode::Sprint, 1, 120_000))
        .to_link()
        .unwrap();
    let refusal = |change: &dyn Fn(&mut ChallengeLink)| {
        let mut link = honest.clone();
        change(&mut link);
        Run::from_link(link).unwrap_err()
    };
    assert_eq!(
        refusal(&|link| link.choices[4].1 = 9999),
        ImpossibleRun::WrongPiece(5)
    );
    assert_eq!(
        refusal(&|link| link.choices.truncate(50)),
        ImpossibleRun::WrongResult
    );
    assert_eq!(
        refusal(&|link| link.result.time_ms -= 1000),
        ImpossibleRun::WrongResult
    );
    assert_eq!(
        refusal(&|link| link.result.score *= 100),
        ImpossibleRun::WrongResult
    );
    assert_eq!(
        refusal(&|link| link.choices = vec![(0, 0); 5001]),
        ImpossibleRun::TooLong
    );
    assert_eq!(
        refusal(&|link| link.setup.mode = Mode::Practice),
        ImpossibleRun::WrongMode
    );
}

#[test]
fn a_race_is_won_by_what_its_mode_ranks() {
    let against = |mode, change: &dyn Fn(&mut super::Standing)| {
        let run = Run::of(&bot_game(mode, 1, 120_000));
        let mut ours = run.race_result();
        change(&mut ours.standing);
        run.compare(ours)
    };
    assert_eq!(
        against(Mode::Sprint, &|ours| ours.time_ms -= 1),
        Ordering::Greater
    );
    assert_eq!(
        against(Mode::Sprint, &|ours| ours.outcome = Outcome::ToppedOut),
        Ordering::Less
    );
    assert_eq!(
        against(Mode::Survival, &|ours| ours.time_ms -= 1),
        Ordering::Less
    );
    assert_eq!(
        against(Mode::Jewels, &|ours| ours.score += 1),
        Ordering::Greater
    );
    assert_eq!(
        against(Mode::Jewels, &|ours| ours.time_ms += 1),
        Ordering::Equal
    );
}

/// A Marathon whose first piece, an O, clears a row. That brings a block down to where the next pieces appear.
fn pressed_in_the_delay(version: u32, queue: &str, presses: &[&str]) -> Replay {
    let mut board = vec!["...G......"];
    board.extend([".........."; 20]);
    board.push("GGGG..GGGG");
    let mut inputs = vec![json!([0, "+hard_drop"]), json!([0, "-hard_drop"])];
    inputs.extend(presses.iter().map(|press| json!([100, press])));
    inputs.push(json!([300, "+hard_drop"]));
    let start = json!({"board": board, "queue": queue});
    let file = json!({"version": version, "mode": "marathon", "start": start, "inputs": inputs});
    Replay::parse(file.to_string().as_bytes()).unwrap()
}

#[test]
fn a_top_out_that_was_saved_comes_back_from_its_link_and_so_does_one_that_was_not() {
    for (version, queue, presses, pieces) in [
        (2, "OTL", &["+cw"][..], 2),
        (2, "OTOL", &["+hold"], 2),
        (2, "OITL", &["+hold", "+cw"], 2),
        (2, "OOTL", &["+hold", "+cw"], 2),
        (2, "OT", &[], 1),
        (1, "OT", &["+cw"], 1),
    ] {
        let replay = pressed_in_the_delay(version, queue, presses);
        assert_eq!(replay.play().game().pieces(), pieces, "{queue}");
        assert_ghost_ends_alike(&replay);
        let run = open(&link_of(&replay));
        assert_eq!(run.setup.version.number(), version);
        let mut ghost = Ghost::new(Rc::new(run));
        ghost.advance_to(replay.end_ms, &mut |_, _| {});
        assert_eq!(ghost.game().outcome(), Outcome::ToppedOut, "{queue}");
    }
}

#[test]
fn a_game_with_a_saved_top_out_is_reviewed_whole() {
    for (queue, presses) in [
        ("OTL", &["+cw"][..]),
        ("OTOL", &["+hold"]),
        ("OITL", &["+hold", "+cw"]),
    ] {
        let mut review = Review::new(&pressed_in_the_delay(2, queue, presses)).unwrap();
        while review.work(u32::MAX) {}
        assert_eq!(review.progress(), (2, 2), "{queue}");
    }
}

#[test]
fn a_dig_race_that_both_lose_goes_by_rows_dug() {
    let replay = bot_game(Mode::Dig, 1, 8000);
    let run = open(&link_of(&replay));
    let theirs = replay.play().race_result();
    assert_eq!(run.race_result(), theirs);
    let rows = theirs.rows_dug.unwrap();
    assert!(rows > 0 && theirs.standing.outcome != Outcome::Finished);

    let mut ours = theirs;
    ours.standing.lines += 5;
    for (rows_dug, expected) in [
        (Some(rows - 1), Ordering::Less),
        (Some(rows), Ordering::Equal),
        (Some(rows + 1), Ordering::Greater),
        // A reply that leaves out its rows dug can only be compared by lines.
        (None, Ordering::Greater),
    ] {
        ours.rows_dug = rows_dug;
        assert_eq!(run.compare(ours), expected);
        let mut answer = run.to_link().unwrap();
        answer.answers = Some(ours);
        assert_eq!(open(&answer.to_fragment()).answers, Some(ours));
    }
}
