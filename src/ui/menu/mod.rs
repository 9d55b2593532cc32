//! Turns keys and pointers into actions on the targets that were last drawn, so every page works with every device.

mod focus;
mod grip;
mod scroll;
mod slider;
mod tabs;
mod target;

pub(crate) use slider::Stop;
pub(crate) use target::{Action, Tab, TabPlace, Target};

use crate::geometry::{Point, Rect};
use crate::input::{Nav, Pointer, MOUSE};
use crate::platform::PointerPhase;
use focus::FocusMove;
use grip::Grip;
use scroll::Scroll;
use slider::Slider;

/// How far an arrow key scrolls when there is no target to move to.
const KEY_SCROLL: f32 = 64.0;

/// A page's targets are added anew each time it is drawn, between `begin` and `end`.
pub(crate) struct Menu {
    targets: Vec<Target>,
    /// Each slider, with the area of its target.
    sliders: Vec<(Rect, Slider)>,
    /// The focused target, as an index among the targets that keys can reach.
    focus: Option<usize>,
    shows_focus: bool,
    /// Whether the focus was moved from the side tabs into their rows. If so, Back returns it to the tabs.
    came_from_tabs: bool,
    /// Whether the page had tabs when it was last drawn. Resizing the window can add or remove them.
    had_tabs: bool,
    grip: Option<Grip>,
    pub(super) scroll: Scroll,
    /// The height of the rows that this frame was laid out for.
    assumed_height: f32,
    slid_share: f32,
}

impl Menu {
    pub fn new() -> Self {
        Menu {
            targets: Vec::new(),
            sliders: Vec::new(),
            focus: None,
            shows_focus: true,
            came_from_tabs: false,
            had_tabs: false,
            grip: None,
            scroll: Scroll::default(),
            assumed_height: 0.0,
            slid_share: 0.0,
        }
    }

    pub fn begin(&mut self, shows_focus: bool) {
        self.targets.clear();
        self.sliders.clear();
        self.shows_focus = shows_focus;
        self.assumed_height = self.scroll.content_height;
    }

    /// Adds a target, and returns whether it should be drawn highlighted.
    pub fn add(&mut self, target: Target) -> bool {
        let index = self.reachable().count();
        self.targets.push(target);
        if self.focus.is_none() && target.is_first {
            self.focus = Some(index);
        }
        let is_gripped = self
            .held_target()
            .is_some_and(|held| held.area == target.area);
        let is_focused = !target.pointer_only && self.focus == Some(index);
        is_gripped || (is_focused && self.shows_focus)
    }

    /// Adds a slider for the pointer, with its stops spread evenly along `track`. Returns whether it is held.
    pub fn add_slider(&mut self, area: Rect, track: Rect, stops: Vec<Stop>) -> bool {
        self.sliders.push((area, Slider::new(track, stops)));
        self.add(Target {
            pointer_only: true,
            scrolls: true,
            ..Target::new(area, None)
        })
    }

    pub fn shows_focus(&self) -> bool {
        self.shows_focus
    }

    /// Hides the focus for a frame in which the keys do something else. Call it before adding any target.
    pub fn hide_focus(&mut self) {
        self.shows_focus = false;
    }

    /// Settles focus and scroll once all targets are known. Returns whether the frame needs drawing again.
    pub fn end(&mut self) -> bool {
        let drawn_focus = self.focus;
        let drawn_offset = self.scroll.offset;
        self.follow_change_of_tabs();
        self.focus = match self.reachable().count() {
            0 => None,
            count => Some(self.focus.unwrap_or(0).min(count - 1)),
        };
        // This brings the offset back in range if the rows have become shorter.
        self.scroll.move_by(0.0);
        self.focus != drawn_focus
            || self.scroll.offset != drawn_offset
            || self.scroll.content_height != self.assumed_height
    }

    /// Keeps a flung list scrolling. Returns whether it is still moving.
    pub fn glide(&mut self, now_ms: f64) -> bool {
        if self.grip.is_some() {
            return false;
        }
        self.scroll.glide(now_ms)
    }

    pub fn scroll_to_top(&mut self) {
        self.scroll.move_by(-self.scroll.offset);
    }

    pub fn scroll_by(&mut self, distance: f32) {
        self.scroll.move_by(distance);
    }

    /// Handles a key or a pad button. Going back is left to the caller.
    pub fn navigate(&mut self, nav: Nav) -> Option<Action> {
        if let Some(tab) = self.focused_tab() {
            return self.navigate_from_tab(tab, nav);
        }
        match nav {
            Nav::Confirm => self.focused()?.action,
            Nav::Reset => self.focused()?.reset,
            Nav::Back => None,
            Nav::Move(across, down) => {
                let adjust = self.focused().and_then(|target| target.adjust);
                let has_neighbours = self.focused().is_some_and(|target| target.has_neighbours);
                let leads_to_tabs = self.had_tabs && !has_neighbours;
                match adjust {
                    Some([_, more]) if down == 0 && across > 0 => Some(more),
                    Some([less, _]) if down == 0 => Some(less),
                    _ if down == 0 && leads_to_tabs => self.move_across_to_tabs(across),
                    _ => {
                        self.move_focus(across.into(), down.into());
                        None
                    }
                }
            }
        }
    }

    /// Handles a finger or the mouse.
    pub fn point(&mut self, pointer: Pointer, at_ms: f64) -> Option<Action> {
        if let Some(Target { area, .. }) = self.held_target().or(self.topmost_at(pointer.at)) {
            self.slid_share = ((pointer.at.0 - area.x) / area.w).clamp(0.0, 1.0);
        }
        let is_hovering = pointer.id == MOUSE && self.grip.is_none();
        if pointer.phase == PointerPhase::Down || is_hovering {
            self.focus_at(pointer.at);
        }
        let gripping_id = self.grip.as_ref().map(|grip| grip.pointer_id);
        match pointer.phase {
            PointerPhase::Down => self.press(pointer),
            _ if gripping_id != Some(pointer.id) => None,
            PointerPhase::Move => {
                let grip = self.grip.as_mut()?;
                grip.drag_to(pointer.at, at_ms, &mut self.scroll)
            }
            PointerPhase::Up => {
                self.scroll.release(at_ms);
                let grip = self.grip.take()?;
                let is_on_tab = grip.target.is_some_and(|target| target.tab.is_some());
                let action = grip.release_at(pointer.at)?;
                if is_on_tab {
                    self.scroll.go_to_top();
                }
                Some(action)
            }
            PointerPhase::Cancel => self.grip.take()?.cancel(),
        }
    }

    /// How far along its target the pointer last was, from 0 to 1.
    pub fn slid_share(&self) -> f32 {
        self.slid_share
    }

    pub fn is_holding_target(&self) -> bool {
        self.held_target().is_some()
    }

    fn held_target(&self) -> Option<Target> {
        self.grip.as_ref()?.target
    }

    /// Returns the action of the held target, if that target auto-repeats.
    pub fn held_action(&self) -> Option<Action> {
        self.grip.as_ref()?.held_action()
    }

    /// Repeats the held target's action. Call it when the repeat delay has passed.
    pub fn repeat_held_action(&mut self) -> Option<Action> {
        self.grip.as_mut()?.repeat()
    }

    pub fn let_go(&mut self) {
        self.grip = None;
    }

    pub fn has_target_at(&self, at: Point) -> bool {
        self.topmost_at(at).is_some()
    }

    /// The targets that keys can reach.
    fn reachable(&self) -> impl Iterator<Item = Target> + '_ {
        self.targets
            .iter()
            .copied()
            .filter(|target| !target.pointer_only)
    }

    fn focused(&self) -> Option<Target> {
        self.reachable().nth(self.focus?)
    }

    fn is_at(&self, target: &Target, at: Point) -> bool {
        let is_scrolled_away = target.scrolls && !self.scroll.viewport.contains(at);
        target.area.contains(at) && !is_scrolled_away
    }

    fn topmost_at(&self, at: Point) -> Option<Target> {
        self.targets
            .iter()
            .copied()
            .rfind(|target| self.is_at(target, at))
    }

    fn focus_at(&mut self, at: Point) {
        let pointed_at = self.reachable().position(|target| self.is_at(&target, at));
        if pointed_at.is_some() {
            self.focus = pointed_at;
            self.came_from_tabs = false;
        }
    }

    fn press(&mut self, pointer: Pointer) -> Option<Action> {
        // A touch that only stops a gliding list chooses nothing.
        let target = if self.scroll.looks_still() {
            self.topmost_at(pointer.at)
        } else {
            None
        };
        self.scroll.stop();
        let page_scrolls = self.scroll.overflow > 0.0;
        let slider = target.and_then(|target| self.slider_of(target));
        self.grip
            .insert(Grip::new(pointer, target, slider, page_scrolls))
            .press()
    }

    fn slider_of(&self, target: Target) -> Option<Slider> {
        let (_, slider) = self.sliders.iter().find(|(area, _)| *area == target.area)?;
        Some(slider.clone())
    }

    /// Moves the focus to the nearest target in this direction. If there is none the page scrolls, and at the end of
    /// the page the focus wraps round.
    fn move_focus(&mut self, across: f32, down: f32) {
        let from = match self.focused() {
            Some(target) => self.center_on_page(target),
            None => (0.0, 0.0),
        };
        let focus_move = FocusMove { from, across, down };
        let centers = || {
            self.reachable()
                .enumerate()
                .filter(|(_, target)| target.tab.is_none_or(Tab::is_among_rows))
                .map(|(index, target)| (index, self.center_on_page(target)))
        };
        let mut next = focus_move.nearest_ahead(centers());
        if next.is_none() && !self.scroll.can_move(down) {
            next = focus_move.farthest_behind(centers());
        }
        if next.is_none() {
            self.scroll.move_by(down * KEY_SCROLL);
            return;
        }
        self.focus_on(next);
    }

    fn focus_on(&mut self, index: Option<usize>) {
        self.focus = index;
        if let Some(target) = self.focused().filter(|target| target.scrolls) {
            self.scroll.bring_into_view(target.area);
        }
    }

    /// Where a target's center would be if the page showed all its rows at once, with the fixed buttons under them.
    fn center_on_page(&self, target: Target) -> Point {
        let (x, y) = target.area.center();
        if target.scrolls {
            (x, y + self.scroll.offset)
        } else {
            (x, y + self.scroll.overflow)
        }
    }
}
