// SHIM: for the settings pages that still look a setting up by its name.

use super::Options;
use std::ops::RangeInclusive;

impl Options {
    /// Each number with its name in the file and its range.
    fn numbers(&mut self) -> [(&'static str, &mut u32, RangeInclusive<u32>); 7] {
        [
            ("volume", &mut self.volume, Self::VOLUME_RANGE),
            ("previews_shown", &mut self.previews, Self::PREVIEWS_RANGE),
            (
                "touch_sensitivity",
                &mut self.touch_sensitivity,
                Self::TOUCH_SENSITIVITY_RANGE,
            ),
            ("level", &mut self.level, Self::LEVEL_RANGE),
            (
                "classic_level",
                &mut self.classic_level,
                Self::CLASSIC_LEVEL_RANGE,
            ),
            ("bot_level", &mut self.bot_level, Self::BOT_LEVEL_RANGE),
            ("first_to", &mut self.first_to, Self::FIRST_TO_RANGE),
        ]
    }

    fn switches(&mut self) -> [(&'static str, &mut bool); 10] {
        [
            ("show_ghost", &mut self.ghost),
            ("grid", &mut self.grid),
            ("fullscreen", &mut self.fullscreen),
            ("high_contrast", &mut self.high_contrast),
            ("patterns", &mut self.patterns),
            ("left_handed", &mut self.left_handed),
            ("touch_offered", &mut self.touch_offered),
            ("controls_shown", &mut self.controls_shown),
            ("marathon_finish", &mut self.marathon_finish),
            ("two_players", &mut self.two_players),
        ]
    }

    /// A number here, in the handling or in Custom's rules, by its name in the file.
    pub fn number(&mut self, key: &str) -> Option<(&mut u32, RangeInclusive<u32>)> {
        let is_named = |(name, ..): &(&str, &mut u32, _)| *name == key;
        let found = match (
            self.handling.fields().iter().any(is_named),
            self.custom.numbers().iter().any(is_named),
        ) {
            (true, _) => self.handling.fields().into_iter().find(is_named),
            (_, true) => self.custom.numbers().into_iter().find(is_named),
            _ => self.numbers().into_iter().find(is_named),
        };
        found.map(|(_, number, range)| (number, range))
    }

    /// A switch here or in Custom's rules, by its name in the file.
    pub fn switch(&mut self, key: &str) -> Option<&mut bool> {
        let is_named = |(name, _): &(&str, &mut bool)| *name == key;
        let found = match self.custom.switches().iter().any(is_named) {
            true => self.custom.switches().into_iter().find(is_named),
            false => self.switches().into_iter().find(is_named),
        };
        found.map(|(_, switch)| switch)
    }
}
