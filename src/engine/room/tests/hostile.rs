//! Nothing that a member or a relay sends can crash a client, or move a well that isn't the sender's.

use super::*;
use crate::game::button::Button;
use crate::room::message::{Batch, Step};
use crate::rules::randomizer::Dice;

fn drop_in(party: &Party, well: usize, lead_ms: u32) -> Message {
    let since_ms = party.contest(0).round.wells[well].clock_ms;
    Message::Play(vec![Batch {
        round: 0,
        well: well as u32,
        since_ms,
        until_ms: since_ms + lead_ms,
        steps: vec![(since_ms, Step::Key(Button::HardDrop, true))],
    }])
}

#[test]
fn a_batch_for_another_s_well_or_from_the_future_is_ignored() {
    let mut party = Party::of(&[1, 1]);
    party.start(1);
    let pieces_after = |party: &mut Party, seat, message: Message| {
        party
            .network
            .append(seat, &format!("said {}", message.write()));
        party.wait(200);
        party.contest(0).round.wells[1].game.pieces()
    };
    let for_another = drop_in(&party, 1, 10);
    assert_eq!(pieces_after(&mut party, 0, for_another.clone()), 0);
    let from_the_future = drop_in(&party, 1, 60_000);
    assert_eq!(pieces_after(&mut party, 1, from_the_future), 0);
    assert_eq!(pieces_after(&mut party, 1, for_another), 1);
}

#[test]
fn a_well_that_takes_no_garbage_forfeits() {
    let mut party = Party::of(&[8]);
    party.network.append(1, "came");
    party.say(0, Message::Ready(true));
    party
        .network
        .append(1, &format!("said {}", Message::Ready(true).write()));
    party.wait(2600);
    let mut since_ms = 0;
    while party.contest(0).previous_round.is_none() {
        let batch = Batch {
            round: 0,
            well: 1,
            since_ms,
            until_ms: since_ms + 100,
            steps: Vec::new(),
        };
        party
            .network
            .append(1, &format!("said {}", Message::Play(vec![batch]).write()));
        party.wait(100);
        since_ms += 100;
    }
    let cheat = &party.contest(0).previous_round.as_ref().unwrap().wells[1];
    assert!(cheat.has_forfeited && cheat.clock_ms > FORFEIT_AFTER_MS);
}

#[test]
fn a_name_stays_short_and_printable() {
    let mut party = Party::of(&[1]);
    let name = format!("\u{202e}a\nb{}", "c".repeat(500));
    party.say(
        0,
        Message::Profile(Profile {
            name,
            ..Profile::default()
        }),
    );
    assert_eq!(
        party.clients[0].me().unwrap().profile.name,
        format!("ab{}", "c".repeat(22))
    );
}

#[test]
fn a_mutated_log_never_crashes_a_client() {
    let mut party = Party::of(&[8, 8, 8]);
    party.say(0, Message::AddBot(8, "Bot".into()));
    party.start(2);
    party.wait(15_000);
    let pieces = [
        "0",
        "7",
        "16",
        "24",
        "4294967295",
        "99999999999999999999",
        "-1",
        ",",
        "[",
        "]",
        "\"",
        " ",
        "é",
    ];
    let mut dice = Dice::new(5);
    let mut read_to_the_end = 0;
    for _ in 0..40 {
        let mut client = Client::new(relay(), RoomCode::read(CODE), Profile::default());
        client.advance(0);
        client.socket_text(1, 0, &format!("welcome {CODE} 0 token 0 1 1790000000000"));
        for (now_ms, line) in (0..).step_by(30).zip(&party.network.log) {
            let mut line = line.clone();
            if dice.roll(150) == 0 {
                let at = dice.roll(line.len() as u32) as usize;
                line.replace_range(at..=at, dice.pick(&pieces));
            }
            client.socket_text(1, now_ms, &line);
            client.advance(now_ms);
        }
        read_to_the_end += u32::from(client.failure().is_none());
        for replay in client.take_replays() {
            Replay::parse(replay.to_file().as_bytes())
                .unwrap()
                .verify()
                .unwrap();
        }
    }
    assert!((1..40).contains(&read_to_the_end), "{read_to_the_end}");
}
