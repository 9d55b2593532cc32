//! Two friends, each with their own storage, and one player against their own best.

use super::*;
use crate::context::System;
use crate::input::InputDevice;
use crate::pages::widgets::is_wide;
use crate::App;
use engine::formats::challenge::ChallengeLink;
use engine::game::button::Button;
use engine::game::setup::{Setup, Start};
use engine::game::version::RulesVersion;
use engine::replay::recording::Recording;
use engine::replay::run::Run;
use engine::replay::Replay;

pub(super) fn challenge_link(mode: Mode, name: &str) -> String {
    let mut run = Run::of(&bot_game(mode, 5, 120_000));
    run.name = name.into();
    format!(
        "https://example.org/#{}",
        run.to_link().unwrap().to_fragment()
    )
}

impl Rig {
    pub(super) fn open_challenge(&mut self) {
        let is_wide = is_wide(&self.app.context);
        self.choose(&[if is_wide {
            Text::ChallengeAFriend
        } else {
            Text::Challenge
        }]);
    }

    pub(super) fn copy_link(&mut self) -> String {
        self.choose(&[Text::CopyLink]);
        let copied = self.requests.iter().find_map(|request| match request {
            Request::Copy(link) => Some(link.clone()),
            _ => None,
        });
        copied.expect("a link")
    }

    fn give_name(&mut self, keys: &[K]) {
        self.choose(&[Text::YourName]);
        self.take_in_screen();
        self.tap(keys);
        self.choose(&[Text::EditorSave]);
    }
}

#[test]
fn a_challenge_goes_there_and_back_twice_and_sets_no_record() {
    let mut first = playing(Mode::Marathon, &Memory::default());
    let pieces: Vec<_> = first.game().next_pieces().collect();
    first.top_out();
    first.open_challenge();
    first.give_name(&[K::A, K::N, K::A]);
    let mut link = first.copy_link();

    let memory = Memory::default();
    let mut second = Rig::new(memory.clone(), 99);
    for round in 0..2 {
        second.paste(&format!("Beat this: {link} :)"));
        second.assert_shows(["ana challenges you at Marathon", "ana has raced your game"][round]);
        second.choose(&[[Text::StartRace, Text::RaceAgain][round]]);
        second.wait(COUNTDOWN_MS);
        assert_eq!(second.game().next_pieces().collect::<Vec<_>>(), pieces);
        second.assert_shows("ana");
        // Spreading the pieces out scores more than one tower does.
        for keys in [[K::Left; 4], [K::Right; 4]] {
            second.tap(&keys);
            second.tap(&[K::Space]);
            second.frame(100.0);
        }
        second.top_out();
        second.assert_shows("You beat ana");
        second.choose(&[Text::SendBack]);

        first.paste(&second.copy_link());
        first.assert_shows("Your friend wins");
        first.choose(&[Text::RaceAgain]);
        first.wait(COUNTDOWN_MS);
        first.top_out();
        first.choose(&[Text::SendBack]);
        link = first.copy_link();
    }
    let reopened = Rig::new(memory, 1);
    assert_eq!(reopened.saved_replays().len(), 2);
    assert!(reopened.app.context.best_in(Mode::Marathon).is_none());
    assert!(reopened
        .app
        .context
        .store
        .unfinished_in(Mode::Marathon)
        .is_none());
}

#[test]
fn the_lead_follows_the_other_well_and_starts_again_with_a_restart() {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.paste(&challenge_link(Mode::Sprint, "{} <i>"));
    rig.assert_shows("{} <i> challenges you");
    rig.choose(&[Text::StartRace]);
    for _ in 0..2 {
        rig.wait(COUNTDOWN_MS);
        assert!(!rig.shows("+"));
        rig.wait(10_000.0);
        rig.assert_shows("+");
        rig.assert_shows("{} <i>");
        rig.tap(&[K::R]);
    }
}

#[test]
fn the_lead_stands_under_the_name_of_whoever_has_it() {
    let mut idler = playing(Mode::Marathon, &Memory::default());
    idler.wait(10_000.0);
    idler.top_out();
    let to_beat = idler.saved_replays()[0].result.unwrap().score;
    idler.open_challenge();
    let mut rig = Rig::new(Memory::default(), 99);
    rig.paste(&idler.copy_link());
    rig.assert_shows(&format!("To beat: {to_beat} points"));
    rig.choose(&[Text::StartRace]);
    rig.wait(COUNTDOWN_MS);
    assert!(!rig.texts().contains(&"You"));
    rig.tap(&[K::Space]);
    rig.wait(100.0);
    let lead = format!("+{}", rig.game().score());
    assert!(rig.texts().contains(&"You"), "{:?}", rig.texts());
    rig.assert_shows(&lead);
}

#[test]
fn a_race_leaves_a_paused_game_of_its_mode_alone() {
    let mut rig = playing(Mode::Sprint, &Memory::default());
    rig.tap(&[K::Space]);
    rig.go_back();
    rig.paste(&challenge_link(Mode::Sprint, ""));
    rig.choose(&[Text::StartRace]);
    rig.top_out();
    rig.go_back();
    assert_eq!((rig.showing(), rig.game().pieces()), ("Paused", 1));
    assert!(rig.app.context.store.unfinished_in(Mode::Sprint).is_some());
}

#[test]
fn a_player_races_their_own_best() {
    let mut rig = playing(Mode::Jewels, &Memory::default());
    let best = bot_game(Mode::Jewels, 5, 60_000);
    rig.app
        .context
        .store
        .add_game(&best, best.result.unwrap(), None);
    rig.top_out();
    rig.open_challenge();
    rig.choose(&[Text::RaceYourBest]);
    assert_eq!(rig.match_state().setup().seed, 5);
    rig.top_out();
    rig.assert_shows("Your old game stands");
    rig.choose(&[Text::RaceAgain]);
    assert_eq!(rig.match_state().setup().seed, 5);
}

#[test]
fn a_race_against_a_friends_replay_is_not_against_oneself() {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.paste(&bot_game(Mode::Sprint, 5, 120_000).to_fragment());
    rig.open_viewer_menu();
    rig.choose(&[Text::RaceOrChallenge, Text::RaceThisGame]);
    rig.wait(COUNTDOWN_MS);
    rig.assert_shows("Your friend");
    assert!(!rig.shows("Old you"));
}

#[test]
fn an_invitation_names_no_key_on_a_phone_that_is_yet_to_be_touched() {
    for is_touch_first in [false, true] {
        let mut rig = Rig::new(Memory::default(), 7);
        let system = System {
            is_touch_first,
            page_url: None,
            ..rig.app.context.system
        };
        rig.app = App::new(Launch::default(), Box::new(Memory::default()), system);
        rig.paste(&challenge_link(Mode::Sprint, "Ana"));
        rig.assert_shows("Ana challenges you");
        assert_eq!(rig.shows("Esc"), !is_touch_first);
    }
}

#[test]
fn a_damaged_link_says_so_and_opens_nothing() {
    let mut rig = Rig::new(Memory::default(), 7);
    let link = challenge_link(Mode::Sprint, "");
    rig.paste(&link[..link.len() - 20]);
    assert_eq!(
        (rig.showing(), rig.notice()),
        (
            "Stackwell",
            "Can't open that: the link is damaged or cut short"
        )
    );
}

#[test]
fn links_are_whole_once_the_address_is_pasted_and_a_phone_shares_them() {
    let memory = Memory::default();
    let mut rig = playing(Mode::Marathon, &memory);
    rig.top_out();
    rig.open_challenge();
    assert!(rig.copy_link().starts_with("#challenge="));
    rig.choose(&[Text::SiteAddress]);
    rig.app.context.notices = Default::default();
    rig.paste("example.org");
    assert!(rig.notice().starts_with("That is not a web address"));
    rig.paste("see <https://example.org/play/?lang=es#challenge=abc>");
    rig.go_back();
    assert!(rig
        .copy_link()
        .starts_with("https://example.org/play/#challenge="));
    assert_eq!(
        Rig::new(memory, 1).app.context.site_address(),
        Some("https://example.org/play/")
    );

    rig.app.context.system.can_share = true;
    rig.app.context.devices.last_used = InputDevice::Touch;
    rig.choose(&[Text::ShareLink]);
    assert!(matches!(&rig.requests[..], [Request::Share(link)] if link.starts_with("https://")));
}

fn run_in(link: &str) -> Run {
    Run::from_link(ChallengeLink::find(link).unwrap().unwrap()).unwrap()
}

#[test]
fn a_friends_replay_is_passed_on_without_the_players_name() {
    let mut rig = playing(Mode::Sprint, &Memory::default());
    rig.top_out();
    rig.open_challenge();
    rig.give_name(&[K::A, K::N, K::A]);
    assert_eq!(run_in(&rig.copy_link()).name, "ana");

    // It has the same pieces as the player's own game, as a day's game would.
    let seed = rig.saved_replays()[0].setup.seed;
    rig.paste(&bot_game(Mode::Sprint, seed, 20_000).to_fragment());
    rig.open_viewer_menu();
    rig.choose(&[Text::RaceOrChallenge]);
    assert!(!rig.shows("Your name"));
    assert_eq!(run_in(&rig.copy_link()).name, "");
}

#[test]
fn a_players_own_answer_gives_each_time_to_its_owner() {
    let challenge = challenge_link(Mode::Sprint, "Ana");
    let mut rig = Rig::new(Memory::default(), 7);
    rig.paste(&challenge);
    rig.choose(&[Text::StartRace]);
    rig.top_out();
    rig.assert_shows("Ana wins");
    rig.choose(&[Text::SendBack]);
    let answer = rig.copy_link();
    rig.paste(&answer);
    let time = rig
        .app
        .context
        .language()
        .clock(run_in(&challenge).result.time_ms, 3);
    rig.assert_shows("Your friend wins");
    rig.assert_shows(&format!("You: 0 lines  ·  Your friend: {time}"));

    rig.choose(&[Text::RaceThisGame]);
    rig.top_out();
    assert!(!rig.shows("Send back"));
}

/// A Dig game whose first piece clears a row of the starting board, which is no row dug. It then tops out.
fn dig_game_with_one_line() -> Replay {
    let mut setup = Setup::new(Mode::Dig, 0);
    setup.start = Start::from_text(&["GGG....GGG"], "I", "").unwrap();
    setup.handling.drop_guard_ms = 0;
    let mut recording = Recording::new(setup);
    for ms in (0..20_000).step_by(200) {
        for pressed in [true, false] {
            recording.input(ms, 0, Button::HardDrop, pressed, &mut |_, _, _| {});
        }
    }
    recording.finished(1_790_000_000)
}

#[test]
fn a_line_that_is_no_row_dug_wins_no_dig_race() {
    let game = dig_game_with_one_line();
    assert_eq!(game.result.unwrap().lines, 1);
    let mut friend = Rig::new(Memory::default(), 7);
    friend.paste(&Run::of(&game).to_link().unwrap().to_fragment());
    friend.assert_shows("To beat: 0 rows");
    friend.choose(&[Text::StartRace]);
    friend.wait(COUNTDOWN_MS);
    friend.tap(&[K::Left]);
    friend.top_out();
    assert_eq!(friend.saved_replays()[0].result.unwrap().lines, 0);
    let assert_draw = |rig: &Rig| {
        rig.assert_shows("Draw");
        rig.assert_shows("You: 0 rows  ·  Your friend: 0 rows");
    };
    assert_draw(&friend);

    friend.choose(&[Text::SendBack]);
    let answer = friend.copy_link();
    let mut on_another_device = Rig::new(Memory::default(), 8);
    on_another_device.paste(&answer);
    assert_draw(&on_another_device);

    // Where the answer lacks the sender's rows, their own replay gives them.
    let mut without_rows = ChallengeLink::find(&answer).unwrap().unwrap();
    without_rows.answers.as_mut().unwrap().rows_dug = None;
    let mut sender = Rig::new(Memory::default(), 9);
    sender
        .app
        .context
        .store
        .add_game(&game, game.result.unwrap(), None);
    sender.paste(&without_rows.to_fragment());
    assert_draw(&sender);
}

#[test]
fn a_released_challenge_keeps_its_rules_and_the_race_against_it_has_the_latest() {
    let link = include_str!("../../tests/saved/challenges/desktop.txt");
    assert_eq!(run_in(link).setup.version, RulesVersion::First);
    let mut rig = Rig::new(Memory::default(), 7);
    rig.paste(link);
    rig.choose(&[Text::RaceAgain]);
    rig.top_out();
    rig.choose(&[Text::SendBack]);
    let answer = run_in(&rig.copy_link());
    assert_eq!(answer.setup.version, RulesVersion::Second);
    assert_eq!(answer.answers, Some(run_in(link).race_result()));
}
