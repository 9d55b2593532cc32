//! Where the first game's list of controls goes. It is never on the well.

use super::{FieldLayout, Layout};
use crate::geometry::{rect, Rect};

const LEAST_SIDE_WIDTH: f32 = 170.0;
const WIDEST_SIDE_LIST: f32 = 210.0;
const LEAST_HEIGHT_BELOW: f32 = 84.0;
const MARGIN: f32 = 12.0;
/// The width of the figures that share a narrow field's strip with the list.
const STACKED_FIGURES_WIDTH: f32 = 74.0;
/// The least height of the figures that stand over the list beside a wide field.
const LEAST_FIGURES_HEIGHT: f32 = 82.0;

/// The usual height of those figures, in cells.
const FIGURES_HEIGHT: f32 = 5.4;
/// This many figures stay in view beside the list. In Sprint they are the lines left and the clock.
const FIGURES_KEPT: usize = 2;

impl Layout {
    /// Like `take_guide_room` for the first player, but the figures that matter most stay in view.
    pub fn take_guide_room_sparing_figures(&mut self, screen: Rect) -> Rect {
        let mut room = self.take_guide_room(0, screen);
        let field = &mut self.fields[0];
        let has_room_of_its_own = field.most_figures > 0;
        if has_room_of_its_own {
            return room;
        }
        field.most_figures = FIGURES_KEPT;
        if field.is_wide {
            // The list runs on to the foot of the screen, over where a small opponent's card would be.
            room.h = screen.bottom() - MARGIN / 2.0 - room.y;
            if self.has_small_opponent {
                self.rival_card = Rect::default();
            }
            let height = (FIGURES_HEIGHT * field.cell).max(LEAST_FIGURES_HEIGHT);
            field.figures = room.cut_top(height);
        } else {
            field.has_stacked_figures = true;
            field.figures = room.cut_left(STACKED_FIGURES_WIDTH);
            room.cut_left(MARGIN / 2.0);
        }
        room
    }

    /// Finds room for the list beside or under a field. If there is none, the list replaces the field's figures.
    pub fn take_guide_room(&mut self, player: usize, screen: Rect) -> Rect {
        let field = self.fields[player];
        let free_room = if !field.is_wide {
            room_below(&field, screen, self.tools[0])
        } else if player == 0 {
            room_beside(&field, screen)
        } else {
            None
        };
        let field = &mut self.fields[player];
        if let Some(room) = free_room {
            if room.overlap(field.callouts).is_some() {
                field.callouts = Rect::default();
            }
            return room;
        }

        field.most_figures = 0;
        let mut room = field.figures;
        if field.is_wide {
            room.y = field.hold.bottom();
            room.h = field.figures.bottom() - room.y;
            field.callouts = Rect::default();
            if player == 0 {
                let wanted_left = room.right() - WIDEST_SIDE_LIST;
                let left = wanted_left.max(screen.x + MARGIN).min(room.x);
                room = rect(left, room.y, room.right() - left, room.h);
            }
        } else if self.rival_card.h > 0.0 {
            room.w += self.rival_card.w;
            self.rival_card = Rect::default();
        }
        room
    }
}

fn room_beside(field: &FieldLayout, screen: Rect) -> Option<Rect> {
    let right = field.hold.x - 3.0 * MARGIN;
    let width = (right - screen.x - MARGIN).min(WIDEST_SIDE_LIST);
    let room = rect(right - width, field.well.y, width, field.well.h);
    (width >= LEAST_SIDE_WIDTH).then_some(room)
}

/// `tool` is the area of one of Practice's buttons at the foot of the screen. It is empty if there are none.
fn room_below(field: &FieldLayout, screen: Rect, tool: Rect) -> Option<Rect> {
    let top = field.well.bottom() + 0.7 * field.cell;
    let bottom = if tool.h > 0.0 {
        tool.y
    } else {
        screen.bottom()
    };
    let room = rect(screen.x, top, screen.w, bottom - top).inset(MARGIN, 0.0);
    (room.h >= LEAST_HEIGHT_BELOW).then_some(room)
}
