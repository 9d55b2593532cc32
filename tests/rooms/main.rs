//! `stackwell serve` and `stackwell join` over real sockets on loopback.
//!
//! The tests that need Caddy or Redis are ignored, and `.ci/run` runs them.

mod servers;

use serde_json::{json, Value};
use servers::{caddy, redis, relay, stackwell, Running};
use stackwell::{Game, Outcome, Replay};
use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;
use tempfile::{tempdir, TempDir};

/// By then a match has begun and has pieces down. The weakest bots take minutes to finish one.
const INTO_THE_ROUND: Duration = Duration::from_secs(10);

struct Guest {
    program: Running,
    data: TempDir,
}

impl Guest {
    fn join(link: &str, flags: &[&str], trusted: Option<&Path>) -> Guest {
        let data = tempdir().unwrap();
        let mut command = stackwell();
        command
            .args(["join", link])
            .args(flags)
            .arg("--data-dir")
            .arg(data.path());
        if let Some(root) = trusted {
            command.env("SSL_CERT_FILE", root);
        }
        Guest {
            program: Running::start(&mut command),
            data,
        }
    }

    fn result(&mut self) -> Value {
        assert_eq!(self.program.finish(), (0, String::new()));
        serde_json::from_str(&self.program.read_line()).unwrap()
    }

    #[track_caller]
    fn assert_fails(&mut self, words: &str) {
        let (code, errors) = self.program.finish();
        assert!(code == 1 && errors.contains(words), "{code}: {errors}");
    }

    fn only_round(&self) -> Game {
        let files: Vec<_> = fs::read_dir(self.data.path().join("replays"))
            .unwrap()
            .collect();
        assert_eq!(files.len(), 1);
        let bytes = fs::read(files[0].as_ref().unwrap().path()).unwrap();
        Replay::parse(&bytes).unwrap().verify().unwrap()
    }
}

/// The first opens a room, and the second joins it.
fn duel(address: &str, levels: [&str; 2], trusted: Option<&Path>) -> [Guest; 2] {
    let mut host = Guest::join(address, &["--bot", levels[0], "--rules", "league"], trusted);
    let link = host.program.read_line();
    assert!(link.starts_with(&format!("{address}#room=")), "{link}");
    [host, Guest::join(&link, &["--bot", levels[1]], trusted)]
}

fn assert_first_wins(guests: &mut [Guest; 2]) {
    for (seat, guest) in guests.iter_mut().enumerate() {
        assert_eq!(
            guest.result(),
            json!({"seat": seat, "winner": 0, "wins": [1, 0]})
        );
    }
    let [won, lost] = [0, 1].map(|seat| guests[seat].only_round());
    assert_eq!(
        [won.outcome(), lost.outcome()],
        [Outcome::Finished, Outcome::ToppedOut]
    );
    assert!(lost.garbage_received() > 0);
}

#[test]
fn two_bots_agree_on_their_match_and_each_keeps_it() {
    let (_relay, address) = relay(&[]);
    assert_first_wins(&mut duel(&address, ["8", "1"], None));
}

#[test]
fn a_wrong_code_no_relay_and_a_wrong_flag_are_each_named() {
    let (relay, address) = relay(&[]);
    let link = format!("{address}#room=BBBBBB");
    Guest::join(&link, &["--bot", "1"], None).assert_fails("no room with that code");
    drop(relay);
    Guest::join(&link, &["--bot", "1"], None).assert_fails("no relay answers");
    for (link, level, words) in [
        (link.as_str(), "9", "--bot must be"),
        ("#room=BB", "1", "LINK must be"),
    ] {
        let (code, errors) = Guest::join(link, &["--bot", level], None).program.finish();
        assert!(code == 2 && errors.contains(words), "{errors}");
    }
}

#[test]
#[ignore = "needs caddy and redis-server"]
fn through_tls_a_round_outlasts_one_of_two_relays_and_a_strange_certificate_is_refused() {
    let folder = tempdir().unwrap();
    let (_redis, url) = redis(folder.path());
    let (first_relay, first) = relay(&["--redis", &url]);
    let (_second_relay, second) = relay(&["--redis", &url]);
    let caddy = caddy(folder.path(), &[&first, &second]);
    Guest::join(&caddy.address, &["--bot", "1"], None).assert_fails("certificate is not trusted");

    let mut guests = duel(&caddy.address, ["5", "1"], Some(&caddy.root));
    sleep(Duration::from_secs(6));
    drop(first_relay);
    assert_first_wins(&mut guests);
    assert!(
        guests[0].only_round().time_ms() > 6000,
        "the round went on after the kill"
    );
}

#[test]
#[ignore = "needs redis-server"]
fn when_redis_stops_each_player_is_told_and_keeps_the_round() {
    let folder = tempdir().unwrap();
    let (redis, url) = redis(folder.path());
    let (_relay, address) = relay(&["--redis", &url]);
    let guests = duel(&address, ["2", "2"], None);
    sleep(INTO_THE_ROUND);
    drop(redis);
    for mut guest in guests {
        guest.assert_fails("the relay has lost its rooms");
        assert!(guest.only_round().pieces() > 0);
    }
}
