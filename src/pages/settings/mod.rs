//! The settings. A wide screen has a tab for each section, and a narrow one a link to a page for each.

mod controls;
mod display_preview;
mod key_caps;
mod key_capture;
mod key_change;
mod key_table;
mod keys;
mod message;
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
use crate::context::Context;
use crate::input::Signal;
use crate::language::Text;
use crate::navigation::{unexpected, Answer, Offer, Page, Reading, Step};
use crate::ui::button::Ui;
use crate::ui::menu::Menu;
use message::Message;
use panel::Placement;
use section::Section;

pub(crate) struct SettingsPage {
    panel: PanelPage,
}

impl SettingsPage {
    pub fn new() -> SettingsPage {
        SettingsPage {
            panel: PanelPage::new(Section::General, Placement::Tabs),
        }
    }

    /// Opens a section as a page of its own. If the screen widens, that page closes and the section becomes a tab.
    fn open_own_page(&mut self, context: &mut Context, section: Section) -> Step {
        self.panel.show(context, Section::General);
        let mut page = PanelPage::new(section, Placement::InPlaceOfTab);
        page.run_test_well(context);
        Step::push(page)
    }
}

impl Page for SettingsPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            Message::Open(section) if !is_wide(context) => self.open_own_page(context, section),
            _ => self.panel.update(context, message),
        }
    }

    fn answered(&mut self, context: &mut Context, answer: Answer) -> Step {
        match answer {
            Answer::Place(place) => self.update(context, Message::Open(Section::ALL[place])),
            other => unexpected(other),
        }
    }

    fn read(&mut self, context: &mut Context, signal: &Signal, menu: &Menu) -> Reading<Message> {
        self.panel.read(context, signal, menu)
    }

    fn advance(&mut self, context: &mut Context) -> Step {
        let section = self.panel.section;
        let has_lost_its_tab = section != Section::General && !is_wide(context);
        if has_lost_its_tab {
            return self.open_own_page(context, section);
        }
        self.panel.run_test_well(context);
        Step::Stay
    }

    fn interrupt(&mut self, context: &mut Context, _at_ms: f64) -> Step {
        self.panel.let_go(context);
        Step::Stay
    }

    fn cover(&mut self, context: &mut Context) {
        self.panel.let_go(context);
    }

    fn repeats(message: Message) -> bool {
        PanelPage::repeats(message)
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        self.panel.draw(context, ui, offer)
    }
}
