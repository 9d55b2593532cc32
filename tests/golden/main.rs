//! Every command's output and exit code, as scripts rely on them. `commands.jsonl` holds one run a line.

use serde::Deserialize;
use std::io::Write;
use std::process::{Command, Output, Stdio};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    args: Vec<String>,
    #[serde(default)]
    stdin: String,
    exit: i32,
    /// The whole output. Help is for people, and has `stdout_names` instead.
    stdout: Option<String>,
    #[serde(default)]
    stdout_names: Vec<String>,
    /// A message may be reworded, but it is one line and must name these.
    #[serde(default)]
    stderr_names: Vec<String>,
}

fn run(case: &Case) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_stackwell"))
        .args(&case.args)
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that refuses its arguments exits without reading.
    let _ = child.stdin.take().unwrap().write_all(case.stdin.as_bytes());
    child.wait_with_output().unwrap()
}

#[test]
fn every_command_answers_as_it_was_released() {
    for line in include_str!("commands.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let output = run(&case);
        let stdout = String::from_utf8(output.stdout).unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        let about = format!("{:?} < {:?}: {stderr}", case.args, case.stdin);

        assert_eq!(output.status.code(), Some(case.exit), "{about}");
        if let Some(expected) = &case.stdout {
            assert_eq!(&stdout, expected, "{about}");
        }
        for name in &case.stdout_names {
            assert!(
                stdout.contains(name),
                "no {name:?} in the output of {about}"
            );
        }
        let message_lines = if case.stderr_names.is_empty() { 0 } else { 1 };
        assert_eq!(stderr.lines().count(), message_lines, "{about}");
        for name in &case.stderr_names {
            assert!(
                stderr.contains(name),
                "no {name:?} in the message of {about}"
            );
        }
    }
}
