//! Where the settings' tabs, rows and picture go.

use super::section::Section;
use crate::context::Context;
use crate::geometry::Rect;
use crate::pages::widgets::{self, COLUMN, PANE_GAP, WIDE_PAGE};

/// Each pane takes a share of the width that is left, up to a limit.
const TABS_SHARE: f32 = 0.27;
const WIDEST_TABS: f32 = 256.0;
const PICTURE_SHARE: f32 = 0.36;
const WIDEST_PICTURE: f32 = 300.0;
/// A page with no tabs is narrower by about their width.
const WIDTH_WITHOUT_TABS: f32 = 900.0;

/// On an upright screen, the share of the height that the test well or another picture takes.
const TEST_WELL_SHARE: f32 = 0.37;
const DISPLAY_PREVIEW_SHARE: f32 = 0.28;
const TOUCH_PICTURE_SHARE: f32 = 0.44;
const LOWEST_TEST_WELL: f32 = 208.0;
/// The same margin as a row has, so that their edges line up.
const PICTURE_MARGIN: f32 = 4.0;

pub(super) struct Panes {
    pub tabs: Option<Rect>,
    pub rows: Rect,
    /// The section's picture or test well, which stays in view while the rows scroll.
    pub picture: Option<Rect>,
}

impl Panes {
    pub fn new(context: &Context, section: Section, has_tabs: bool) -> Panes {
        let is_upright = context.area().h > context.area().w && !has_tabs;
        let has_picture = !matches!(section, Section::General | Section::Keys);
        let greatest_width = if has_tabs {
            WIDE_PAGE
        } else if is_upright || section == Section::General {
            COLUMN.0
        } else {
            WIDTH_WITHOUT_TABS
        };
        let mut rows = widgets::body(context, greatest_width);

        let mut tabs = None;
        if has_tabs {
            tabs = Some(rows.cut_left((rows.w * TABS_SHARE).min(WIDEST_TABS)));
            rows.cut_left(PANE_GAP);
        }
        let mut picture = None;
        if has_picture {
            let area = if !is_upright {
                let side = rows.cut_right((rows.w * PICTURE_SHARE).min(WIDEST_PICTURE));
                rows.cut_right(PANE_GAP);
                side
            } else if section == Section::Handling {
                // The test well goes at the foot, where thumbs can reach its buttons.
                rows.cut_bottom((rows.h * TEST_WELL_SHARE).max(LOWEST_TEST_WELL))
            } else if section == Section::Touch {
                rows.cut_top(rows.h * TOUCH_PICTURE_SHARE)
            } else {
                rows.cut_top(rows.h * DISPLAY_PREVIEW_SHARE)
            };
            picture = Some(area.inset(PICTURE_MARGIN, PICTURE_MARGIN));
        }
        Panes {
            tabs,
            rows,
            picture,
        }
    }
}
