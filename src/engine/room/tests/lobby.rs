use super::*;

#[test]
fn only_the_host_sets_the_terms_and_a_change_asks_everyone_again() {
    let mut party = Party::of(&[1, 1]);
    let options = RoomOptions {
        first_to: 5,
        ..RoomOptions::default()
    };
    party.say(1, Message::Ready(true));
    party.say(1, Message::Options(options));
    party.say(1, Message::AddBot(1, "Bot".into()));
    party.say(1, Message::Remove(Player::Person(0)));
    assert_eq!(party.clients[0].room().options, RoomOptions::default());
    assert_eq!(party.clients[0].room().members.len(), 2);
    assert!(party.clients[1].me().unwrap().is_ready);

    party.say(0, Message::Options(options));
    party.say(0, Message::Ready(true));
    assert_eq!(party.clients[1].room().options, options);
    assert!(party.clients[1].room().contest.is_none());
    party.say(1, Message::Ready(true));
    assert!(party.clients[1].room().running_contest().is_some());
}

#[test]
fn a_ninth_watches_until_a_place_is_free_and_a_removed_member_is_told() {
    let mut party = Party::of(&[1; 9]);
    let is_player = |party: &Party, seat| {
        let mut players = party.clients[0].room().players();
        players.any(|member| member.player == Player::Person(seat))
    };
    assert!(is_player(&party, 7) && !is_player(&party, 8));
    party.say(0, Message::Remove(Player::Person(3)));
    assert_eq!(party.clients[3].failure(), Some(Failure::Removed));
    assert!(is_player(&party, 8));
}

#[test]
fn a_late_watcher_sees_the_same_match_and_plays_in_the_rematch() {
    let mut party = Party::of(&[8, 3]);
    party.start(1);
    party.wait(6000);
    let late = party.join(3, 100);
    party.play_out(0);
    assert_eq!(party.contest(late).winner, party.contest(0).winner);
    assert!(party.replays[late].is_empty());
    let first_seed = party.contest(0).round.seed;
    for index in 0..3 {
        party.say(index, Message::Ready(true));
    }
    let rematch = party.clients[late].room().running_contest().unwrap();
    assert_eq!(rematch.contestants.len(), 3);
    assert_ne!(rematch.round.seed, first_seed);
}

#[test]
fn equal_bots_have_different_names_and_play_different_games() {
    let mut party = Party::of(&[5]);
    for _ in 0..7 {
        party.say(0, Message::AddBot(5, "P0".into()));
    }
    let members = &party.clients[0].room().members;
    let names = Vec::from_iter(members.iter().map(|member| member.profile.name.as_str()));
    assert_eq!(names[..3], ["P0", "P0 2", "P0 3"]);

    party.start(1);
    party.wait(8000);
    let wells = &party.contest(0).round.wells;
    let boards = std::collections::HashSet::<_>::from_iter(
        wells.iter().map(|well| well.game.board().to_text()),
    );
    assert!(wells.iter().all(|well| well.game.pieces() > 2));
    assert_eq!(boards.len(), 8);
}
