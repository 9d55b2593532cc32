//! Tests of the referee, using one-line shell scripts as bots.

use super::*;

/// A referee whose two bots both send their greeting and then run `script`.
fn referee_of(script: &str, flags: &[&str]) -> Referee {
    let greeting = r#"echo "{\"type\":\"info\"}"; echo "{\"type\":\"ready\"}""#;
    let bot = format!("sh -c '{greeting}; {script}'");
    let mut arguments = vec!["referee", "--a", &bot, "--b", &bot, "--timeout-ms", "1000"];
    arguments.extend(flags);
    Referee::new(RefereeOptions::parse_from(arguments), ProgressBar::hidden())
}

fn assert_forfeits(script: &str, cause: &str) {
    let mut referee = referee_of(script, &[]);
    let mut well = TurnBasedWell::new(1, RuleBook::Standard);
    let turn = referee.entrants[0].play_turn(&mut well, &referee.options);
    let error = turn.err().expect("a forfeit").to_string();
    assert!(error.contains(cause), "{error}");
    assert_eq!(referee.play_game(1), Some(1));
    assert_eq!(referee.report().forfeits_b, 1);
}

/// A command that suggests a T in mid-air.
fn suggest_a_floating_piece() -> String {
    let floating = r#"{"location":{"type":"T","orientation":"north","x":4,"y":9},"spin":"none"}"#;
    let suggestion = format!(r#"{{"type":"suggestion","moves":[{floating}]}}"#);
    // Debug formatting quotes it for the shell.
    format!("echo {suggestion:?}")
}

fn notice_after_the_match(script: &str) -> String {
    let mut referee = referee_of(script, &[]);
    let entrant = &mut referee.entrants[0];
    entrant.launch(&referee.options).unwrap();
    entrant.dismiss().expect("it was running")
}

#[test]
fn a_bot_that_hangs_forfeits() {
    assert_forfeits("exec sleep 9", "no suggestion within");
}

#[test]
fn a_bot_that_exits_forfeits_with_its_status() {
    assert_forfeits("exit 3", "exited before its suggestion (exit status: 3)");
}

#[test]
fn a_bot_that_is_killed_forfeits_with_the_signal() {
    assert_forfeits("kill -KILL $$", "signal: 9");
}

#[test]
fn a_bot_that_closes_its_output_is_not_said_to_have_exited() {
    assert_forfeits("exec sleep 9 >&-", "still running");
}

#[test]
fn a_bot_that_cheats_forfeits() {
    let script = format!("{}; exec sleep 9", suggest_a_floating_piece());
    assert_forfeits(&script, "no legal move");
}

#[test]
fn the_referee_reads_on_past_a_line_that_is_not_text() {
    let suggest = suggest_a_floating_piece();
    let script = format!(r#"printf "\377\n"; {suggest}; exec sleep 9"#);
    assert_forfeits(&script, "no legal move");
}

#[test]
fn the_way_a_bot_ends_after_the_match_is_told() {
    let obedient = notice_after_the_match("exec grep -q quit");
    assert!(obedient.contains("exit status: 0"), "{obedient}");
    let deaf = notice_after_the_match("exec sleep 9");
    assert!(deaf.contains("was killed"), "{deaf}");
}

#[test]
fn the_second_bot_has_the_time_of_the_first_unless_given_its_own() {
    let budgets = |flags| {
        let entrants = referee_of("exit", flags).entrants;
        entrants.map(|entrant| entrant.budget.as_millis())
    };
    assert_eq!(budgets(&["--ms", "20"]), [20, 20]);
    assert_eq!(budgets(&["--ms", "20", "--ms-b", "100"]), [20, 100]);
}
