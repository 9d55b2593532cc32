//! Where the first game's list of controls goes. It is never on the well.

use super::{FieldLayout, Layout};
use crate::app::geometry::{rect, Rect};

// In interface units.
const LEAST_SIDE_WIDTH: f32 = 170.0;
const WIDEST_SIDE_LIST: f32 = 210.0;
const LEAST_HEIGHT_BELOW: f32 = 84.0;
const MARGIN: f32 = 12.0;

impl Layout {
    /// Beside or under a field if there is room, or else in place of its figures, which have little to say yet.
    pub fn take_guide_room(&mut self, player: usize, screen: Rect, unit: f32) -> Rect {
        let field = self.fields[player];
        let free_room = if field.is_wide {
            room_beside(&field, screen, unit).filter(|_| player == 0)
        } else {
            room_below(&field, screen, self.tools[0], unit)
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
                let wanted_left = room.right() - WIDEST_SIDE_LIST * unit;
                let left = wanted_left.max(screen.x + MARGIN * unit).min(room.x);
                room = rect(left, room.y, room.right() - left, room.h);
            }
        } else if self.rival_card.h > 0.0 {
            room.w += self.rival_card.w;
            self.rival_card = Rect::default();
        }
        room
    }
}

fn room_beside(field: &FieldLayout, screen: Rect, unit: f32) -> Option<Rect> {
    let right = field.hold.x - 3.0 * MARGIN * unit;
    let width = (right - screen.x - MARGIN * unit).min(WIDEST_SIDE_LIST * unit);
    let room = rect(right - width, field.well.y, width, field.well.h);
    (width >= LEAST_SIDE_WIDTH * unit).then_some(room)
}

/// `tool` is one of Practice's buttons at the screen's foot, or empty.
fn room_below(field: &FieldLayout, screen: Rect, tool: Rect, unit: f32) -> Option<Rect> {
    let top = field.well.bottom() + 0.7 * field.cell;
    let bottom = if tool.h > 0.0 {
        tool.y
    } else {
        screen.bottom()
    };
    let room = rect(screen.x, top, screen.w, bottom - top).inset(MARGIN * unit, 0.0);
    (room.h >= LEAST_HEIGHT_BELOW * unit).then_some(room)
}
