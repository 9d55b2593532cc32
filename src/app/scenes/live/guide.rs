//! The list of controls that the first game shows, and every match for two.

use super::game::LiveGame;
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::input::bindings::KeySet;
use crate::app::pages::control_rows::control_rows;
use crate::app::ui::canvas::Canvas;
use crate::app::view::controls_list::ControlRow;
use crate::app::view::layout::Layout;

/// The list goes once this many pieces have locked.
pub(super) const GUIDED_PIECES: u32 = 5;
/// A list that doesn't fit shows each of its parts this long.
const PAGE_MS: u32 = 3000;

/// One person's list, and its place.
pub(super) struct Guide {
    rows: Vec<ControlRow>,
    area: Rect,
}

pub(super) fn is_needed(context: &Context, live: &LiveGame, player: usize) -> bool {
    let match_state = live.match_state();
    let people = live.people.persons.len();
    // Two people get their keys at the start of every match, since they are not the usual ones.
    let is_new_match_for_two = people == 2 && match_state.round() == 0;
    let is_new = !context.options().has_seen_controls || is_new_match_for_two;
    is_new
        && live.drill.is_none()
        && player < people
        && match_state.games()[player].pieces() < GUIDED_PIECES
}

impl Guide {
    /// Takes its room out of `layout`. `None` if this player needs no list.
    pub fn new(
        context: &Context,
        live: &LiveGame,
        player: usize,
        layout: &mut Layout,
        unit: f32,
    ) -> Option<Guide> {
        if !is_needed(context, live, player) {
            return None;
        }
        let key_set = match (live.people.persons.len(), player) {
            (1, _) => KeySet::Solo,
            (_, 0) => KeySet::Left,
            _ => KeySet::Right,
        };
        let rows = control_rows(context, live.game().rules(), key_set);
        if rows.is_empty() {
            return None;
        }
        let area = layout.take_guide_room(player, context.area(), unit);
        Some(Guide { rows, area })
    }

    pub fn draw(&self, canvas: &mut Canvas, match_ms: u32) {
        canvas.controls_list(&self.rows, self.area, (match_ms / PAGE_MS) as usize);
    }
}
