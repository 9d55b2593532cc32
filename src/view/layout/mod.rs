//! Where things go on a play screen of any size.

mod crowd;
mod field;
mod guide;
mod thumbs;

pub(super) use crowd::{crowd_places, CROWD_NAME_HEIGHT};
pub(super) use field::largest_cell;
pub(crate) use field::{FieldLayout, HEADROOM};
pub(crate) use thumbs::touch_buttons_in;

use crate::geometry::{rect, Pixels, Rect};
use crate::platform::Screen;
use crate::ui::metrics::{self, TOUCH_SIZE};
use engine::game::button::Button;
use field::{BARE_FIELD_HEIGHT, BARE_FIELD_WIDTH, FIGURES_ON_A_PHONE};

/// A screen is landscape when its width is more than this many times its height.
const LANDSCAPE_RATIO: f32 = 1.15;

const TRANSPORT_HEIGHT: f32 = 104.0;
const WIDEST_TOOL_ROW: f32 = 420.0;
const WIDEST_SIDE_COLUMN: f32 = 220.0;
const OPPONENT_BOTTOM_MARGIN: f32 = 4.0;

/// The gap between the queue and the side column, in cells.
const SIDE_COLUMN_GAP: f32 = 0.4;
/// The height of the bot's card, in cells.
const RIVAL_CARD_HEIGHT: f32 = 5.0;
/// The share of the width between two whole fields. It keeps one player's queue apart from the other's hold.
const FIELD_GAP_SHARE: f32 = 1.0 / 32.0;
/// A bot gets a whole field if the player's cells can keep this share of their size.
const LEAST_SHARED_CELL: f32 = 0.7;
/// A bot that gets only a small well has cells of at least this share of the player's.
const LEAST_OPPONENT_CELL: f32 = 0.28;

const TOOLS: usize = 3;

/// What must fit on the play screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct LayoutNeeds {
    pub wells: usize,
    /// Whether both wells must be the same size, as they must for two people, whatever the screen's shape.
    pub equal_wells: bool,
    pub touch_buttons: bool,
    pub left_handed: bool,
    /// Whether there are Practice's undo, redo and hint buttons.
    pub tools: bool,
    /// Whether there are the replay viewer's scrub bar and buttons.
    pub transport: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Layout {
    /// The player's own field comes first, whichever well of the match that is.
    pub fields: [FieldLayout; 2],
    /// Whether the second field is only a small well, with no panels.
    pub has_small_opponent: bool,
    /// The area for a bot's face and name.
    pub rival_card: Rect,
    /// The area for the other wells, if there are more than two.
    pub crowd: Rect,
    pub corner_button: Rect,
    pub touch_buttons: Option<[(Button, Rect); 8]>,
    pub tools: [Rect; TOOLS],
    pub transport: Rect,
}

/// The part of the screen that has not been given out yet.
#[derive(Clone, Copy)]
struct FreeRoom {
    area: Rect,
    pixels: Pixels,
    /// Whether the whole screen is landscape, whatever shape the free room has.
    is_landscape: bool,
}

impl FreeRoom {
    fn whole(screen: Screen) -> FreeRoom {
        let area = metrics::safe_area(screen);
        FreeRoom {
            area,
            pixels: metrics::pixels(screen),
            is_landscape: area.w > area.h * LANDSCAPE_RATIO,
        }
    }

    fn one_field(self) -> FieldLayout {
        if self.is_landscape {
            FieldLayout::wide(self.area, self.pixels)
        } else {
            FieldLayout::narrow(self.area, self.pixels)
        }
    }

    fn fields_side_by_side(self) -> [FieldLayout; 2] {
        let gap = self.area.w * FIELD_GAP_SHARE;
        let left = self.area.with_width((self.area.w - gap) / 2.0);
        let right = left.moved((self.area.w + gap) / 2.0, 0.0);
        [left, right].map(|half| FieldLayout::wide(half, self.pixels))
    }

    /// Stacks two fields, both below the corner button.
    fn fields_one_above_the_other(mut self) -> [FieldLayout; 2] {
        self.area.cut_top(TOUCH_SIZE);
        let upper = self.area.grid_cell(1, 2, 0);
        let lower = self.area.grid_cell(1, 2, 1);
        [upper, lower].map(|half| FieldLayout::wide(half, self.pixels))
    }
}

impl Layout {
    /// The controls take their room first, and the wells get what is left.
    pub fn new(screen: Screen, needs: LayoutNeeds) -> Layout {
        let mut layout = Layout::default();
        let mut room = FreeRoom::whole(screen);
        layout.place_edge_controls(&mut room, needs);
        if needs.wells > 2 {
            layout.crowd = crowd::cut_area(&mut room.area, room.is_landscape, layout.corner_button);
        }

        let lone_field = room.one_field();
        layout.fields[0] = lone_field;
        let mut side_column = layout.side_column(room);

        let side_by_side = room.fields_side_by_side();
        let halves_are_large = side_by_side[0].cell >= lone_field.cell * LEAST_SHARED_CELL;
        if needs.wells == 2 && room.is_landscape && (needs.equal_wells || halves_are_large) {
            layout.fields = side_by_side;
        } else if needs.equal_wells {
            layout.fields = room.fields_one_above_the_other();
        } else if needs.wells == 2 {
            side_column = layout.raised_beside_corner_button(side_column, room);
            layout.place_small_opponent(side_column, room);
        }

        if needs.wells == 2 && !needs.equal_wells {
            layout.place_rival_card();
        }
        if needs.tools && room.is_landscape {
            let height = side_column.h.min(TOOLS as f32 * TOUCH_SIZE);
            let column = side_column.with_height(height);
            layout.tools = std::array::from_fn(|index| column.grid_cell(1, TOOLS, index));
        }
        layout
    }

    /// Where a touch button is, or `None` if touch buttons aren't in use.
    pub fn touch_button(&self, wanted: Button) -> Option<Rect> {
        let mut buttons = self.touch_buttons?.into_iter();
        let (_, area) = buttons.find(|&(button, _)| button == wanted)?;
        Some(area)
    }

    fn place_edge_controls(&mut self, room: &mut FreeRoom, needs: LayoutNeeds) {
        let area = &mut room.area;
        self.corner_button = rect(area.right() - TOUCH_SIZE, area.y, TOUCH_SIZE, TOUCH_SIZE);
        if needs.transport {
            self.transport = area.cut_bottom(TRANSPORT_HEIGHT);
        }
        if needs.touch_buttons {
            let buttons = thumbs::cut_touch_buttons(area, room.is_landscape, needs.left_handed);
            self.touch_buttons = Some(buttons);
        } else if room.is_landscape {
            // This keeps the fields clear of the corner button, and still centred.
            *area = area.inset(TOUCH_SIZE, 0.0);
        }
        if needs.tools && !room.is_landscape {
            let strip = area.cut_bottom(TOUCH_SIZE);
            let row = strip.centered(strip.w.min(WIDEST_TOOL_ROW), strip.h);
            self.tools = std::array::from_fn(|index| row.grid_cell(TOOLS, 1, index));
        }
    }

    /// The free column that a landscape screen has right of the queue, between the corner button and any touch buttons.
    fn side_column(&self, room: FreeRoom) -> Rect {
        let field = self.fields[0];
        let right = self.corner_button.right();
        let past_queue = field.queue.right() + SIDE_COLUMN_GAP * field.cell;
        let left = past_queue.min(right - TOUCH_SIZE);
        let top = field.well.y.max(room.area.y + TOUCH_SIZE);
        let width = (right - left).min(WIDEST_SIDE_COLUMN);
        rect(left, top, width, self.side_column_bottom(room) - top)
    }

    fn side_column_bottom(&self, room: FreeRoom) -> f32 {
        match self.touch_buttons {
            Some([(_, upper_button), ..]) => upper_button.y,
            None => room.area.bottom(),
        }
    }

    /// Extends the side column to the top of the screen, narrowed to clear the corner button, to fit a taller well.
    fn raised_beside_corner_button(&self, column: Rect, room: FreeRoom) -> Rect {
        let width = (column.w - TOUCH_SIZE).max(0.0);
        let height = self.side_column_bottom(room) - room.area.y - OPPONENT_BOTTOM_MARGIN;
        rect(column.x, room.area.y, width, height)
    }

    /// Places the bot's card under its own queue. If it has no queue, the card takes room from the player's figures.
    fn place_rival_card(&mut self) {
        let [player, bot] = &mut self.fields;
        if !self.has_small_opponent {
            if bot.most_figures == FIGURES_ON_A_PHONE {
                bot.most_figures = 0;
            }
            self.rival_card = bot.queue.cut_bottom(RIVAL_CARD_HEIGHT * bot.cell);
            return;
        }
        player.most_figures = FIGURES_ON_A_PHONE - 1;
        self.rival_card = if player.is_wide {
            player.figures.cut_bottom(RIVAL_CARD_HEIGHT * player.cell)
        } else {
            player.figures.cut_right(player.figures.h)
        };
    }

    /// Places a small well in the side column if it can be larger there, or else at the foot of the player's queue.
    fn place_small_opponent(&mut self, side_column: Rect, room: FreeRoom) {
        let player = &mut self.fields[0];
        let least_cell = room.pixels.cell(player.cell * LEAST_OPPONENT_CELL);
        let side_cell = largest_cell(
            room.pixels,
            side_column,
            BARE_FIELD_WIDTH,
            BARE_FIELD_HEIGHT,
        );
        let opponent = if room.is_landscape && side_cell > least_cell {
            FieldLayout::bare(side_column, side_cell, room.pixels)
        } else {
            let under_queue = player.queue.cut_bottom(least_cell * BARE_FIELD_HEIGHT);
            FieldLayout::bare(under_queue, least_cell, room.pixels)
        };
        self.fields[1] = opponent;
        self.has_small_opponent = true;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn screen(width: f32, height: f32, scale: f32) -> Screen {
        Screen {
            width: width * scale,
            height: height * scale,
            scale,
            insets: [0.0; 4],
        }
    }

    fn turned(screen: Screen) -> Screen {
        Screen {
            width: screen.height,
            height: screen.width,
            ..screen
        }
    }

    fn check_buttons(screen: Screen, needs: LayoutNeeds) {
        let layout = Layout::new(screen, needs);
        let buttons = layout.touch_buttons.unwrap().map(|(_, area)| area);
        for button in buttons.into_iter().chain([layout.corner_button]) {
            let shorter_side = button.w.min(button.h);
            assert!(shorter_side >= 48.0 - 0.001, "{screen:?}: {button:?}");
            for field in layout.fields {
                assert_eq!(field.well.overlap(button), None, "{screen:?}");
            }
            for tool in layout.tools {
                assert_eq!(tool.inset(1.0, 1.0).overlap(button), None, "{screen:?}");
            }
        }
        let well = layout.fields[0].well;
        for length in [well.x, well.y, layout.fields[0].cell] {
            let in_pixels = length * metrics::pixels(screen).per_point;
            assert!((in_pixels - in_pixels.round()).abs() < 0.001, "{screen:?}");
        }
        assert_eq!(buttons[0].x > buttons[4].x, needs.left_handed);
    }

    #[test]
    fn buttons_are_thumb_sized_and_never_over_the_well() {
        let upright_screens = [
            screen(320.0, 480.0, 1.0),
            screen(390.0, 844.0, 3.0),
            screen(360.0, 640.0, 2.0),
            screen(768.0, 1024.0, 2.0),
            screen(500.0, 500.0, 1.0),
            screen(720.0, 1280.0, 1.5),
        ];
        let practice = LayoutNeeds {
            wells: 1,
            touch_buttons: true,
            tools: true,
            ..LayoutNeeds::default()
        };
        let left_handed_versus = LayoutNeeds {
            wells: 2,
            touch_buttons: true,
            left_handed: true,
            ..LayoutNeeds::default()
        };
        for upright in upright_screens {
            for needs in [practice, left_handed_versus] {
                check_buttons(upright, needs);
                check_buttons(turned(upright), needs);
            }
        }
    }
}
