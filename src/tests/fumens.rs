//! Fumens and links, pasted and copied.

use super::*;
use crate::language::Language;
use engine::formats::fumen;
use engine::game::setup::Start;
use engine::rules::piece::Piece;

const SAVED_LINK: &str = include_str!("../../tests/saved/v1/link.txt");

fn title() -> Rig {
    Rig::new(Memory::default(), 7)
}

fn paste_and_wait(rig: &mut Rig, text: &str) {
    rig.take_in_screen();
    rig.paste(text);
    rig.wait(COUNTDOWN_MS);
}

fn falling_piece(rig: &Rig) -> Piece {
    rig.game().active().unwrap().piece
}

fn drop_piece(rig: &mut Rig) {
    rig.tap(&[K::Space]);
    rig.take_in_screen();
}

/// Copies from the pause page, and goes back to the game.
fn copy(rig: &mut Rig) -> String {
    rig.tap(&[K::Escape]);
    rig.choose(&[Text::CopyFumen]);
    let Some(Request::Copy(text)) = rig.requests.pop() else {
        panic!("nothing was copied");
    };
    rig.choose(&[Text::Resume]);
    rig.wait(COUNTDOWN_MS);
    text
}

fn queue_in(text: &str) -> Vec<Piece> {
    fumen::decode(text).unwrap()[0].start().queue
}

#[test]
fn each_page_deals_its_own_piece_first() {
    for (turns, piece) in [(0, Piece::I), (1, Piece::Z), (2, Piece::L)] {
        let mut rig = title();
        paste_and_wait(&mut rig, "{opener} @ana try v115@vhCRQJUmBKpB with no hold");
        rig.tap(&[K::Up]);
        for _ in 0..turns {
            rig.tap(&[K::Right]);
        }
        rig.assert_shows(&format!("{} / 3", turns + 1));
        rig.choose(&[Text::PlayFromHere]);
        rig.wait(COUNTDOWN_MS);
        assert_eq!(falling_piece(&rig), piece);
    }
}

#[test]
fn a_long_queue_lasts_through_copy_after_copy() {
    let queue = Piece::from_letters("OOIITTSSZZJJLLOI").unwrap();
    let start = Start {
        queue: queue.clone(),
        ..Start::default()
    };
    let mut text = fumen::encode(&start).unwrap();
    let mut rig = title();
    for played in 1..=3 {
        paste_and_wait(&mut rig, &text);
        drop_piece(&mut rig);
        text = copy(&mut rig);
        assert_eq!(queue_in(&text), queue[played..]);
    }
}

#[test]
fn a_copy_never_tells_what_the_seed_has_yet_to_show() {
    let mut rig = playing_from(r#"{"mode": "practice", "start": {"queue": "OOIITTS"}}"#);
    for _ in 0..4 {
        drop_piece(&mut rig);
        let mut in_sight = vec![falling_piece(&rig)];
        in_sight.extend(rig.game().next_pieces());
        assert_eq!(queue_in(&copy(&mut rig)), in_sight);
    }
}

#[test]
fn a_link_in_a_message_opens_and_two_are_refused() {
    let mut rig = title();
    paste_and_wait(
        &mut rig,
        "#replay=.eyJtb2RlIjoiZGlnIn0 or #replay=.eyJtb2RlIjoidWx0cmEifQ",
    );
    assert!(
        rig.notice().contains("more than one link"),
        "{}",
        rig.notice()
    );
    paste_and_wait(
        &mut rig,
        &format!("{{new best}} ||{}|| at last", SAVED_LINK.trim()),
    );
    assert_eq!(rig.showing(), "Replay");
}

#[test]
fn a_binary_file_is_not_ours_whatever_it_holds() {
    let png = include_bytes!("../../assets/web/icon-192.png").as_slice();
    let files = [
        png.to_vec(),
        [png, b" v105@7eAA4G "].concat(),
        [png, b" v115@vhAAgH "].concat(),
        [png, b" #replay=abc "].concat(),
        [png, &vec![0; 17 << 20]].concat(),
        [b"{", png].concat(),
        b"{\x01\x02\x03".to_vec(),
        b"\x89\xf0\xf1 m115@\xc3\xff".to_vec(),
    ];
    for (index, file) in files.into_iter().enumerate() {
        let launch = Launch {
            language: Language::from_tag("es"),
            ..Launch::default()
        };
        let mut rig = Rig::launched(launch, Box::new(Memory::default()), 7);
        rig.send(RawInput::File(file));
        rig.frame(16.0);
        let cause = Language::from_tag("es").unwrap().say(Text::NotOurs);
        assert!(rig.notice().contains(cause), "{index}: {}", rig.notice());
    }
}

#[test]
fn pages_that_are_a_game_can_be_reviewed() {
    let mut rig = title();
    paste_and_wait(&mut rig, "v115@vhBAgHAAA");
    assert!(!rig.shows("Review"));
    paste_and_wait(
        &mut rig,
        "v115@vhExOYeAFLDmClcJSAVDEHBEooRBUoAVBJ3rSATzBN?EuoBAA1wBPtBTkBAAA",
    );
    rig.choose(&[Text::Review]);
    rig.wait_for("Review");
}

#[test]
fn stepping_wraps_round_a_fumen_of_over_a_thousand_pages() {
    let sixty_four_pages = format!("vh/{}", "AgH".repeat(64));
    let mut rig = title();
    paste_and_wait(&mut rig, &format!("v115@{}", sixty_four_pages.repeat(20)));
    rig.tap(&[K::Up, K::Left]);
    rig.assert_shows("1280 / 1280");
    rig.tap(&[K::Right, K::Right]);
    rig.assert_shows("2 / 1280");
}
