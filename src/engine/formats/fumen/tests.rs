//! The strings here were written by the tetris-fumen 1.1.3 encoder, from boards made up for these tests.

use super::*;
use crate::rules::board::{Board, WIDTH};
use crate::rules::piece::{Piece, TETROMINOES};
use crate::rules::randomizer::Dice;

const PLAIN: &str = "v115@RhwwIeD8BeA8Q4AtwhJeAgH";
const WITH_QUEUE: &str = "v115@RhwwIeD8BeA8Q4AtwhJeAgWXAFLDmClcJSAVzbSAVG?88AYe88A5tqBA";
const QUIZ: &str = "v115@vhExOYeAFLDmClcJSAVDEHBEooRBUoAVBJ3rSATzBN?EuoBAA1wBPtBTkBAAA";
const UNICODE: &str =
    "v115@vhAAgWxAlBvsCl3JSAyp78AwZk2AFrnRASoDfETIfL?Blvs2Aj078AwXf8B4cJSAVHU3AQAAAA";

fn last_board(text: &str) -> Vec<String> {
    let pages = decode(text).unwrap();
    pages.last().unwrap().board.to_text()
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
    assert_eq!(start.hold, Some(Piece::T));
    assert_eq!(start.queue, pieces("OS"));
    assert_eq!(
        pages[4].board.to_text(),
        ["OO.....S..", "OO...T.SS.", "IIIITTT.S."]
    );
}

#[test]
fn a_page_deals_its_piece_first_unless_its_quiz_offers_it() {
    let page_with_an_i = decode("v115@vhARQJ").unwrap().remove(0);
    for (comment, queue) in [
        ("", "I"),
        ("#Q=[](I)TO", "ITO"),
        ("#Q=[I](T)O", "TO"),
        ("#Q=[](T)IO", "TIO"),
        ("#Q=[S](T)IO", "ITIO"),
    ] {
        let page = Diagram {
            comment: comment.to_string(),
            ..page_with_an_i.clone()
        };
        assert_eq!(page.start().queue, pieces(queue), "{comment}");
    }
}

#[test]
fn a_piece_that_is_not_locked_is_dealt_and_stays_off_the_next_board() {
    let pages = decode("v115@vhBRQnRQJ").unwrap();
    for page in &pages {
        assert_eq!(page.start().queue, [Piece::I]);
        assert_eq!(page.board.height(), 0);
    }
}

#[test]
fn the_longest_queue_that_a_comment_holds_is_kept() {
    let start = Start {
        queue: vec![Piece::T; 4075],
        hold: Some(Piece::I),
        ..Start::default()
    };
    assert_eq!(written_and_read_back(&start), start);
}

#[test]
fn a_comment_is_printed_without_terminal_codes() {
    let mut pages = decode(PLAIN).unwrap();
    pages[0].comment = "a\u{1b}b\u{9b}c\u{202e}".to_string();
    assert!(to_json(&pages).contains(r"a\u001bb\u009bc\u202e"));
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
        r#"{"pages":[{"board":[],"comment":"¡Sí! 100% テト 😀"}]}"#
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

/// Up to 23 rows of any blocks, with a gap in each.
fn random_board(dice: &mut Dice) -> Board {
    let mut rows = Vec::new();
    for y in 0..dice.roll(24) as usize {
        let mut row: Vec<u8> = (0..WIDTH).map(|_| dice.pick(b"..IOTSZJLG")).collect();
        row[y % WIDTH] = b'.';
        rows.push(String::from_utf8(row).unwrap());
    }
    Board::from_text(&rows).unwrap()
}

fn written_and_read_back(start: &Start) -> Start {
    let text = encode(start).unwrap();
    decode(&text).unwrap()[0].start()
}

#[test]
fn our_own_round_trip() {
    let mut dice = Dice::new(1);
    for _ in 0..500 {
        let start = Start {
            board: random_board(&mut dice),
            // Two rolls in nine leave hold empty.
            hold: TETROMINOES.get(dice.roll(9) as usize).copied(),
            queue: (0..dice.roll(9)).map(|_| dice.pick(&TETROMINOES)).collect(),
        };
        assert_eq!(written_and_read_back(&start), start);
    }
}

#[test]
fn what_cannot_be_written_or_read_is_refused_by_name() {
    let tall = Start {
        board: Board::from_text(&["G........."; 24]).unwrap(),
        ..Start::default()
    };
    assert!(encode(&tall).unwrap_err().to_string().contains("24 rows"));

    let sixty_four_pages = format!("vh/{}", "AAA".repeat(64));
    let endless = format!("v115@{}", sixty_four_pages.repeat(200));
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
        let message = decode(text).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

/// Removes, inserts or replaces a few characters.
fn damaged(text: &str, dice: &mut Dice) -> String {
    let meaningful: Vec<char> = "AAABvh/+9gweHQSVFl0123%u?&#@ \né😀".chars().collect();
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..=dice.roll(4) {
        let at = dice.roll(letters.len() as u32) as usize;
        if dice.roll(4) > 0 {
            letters.remove(at);
        }
        match dice.roll(3) {
            0 => letters.insert(at, dice.pick(&meaningful)),
            1 => letters.insert(at, char::from(b'0' + dice.roll(75) as u8)),
            _ => {}
        }
    }
    letters.into_iter().collect()
}

/// `FUZZ_ROUNDS=10000000 cargo test --release damaged_fumens` runs it for longer.
#[test]
fn damaged_fumens_never_panic() {
    let rounds = match std::env::var("FUZZ_ROUNDS") {
        Ok(rounds) => rounds.parse().unwrap(),
        Err(_) => 5000,
    };
    let originals = [
        PLAIN,
        WITH_QUEUE,
        QUIZ,
        UNICODE,
        "v110@7eEA4GAAAAAAAAAAAA",
        "v115@vh/",
    ];
    let mut dice = Dice::new(7);
    let mut accepted = 0;
    for round in 0..rounds {
        let text = damaged(originals[round % originals.len()], &mut dice);
        for page in decode(&text).unwrap_or_default() {
            let start = page.start();
            let read_back = written_and_read_back(&start);
            assert_eq!(read_back.board.to_text(), start.board.to_text());
            accepted += 1;
        }
    }
    assert!(accepted > rounds / 10);
}

/// The editor puts a question mark after every 47 characters.
fn with_breaks(data: &str, first_line: usize, line_break: &str) -> String {
    let (first, rest) = data.split_at(first_line.min(data.len()));
    let mut text = format!("v115@{first}");
    for line in rest.as_bytes().chunks(47) {
        text += line_break;
        text += std::str::from_utf8(line).unwrap();
    }
    text
}

/// A page that paints one more cell, with no piece. The cell's place decides the page's first digit.
fn page_painting(cell: usize, action: &str) -> String {
    const CELLS: usize = 240;
    let mut page = String::new();
    for (change, length) in [(0, cell), (1, 1), (0, CELLS - cell - 1)] {
        let run = (UNCHANGED + change) * CELLS + length - 1;
        push_number(&mut page, run, RUN_DIGITS);
    }
    page + action
}

#[test]
fn no_page_is_lost_wherever_a_break_falls() {
    let mut first_digits = std::collections::BTreeSet::new();
    for cell in 120..200 {
        // The second action is all lower case, so some of the pages that use it look like a word.
        for action in ["AgH", "agl"] {
            let page = page_painting(cell, action);
            first_digits.insert(page.chars().next());
            for last_page in ["", "vhAAgH"] {
                let data = format!("vhAAgH{page}{last_page}");
                let expected = decode(&format!("v115@{data}")).unwrap();
                assert_eq!(expected.len(), if last_page.is_empty() { 2 } else { 3 });
                for place in 1..data.len() {
                    let text = with_breaks(&data, place, "?");
                    assert_eq!(decode(&text).as_ref(), Ok(&expected), "{text}");
                    // Lower-case letters alone on a line can't be told from a word, so skip that case.
                    if action == "AgH" || !last_page.is_empty() {
                        let text = with_breaks(&data, place, "?\n");
                        assert_eq!(decode(&text).as_ref(), Ok(&expected), "{text}");
                    }
                }
            }
        }
    }
    assert_eq!(first_digits.len(), 64);
}

#[test]
fn a_links_last_slash_and_its_query_are_no_page() {
    for end in [
        "/",
        "/ see you",
        "/\nsoon after",
        "/?lang=es",
        "/?sharing=1",
        "?flavor=dark",
    ] {
        let pages = decode(&format!("v115@vhAAgH{end}"));
        assert_eq!(pages.map(|pages| pages.len()), Ok(1), "{end}");
    }
}

#[test]
fn the_longest_quiz_is_read_on_every_page() {
    let start = Start {
        queue: vec![Piece::T; 4076],
        ..Start::default()
    };
    let sixty_four_pages = format!("vh/{}", "AAA".repeat(64));
    let text = encode(&start).unwrap() + &sixty_four_pages.repeat(20);
    let pages = decode(&text).unwrap();
    assert_eq!(pages.len(), 1 + 20 * 64);
    assert_eq!(pages.last().unwrap().start(), start);
}
