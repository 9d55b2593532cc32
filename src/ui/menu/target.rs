//! The things on screen that can be chosen.

use crate::geometry::Rect;

/// Stands for one of a page's messages, so that widgets needn't know each page's message type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Action(pub usize);

impl Action {
    /// The action that every page reserves for going back.
    pub const BACK: Action = Action(0);
}

/// Something on screen that can be chosen, and the actions that it gives.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    pub area: Rect,
    pub action: Option<Action>,
    /// The actions for the left and right keys. Without them, those keys move the focus.
    pub adjust: Option<[Action; 2]>,
    pub reset: Option<Action>,
    /// The action for each move of a drag along the target. `Menu::slid_share` gives the pointer's position.
    pub slide: Option<Action>,
    /// Keys and pads skip this target, because they have another way to do the same thing.
    pub pointer_only: bool,
    /// The action is sent on the press, and repeats while the target is held.
    pub repeats: bool,
    /// The target is in the scrolling part of the page.
    pub scrolls: bool,
    /// Left and right lead to the targets beside it, even on a page with tabs.
    pub has_neighbours: bool,
    /// The focus starts here.
    pub is_first: bool,
    /// This is set if the target is a tab. A tab's action is sent as soon as the focus reaches it.
    pub tab: Option<Tab>,
}

impl Target {
    pub fn new(area: Rect, action: Option<Action>) -> Self {
        Target {
            area,
            action,
            adjust: None,
            reset: None,
            slide: None,
            pointer_only: false,
            repeats: false,
            scrolls: false,
            has_neighbours: false,
            is_first: false,
            tab: None,
        }
    }

    pub fn for_pointer(area: Rect, action: Action) -> Self {
        Target {
            pointer_only: true,
            ..Target::new(area, Some(action))
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TabPlace {
    /// The tabs form a column to the left of the rows.
    Side,
    /// The tabs form a row at the bottom of the page.
    Foot,
}

/// A page adds its tabs before its rows, so that each keeps its index whichever is open.
#[derive(Clone, Copy)]
pub(crate) struct Tab {
    pub place: TabPlace,
    pub is_open: bool,
}

impl Tab {
    /// Whether the up and down keys can reach this tab from the rows.
    pub(super) fn is_among_rows(self) -> bool {
        self.place == TabPlace::Foot && self.is_open
    }
}
