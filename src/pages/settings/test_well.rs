//! A game with no gravity, in which handling can be tried.

use crate::context::Context;
use crate::geometry::Rect;
use crate::input::bindings::Command;
use crate::input::keys::Key;
use crate::input::people::People;
use crate::input::{KeyStroke, Pointer};
use crate::platform::{KeyCode, PadButton};
use engine::game::button::Button;
use engine::game::controller::Controller;
use engine::game::mode::Mode;
use engine::game::setup::{Setup, Start};
use engine::game::versus::Match;
use engine::game::Game;
use engine::rules::board::Board;

/// The test well is the top of a real one, which is filled up to its floor. It shows the rows below this one.
const CEILING: usize = 21;
/// The game starts again when its stack leaves fewer free rows than this.
const LEAST_HEADROOM: usize = 4;

pub(super) struct TestWell {
    match_state: Match,
    /// The value of `Context::now_ms` when this game began.
    origin_ms: f64,
    people: People,
    /// The lowest row on show.
    pub floor: usize,
    /// The keys move the piece, and not the focus.
    pub has_keys: bool,
}

impl TestWell {
    pub fn new(context: &mut Context, rows_shown: usize) -> TestWell {
        let floor = CEILING - rows_shown;
        TestWell {
            match_state: new_match(context, floor),
            origin_ms: context.now_ms,
            people: People::new(&[0]),
            floor,
            has_keys: false,
        }
    }

    pub fn game(&self) -> &Game {
        self.match_state.game()
    }

    pub fn read_key(&mut self, context: &Context, stroke: KeyStroke, at_ms: f64) {
        let source = stroke.source;
        if !stroke.down {
            self.people.key_up(source);
        } else if let Key::Board(KeyCode::Escape | KeyCode::Back) | Key::Pad(PadButton::Start) =
            source.key
        {
            self.has_keys = false;
            self.let_go();
        } else if let Some(Command::Button(button)) = context.solo_command(source.key) {
            self.people.key_down(source, 0, button);
        }
        self.apply_presses(at_ms);
    }

    pub fn read_pointer(&mut self, pointer: Pointer, buttons: &[(Button, Rect)], at_ms: f64) {
        self.people.touch_button(pointer, buttons);
        self.apply_presses(at_ms);
    }

    /// Releases every button, for when the real releases won't come.
    pub fn let_go(&mut self) {
        self.people.let_go();
        for button in self.match_state.held(0).buttons() {
            self.people.persons[0].set(button, false);
        }
    }

    pub fn advance(&mut self, context: &mut Context, rows_shown: usize) {
        self.apply_presses(context.now_ms);
        let ms = (context.now_ms - self.origin_ms) as u32;
        self.match_state.advance_to(ms, &mut |_, _, _| {});

        let floor = CEILING - rows_shown;
        if floor != self.floor || self.needs_restart() {
            self.floor = floor;
            self.match_state = new_match(context, floor);
            self.origin_ms = context.now_ms;
        }
        self.match_state.set_handling(context.options().handling);
        if self.game().held_buttons().buttons().next().is_some() {
            context.needs_another_frame = true;
        }
    }

    fn needs_restart(&self) -> bool {
        let board = self.game().board();
        let is_full = board.height() + LEAST_HEADROOM > CEILING;
        let has_lost_its_floor = board.kind_at(1, self.floor) != board.kind_at(1, 0);
        is_full || has_lost_its_floor || self.game().active().is_none()
    }

    /// Gives what the person has pressed to the game.
    fn apply_presses(&mut self, at_ms: f64) {
        let ms = (at_ms - self.origin_ms) as u32;
        while let Some(input) = self.people.persons[0].next_input(&self.match_state, ms) {
            self.match_state.apply(input, &mut |_, _, _| {});
        }
    }
}

fn new_match(context: &mut Context, floor: usize) -> Match {
    // A full row would clear, so each has a hole. All but the floor's lie under solid blocks.
    let patterns = ["GGGGGGGGG.", ".GGGGGGGGG"];
    let rows: Vec<&str> = patterns.into_iter().cycle().take(floor + 1).collect();
    Match::new(&Setup {
        start: Start {
            board: Board::from_text(&rows).unwrap_or_default(),
            ..Start::default()
        },
        handling: context.options().handling,
        ..Setup::new(Mode::Practice, context.fresh_seed())
    })
}
