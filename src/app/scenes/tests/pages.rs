//! Every screen, in both languages and on small and large screens, has no clipped, overlapping or tiny text.

use super::*;
use crate::app::language::{Language, Text, TABLE};
use crate::app::settings::TouchScheme;
use crate::app::ui::text::Drawn;
use std::collections::BTreeSet;

/// Also scrolls through the page.
fn inspect(rig: &mut Rig, flaws: &mut BTreeSet<String>) {
    let mut seen = Vec::new();
    while rig.texts() != seen {
        seen = rig.texts().into_iter().map(String::from).collect();
        let (canvas, screen) = (&rig.app.canvas, rig.screen);
        let mut flaw = |what: String| {
            flaws.insert(format!(
                "{}x{} {}: {what}",
                screen.width / screen.scale,
                screen.height / screen.scale,
                rig.showing()
            ))
        };
        for (
            index,
            Drawn {
                text,
                ink,
                clip,
                size,
            },
        ) in canvas.texts.iter().enumerate()
        {
            let is_inside_sideways = ink.x >= clip.x - 0.5 && ink.right() <= clip.right() + 0.5;
            let is_inside = ink.y >= 0.0 && ink.bottom() <= screen.height || *clip != canvas.size;
            if !is_inside_sideways || !is_inside {
                flaw(format!("{text:?} is clipped"));
            }
            if *size
                < if screen.height.min(screen.width) / screen.scale > 320.0 {
                    10.0
                } else {
                    8.0
                } * screen.scale
            {
                flaw(format!("{text:?} is only {} px", size / screen.scale));
            }
            let visible = |drawn: &Drawn| drawn.ink.overlap(drawn.clip).unwrap_or_default();
            for other in canvas.texts[..index].iter().filter(|other| {
                visible(other)
                    .overlap(visible(&canvas.texts[index]))
                    .is_some()
            }) {
                flaw(format!("{text:?} overlaps {:?}", other.text));
            }
        }
        rig.send(RawInput::Wheel { notches: 3.0 });
        rig.frame(0.0);
    }
}

fn tour(rig: &mut Rig, flaws: &mut BTreeSet<String>) {
    macro_rules! visit {
        ($($pattern:pat),+) => { $(choose!(rig, $pattern); inspect(rig, flaws);)+ };
    }
    inspect(rig, flaws);
    visit!(
        Action::OpenSettings,
        Action::OpenHandling,
        Action::Turn(..),
        Action::Back,
        Action::OpenKeys(_),
        Action::Rebind(_)
    );
    visit!(
        Action::Back,
        Action::Back,
        Action::OpenPanel(_),
        Action::Back
    );
    rig.choose(|action| matches!(action, Action::OpenPanel(panel) if panel.title == Text::Display));
    inspect(rig, flaws);
    visit!(
        Action::Back,
        Action::Back,
        Action::OpenRecords,
        Action::StepTable(_),
        Action::Back
    );
    visit!(
        Action::OpenReplays,
        Action::OpenGame(_),
        Action::Watch,
        Action::Leave,
        Action::Back,
        Action::Back
    );
    visit!(
        Action::OpenModes,
        Action::ChooseMode(Mode::Custom),
        Action::Back,
        Action::ChooseMode(Mode::Practice),
        Action::Play(_)
    );
    visit!(
        Action::Pause,
        Action::Leave,
        Action::OpenModes,
        Action::ChooseMode(Mode::Versus),
        Action::Play(_),
        Action::Pause
    );
    visit!(Action::Back);
    let tool = rig.app.context.devices.last_used;
    let top_out = |rig: &mut Rig, flaws: &mut BTreeSet<String>| {
        rig.top_out();
        rig.app.context.devices.last_used = tool;
        inspect(rig, flaws);
    };
    top_out(rig, flaws);
    visit!(
        Action::Leave,
        Action::OpenModes,
        Action::ChooseMode(Mode::Marathon),
        Action::Play(_)
    );
    top_out(rig, flaws);
    visit!(Action::OpenReview);
    rig.wait_for("Review");
    visit!(Action::StepMoment(1), Action::NextMomentList, Action::Retry);
    rig.send(RawInput::Text("v115@vhBAgHAAA".into()));
    rig.frame(16.0);
    assert_eq!(rig.showing(), "Fumen");
    inspect(rig, flaws);
}

#[test]
fn text_fits_on_every_page() {
    let (best, mut flaws) = (bot_game(Mode::Marathon, 1, 30_000), BTreeSet::new());
    let screens = [
        (1280, 720, 1.0),
        (390, 844, 3.0),
        (844, 390, 3.0),
        (320, 480, 1.0),
        (568, 320, 2.0),
        (3840, 2160, 1.0),
    ];
    for ((width, height, scale), language) in screens
        .into_iter()
        .flat_map(|s| [(s, Language::English), (s, Language::Spanish)])
    {
        let mut rig = Rig::new(Memory::default(), 7);
        rig.screen = screen(width, height, scale);
        rig.app.context.store.add_game(&best, best.result.unwrap());
        rig.app.context.system.thinking_ms = 50.0;
        let touch_scheme = if language == Language::English {
            TouchScheme::Buttons
        } else {
            TouchScheme::Gestures
        };
        let chosen = Options {
            language: Some(language),
            touch_offered: true,
            touch_scheme,
            first_to: 1,
            ..Options::DEFAULT
        };
        rig.set(|options| *options = chosen);
        if scale > 1.0 {
            rig.app.context.devices.last_used = crate::app::input::InputDevice::Touch;
        }
        tour(&mut rig, &mut flaws);
    }
    assert!(
        flaws.is_empty(),
        "{}",
        flaws.into_iter().collect::<Vec<_>>().join("\n")
    );
}

#[test]
fn the_font_has_every_letter() {
    let atlas = crate::app::ui::atlas::Atlas::new();
    let letters = TABLE
        .iter()
        .flatten()
        .flat_map(|text| text.chars())
        .chain("·×−".chars());
    assert_eq!(
        letters
            .filter(|&letter| !atlas.has_glyph(letter))
            .collect::<String>(),
        ""
    );
}
