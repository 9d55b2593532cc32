//! The settings. A wide screen has a tab for each section, and a narrow one a link to a page for each.

mod controls;
mod display_preview;
mod key_caps;
mod key_capture;
mod key_table;
mod keys;
mod panel;
mod panes;
pub(super) mod rows;
mod scale;
mod section;
mod section_rows;
pub(super) mod setting;
pub(super) mod start_level;
mod test_well;
mod test_well_card;
pub(super) mod touch_picture;

pub(super) use controls::Direction;
pub(super) use keys::KeysPage;
pub(super) use panel::PanelPage;

use super::widgets::is_wide;
use crate::app::context::Context;
use crate::app::input::Signal;
use crate::app::language::Text;
use crate::app::navigation::{NoAnswer, Page, Reading, Step};
use crate::app::ui::button::Ui;
use crate::app::ui::menu::Menu;
use panel::{Message, PanelHome};
use section::Section;

pub(crate) struct SettingsPage {
    panel: PanelPage,
}

impl SettingsPage {
    pub fn new() -> SettingsPage {
        SettingsPage {
            panel: PanelPage::new(Section::General, PanelHome::Tabs),
        }
    }

    /// If the screen widens, that page closes, and its section opens here.
    fn open_own_page(&mut self, context: &mut Context, section: Section) -> Step<Self> {
        self.panel.show(context, Section::General);
        let mut page = PanelPage::new(section, PanelHome::InPlaceOfTab);
        page.run_test_well(context);
        Step::ask(page, Message::Open)
    }
}

impl Page for SettingsPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Open(section) if !is_wide(context) => self.open_own_page(context, section),
            _ => self.panel.obey(context, message),
        }
    }

    fn read(
        &mut self,
        context: &mut Context,
        signal: &Signal,
        menu: &Menu<Message>,
    ) -> Reading<Message> {
        self.panel.read(context, signal, menu)
    }

    fn advance(&mut self, context: &mut Context) -> Step<Self> {
        let section = self.panel.section;
        let has_lost_its_tab = section != Section::General && !is_wide(context);
        if has_lost_its_tab {
            return self.open_own_page(context, section);
        }
        self.panel.run_test_well(context);
        Step::Stay
    }

    fn interrupt(&mut self, context: &mut Context, _at_ms: f64) -> Step<Self> {
        self.panel.let_go(context);
        Step::Stay
    }

    fn cover(&mut self, context: &mut Context) {
        self.panel.let_go(context);
    }

    fn repeats(message: Message) -> bool {
        PanelPage::repeats(message)
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        self.panel.draw(context, ui)
    }
}
