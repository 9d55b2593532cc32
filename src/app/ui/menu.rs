//! Focus, pointing and scrolling over what was last drawn, so that every page works with every device alike.

use crate::app::geometry::Rect;
use crate::app::input::{Nav, Pointer, MOUSE};
use crate::app::platform::PointerPhase;

/// Something on screen that can be chosen.
#[derive(Clone, Copy)]
pub(crate) struct Target<A> {
    pub area: Rect,
    pub action: Option<A>,
    /// What left and right do here, in place of moving the focus.
    pub adjust: Option<[A; 2]>,
    pub reset: Option<A>,
    /// Dragging along it gives an action for each share of its width.
    pub slide: Option<fn(f32) -> A>,
    /// Keys and pads pass over it, since they have another way.
    pub pointer_only: bool,
    /// It acts on the press, and again while held.
    pub repeats: bool,
    pub scrolls: bool,
    /// The focus starts here.
    pub is_first: bool,
}

impl<A> Target<A> {
    pub fn new(area: Rect, action: Option<A>) -> Target<A> {
        let (adjust, reset, slide) = (None, None, None);
        Target {
            area,
            action,
            adjust,
            reset,
            slide,
            pointer_only: false,
            repeats: false,
            scrolls: false,
            is_first: false,
        }
    }

    pub fn for_pointer(area: Rect, action: A) -> Target<A> {
        Target {
            pointer_only: true,
            ..Target::new(area, Some(action))
        }
    }
}

/// A finger or the mouse button, while it is down.
#[derive(Clone, Copy)]
struct Grip<A> {
    id: u64,
    target: Option<Target<A>>,
    began_y: f32,
    last_y: f32,
    is_scrolling: bool,
}

pub(crate) struct Menu<A> {
    targets: Vec<Target<A>>,
    /// Counts only the targets that keys can reach.
    focus: Option<usize>,
    grip: Option<Grip<A>>,
    shows_focus: bool,
    pub(super) scroll: f32,
    /// How far the last drag moved, which a flung list keeps up for a moment.
    glide: f32,
    pub(super) viewport: Rect,
    pub(super) overflow: f32,
    pub(super) content_height: f32,
    /// What the frame was laid out for.
    assumed_height: f32,
    unit: f32,
}

impl<A: Copy> Menu<A> {
    pub fn new() -> Menu<A> {
        let (targets, viewport) = (Vec::new(), Rect::default());
        Menu {
            targets,
            focus: None,
            grip: None,
            shows_focus: true,
            scroll: 0.0,
            glide: 0.0,
            viewport,
            overflow: 0.0,
            content_height: 0.0,
            assumed_height: 0.0,
            unit: 1.0,
        }
    }

    pub fn begin(&mut self, unit: f32, shows_focus: bool) {
        self.targets.clear();
        (self.unit, self.shows_focus, self.assumed_height) =
            (unit, shows_focus, self.content_height);
    }

    /// Returns whether to draw it lit.
    pub fn add(&mut self, target: Target<A>) -> bool {
        let place = self.reachable().count();
        self.targets.push(target);
        if self.focus.is_none() && target.is_first {
            self.focus = Some(place);
        }
        let is_gripped = self
            .grip
            .is_some_and(|grip| grip.target.is_some_and(|held| held.area == target.area));
        is_gripped || !target.pointer_only && self.shows_focus && self.focus == Some(place)
    }

    /// Settles focus and scroll once all targets are known. Returns whether the frame needs drawing again.
    pub fn end(&mut self) -> bool {
        let before = (self.focus, self.scroll);
        self.focus = self
            .reachable()
            .count()
            .checked_sub(1)
            .map(|last| self.focus.unwrap_or(0).min(last));
        self.scroll_by(0.0);
        before != (self.focus, self.scroll) || self.assumed_height != self.content_height
    }

    /// Moves a flung list on by one frame. Returns whether it moved.
    pub fn glide(&mut self) -> bool {
        let is_gliding = self.grip.is_none() && self.glide.abs() > self.unit;
        if is_gliding {
            self.glide *= 0.94;
            self.scroll_by(self.glide);
        }
        is_gliding
    }

    pub fn scroll_by(&mut self, pixels: f32) {
        self.scroll = (self.scroll + pixels).clamp(0.0, self.overflow).round();
    }

    pub fn navigate(&mut self, nav: Nav) -> Option<A> {
        let focused = self.focus.and_then(|focus| self.reachable().nth(focus));
        match (nav, focused) {
            (Nav::Confirm, _) => focused?.action,
            (Nav::Reset, _) => focused?.reset,
            (
                Nav::Move(step, 0),
                Some(Target {
                    adjust: Some(adjust),
                    ..
                }),
            ) => Some(adjust[usize::from(step > 0)]),
            (Nav::Move(across, down), _) => {
                self.move_focus(focused, across.into(), down.into());
                None
            }
            (Nav::Back, _) => None,
        }
    }

    /// The action of a held target that repeats.
    pub fn held_action(&self) -> Option<A> {
        self.grip?.target.filter(|target| target.repeats)?.action
    }

    pub fn let_go(&mut self) {
        self.grip = None;
    }

    pub fn has_target_at(&self, at: (f32, f32)) -> bool {
        self.targets.iter().any(|target| self.is_at(target, at))
    }

    pub fn point(&mut self, Pointer { id, phase, at }: Pointer) -> Option<A> {
        let slid = |target: Target<A>| {
            target
                .slide
                .map(|slide| slide(((at.0 - target.area.x) / target.area.w).clamp(0.0, 1.0)))
        };
        if phase == PointerPhase::Down || id == MOUSE && self.grip.is_none() {
            let pointed_at = self.reachable().position(|target| self.is_at(&target, at));
            self.focus = pointed_at.or(self.focus);
        }
        if phase == PointerPhase::Down {
            // A touch that only stops a gliding list chooses nothing.
            let was_still = std::mem::take(&mut self.glide).abs() <= 3.0 * self.unit;
            let target = self
                .targets
                .iter()
                .rev()
                .find(|target| was_still && self.is_at(target, at))
                .copied();
            self.grip = Some(Grip {
                id,
                target,
                began_y: at.1,
                last_y: at.1,
                is_scrolling: false,
            });
            return self.held_action().or(target.and_then(slid));
        }
        let mut grip = self.grip.take_if(|grip| grip.id == id)?;
        if phase != PointerPhase::Move {
            let is_click = |target: &Target<A>| {
                !target.repeats && target.slide.is_none() && target.area.contains(at)
            };
            return grip
                .target
                .filter(|target| phase == PointerPhase::Up && is_click(target))?
                .action;
        }
        let may_scroll = self.overflow > 0.0 && grip.target.is_none_or(|target| target.scrolls);
        if grip.is_scrolling || may_scroll && (at.1 - grip.began_y).abs() > 12.0 * self.unit {
            self.glide = grip.last_y - at.1;
            self.scroll_by(self.glide);
            (grip.is_scrolling, grip.target) = (true, None);
        }
        self.grip = Some(Grip {
            last_y: at.1,
            ..grip
        });
        grip.target.and_then(slid)
    }

    fn reachable(&self) -> impl Iterator<Item = Target<A>> + '_ {
        self.targets
            .iter()
            .copied()
            .filter(|target| !target.pointer_only)
    }

    fn is_at(&self, target: &Target<A>, at: (f32, f32)) -> bool {
        target.area.contains(at) && (!target.scrolls || self.viewport.contains(at))
    }

    /// To the nearest target in that direction. With none there the page scrolls, and at its end the focus wraps.
    fn move_focus(&mut self, from: Option<Target<A>>, across: f32, down: f32) {
        // Fixed buttons count as lying under the whole scrolling list.
        let center = |target: Target<A>| {
            let (x, y) = target.area.center();
            (
                x,
                y + if target.scrolls {
                    self.scroll
                } else {
                    self.overflow
                },
            )
        };
        let (from_x, from_y) = from.map_or((0.0, 0.0), center);
        let nearest = |sign: f32| {
            let costs = self
                .reachable()
                .map(center)
                .enumerate()
                .filter_map(|(place, (x, y))| {
                    let (dx, dy) = (x - from_x, y - from_y);
                    let (ahead, aside) = (dx * across + dy * down, (dx * down + dy * across).abs());
                    let is_in_line = down != 0.0 || aside < 8.0 * self.unit;
                    (ahead * sign > 4.0 * self.unit && is_in_line)
                        .then_some((place, ahead + aside * 0.05))
                });
            costs
                .reduce(|best, other| if other.1 < best.1 - 0.5 { other } else { best })
                .map(|(place, _)| place)
        };
        let can_scroll =
            down < 0.0 && self.scroll > 0.0 || down > 0.0 && self.scroll < self.overflow;
        let Some(place) = nearest(1.0).or_else(|| nearest(-1.0).filter(|_| !can_scroll)) else {
            return self.scroll_by(down * 64.0 * self.unit);
        };
        self.focus = Some(place);
        let target = self.reachable().nth(place).filter(|target| target.scrolls);
        if let Some(Target { area, .. }) = target {
            let view = self.viewport.inset(
                0.0,
                (56.0 * self.unit).min((self.viewport.h - area.h) / 2.0),
            );
            self.scroll_by((area.y - view.y).min(0.0) + (area.bottom() - view.bottom()).max(0.0));
        }
    }

    /// Scrolls the target with this action into view, and returns where it then is.
    #[cfg(test)]
    pub fn reveal(&mut self, is_wanted: impl Fn(A) -> bool) -> Option<Rect> {
        let target = *self
            .targets
            .iter()
            .find(|target| target.action.is_some_and(&is_wanted))?;
        let before = self.scroll;
        if target.scrolls {
            self.scroll_by(target.area.center().1 - self.viewport.center().1);
        }
        Some(target.area.moved(0.0, before - self.scroll))
    }
}
