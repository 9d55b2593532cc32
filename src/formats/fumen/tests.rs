//! The strings here were written by the tetris-fumen 1.1.3 encoder, from boards made up for these tests.

use super::*;
use crate::rules::piece::{Piece, TETROMINOES};
use crate::rules::randomizer::Dice;

const PLAIN: &str = "v115@RhwwIeD8BeA8Q4AtwhJeAgH";
const WITH_QUEUE: &str = "v115@RhwwIeD8BeA8Q4AtwhJeAgWXAFLDmClcJSAVzbSAVG?88AYe88A5tqBA";
const QUIZ: &str = "v115@vhExOYeAFLDmClcJSAVDEHBEooRBUoAVBJ3rSATzBN?EuoBAA1wBPtBTkBAAA";
const UNICODE: &str =
    "v115@vhAAgWxAlBvsCl3JSAyp78AwZk2AFrnRASoDfETIfL?Blvs2Aj078AwXf8B4cJSAVHU3AQAAAA";

fn last_board(text: &str) -> Vec<String> {
    decode(text).unwrap().last().unwrap().board.to_text()
}

fn pieces(letters: &str) -> Vec<Piece> {
    Piece::from_letters(letters).unwrap()
}

#[test]
fn it_is_found_however_it_is_pasted() {
    for text in [
        PLAIN,
        "https://example.org/fumen/?D115@RhwwIeD8BeA8Q4?AtwhJeAgH#english.js",
        "https://example.org/#?d=m115%40RhwwIeD8BeA8Q4%3fAtwhJeAgH&lng=en",
        "https://example.org/go?to=x%253Fv115%2540RhwwIeD8BeA8Q4AtwhJeAgH",
        "mira: <V115@RhwwIeD8Be?\r\n A8Q4AtwhJeAgH>\n",
    ] {
        assert_eq!(last_board(text), ["T.........", "GGGG..GSZI"], "{text}");
    }
}

#[test]
fn a_quiz_follows_the_pieces_played() {
    let pages = decode(QUIZ).unwrap();
    let comments: Vec<&str> = pages.iter().map(|page| page.comment.as_str()).collect();
    assert_eq!(
        comments,
        [
            "#Q=[](T)IOS;done",
            "#Q=[T](O)S;done",
            "#Q=[O](S);done",
            "#Q=[](O);done",
            "done"
        ]
    );
    let start = pages[1].start();
    assert_eq!((start.hold, start.queue), (Some(Piece::T), pieces("OS")));
    assert_eq!(
        pages[4].board.to_text(),
        ["OO.....S..", "OO...T.SS.", "IIIITTT.S."]
    );
}

#[test]
fn a_quiz_may_be_typed_loosely() {
    let queue = |comment| Quiz::parse(comment).map(|quiz| quiz.queue);
    assert_eq!(queue("#Q= [ ] (t) i o"), Some(pieces("TIO")));
    assert_eq!(queue("#Q=[](T)IO stack left"), Some(pieces("TIO")));
    assert_eq!(queue("#Q=[TT](I)"), None);
}

#[test]
fn only_a_locked_page_rises_and_mirrors() {
    assert_eq!(
        last_board("v115@bhhlHeH8AeA8AINvhAAAA"),
        ["........LL", "G.GGGGGGGG"]
    );
    assert_eq!(last_board("v115@bhhlHeH8AeA8AIrvhAAAA"), ["LL........"]);
}

#[test]
fn comments_keep_their_letters() {
    let printed = to_json(&decode(UNICODE).unwrap());
    assert_eq!(
        printed,
        json!({"pages": [{"board": [], "comment": "¡Sí! 100% テト 😀"}]})
    );
}

#[test]
fn full_rows_show_on_a_page_and_clear_for_play() {
    let page = &decode("v115@Rhg0Ie5hJeAgH").unwrap()[0];
    assert_eq!(page.board.to_text(), ["J.........", "IIIIIIIIII"]);
    assert_eq!(page.start().board.to_text(), ["J........."]);
}

#[test]
fn the_old_version_has_a_shorter_field() {
    assert_eq!(decode("v110@7eAA4G").unwrap()[0].board.height(), 0);
}

#[test]
fn we_write_what_the_editor_writes() {
    let board = Board::from_text(&["T.........", "GGGG..GSZI"]).unwrap();
    let start = Start {
        board,
        queue: pieces("TIO"),
        hold: Some(Piece::L),
    };
    assert_eq!(encode(&start).unwrap(), WITH_QUEUE.replace('?', ""));
    assert_eq!(encode(&Start::default()).unwrap(), "v115@vhAAgH");
}

#[test]
fn our_own_round_trip() {
    let mut dice = Dice::new(1);
    for _ in 0..500 {
        let mut roll = |sides: usize| dice.roll(sides as u32) as usize;
        let mut row = |gap| {
            (0..WIDTH)
                .map(|x| {
                    if x == gap {
                        '.'
                    } else {
                        b"..IOTSZJLG"[roll(10)].into()
                    }
                })
                .collect()
        };
        let rows: Vec<String> = (0..23).map(|y| row(y % WIDTH)).collect();
        let board = Board::from_text(&rows[roll(24)..]).unwrap();
        let hold = TETROMINOES.get(roll(9)).copied();
        let start = Start {
            board,
            hold,
            queue: (0..roll(9)).map(|_| TETROMINOES[roll(7)]).collect(),
        };
        assert_eq!(decode(&encode(&start).unwrap()).unwrap()[0].start(), start);
    }
}

#[test]
fn what_cannot_be_written_or_read_is_refused_by_name() {
    let tall = Start {
        board: Board::from_text(&["G........."; 24]).unwrap(),
        ..Start::default()
    };
    assert!(encode(&tall).unwrap_err().contains("24 rows"));
    let endless = format!("v115@{}", format!("vh/{}", "AAA".repeat(64)).repeat(200));
    for (text, cause) in [
        ("", "not a fumen"),
        ("v115@", "page 1 of the fumen is cut short"),
        ("v115@vhAAgHvh", "page 2 of the fumen is cut short"),
        ("v105@7eAA4G", "version 105"),
        ("v115@vhé", "stray character"),
        ("v115@AAvh", "unknown block"),
        ("v115@Aevh", "more cells"),
        (&endless, "limit"),
    ] {
        assert!(decode(text).unwrap_err().contains(cause), "{cause}");
    }
}

/// `FUZZ_ROUNDS=10000000 cargo test --release damaged_fumens` runs it for longer.
#[test]
fn damaged_fumens_never_panic() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(5000, |rounds| rounds.parse().unwrap());
    let letters: Vec<char> = "AAABvh/+9gweHQSVFl0123%u?&#@ \né😀".chars().collect();
    let (mut dice, mut accepted) = (Dice::new(7), 0);
    for round in 0..rounds {
        let seed = [
            PLAIN,
            WITH_QUEUE,
            QUIZ,
            UNICODE,
            "v110@7eEA4GAAAAAAAAAAAA",
            "v115@vh/",
        ][round % 6];
        let mut text: Vec<char> = seed.chars().collect();
        for _ in 0..=dice.roll(4) {
            let at = dice.roll(text.len() as u32) as usize;
            let any = [
                letters[dice.roll(letters.len() as u32) as usize],
                char::from(dice.roll(75) as u8 + b'0'),
            ];
            let added = any.into_iter().skip(dice.roll(3) as usize).take(1);
            text.splice(at..at + usize::from(dice.roll(4) > 0), added);
        }
        for page in decode(&text.into_iter().collect::<String>()).unwrap_or_default() {
            let start = page.start();
            assert_eq!(
                decode(&encode(&start).unwrap()).unwrap()[0]
                    .start()
                    .board
                    .to_text(),
                start.board.to_text()
            );
            accepted += 1;
        }
    }
    assert!(accepted > rounds / 10);
}
