//! The list of controls that is shown in a player's first game, and at the start of every two-player match.

use super::game::LiveGame;
use crate::context::Context;
use crate::geometry::Rect;
use crate::input::bindings::KeySet;
use crate::pages::control_rows::control_rows;
use crate::ui::canvas::Canvas;
use crate::view::controls_list::{draw_controls_list, ControlRow};
use crate::view::layout::Layout;

/// The list disappears once this many pieces have locked.
pub(super) const GUIDED_PIECES: u32 = 5;
/// A list that doesn't fit shows each of its parts this long.
const PAGE_MS: u32 = 3000;

/// One person's list, and its place.
pub(super) struct Guide {
    rows: Vec<ControlRow>,
    area: Rect,
}

pub(super) fn is_needed(context: &Context, live: &LiveGame, person: usize) -> bool {
    let match_state = live.match_state();
    let people = live.people.persons.len();
    // Two people get their keys at the start of every match, since they are not the usual ones.
    let is_new_match_for_two = people == 2 && match_state.round() == 0;
    let is_new = !context.options().has_seen_controls || is_new_match_for_two;
    is_new
        && person < people
        && match_state.games()[live.people.persons[person].well].pieces() < GUIDED_PIECES
}

impl Guide {
    /// Makes a person's list and takes its room out of `layout`. Returns `None` if they need no list.
    pub fn new(
        context: &Context,
        live: &LiveGame,
        person: usize,
        layout: &mut Layout,
    ) -> Option<Guide> {
        if !is_needed(context, live, person) {
            return None;
        }
        let key_set = match (live.people.persons.len(), person) {
            (1, _) => KeySet::Solo,
            (_, 0) => KeySet::Left,
            _ => KeySet::Right,
        };
        let rows = control_rows(context, live.game().rules(), key_set);
        if rows.is_empty() {
            return None;
        }
        // The list may cover a match's figures, because its rounds and attacks are still zero.
        let is_match = live.match_state().games().len() == 2;
        let area = if is_match {
            layout.take_guide_room(person, context.area())
        } else {
            layout.take_guide_room_sparing_figures(context.area())
        };
        Some(Guide { rows, area })
    }

    pub fn draw(&self, canvas: &mut Canvas, match_ms: u32) {
        draw_controls_list(canvas, &self.rows, self.area, (match_ms / PAGE_MS) as usize);
    }
}
