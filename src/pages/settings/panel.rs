//! One section of the settings, with its picture: beside the tabs, or as a page of its own.

use super::message::Message;
use super::panes::Panes;
use super::section::Section;
use super::setting;
use super::test_well::TestWell;
use super::test_well_card::TestWellCard;
use super::{display_preview, section_rows, touch_picture};
use crate::context::{Context, Request};
use crate::geometry::Rect;
use crate::input::bindings::KeySet;
use crate::input::{Signal, SignalKind};
use crate::language::Text;
use crate::navigation::{Answer, Offer, Page, Reading, Step};
use crate::pages::export::ExportPage;
use crate::pages::site_address::SiteAddressPage;
use crate::pages::widgets::{is_wide, title_bar};
use crate::sound::Sound;
use crate::ui::button::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::menu::Menu;
use crate::ui::sheet::{draw_backing_card, Sheet};

const TAB_HEIGHT: f32 = 68.0;

pub(crate) struct PanelPage {
    pub(super) section: Section,
    placement: Placement,
    /// It exists only while Handling is on show.
    test_well: Option<Box<TestWell>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Placement {
    /// It is in the settings page, which has tabs if the screen is wide.
    Tabs,
    /// The settings page opened it, for lack of room for tabs.
    InPlaceOfTab,
    /// Another page opened just this section.
    Alone,
}

impl PanelPage {
    pub(super) fn new(section: Section, placement: Placement) -> PanelPage {
        PanelPage {
            section,
            placement,
            test_well: None,
        }
    }

    pub fn handling(context: &mut Context) -> PanelPage {
        let mut page = PanelPage::new(Section::Handling, Placement::Alone);
        page.run_test_well(context);
        page
    }

    pub fn touch() -> PanelPage {
        PanelPage::new(Section::Touch, Placement::Alone)
    }

    pub(super) fn show(&mut self, context: &mut Context, section: Section) {
        *self = PanelPage::new(section, self.placement);
        self.run_test_well(context);
    }

    /// Saves a drag that was cut short, and lifts the test well's buttons, since their releases will never come.
    pub(super) fn let_go(&mut self, context: &mut Context) {
        context.store.save_pending();
        if let Some(well) = &mut self.test_well {
            well.let_go();
        }
    }

    pub(super) fn run_test_well(&mut self, context: &mut Context) {
        let Some(card) = self.test_well_card(context) else {
            return;
        };
        let well = self
            .test_well
            .get_or_insert_with(|| Box::new(TestWell::new(context, card.rows)));
        well.advance(context, card.rows);
    }

    fn panes(&self, context: &Context) -> Panes {
        let has_tabs = self.placement == Placement::Tabs && is_wide(context);
        Panes::new(context, self.section, has_tabs)
    }

    fn test_well_card(&self, context: &Context) -> Option<TestWellCard> {
        if self.section != Section::Handling {
            return None;
        }
        let area = self.panes(context).picture?;
        Some(TestWellCard::new(area, context.pixels()))
    }

    fn draw_tabs(&self, context: &Context, ui: &mut Ui, pane: Rect, offer: Offer<Message>) {
        let mut area = ui.side_tab_card(pane);
        let height = TAB_HEIGHT.min(area.h / Section::ALL.len() as f32);
        for section in Section::ALL {
            let row = section.row(context.language());
            let is_open = section == self.section;
            ui.side_tab(
                area.cut_top(height),
                row,
                is_open,
                offer(Message::Open(section)),
            );
        }
    }

    fn draw_picture(&self, context: &Context, canvas: &mut Canvas, area: Rect) {
        draw_backing_card(canvas, area);
        if let Some(well) = &self.test_well {
            TestWellCard::new(area, context.pixels()).draw(context, canvas, well);
        } else if self.section == Section::Touch {
            let options = context.options();
            touch_picture::draw(canvas, area, options.touch_scheme, options.left_handed);
        } else {
            display_preview::draw(canvas, area);
        }
    }
}

impl Page for PanelPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            Message::Open(section) => {
                self.show(context, section);
                context.play(Sound::Menu);
            }
            Message::Adjust(adjustment) => adjustment.apply(context),
            Message::ResetAll => setting::reset_all(context, self.section.settings()),
            Message::TryWithKeys => {
                if let Some(well) = &mut self.test_well {
                    well.has_keys = true;
                }
            }
            Message::ChangeKeys(change) => return change.apply(context, KeySet::Solo),
            Message::Export => return Step::push(ExportPage::new(context)),
            Message::Import => context.request(Request::PickFile),
            Message::SetAddress => return Step::push(SiteAddressPage),
            Message::Back => {
                self.let_go(context);
                return Step::Pop;
            }
        }
        Step::Stay
    }

    fn read(&mut self, context: &mut Context, signal: &Signal, _menu: &Menu) -> Reading<Message> {
        let (Some(card), Some(well)) = (self.test_well_card(context), &mut self.test_well) else {
            return Reading::ForMenu;
        };
        match signal.kind {
            SignalKind::Key(stroke) if well.has_keys => {
                well.read_key(context, stroke, signal.at_ms);
                return Reading::Used;
            }
            SignalKind::Pointer(pointer) => well.read_pointer(pointer, &card.buttons, signal.at_ms),
            _ => {}
        }
        Reading::ForMenu
    }

    fn advance(&mut self, context: &mut Context) -> Step {
        if self.placement == Placement::InPlaceOfTab && is_wide(context) {
            // There is room for this section as a tab again.
            return Step::PopWith(Answer::Place(self.section as usize));
        }
        self.run_test_well(context);
        Step::Stay
    }

    fn interrupt(&mut self, context: &mut Context, _at_ms: f64) -> Step {
        self.let_go(context);
        Step::Stay
    }

    fn cover(&mut self, context: &mut Context) {
        self.let_go(context);
    }

    fn repeats(message: Message) -> bool {
        match message {
            Message::Adjust(adjustment) => adjustment.repeats(),
            // A held arrow runs along the tabs.
            Message::Open(_) => true,
            _ => false,
        }
    }

    fn draw(&self, context: &Context, mut ui: Ui, offer: Offer<Message>) -> Text {
        if self.test_well.as_ref().is_some_and(|well| well.has_keys) {
            ui.menu.hide_focus();
        }
        let panes = self.panes(context);
        let title = match panes.tabs {
            Some(_) => Text::Settings,
            None => self.section.title(),
        };
        title_bar(context, &mut ui, title);
        if let Some(area) = panes.tabs {
            self.draw_tabs(context, &mut ui, area, offer);
        }
        if let Some(area) = panes.picture {
            self.draw_picture(context, ui.canvas, area);
        }
        let mut sheet = Sheet::within(ui, panes.rows);
        if self.section == Section::General && panes.tabs.is_none() {
            section_rows::draw_links(&mut sheet, context, offer);
        }
        section_rows::draw(&mut sheet, context, self.section, offer);
        sheet.end();
        self.section.title()
    }
}
