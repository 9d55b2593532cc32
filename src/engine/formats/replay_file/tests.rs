use super::*;
use crate::formats::json::KeyWarning;
use serde_json::json;

const PLAIN: &str = r#"{"mode": "sprint", "start": {"board": ["GGGG..GGGG"], "queue": "OT"}, "inputs": [[5, "+hard_drop"]]}"#;
const SAVED_LINK: &str = include_str!("../../../../tests/saved/v1/link.txt");

fn parsed(text: &str) -> ParsedReplay {
    from_bytes(text.as_bytes()).unwrap()
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, cause: &str) {
    let Err(error) = from_bytes(file.as_ref()) else {
        panic!("it was accepted, in spite of {cause:?}");
    };
    let message = error.to_string();
    assert!(message.contains(cause), "{message}");
}

/// Checks that a Dig replay with these extra members is refused.
#[track_caller]
fn assert_members_refused(members: &str, cause: &str) {
    assert_refused(format!(r#"{{"mode": "dig", {members}}}"#), cause);
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn a_file_reads_as_people_type_and_save_it() {
    let expected = parsed(PLAIN).replay;
    assert_eq!(expected.end_ms, 5);
    assert_eq!(expected.setup.seed, 0);
    assert_eq!(expected.play().game().lines(), 1);

    let marked = format!("\u{feff}{PLAIN}");
    let latin_1_note = b"{\"note\": \"a\xf1o\", ".as_slice();
    let files: [Vec<u8>; 13] = [
        marked.clone().into(),
        (PLAIN.replace(", ", ",\r\n") + "\r\n\u{1a}").into(),
        PLAIN.replace(", ", ",\r").into(),
        PLAIN.replace(": ", "\t:\t").into(),
        PLAIN.to_uppercase().into(),
        PLAIN.to_lowercase().into(),
        PLAIN
            .replace("GGGG..GGGG", r###"__________", "##Xx__gGGG"###)
            .into(),
        PLAIN.replace("[5,", "[5.0,").into(),
        PLAIN.replace("[5,", "[0.5e1,").into(),
        PLAIN.replace(r#""OT""#, r#""o t", "hold": null"#).into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        [latin_1_note, &PLAIN.as_bytes()[1..]].concat(),
    ];
    for file in files {
        let shown = String::from_utf8_lossy(&file);
        assert_eq!(Replay::parse(&file).as_ref(), Ok(&expected), "{shown}");
    }
}

#[test]
fn a_file_that_is_not_one_object_is_refused() {
    assert_refused(" \n", "empty");
    assert_refused(format!("```json\n{PLAIN}\n```"), "starts with \"```json");
    assert_refused("[]", "one JSON object, not a list");
    assert_refused(r#"{"mode": "dig", "inputs": [[1,}"#, "not valid JSON");
    assert_members_refused(r#""inputs": [[1, "+cw"],]"#, "trailing comma at line 1");
    assert_refused(utf16(PLAIN, u16::to_le_bytes), "UTF-16");
}

#[test]
fn a_wrong_setup_is_refused_by_name() {
    assert_refused(r#"{"mode": 7, "version": 3}"#, "version 3 is newer");
    assert_refused(r#"{"seed": 1}"#, "mode: is missing");
    assert_refused(r#"{"mode": "maraton"}"#, "not the text \"maraton\"");
    assert_refused(
        r#"{"mode": "sprint", "level": 2}"#,
        "level: must be a whole number from 1 to 1, not 2",
    );
    assert_members_refused(
        r#""handling": {"arr_ms": 501}"#,
        "handling.arr_ms: must be a whole number from 0 to 500",
    );
    assert_members_refused(
        r#""end_ms": 86400001"#,
        "end_ms: a time in milliseconds, of 24 hours at most",
    );
    assert_members_refused(
        r#""start": {"board": ["GGGGGGGGGG"]}"#,
        "start.board: row 1 is already full",
    );
    assert_members_refused(r#""start": {"board": ["G."]}"#, "row 1 is 2 cells wide");
    assert_members_refused(r#""start": {"queue": "IP"}"#, "start.queue: 'P' is not");
    assert_members_refused(r#""garbage": [{"rows": 1, "hole": 10}]"#, "garbage[0].hole");
    assert_members_refused(r#""opponent": {}"#, "needs the mode \"versus\"");
    assert_members_refused(r#""device": "wheel""#, "device: must be one of keyboard");
    assert_members_refused(
        r#""handling_changes": [{"ms": 9}, {"ms": 8}]"#,
        "handling_changes[1].ms: must be a whole number from 9",
    );
}

#[test]
fn a_wrong_input_is_refused_by_name() {
    for (inputs, cause) in [
        (r#"[[1.5, "+cw"]]"#, "entry 1: a time in milliseconds"),
        (
            r#"[[9, "+cw"], [8, "-cw"]]"#,
            "entry 2: time goes back from 9 to 8",
        ),
        (r#"[[1, "+spin"]]"#, "unknown button \"spin\""),
        (r#"[[1, "cw"]]"#, "must start with +"),
        (r#"[[1, "+cw", 1]]"#, "needs an \"opponent\""),
        (r#""g""#, "damaged or cut short"),
    ] {
        assert_members_refused(&format!(r#""inputs": {inputs}"#), cause);
    }
}

#[test]
fn a_file_past_a_limit_is_refused() {
    assert_refused(" ".repeat(MAX_BYTES + 1), "16 MiB");
    let garbage = vec![json!({"rows": 1}); 101];
    let long_match = json!({"mode": "versus", "opponent": {}, "garbage": garbage});
    assert_refused(long_match.to_string(), "limit of 100 entries");
    let start = json!({"queue": "I".repeat(10_001)});
    let match_with_a_queue = json!({"mode": "versus", "opponent": {}, "start": start});
    assert_refused(match_with_a_queue.to_string(), "limit of 10000 pieces");
    let tall_board = json!({"mode": "dig", "start": {"board": vec!["G........."; 41]}});
    assert_refused(tall_board.to_string(), "limit is 40");
    let long_queue = json!({"mode": "dig", "start": {"queue": "I".repeat(100_001)}});
    assert_refused(long_queue.to_string(), "limit of 100000 pieces");
}

#[test]
fn a_link_and_a_part_of_a_larger_file_have_a_limit_on_their_inputs() {
    let inputs = "A".repeat(limits::MAX_INPUTS + 1);
    let file = format!(r#"{{"mode": "dig", "inputs": "{inputs}"}}"#);
    let part = crate::formats::json::parse(&file).unwrap();
    assert!(matches!(
        from_json(part),
        Err(ReplayFileError::TooManyInputs { .. })
    ));
    assert_refused(
        format!("#replay={inputs}.eyJtb2RlIjoiZGlnIn0"),
        "limit of 4000000",
    );
}

#[test]
fn a_text_that_is_longer_than_any_replay_is_refused_unread() {
    let half = "k".repeat(MAX_BYTES / 2);
    let file = format!(r#"{{"note": "{half}\"{half}"}}"#);
    let error = crate::formats::json::parse(&file).unwrap_err();
    assert!(error.to_string().contains("16 MiB"), "{error}");
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused() {
    let link = parsed(SAVED_LINK).replay.to_fragment();
    for end in "replay=".len()..link.len() {
        assert_refused(&link[..end], "cut short");
    }
}

#[test]
fn a_game_keeps_the_link_that_it_was_released_with() {
    let fragment = parsed(SAVED_LINK).replay.to_fragment();
    assert!(SAVED_LINK.trim().ends_with(&fragment), "{fragment}");
}

#[test]
fn unknown_keys_are_named_and_later_inputs_left_out() {
    let file = parsed(
        r#"{"mode": "sprint", "handling": {"das": 1}, "garbage": [{"rows": 1, "Gap": 1, "Gap": null}],
            "end_ms": 9, "inputs": [[10, "+hard_drop"]]}"#,
    );
    let unknown = |key: &str| KeyWarning::Unknown { key: key.into() };
    assert_eq!(
        file.warnings,
        [unknown("handling.das"), unknown("garbage[0].Gap")]
    );
    assert_eq!(file.replay.play().game().pieces(), 0);
}

#[test]
fn of_a_key_given_twice_the_last_counts_with_a_warning() {
    let file = parsed(r#"{"mode": "dig", "seed": "wrong", "SEED": 7}"#);
    assert_eq!(file.replay.setup.seed, 7);
    assert_eq!(file.warnings, [KeyWarning::Repeated { key: "seed".into() }]);
}

#[test]
fn a_file_has_one_key_a_line_and_one_input_a_line() {
    let file = parsed(PLAIN).replay.to_file();
    assert!(
        file.starts_with("{\n  \"version\": 1,\n  \"mode\": \"sprint\",\n"),
        "{file}"
    );
    assert!(
        file.ends_with("  \"inputs\": [\n    [5, \"+hard_drop\"]\n  ]\n}\n"),
        "{file}"
    );
}
