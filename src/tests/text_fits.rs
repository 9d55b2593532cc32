//! No screen has clipped, overlapping or tiny text, in any language, on small or large screens.

use super::*;
use crate::input::InputDevice;
use crate::language::Language;
use crate::pages::widgets::is_wide;
use crate::platform::Screen;
use crate::settings::TouchScheme;

use crate::ui::canvas::DrawnText;
use engine::replay::Replay;
use std::collections::BTreeSet;

/// A walk through the app that notes every flaw on the way.
struct Tour {
    rig: Rig,
    flaws: BTreeSet<String>,
}

impl Tour {
    /// A screen with small pixels is a phone's, and is used by touch.
    fn new(screen: Screen, language: Language, saved_game: &Replay) -> Tour {
        let mut rig = Rig::new(Memory::default(), 7);
        rig.screen = screen;
        let context = &mut rig.app.context;
        context
            .store
            .add_game(saved_game, saved_game.result.unwrap(), None);
        context.system.thinking_ms = 50.0;
        if screen.scale > 1.0 {
            context.devices.last_used = InputDevice::Touch;
        }
        rig.set(|options| {
            options.language = Some(language);
            options.touch_offered = true;
            options.first_to = 1;
            if language == Language::ENGLISH {
                options.touch_scheme = TouchScheme::Buttons;
            }
        });
        Tour {
            rig,
            flaws: BTreeSet::new(),
        }
    }

    /// Looks at the whole page, from its top to its foot.
    fn inspect(&mut self) {
        self.rig.scroll(-1000.0);
        let mut seen: Vec<String> = Vec::new();
        for scrolls in 0.. {
            if self.rig.texts() == seen {
                break;
            }
            assert!(scrolls < 200, "{} never comes to rest", self.rig.showing());
            seen = self.rig.texts().into_iter().map(String::from).collect();
            let screen = self.rig.screen;
            let size = format!(
                "{}x{}",
                screen.width / screen.scale,
                screen.height / screen.scale
            );
            for flaw in flaws_in_view(&self.rig) {
                self.flaws.insert(format!(
                    "{:?} {size} {}: {flaw}",
                    self.rig.app.context.language(),
                    self.rig.showing()
                ));
            }
            self.rig.scroll(3.0);
        }
    }

    #[track_caller]
    fn visit(&mut self, texts: &[Text]) {
        for &text in texts {
            self.rig.choose(&[text]);
            self.inspect();
        }
    }

    /// Looks at each view of a mode in My games.
    fn visit_tab(&mut self, mode: Text) {
        self.rig.open_tab(mode);
        self.visit(&[Text::BestGames, Text::Progress, Text::RecentGames]);
    }

    fn go_back(&mut self, times: usize) {
        for _ in 0..times {
            self.rig.go_back();
            self.inspect();
        }
    }

    fn top_out(&mut self) {
        let device = self.rig.app.context.devices.last_used;
        self.rig.top_out();
        self.rig.app.context.devices.last_used = device;
        self.inspect();
    }

    fn walk_settings(&mut self) {
        self.visit(&[Text::Settings, Text::Handling, Text::Preset]);
        self.leave_section();
        self.visit(&[Text::Keys, Text::MoveLeft]);
        self.go_back(1);
        self.leave_section();
        self.visit(&[Text::Touch]);
        self.leave_section();
        self.visit(&[Text::Display]);
        self.leave_section();
        self.go_back(1);
    }

    /// A wide screen's sections are tabs, which need no leaving.
    fn leave_section(&mut self) {
        if !is_wide(&self.rig.app.context) {
            self.go_back(1);
        }
    }

    fn walk_saved_games(&mut self) {
        self.visit(&[Text::MyGames]);
        self.rig.open_newest_game();
        self.inspect();
        self.visit(&[Text::DeleteGame]);
        self.go_back(1);
        self.visit(&[Text::Watch]);
        self.go_back(2);
        self.visit_tab(Text::Marathon);
        self.go_back(1);
    }

    fn walk_today(&mut self) {
        self.visit(&[Text::Today]);
        self.go_back(1);
    }

    /// The import brings in a game of every mode, for the lists to show.
    fn walk_import(&mut self) {
        let export = include_bytes!("../../tests/saved/v1/export.json");
        self.rig.send(RawInput::File(export.to_vec()));
        self.rig.frame(16.0);
        self.inspect();
        self.rig.choose(&[Text::AddGamesOnly]);
        self.rig.set(|options| options.mode = Mode::Custom);
        // Its notice would lie over the next page's title.
        self.rig.app.context.notices = Default::default();
        self.visit(&[Text::Modes]);
        self.go_back(1);
        self.visit(&[Text::MyGames]);
        for mode in [Text::Sprint, Text::Versus, Text::Custom] {
            self.visit_tab(mode);
        }
    }

    /// Deleting the only game leaves My games empty.
    fn walk_empty_page(&mut self) {
        self.rig.choose(&[Text::MyGames]);
        self.rig.open_newest_game();
        self.rig.choose(&[Text::DeleteGame, Text::DeleteGame]);
        // Its notice would lie over the title.
        self.rig.app.context.notices = Default::default();
        self.inspect();
        self.go_back(1);
    }

    fn walk_modes(&mut self) {
        self.visit(&[Text::Modes, Text::MoreModes]);
        self.rig.open_options(Text::Custom);
        self.inspect();
        self.go_back(1);
        self.visit(&[Text::Practice]);
        self.go_back(1);
        self.visit(&[Text::SaveAndLeave, Text::Modes, Text::Rivals, Text::Play]);
        self.go_back(2);
        self.top_out();
        self.go_back(1);
    }

    fn walk_workbench(&mut self) {
        self.visit(&[Text::Train, Text::SavedSetups]);
        self.go_back(1);
        self.visit(&[Text::Workbench, Text::Queue, Text::Hold, Text::EditorSave]);
        self.rig.choose(&[Text::EditorSave]);
        // Its notice would lie over the title.
        self.rig.app.context.notices = Default::default();
        self.visit(&[Text::EditorSave]);
        self.go_back(1);
        self.visit(&[Text::EditorOpen]);
        self.go_back(2);
        self.visit(&[Text::DrillFinesse]);
        self.go_back(1);
        self.visit(&[Text::TrainOpeners, Text::OpenerOfTwoBags]);
    }

    fn walk_questions(&mut self) {
        self.visit(&[Text::Modes, Text::Sprint]);
        self.rig.wait(COUNTDOWN_MS);
        let device = self.rig.app.context.devices.last_used;
        self.rig.tap(&[K::Space]);
        self.rig.app.context.devices.last_used = device;
        self.go_back(1);
        self.visit(&[
            Text::Restart,
            Text::KeepGame,
            Text::SaveAndLeave,
            Text::Modes,
            Text::Sprint,
        ]);
        self.go_back(2);
    }

    fn walk_challenge(&mut self, link: &str) {
        self.visit(&[Text::Modes]);
        for mode in [Text::Dig, Text::Survival, Text::PairsDuel, Text::Custom] {
            self.rig.open_options(mode);
            self.inspect();
            self.go_back(1);
        }
        self.rig.paste(link);
        self.inspect();
        self.visit(&[Text::StartRace]);
        self.top_out();
        self.visit(&[Text::SendBack, Text::SiteAddress]);
    }

    fn walk_touch_offer(&mut self) {
        self.rig.app.context.devices.last_used = InputDevice::Touch;
        self.rig.set(|options| options.touch_offered = false);
        self.visit(&[Text::PlayFromHere]);
        assert_eq!(self.rig.showing(), "Touch controls");
    }

    fn walk_review(&mut self) {
        self.visit(&[Text::Modes, Text::Marathon]);
        self.top_out();
        self.visit(&[Text::GameDetails]);
        self.go_back(1);
        self.rig.choose(&[Text::Review]);
        self.rig.wait_for("Review");
        // The notice of its puzzles would lie over the title.
        self.rig.app.context.notices = Default::default();
        self.rig.frame(0.0);
        self.inspect();
        self.visit(&[Text::ShowBetter, Text::Finesse, Text::AllMoves, Text::Retry]);
        self.rig.paste("v115@vhBAgHAAA");
        assert_eq!(self.rig.showing(), "Fumen");
        self.inspect();
    }
}

pub(super) fn flaws_in_view(rig: &Rig) -> Vec<String> {
    let canvas = &rig.app.canvas;
    let screen = rig.screen;
    let is_tiny_screen = screen.height.min(screen.width) / screen.scale <= 320.0;
    let least_size = if is_tiny_screen { 8.0 } else { 10.0 };
    let visible = |line: &DrawnText| line.ink.overlap(line.clip).unwrap_or_default();
    let mut flaws = Vec::new();
    for (index, line) in canvas.texts.iter().enumerate() {
        let DrawnText {
            text,
            ink,
            clip,
            size,
        } = line;
        let fits_across = ink.x >= clip.x - 0.5 && ink.right() <= clip.right() + 0.5;
        let scrolls = *clip != canvas.size;
        let fits_down = scrolls || (ink.y >= 0.0 && ink.bottom() <= canvas.size.h);
        if !fits_across || !fits_down {
            flaws.push(format!("{text:?} is clipped"));
        }
        let size = canvas.pixels.count(*size) as f32 / screen.scale;
        if size < least_size {
            flaws.push(format!("{text:?} is only {size} px"));
        }
        for earlier in &canvas.texts[..index] {
            if visible(earlier).overlap(visible(line)).is_some() {
                flaws.push(format!("{text:?} overlaps {:?}", earlier.text));
            }
        }
    }
    flaws
}

#[test]
fn text_fits_on_every_page() {
    let saved_game = bot_game(Mode::Marathon, 1, 30_000);
    let link = super::challenges::challenge_link(Mode::Sprint, "Someone");
    let screens = [
        screen(1280, 720, 1.0),
        screen(390, 844, 3.0),
        screen(844, 390, 3.0),
        screen(320, 480, 1.0),
        screen(568, 320, 2.0),
        screen(3840, 2160, 1.0),
    ];
    let mut flaws = Vec::new();
    for screen in screens {
        // Every language meets the screens where room is tightest.
        let is_tight = screen.width / screen.scale < 600.0;
        for language in
            Language::all().filter(|&language| is_tight || language == Language::ENGLISH)
        {
            let mut tour = Tour::new(screen, language, &saved_game);
            tour.inspect();
            tour.walk_settings();
            tour.walk_saved_games();
            tour.walk_today();
            tour.walk_modes();
            tour.walk_questions();
            tour.walk_review();
            tour.walk_touch_offer();
            flaws.extend(tour.flaws);

            let mut tour = Tour::new(screen, language, &saved_game);
            tour.walk_import();
            flaws.extend(tour.flaws);

            let mut tour = Tour::new(screen, language, &saved_game);
            tour.walk_empty_page();
            tour.walk_workbench();
            flaws.extend(tour.flaws);

            let mut tour = Tour::new(screen, language, &saved_game);
            tour.walk_challenge(&link);
            flaws.extend(tour.flaws);
        }
    }
    assert!(flaws.is_empty(), "{}", flaws.join("\n"));
}
