//! The built program, as scripts use it.

use serde_json::Value;
use std::io::Write;
use std::process::{Command, Stdio};

/// The exit code, standard output and standard error, with no display.
fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stackwell"));
    command
        .args(arguments)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

fn json(arguments: &[&str], input: &str) -> Value {
    let (code, output, errors) = run(arguments, input);
    assert_eq!((code, errors.as_str()), (0, ""));
    serde_json::from_str(&output).unwrap()
}

#[test]
fn verify_prints_the_whole_summary() {
    let replay = r#"{"mode": "sprint", "start": {"board": ["GGGG..GGGG"], "queue": "OTSZJLI", "hold": "L"},
        "garbage": [{"ms": 50, "rows": 2, "hole": 4}], "inputs": [[20, "+hard_drop"]], "end_ms": 1500}"#;
    let expected = serde_json::json!({
        "mode": "sprint", "outcome": "playing", "time_ms": 1500, "score": 138, "lines": 1, "level": 1, "pieces": 1,
        "attack": 0, "sent": 0, "pending": 2, "board": ["....OO...."], "hold": "L", "next": "SZJLI",
        "active": {"piece": "T", "cells": [[3, 18], [4, 18], [4, 19], [5, 18]]},
        "last_lock": {"time_ms": 20, "cells": [[4, 0], [4, 1], [5, 0], [5, 1]], "spin": "none", "lines": 1},
    });
    assert_eq!(json(&["verify", "-"], replay), expected);
}

#[test]
fn verify_warns_of_a_typo_and_fails_on_a_false_result() {
    let (code, _, errors) = run(&["verify", "-"], r#"{"mode": "dig", "sede": 4}"#);
    assert!(
        code == 0 && errors.contains("unknown key \"sede\""),
        "{errors}"
    );
    let result = r#"{"outcome": "playing", "time_ms": 0, "score": 9, "lines": 0, "pieces": 0}"#;
    let (code, _, errors) = run(
        &["verify", "-"],
        &format!(r#"{{"mode": "dig", "result": {result}}}"#),
    );
    assert!(
        code == 1 && errors.contains("result.score: the file says 9, but its inputs lead to 0"),
        "{errors}"
    );
}

#[test]
fn review_fumen_perft_help_and_version_answer() {
    let review = json(
        &["review", "-"],
        r#"{"mode": "sprint", "start": {"queue": "O"}, "inputs": [[0, "+hard_drop"]]}"#,
    );
    assert!(
        review["accuracy"].is_u64()
            && review["moves"][0]["piece"] == "O"
            && review["moves"][0]["grade"].is_string()
    );
    assert_eq!(
        json(&["fumen", "v115@vhAAgH"], ""),
        serde_json::json!({"pages": [{"board": [], "comment": ""}]})
    );
    assert_eq!(
        json(&["perft", "io", "--board", "GGGGGGGGG."], "")
            .as_u64()
            .map(|count| count > 100),
        Some(true)
    );
    assert!(run(&["--help"], "").1.contains("--data-dir"));
    assert_eq!(
        run(&["--version"], "").1,
        concat!("stackwell ", env!("CARGO_PKG_VERSION"), "\n")
    );
}

#[test]
fn bad_input_gets_one_line_that_names_it() {
    for (arguments, input, cause) in [
        (
            &["--mode", "sprnt"][..],
            "",
            "--mode must be one of marathon",
        ),
        (&["--seed", "-3"], "", "--seed must be a whole number"),
        (
            &["--mode=classic", "--level=20"],
            "",
            "--level must be a whole number from 0 to 19",
        ),
        (&["--lang", "fr"], "", "--lang must be one of en, es"),
        (&["--data-dir"], "", "--data-dir needs a value"),
        (&["--fast"], "", "\"--fast\""),
        (&["play"], "", "unknown command \"play\""),
        (&["verify"], "", "verify needs a FILE"),
        (&["verify", "a", "b"], "", "unexpected argument \"b\""),
        (&["watch", "no\nsuch.json"], "", "no?such.json: "),
        (
            &["review", "-"],
            r#"{"mode": "classic"}"#,
            "standard input: No review",
        ),
        (&["perft", "IX"], "", "QUEUE: 'X'"),
        (&["perft", "I", "--board", "GG"], "", "--board: row 1"),
    ] {
        let (code, output, errors) = run(arguments, input);
        assert!(
            matches!(code, 1 | 2)
                && output.is_empty()
                && errors.lines().count() == 1
                && errors.contains(cause),
            "{errors}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_there_is_a_plain_message() {
    let (code, _, errors) = run(&[], "");
    assert!(
        code == 1 && errors.lines().count() == 1 && errors.contains("display"),
        "{errors}"
    );
}
