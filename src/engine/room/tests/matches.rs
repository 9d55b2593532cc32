use super::*;
use crate::game::rule_book::RuleBook;
use crate::game::Outcome;
use crate::room::well::Deed;
use crate::room::wire::Line;
use crate::rules::randomizer::Dice;

#[derive(Debug, Default)]
struct Seen {
    rounds: u32,
    sent_rows: u32,
    crossed_rows: u32,
    forfeits: u32,
    reloads: u32,
}

fn play_rough_match(seed: u64, seen: &mut Seen) {
    let mut dice = Dice::new(seed);
    let mut party = Party::new(seed);
    let players = 2 + seed as usize % 7;
    let bots = dice.roll(players as u32) as usize / 3;
    for _ in 0..players - bots {
        party.join(3 + dice.roll(6) as u8, dice.roll(401));
        party.wait(1000);
    }
    for _ in 0..bots {
        party.clients[0].say(Message::AddBot(6, "Bot".into()));
    }
    party.wait(1000);
    // Bots hold out for minutes unless they take extra garbage.
    for member in party.clients[0].room().members.clone() {
        party.clients[0].say(Message::Handicap(
            member.player,
            dice.pick(&[150, 200, 200]),
        ));
    }
    let rules = dice.pick(&RuleBook::OFFERED);
    party.clients[0].say(Message::Options(RoomOptions { rules, first_to: 1 }));
    party.wait(1000);
    party.start(1 + u32::from(players == 2));

    let is_over = |party: &Party| {
        let mut contests = party.clients.iter().map(|client| &client.room().contest);
        contests.all(|contest| contest.as_ref().is_some_and(|contest| contest.is_over))
    };
    while !is_over(&party) {
        party.wait(1000);
        let victim = dice.roll(party.clients.len() as u32) as usize;
        let ms = u64::from(dice.roll(6000));
        match dice.roll(20) {
            _ if !party.clients[victim].is_connected() => {}
            0 => party.network.paths[victim].stalled_until_ms = party.network.now_ms + ms,
            1 => party.network.cut(victim, ms),
            2 => {
                party.reload(victim, ms / 2);
                seen.reloads += 1;
            }
            _ => {}
        }
        assert!(party.network.now_ms < 4_000_000, "match {seed} never ends");
    }
    check(&party, seen);
}

/// Reads the log afresh, and holds every client and every replay to it.
fn check(party: &Party, seen: &mut Seen) {
    let mut room = Room::default();
    for line in &party.network.log {
        let Some(Line::Entry(entry)) = Line::read(line) else {
            panic!("{line}");
        };
        room.read(entry);
    }
    let contest = room.contest.as_ref().unwrap();
    assert!(contest.winner.is_some());
    for (index, client) in party.clients.iter().enumerate() {
        assert_eq!(client.failure(), None);
        let theirs = party.contest(index);
        assert_eq!(theirs.winner, contest.winner);
        assert_eq!(theirs.contestants, contest.contestants);
        for (their_well, well) in theirs.round.wells.iter().zip(&contest.round.wells) {
            assert_eq!(their_well.game.board(), well.game.board());
            assert_eq!(their_well.deeds, well.deeds);
        }
    }
    for round in &room.ended_rounds {
        seen.rounds += 1;
        for well in &round.wells {
            check_garbage(round, well, seen);
            check_replay(round, well);
            seen.forfeits += u32::from(well.has_forfeited);
        }
        for (index, client) in party.clients.iter().enumerate() {
            let own = &round.wells[client.own_index(round).unwrap()];
            let has_played = own.game.pieces() > 0;
            assert!(!has_played || party.replays[index].contains(&round.replay(own)));
        }
    }
}

fn check_garbage(round: &Round, well: &Well, seen: &mut Seen) {
    let rows_of =
        |attacks: &[crossing::Attack]| attacks.iter().map(|attack| attack.rows).sum::<u32>();
    let sent: u32 = well.exchanges.iter().map(|each| rows_of(&each.sent)).sum();
    assert_eq!(sent, well.game.stats().sent);
    let mut let_through = 0;
    for other in &round.wells {
        let ours = &well.exchanges[other.index];
        let theirs = &other.exchanges[well.index];
        let_through += rows_of(&theirs.sent[..ours.taken]) - ours.crossed_rows;
        // Once each has taken all that the other sent, the two have cancelled the same rows.
        if ours.taken == theirs.sent.len() && theirs.taken == ours.sent.len() {
            assert_eq!(ours.crossed_rows, theirs.crossed_rows);
        }
        seen.crossed_rows += ours.crossed_rows;
    }
    let handicap = round.players[well.index].handicap;
    assert_eq!(well.game.garbage_received(), let_through * handicap / 100);
    seen.sent_rows += sent;
}

fn check_replay(round: &Round, well: &Well) {
    let file = round.replay(well).to_file();
    let replay = Replay::parse(file.as_bytes()).unwrap();
    let game = replay.verify().unwrap();
    let mut follower = Follower::new(round, well.index);
    follower.follow(well, replay.end_ms, &mut |_, _| {});
    if round.winner == Some(well.index) {
        assert_eq!(game.outcome(), Outcome::Finished);
    } else {
        assert_eq!(game.outcome(), Outcome::ToppedOut);
        assert_eq!(game.board(), well.game.board());
        assert_eq!(game.stats(), well.game.stats());
        assert_eq!(follower.game.stats(), well.game.stats());
    }
}

fn play_rough_matches(count: u64) {
    let mut seen = Seen::default();
    for seed in 0..count {
        play_rough_match(seed, &mut seen);
    }
    println!("{seen:?}");
    assert!(seen.crossed_rows > 0 && seen.reloads > 0, "{seen:?}");
}

#[test]
fn on_a_rough_network_everyone_agrees_and_no_garbage_is_lost() {
    play_rough_matches(14);
}

#[test]
#[ignore = "takes minutes"]
fn a_thousand_rough_matches() {
    play_rough_matches(1000);
}

#[test]
fn crossing_attacks_cancel_alike_at_both_ends_whatever_their_order() {
    let mut dice = Dice::new(3);
    for _ in 0..500 {
        let mut ends = [crossing::Exchange::default(), crossing::Exchange::default()];
        let mut through = [0, 0];
        for turn in 0..80 {
            let side = if turn < 30 {
                dice.roll(2) as usize
            } else {
                turn % 2
            };
            if turn < 30 && dice.roll(2) == 0 {
                ends[side].send(1 + dice.roll(6));
            } else if let Some(&attack) = ends[1 - side].sent.get(ends[side].taken) {
                through[side] += ends[side].take(attack);
            }
        }
        let [first_sent, second_sent] =
            ends.map(|end| end.sent.iter().map(|attack| attack.rows).sum::<u32>());
        assert_eq!(first_sent - through[1], second_sent - through[0]);
    }

    let [mut first, mut second] = [crossing::Exchange::default(), crossing::Exchange::default()];
    first.send(4);
    second.send(3);
    assert_eq!(
        (first.take(second.sent[0]), second.take(first.sent[0])),
        (0, 1)
    );
    first.send(2);
    assert_eq!(
        second.take(first.sent[1]),
        2,
        "an attack that was sent later crosses nothing"
    );
}

#[test]
fn a_short_outage_costs_nothing_and_a_long_one_only_its_round() {
    let mut party = Party::of(&[2, 2]);
    party.start(3);
    party.wait(5000);
    party.network.cut(1, 7000);
    party.wait(9000);
    let round = &party.contest(0).round;
    assert_eq!(round.number, 1);
    assert!(round.wells[1].clock_ms.abs_diff(round.wells[0].clock_ms) < 500);
    assert_eq!(
        party.clients[1].rebuilds(),
        0,
        "nothing that was played offline is taken back"
    );

    party.network.cut(1, 12_000);
    party.wait(20_000);
    for index in 0..2 {
        let contest = party.contest(index);
        assert!(contest.previous_round.as_ref().unwrap().wells[1].has_forfeited);
        assert_eq!(contest.contestants[0].wins, 1);
        assert!(contest.round.wells[1].game.pieces() > 0);
        assert_eq!(party.replays[index].len(), 1);
    }
}

#[test]
fn when_the_host_leaves_another_runs_the_bots() {
    let mut party = Party::of(&[2, 2]);
    party.say(0, Message::AddBot(3, "Bot".into()));
    party.start(1);
    party.wait(6000);
    party.clients[0].leave();
    party.wait(500);
    let pieces_before = party.contest(1).round.wells[2].game.pieces();
    party.wait(15_000);
    assert!(party.clients[1].is_host());
    let wells = &party.contest(1).round.wells;
    assert!(wells[0].has_forfeited && !wells[2].has_forfeited);
    assert!(wells[2].game.pieces() > pieces_before + 5);
    assert!(party.replays[0][0].verify().unwrap().pieces() > 0);
}

#[test]
fn a_silent_last_well_forfeits_even_if_nobody_else_has_anything_to_send() {
    let mut party = Party::of(&[2, 2, 2]);
    party.say(2, Message::Watch(true));
    party.start(1);
    party.wait(5000);
    party.network.cut(0, 30_000);
    party.wait(1000);
    party.network.cut(1, 30_000);
    party.wait(15_000);
    assert_eq!(party.contest(2).winner, Some(Player::Person(1)));
}

#[test]
fn a_handicap_scales_the_garbage_that_a_seat_takes() {
    let mut party = Party::of(&[8, 6]);
    party.say(0, Message::Handicap(Player::Person(1), 50));
    party.start(1);
    party.play_out(0);
    let [sender, receiver] = &party.contest(0).round.wells[..] else {
        panic!("a duel");
    };
    let exchange = &receiver.exchanges[0];
    let taken = sender.exchanges[1].sent[..exchange.taken].iter();
    let through = taken.map(|attack| attack.rows).sum::<u32>() - exchange.crossed_rows;
    assert!(through > 4);
    assert_eq!(receiver.game.garbage_received(), through / 2);
    assert!(receiver
        .deeds
        .iter()
        .any(|(_, deed)| matches!(deed, Deed::Garbage { .. })));
}

#[test]
fn a_lost_relay_leaves_each_player_the_round_so_far() {
    let mut party = Party::of(&[2, 2]);
    party.start(1);
    party.wait(8000);
    party.network.cut(0, u64::from(u32::MAX));
    party.wait(50_000);
    assert_eq!(party.clients[0].failure(), Some(Failure::Lost));
    assert_eq!(party.replays[0].len(), 1);
    assert!(party.replays[0][0].verify().unwrap().pieces() > 5);
}
