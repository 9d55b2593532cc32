use super::*;
use engine::game::Outcome;

#[test]
fn two_friends_play_a_match_review_it_and_play_again() {
    let mut party = duel(&Default::default());
    assert_eq!(party.rigs[0].showing(), "Playing");
    party.rigs[0].assert_shows("Bo");
    party.lose_round(1);
    party.wait_for(0, "Round won");
    party.wait_for(1, "Round 2");
    party.wait(1500);
    party.lose_round(1);
    party.wait_for(0, "Match won");
    party.wait_for(0, "You win");
    party.wait_for(1, "Ada: 2 · Bo: 0");

    for (rig, outcome) in party
        .rigs
        .iter()
        .zip([Outcome::Finished, Outcome::ToppedOut])
    {
        let replays = rig.saved_replays();
        assert_eq!(replays.len(), 2);
        for replay in replays {
            assert_eq!(replay.verify().unwrap().outcome(), outcome);
        }
    }

    // Bo is still reading the review when the rematch begins.
    party.choose(1, Text::Rematch);
    party.wait(600);
    let rig = &mut party.rigs[1];
    rig.scroll(1000.0);
    let review = rig.place_of("Review round 2").unwrap();
    rig.click(review.center());
    party.wait(2000);
    assert!(party.rigs[1].showing().starts_with("Review"));
    party.choose(0, Text::Rematch);
    assert_eq!(party.rigs[1].showing(), "Playing");
}

#[test]
fn a_press_shows_at_once_and_nothing_pauses_the_round() {
    let mut party = duel(&Default::default());
    party.network.paths[1].stalled_until_ms = party.network.now_ms + 3000;
    party.rigs[1].tap(&[K::Space]);
    let contest = party.client(1).room().contest.as_ref().unwrap();
    assert_eq!(party.client(1).latest(&contest.round, 1).game.pieces(), 1);
    assert_eq!(party.pieces(1, 1), 0);

    party.rigs[1].send(RawInput::FocusLost);
    party.rigs[1].tap(&[K::Escape]);
    assert_eq!(party.rigs[1].showing(), "Leave the room?");
    party.wait(12_000);
    let wells = &party.client(0).room().contest.as_ref().unwrap().round.wells;
    assert!(wells[1].is_playing() && wells[1].clock_ms > 12_000);
    assert_eq!(party.pieces(0, 1), 1);
}

#[test]
fn a_reload_comes_back_into_the_same_round() {
    let memories: [Memory; 2] = Default::default();
    let mut party = duel(&memories);
    party.rigs[1].tap(&[K::Space]);
    party.wait(500);
    let seat = party.rigs[1]
        .app
        .context
        .room
        .as_ref()
        .unwrap()
        .kept_seat
        .clone();
    party.network.cut(1, 1500);
    party.network.next_arrival(1);
    party.rigs[1] = Rig::reloaded(memories[1].clone(), seat);
    party.wait(3000);
    assert_eq!(party.rigs[1].showing(), "Playing");
    party.rigs[1].tap(&[K::Space]);
    party.wait(500);
    assert_eq!(party.pieces(0, 1), 2);
}

#[test]
fn leaving_forfeits_the_match_and_both_keep_the_round() {
    let mut party = duel(&Default::default());
    for rig in &mut party.rigs {
        rig.tap(&[K::Space]);
    }
    party.wait(500);
    party.rigs[0].tap(&[K::Escape]);
    party.choose(0, Text::Leave);
    assert_eq!(party.rigs[0].showing(), "Online");
    assert!(party.rigs[0].app.context.room.is_none());
    party.wait_for(1, "Has left the room.");
    party.wait_for(1, "You win");
    party.rigs[1].assert_shows("You · Host");
    for rig in &party.rigs {
        assert_eq!(rig.saved_replays()[0].verify().unwrap().pieces(), 1);
    }
}

#[test]
fn a_saved_round_can_be_watched_and_played_on_from() {
    let mut party = Party::hosted_by(named("Ada", &Memory::default()));
    party.add_ready_bot("Cy", 8);
    party.choose(0, Text::Ready);
    party.wait_for(0, "Round lost");
    party.wait(500);
    let replay = party.rigs[0].saved_replays().remove(0);
    assert!(replay.play().game().garbage_received() > 0);

    let mut rig = Rig::new(Memory::default(), 7);
    rig.paste(&replay.to_fragment());
    rig.wait(2000.0);
    rig.assert_shows("Cy");
    rig.open_viewer_menu();
    rig.choose(&[Text::PlayFromHere]);
    rig.wait(COUNTDOWN_MS);
    rig.top_out();
    rig.saved_replays()[0].verify().unwrap();
}

#[test]
fn the_host_adds_a_bot_sets_its_handicap_and_removes_it() {
    let mut party = Party::hosted_by(named("Ada", &Memory::default()));
    let click = |party: &mut Party, words: &str| {
        let place = party.rigs[0].place_of(words).unwrap();
        party.rigs[0].click(place.center());
        party.wait(600);
    };
    party.choose(0, Text::AddBot);
    click(&mut party, "Sprout");
    click(&mut party, "Sprout");
    party.choose(0, Text::Handicap);
    assert_eq!(party.client(0).room().members[1].handicap, 125);
    party.choose(0, Text::RemoveFromRoom);
    assert_eq!(party.client(0).room().members.len(), 1);
}
