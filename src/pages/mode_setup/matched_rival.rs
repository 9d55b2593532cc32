//! The rival and the speed that attack about as fast as the player has lately.

use crate::language::Text;
use crate::ui::icons::Icon;
use crate::ui::menu::Action;
use crate::ui::sheet::{row, Row, Sheet};
use crate::ui::theme;
use crate::view::rivals::Rival;
use engine::game::mode::Mode;
use engine::game::setup::Opponent;
use engine::learn::past_game::PastGame;

const GAMES_COUNTED: usize = 20;
/// Less play than this says too little.
const LEAST_MS: u64 = 60_000;
const SPEED_STEP: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MatchedRival {
    pub level: u32,
    pub speed: u32,
    players_attack_a_minute: u32,
}

impl MatchedRival {
    /// `games` are oldest first. Returns `None` if too few have their attack counted.
    pub fn for_games<'a>(games: impl Iterator<Item = &'a PastGame>) -> Option<MatchedRival> {
        let counted: Vec<(u32, u32)> = games
            .filter_map(|game| Some((game.figures.attack?, game.time_ms)))
            .collect();
        let mut attack: u64 = 0;
        let mut time_ms: u64 = 0;
        for &(rows, ms) in counted.iter().rev().take(GAMES_COUNTED) {
            attack += u64::from(rows);
            time_ms += u64::from(ms);
        }
        (time_ms >= LEAST_MS).then(|| MatchedRival::for_rate((attack * 60_000 / time_ms) as u32))
    }

    /// It speeds up a weaker rival rather than slowing a stronger one, so that a win counts.
    fn for_rate(attack_a_minute: u32) -> MatchedRival {
        let usual_rate = |level| Rival::at_level(level).attack_a_minute(Opponent::USUAL_SPEED);
        let levels = Mode::Versus.bot_levels();
        let level = levels
            .rev()
            .find(|&level| usual_rate(level) <= attack_a_minute);
        let level = level.unwrap_or(1);
        let percent = attack_a_minute.saturating_mul(100) / usual_rate(level);
        let percent = percent.clamp(Opponent::USUAL_SPEED, *Opponent::SPEED_RANGE.end());
        MatchedRival {
            level,
            speed: (percent + SPEED_STEP / 2) / SPEED_STEP * SPEED_STEP,
            players_attack_a_minute: attack_a_minute,
        }
    }

    pub fn draw(self, sheet: &mut Sheet, choose: Action) {
        let language = sheet.ui.canvas.style.language;
        let shown = Row {
            detail: &language.fill(Text::YouSendLately, &[&self.players_attack_a_minute]),
            value: &format!("{} · {}%", Rival::at_level(self.level).name, self.speed),
            value_color: theme::GOLD,
            icon: Some(Icon::Right),
            ..row(language.say(Text::MatchMe))
        };
        sheet.link(shown, Some(choose), None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rate_on_the_ladder_has_a_rival_within_a_tenth_whose_defeat_counts() {
        for rate in 6..=400 {
            let matched = MatchedRival::for_rate(rate);
            let rivals_rate = Rival::at_level(matched.level).attack_a_minute(matched.speed);
            assert!(rivals_rate.abs_diff(rate) <= rate / 10 + 1, "{rate}");
            assert!(matched.speed >= Opponent::USUAL_SPEED);
        }
    }

    #[test]
    fn only_games_with_their_attack_counted_make_a_match() {
        let matched = |lines: &[&str]| {
            let games: Vec<_> = lines
                .iter()
                .flat_map(|line| PastGame::from_line(line))
                .collect();
            MatchedRival::for_games(games.iter()).map(|rival| (rival.level, rival.speed))
        };
        let uncounted = "versus 1 600000 - 900 4";
        assert_eq!(matched(&[uncounted]), None);
        let counted = "versus 2 120000 - 240 4 attack=160";
        assert_eq!(matched(&[uncounted, counted]), Some((6, 125)));
    }
}
