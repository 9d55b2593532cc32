//! Where the title's logo, menu and demo go. No two of them overlap.

use super::{logo, tiles};
use crate::geometry::{rect, Rect};
use crate::ui::button::BUTTON_HEIGHT;
use crate::ui::metrics::TOUCH_SIZE;

const MENU_WIDTH: f32 = 380.0;
const MARGIN: f32 = 10.0;
const QUIT_WIDTH: f32 = 76.0;
/// The gap between the logo and what lies under it.
const LOGO_GAP: f32 = 36.0;
/// The share of its column's width that the logo takes over a demo.
const LOGO_SHARE: f32 = 0.66;
const SMALLEST_LOGO_OVER_MENU: f32 = 130.0;
const LOWEST_DEMO: f32 = 170.0;
const DEMO_WIDTH: f32 = 330.0;
const DEMO_HEIGHT: f32 = 640.0;
/// The gap between the menu and a demo beside it.
const DEMO_GAP: f32 = 130.0;
/// A landscape screen narrower than this has one column.
const TWO_COLUMNS_FROM: f32 = 520.0;

pub(super) struct TitleLayout {
    pub logo: Rect,
    pub menu: Rect,
    /// Where Train and Today go, on a screen too low for them to be in the menu.
    pub tiles_apart: Option<Rect>,
    /// `None` on a screen with no room for it.
    pub demo: Option<Rect>,
    pub quit: Option<Rect>,
}

impl TitleLayout {
    pub fn new(screen: Rect, menu_height: f32, has_quit: bool) -> TitleLayout {
        let mut area = screen.inset(MARGIN, MARGIN);
        let quit = has_quit.then(|| {
            rect(
                screen.right() - QUIT_WIDTH,
                screen.bottom() - TOUCH_SIZE,
                QUIT_WIDTH,
                TOUCH_SIZE,
            )
        });
        let is_wide = area.w > area.h && area.w >= TWO_COLUMNS_FROM;
        let room_over_menu = area.h - menu_height - 2.0 * LOGO_GAP;
        let has_room_beside = area.w >= (MENU_WIDTH + DEMO_WIDTH + 2.0 * QUIT_WIDTH);

        let layout = if is_wide && has_room_beside && room_over_menu >= SMALLEST_LOGO_OVER_MENU {
            TitleLayout::with_demo_beside(area, menu_height)
        } else {
            if has_quit {
                area.cut_bottom(TOUCH_SIZE - MARGIN);
            }
            if is_wide {
                TitleLayout::with_menu_beside(area, menu_height)
            } else {
                TitleLayout::in_one_column(area, menu_height)
            }
        };
        TitleLayout { quit, ..layout }
    }

    /// For a desktop: the logo over the menu, and a whole well beside them.
    fn with_demo_beside(area: Rect, menu_height: f32) -> TitleLayout {
        let full_width = MENU_WIDTH + DEMO_GAP + DEMO_WIDTH;
        let width = full_width.min(area.w - 2.0 * QUIT_WIDTH);
        let mut columns = area.centered(width, area.h.min(DEMO_HEIGHT));
        let demo = columns.cut_right(DEMO_WIDTH);
        let column = columns.cut_left(MENU_WIDTH);

        let logo_height = logo_height(column.w).min(column.h - menu_height - 2.0 * LOGO_GAP);
        let mut column = column.centered(column.w, logo_height + LOGO_GAP + menu_height);
        TitleLayout {
            logo: column.cut_top(logo_height).inset(MARGIN, 0.0),
            menu: column.cut_bottom(menu_height),
            tiles_apart: None,
            demo: Some(demo),
            quit: None,
        }
    }

    /// For a phone on its side.
    fn with_menu_beside(area: Rect, menu_height: f32) -> TitleLayout {
        let mut columns = area.centered(area.w.min(2.0 * MENU_WIDTH), area.h);
        let menu = columns.cut_right((columns.w * 0.55).min(MENU_WIDTH));
        if menu_height <= menu.h {
            return TitleLayout::with_logo_in(columns, menu.centered(menu.w, menu_height));
        }
        // The tiles are level with the menu's last two rows, so that left and right move the focus between them.
        let menu = menu.centered(menu.w, menu_height - tiles::HEIGHT);
        let mut room = columns.centered(columns.w, menu.h);
        let tiles = room.cut_bottom(2.0 * BUTTON_HEIGHT);
        TitleLayout {
            tiles_apart: Some(tiles),
            ..TitleLayout::with_logo_in(room, menu)
        }
    }

    /// The menu is at the foot, in a thumb's reach.
    fn in_one_column(area: Rect, menu_height: f32) -> TitleLayout {
        let mut column = area.centered(area.w.min(MENU_WIDTH), area.h);
        let menu = column.cut_bottom(menu_height);
        column.cut_bottom(MARGIN);
        TitleLayout::with_logo_in(column, menu)
    }

    /// Puts the logo in `room`, with the demo under it if both fit.
    fn with_logo_in(mut room: Rect, menu: Rect) -> TitleLayout {
        let margin = (room.h * 0.07).min(LOGO_GAP);
        let logo_height = logo_height(room.w * LOGO_SHARE);
        if room.h - logo_height - 1.5 * margin < LOWEST_DEMO {
            return TitleLayout {
                logo: room.inset(room.w * 0.1, margin),
                menu,
                tiles_apart: None,
                demo: None,
                quit: None,
            };
        }
        room.cut_top(margin);
        let logo = room.cut_top(logo_height);
        room.cut_top(margin / 2.0);
        TitleLayout {
            logo,
            menu,
            tiles_apart: None,
            demo: Some(room),
            quit: None,
        }
    }
}

fn logo_height(width: f32) -> f32 {
    width / logo::COLUMNS * logo::ROWS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_overlaps_at_any_size_with_a_short_menu_or_a_long_one() {
        for width in (320..2000).step_by(37) {
            for height in (320..1200).step_by(29) {
                for menu_height in [256.0, 318.0] {
                    let screen = rect(0.0, 0.0, width as f32, height as f32);
                    if menu_height > screen.h - 60.0 && screen.w < 560.0 {
                        continue;
                    }
                    let layout = TitleLayout::new(screen, menu_height, true);
                    let parts = [
                        Some(layout.logo),
                        Some(layout.menu),
                        layout.tiles_apart,
                        layout.demo,
                        layout.quit,
                    ];
                    let parts: Vec<Rect> = parts.into_iter().flatten().collect();
                    for (index, part) in parts.iter().enumerate() {
                        for other in &parts[..index] {
                            let overlap = part.inset(0.1, 0.1).overlap(*other);
                            assert_eq!(overlap, None, "{width}x{height}");
                        }
                    }
                }
            }
        }
    }
}
