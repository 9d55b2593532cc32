//! Turns keys and pointers into the messages of what was last drawn, so that every page works with
//! every device alike.

mod focus;
mod grip;
mod scroll;
mod slider;
mod tabs;
mod target;

pub(crate) use slider::Stop;
pub(crate) use tabs::{Tab, TabPlace};
pub(crate) use target::Target;

use crate::app::geometry::{Point, Rect};
use crate::app::input::{Nav, Pointer, MOUSE};
use crate::app::platform::PointerPhase;
use focus::FocusMove;
use grip::Grip;
use scroll::Scroll;
use slider::Slider;

/// In interface units: how far an arrow key scrolls when there is no target to move to.
const KEY_SCROLL: f32 = 64.0;

/// A page's targets are added anew each time it is drawn, between `begin` and `end`.
pub(crate) struct Menu<Message> {
    targets: Vec<Target<Message>>,
    /// Each with its target's area.
    sliders: Vec<(Rect, Slider<Message>)>,
    /// An index among the targets that keys can reach.
    focus: Option<usize>,
    shows_focus: bool,
    /// The keys led from the tabs at the side to their rows, so Back leads to the tabs again.
    came_from_tabs: bool,
    /// As last drawn. A change of size can bring tabs or take them away.
    had_tabs: bool,
    grip: Option<Grip<Message>>,
    pub(super) scroll: Scroll,
    /// The height of the rows that this frame was laid out for.
    assumed_height: f32,
    unit: f32,
}

impl<Message: Copy> Menu<Message> {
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
            unit: 1.0,
        }
    }

    pub fn begin(&mut self, unit: f32, shows_focus: bool) {
        self.targets.clear();
        self.sliders.clear();
        self.unit = unit;
        self.shows_focus = shows_focus;
        self.assumed_height = self.scroll.content_height;
    }

    /// Returns whether to draw it lit.
    pub fn add(&mut self, target: Target<Message>) -> bool {
        let index = self.reachable().count();
        self.targets.push(target);
        if self.focus.is_none() && target.is_first {
            self.focus = Some(index);
        }
        let gripped = self.grip.as_ref().and_then(|grip| grip.target);
        let is_gripped = gripped.is_some_and(|gripped| gripped.area == target.area);
        let is_focused = !target.pointer_only && self.focus == Some(index);
        is_gripped || (is_focused && self.shows_focus)
    }

    /// A slider for the pointer, with its stops spread evenly along `track`. Returns whether it is held.
    pub fn add_slider(&mut self, area: Rect, track: Rect, stops: Vec<Stop<Message>>) -> bool {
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

    /// For a frame in which the keys do something else. It must come before the targets.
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

    /// Moves a flung list on. Returns whether it moved.
    pub fn glide(&mut self, now_ms: f64) -> bool {
        if self.grip.is_some() {
            return false;
        }
        self.scroll.glide(now_ms, self.unit)
    }

    pub fn scroll_by(&mut self, pixels: f32) {
        self.scroll.move_by(pixels);
    }

    /// Takes a key or a pad's button. Going back is left to the caller.
    pub fn navigate(&mut self, nav: Nav) -> Option<Message> {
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

    /// Takes a finger or the mouse.
    pub fn point(&mut self, pointer: Pointer, at_ms: f64) -> Option<Message> {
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
                grip.drag_to(pointer.at, at_ms, &mut self.scroll, self.unit)
            }
            PointerPhase::Up => {
                self.scroll.release(at_ms);
                let grip = self.grip.take()?;
                let is_on_tab = grip.target.is_some_and(|target| target.tab.is_some());
                let message = grip.release_at(pointer.at)?;
                if is_on_tab {
                    self.scroll.go_to_top();
                }
                Some(message)
            }
            PointerPhase::Cancel => self.grip.take()?.cancel(),
        }
    }

    /// The action of a held target that repeats.
    pub fn held_action(&self) -> Option<Message> {
        self.grip.as_ref()?.held_action()
    }

    /// The same, for when it has been held long enough to act again.
    pub fn repeat_held_action(&mut self) -> Option<Message> {
        self.grip.as_mut()?.repeat()
    }

    pub fn let_go(&mut self) {
        self.grip = None;
    }

    pub fn has_target_at(&self, at: Point) -> bool {
        self.topmost_at(at).is_some()
    }

    /// The targets that keys can reach.
    fn reachable(&self) -> impl Iterator<Item = Target<Message>> + '_ {
        self.targets
            .iter()
            .copied()
            .filter(|target| !target.pointer_only)
    }

    fn focused(&self) -> Option<Target<Message>> {
        self.reachable().nth(self.focus?)
    }

    fn is_at(&self, target: &Target<Message>, at: Point) -> bool {
        let is_scrolled_away = target.scrolls && !self.scroll.viewport.contains(at);
        target.area.contains(at) && !is_scrolled_away
    }

    fn topmost_at(&self, at: Point) -> Option<Target<Message>> {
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

    fn press(&mut self, pointer: Pointer) -> Option<Message> {
        // A touch that only stops a gliding list chooses nothing.
        let target = if self.scroll.looks_still(self.unit) {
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

    fn slider_of(&self, target: Target<Message>) -> Option<Slider<Message>> {
        let (_, slider) = self.sliders.iter().find(|(area, _)| *area == target.area)?;
        Some(slider.clone())
    }

    /// To the nearest target in that direction. With none there the page scrolls, and at its end the focus wraps.
    fn move_focus(&mut self, across: f32, down: f32) {
        let from = match self.focused() {
            Some(target) => self.center_on_page(target),
            None => (0.0, 0.0),
        };
        let focus_move = FocusMove {
            from,
            across,
            down,
            unit: self.unit,
        };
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
            self.scroll.move_by(down * KEY_SCROLL * self.unit);
            return;
        }
        self.focus_on(next);
    }

    fn focus_on(&mut self, index: Option<usize>) {
        self.focus = index;
        if let Some(target) = self.focused().filter(|target| target.scrolls) {
            self.scroll.bring_into_view(target.area, self.unit);
        }
    }

    /// As if the page were tall enough for all its rows, with the fixed buttons under them.
    fn center_on_page(&self, target: Target<Message>) -> Point {
        let (x, y) = target.area.center();
        if target.scrolls {
            (x, y + self.scroll.offset)
        } else {
            (x, y + self.scroll.overflow)
        }
    }
}
