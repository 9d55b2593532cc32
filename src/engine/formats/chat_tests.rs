//! Tests of finding links and fumens inside chat messages.

use super::fumen::{self, FumenError};
use super::replay_file::{self, ReplayFileError};
use crate::replay::Replay;

const SAVED_LINK: &str = include_str!("../../../tests/saved/v1/link.txt");
const BOARD: &str = "v115@RhwwIeD8BeA8Q4AtwhJeAgH";
/// A fumen in which each page stores its own field, so that nothing says how many pages follow.
const FOUR_PAGES: &str = "v115@RhwwIeD8BeA8Q4AtwhJeAgHHhglmeAgH9gRpveAgHzgww6eAgH";
/// A fumen whose first page says that two more follow.
const THREE_MOVES: &str = "v115@vhCRQJUmBKpB";
const WITH_COMMENT: &str = "v115@RhwwIeD8BeA8Q4AtwhJeAgWXAFLDmClcJSAVzbSAVG?88AYe88A5tqBA";
const UNLOCKED: &str = "v115@bhhlHeH8AeA8AIrvhAAgl";
const FUMENS: [&str; 5] = [BOARD, FOUR_PAGES, THREE_MOVES, WITH_COMMENT, UNLOCKED];

/// Message templates, with `$` where the link or the fumen goes.
const MESSAGES: [&str; 30] = [
    "$ is what I meant",
    "have a go at $ before lunch, Ana",
    "Look:\n$\nThanks",
    "[my best]($)",
    "[$]($)",
    "<$|my best>",
    "(see $).",
    "$, $!",
    "was it $? I think so",
    "$?lang=es",
    "$/",
    "$...",
    "$…",
    "||$||",
    "**$** ~~no~~",
    "_$_",
    "__$__ and on",
    "```text\n$\n```",
    "“$”",
    "«$»",
    "これ$です",
    "&quot;$&quot; &amp; more",
    "<a href=\"$\">$</a><br>bye",
    "\u{200e}$\u{200b}",
    "{wow} $",
    "{\"so good\" she said} $",
    "@ana @room115 #general $",
    "david123@example.org, tom115@example.org or m110@my-host.org: $",
    "https://example.org/watch?replay=12#top and $",
    "$ hahahahahahahahahahahaha",
];

fn link() -> &'static str {
    SAVED_LINK.trim()
}

fn replay_in(message: &str) -> Result<Replay, ReplayFileError> {
    replay_file::from_bytes(message.as_bytes()).map(|parsed| parsed.replay)
}

fn wrapped(text: &str, width: usize, line_break: &str) -> String {
    let lines: Vec<&str> = text
        .as_bytes()
        .chunks(width)
        .map(|line| std::str::from_utf8(line).unwrap())
        .collect();
    lines.join(line_break)
}

#[track_caller]
fn assert_found_after(change: impl Fn(&str) -> String) {
    let message = change(link());
    let expected = replay_in(link()).unwrap();
    assert!(replay_in(&message) == Ok(expected), "{message}");
    for bare in FUMENS {
        let message = change(bare);
        let expected = fumen::decode(bare).unwrap();
        assert_eq!(fumen::decode(&message), Ok(expected), "{message}");
    }
}

#[test]
fn they_are_found_among_words_quotes_and_markup() {
    for message in MESSAGES {
        assert_found_after(|bare| message.replace('$', bare));
    }
}

#[test]
fn escapes_and_invisible_characters_inside_them_are_undone() {
    assert_found_after(|bare| bare.replace('@', "&#64;").replace('=', "&#x3D;"));
    assert_found_after(|bare| bare.replace('@', "&commat;").replace('#', "&num;"));
    assert_found_after(|bare| bare.replace('@', "%40").replace("#replay=", "%23replay%3D"));
    assert_found_after(|bare| bare.replace('@', "\\@").replace('-', "\\-"));
    for invisible in ["\u{200b}", "\u{ad}", "\u{2060}", "&#8203;", "<wbr>"] {
        assert_found_after(|bare| wrapped(bare, 3, invisible));
    }
}

#[test]
fn they_may_be_wrapped_anywhere_and_followed_by_words() {
    for width in 12..80 {
        for line_break in ["\n", "\r\n  ", "\n> > ", "<br>"] {
            assert_found_after(|bare| wrapped(bare, width, line_break) + "\nsee you there");
        }
    }
    for place in 1..FOUR_PAGES.len() {
        let (start, end) = FOUR_PAGES.split_at(place);
        for gap in ["\n", " "] {
            let pages = fumen::decode(&format!("{start}{gap}{end} ok"));
            assert_eq!(pages.map(|pages| pages.len()), Ok(4), "{start} {end}");
        }
    }
}

#[test]
fn no_word_after_a_fumen_becomes_a_page() {
    let expected = fumen::decode(BOARD);
    for first in 'a'..='z' {
        for second in 'a'..='z' {
            for third in 'a'..='z' {
                let message = format!("{BOARD} {first}{second}{third}e all right");
                assert_eq!(fumen::decode(&message), expected, "{message}");
            }
        }
    }
}

#[test]
fn a_label_that_is_cut_short_gives_way_to_its_target() {
    assert_found_after(|bare| format!("[{}…]({bare})", &bare[..bare.len() * 2 / 3]));
    assert_found_after(|bare| format!("<{bare}|{}...>", &bare[..bare.len() * 2 / 3]));
}

#[test]
fn two_different_ones_are_refused() {
    let other = replay_in(r#"{"mode": "dig"}"#).unwrap().to_fragment();
    for second in [&other, &other[..20]] {
        let message = format!("{} beats #{second}", link());
        assert_eq!(replay_in(&message), Err(ReplayFileError::SeveralLinks));
    }
    for second in [THREE_MOVES, &THREE_MOVES[..9]] {
        let message = format!("{BOARD}\n{second}");
        assert_eq!(fumen::decode(&message), Err(FumenError::Several));
    }
}

#[test]
fn words_never_stand_in_for_a_missing_part() {
    for bare in [BOARD, THREE_MOVES, WITH_COMMENT] {
        for end in "v115@".len()..bare.len() {
            for words in ["", " now", " ok then", " Great stuff", "\nthanks"] {
                let message = format!("{}{words}", &bare[..end]);
                assert!(fumen::decode(&message).is_err(), "{message}");
            }
        }
    }
    let (start, end) = link().split_at(100);
    for message in [
        format!("{start} and so on."),
        format!("{start}\nAna\n{end}"),
    ] {
        assert_eq!(replay_in(&message), Err(ReplayFileError::DamagedLink));
    }
}

#[test]
fn damage_between_two_pages_is_not_taken_for_the_end() {
    let later_pages = &FOUR_PAGES[BOARD.len()..];
    for (message, cause) in [
        (format!("{BOARD}*{later_pages}"), "stray character '*'"),
        (format!("{BOARD}\n{}", &later_pages[..8]), "page 2"),
        (format!("{BOARD}\nAA{later_pages}"), "page 2"),
    ] {
        let error = fumen::decode(&message).unwrap_err().to_string();
        assert!(error.contains(cause), "{message}: {error}");
    }
}

#[test]
fn an_address_alone_is_no_fumen() {
    for message in ["david123@example.org", "v115@example.org", "room 115 @ana"] {
        assert_eq!(fumen::decode(message), Err(FumenError::NotAFumen));
    }
}

#[test]
fn a_link_inside_a_replay_file_is_only_a_note() {
    let file = format!(r#"{{"note": "{}", "mode": "dig"}}"#, link());
    assert_eq!(replay_in(&file), replay_in(r#"{"mode": "dig"}"#));
    let broken = file.replace('}', ",}");
    assert!(matches!(
        replay_in(&broken),
        Err(ReplayFileError::NotJson(_))
    ));
}
