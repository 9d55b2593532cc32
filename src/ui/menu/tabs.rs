//! How keys and pads move among a page's tabs, and between them and the rows.

use super::target::{Action, Tab, TabPlace};
use super::Menu;
use crate::input::Nav;

impl Menu {
    pub fn is_on_tab(&self) -> bool {
        self.focused_tab().is_some()
    }

    /// If the focus was moved from the tabs into their rows, moves it back and returns true.
    pub fn return_to_tabs(&mut self) -> bool {
        let has_stepped_in = std::mem::take(&mut self.came_from_tabs);
        if has_stepped_in {
            self.focus = self.open_tab().map(|(index, _)| index);
        }
        has_stepped_in
    }

    pub(super) fn focused_tab(&self) -> Option<Tab> {
        self.focused()?.tab
    }

    pub(super) fn navigate_from_tab(&mut self, tab: Tab, nav: Nav) -> Option<Action> {
        match (tab.place, nav) {
            (_, Nav::Confirm) if !tab.is_open => return self.step_along_tabs(0),
            (TabPlace::Side, Nav::Move(0, step)) | (TabPlace::Foot, Nav::Move(step, 0)) => {
                return self.step_along_tabs(step)
            }
            (_, Nav::Confirm) | (TabPlace::Side, Nav::Move(1, _)) => self.enter_rows(tab),
            (TabPlace::Foot, Nav::Move(_, down)) => self.move_focus(0.0, down.into()),
            (TabPlace::Side, Nav::Move(..)) | (_, Nav::Back | Nav::Reset) => {}
        }
        None
    }

    /// Handles left or right on a row that doesn't use them itself, by moving the focus to the tabs.
    pub(super) fn move_across_to_tabs(&mut self, across: i8) -> Option<Action> {
        let (index, tab) = self.open_tab()?;
        if tab.place == TabPlace::Side && across > 0 {
            return None;
        }
        self.focus = Some(index);
        self.came_from_tabs = false;
        match tab.place {
            TabPlace::Side => None,
            TabPlace::Foot => self.step_along_tabs(across),
        }
    }

    /// Resets the focus when tabs appear or disappear, because its index then points at a different target.
    pub(super) fn follow_change_of_tabs(&mut self) {
        let open_tab = self.open_tab();
        if open_tab.is_some() != self.had_tabs {
            self.had_tabs = open_tab.is_some();
            self.focus = open_tab.map(|(index, _)| index);
            self.came_from_tabs = false;
        }
    }

    /// Returns the open tab, with its index among the targets that keys can reach.
    fn open_tab(&self) -> Option<(usize, Tab)> {
        let mut targets = self.reachable().enumerate();
        targets.find_map(|(index, target)| Some((index, target.tab.filter(|tab| tab.is_open)?)))
    }

    fn count_tabs(&self) -> usize {
        let tabs = self.reachable().filter(|target| target.tab.is_some());
        tabs.count()
    }

    fn step_along_tabs(&mut self, step: i8) -> Option<Action> {
        let index = self.focus? as isize + isize::from(step);
        self.focus = Some(index.rem_euclid(self.count_tabs() as isize) as usize);
        self.scroll.go_to_top();
        self.focused()?.action
    }

    fn enter_rows(&mut self, from: Tab) {
        let first_row = self.count_tabs();
        if first_row < self.reachable().count() {
            self.focus_on(Some(first_row));
            self.came_from_tabs = from.place == TabPlace::Side;
        }
    }
}
