use super::*;
use crate::game::mode::Mode;
use crate::game::setup::Setup;
use crate::game::tests::two_wells;
use crate::replay::recording::Recording;

fn play(setup: Setup, levels: &[u8], until_ms: u32) -> Match {
    let mut bots: Vec<PairsBot> = (0..)
        .zip(levels)
        .map(|(player, &level)| PairsBot::new(level, player))
        .collect();
    let mut recording = Recording::new(setup);
    for ms in (0..until_ms).step_by(16) {
        for bot in &mut bots {
            while let Some(input) = bot.next_input(recording.match_state(), ms) {
                recording.apply(input, &mut |_, _, _| {});
            }
        }
        recording.advance_to(ms, &mut |_, _, _| {});
    }
    recording.match_state().clone()
}

#[test]
fn each_level_builds_longer_chains_at_its_stated_pace() {
    const GAMES: u32 = 6;
    for (level, least_links, pieces_in_ten_seconds) in [(1, 2, 4), (2, 3, 6), (3, 4, 6)] {
        let mut links = 0;
        let mut pieces = 0;
        for seed in 0..GAMES {
            let match_state = play(Setup::new(Mode::Pairs, seed.into()), &[level], 100_000);
            links += match_state.game().stats().best_chain;
            pieces += match_state.game().pieces();
        }

        assert!(links >= least_links * GAMES, "level {level}: {links}");
        assert_eq!(
            (pieces + 5 * GAMES) / (10 * GAMES),
            pieces_in_ten_seconds,
            "level {level}: {pieces}"
        );
    }
}

#[test]
fn a_higher_level_wins_a_long_match_and_both_play_in_every_round() {
    for levels in [[2, 1], [3, 2]] {
        let match_state = play(
            two_wells(Setup::new(Mode::PairsDuel, 3), 7),
            &levels,
            1_800_000,
        );

        assert_eq!(match_state.winner(), Some(0), "{levels:?}");
        for player in 0..2 {
            let totals = match_state.totals(player);
            assert!(totals.pieces > totals.time_ms / 4000, "{totals:?}");
        }
    }
}
