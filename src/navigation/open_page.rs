//! A page on the stack, with its menu and the messages that the menu's actions stand for.

use super::layer::{Answer, Layer, Pastes, Step};
use super::page::{Page, Reading};
use super::page_menu::PageMenu;
use crate::context::Context;
use crate::input::{InputDevice, Signal};
use crate::language::Text;
use crate::notices::NoticePlace;
use crate::pages::foreign::ReadingPage;
use crate::ui::button::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::menu::Action;
use std::cell::RefCell;

/// Drawing can change a page's height or move its focus. Then it is drawn again, up to this many times in all.
const MOST_LAYOUT_PASSES: usize = 3;

pub(crate) struct OpenPage<P: Page> {
    pub page: P,
    menu: PageMenu,
    /// An `Action` is an index into this list. The first message is always `Page::BACK`.
    messages: RefCell<Vec<P::Message>>,
    /// The message that was answered with `Step::Later`.
    postponed: Option<P::Message>,
}

impl Step {
    pub fn push(page: impl Page) -> Step {
        Step::Push(OpenPage::new(page))
    }
}

impl<P: Page> OpenPage<P> {
    pub fn new(page: P) -> Box<OpenPage<P>> {
        Box::new(OpenPage {
            page,
            menu: PageMenu::new(),
            messages: RefCell::new(vec![P::BACK]),
            postponed: None,
        })
    }

    fn message_of(&self, Action(place): Action) -> P::Message {
        self.messages.borrow()[place]
    }

    fn send(&mut self, context: &mut Context, message: P::Message) -> Step {
        context.held_repeats = self.menu.repeats();
        context.slid_share = self.menu.menu.slid_share();
        self.menu.is_outdated = true;
        let step = self.page.update(context, message);
        self.postponed = matches!(step, Step::Later).then_some(message);
        step
    }
}

impl<P: Page> Layer for OpenPage<P> {
    fn read(&mut self, context: &mut Context, signal: &Signal) -> Step {
        let message = match self.page.read(context, signal, &self.menu.menu) {
            Reading::Used => None,
            Reading::Means(message) => Some(message),
            Reading::ForMenu => {
                let action = self.menu.read(context, signal);
                action.map(|action| self.message_of(action))
            }
        };
        message.map_or(Step::Stay, |message| self.send(context, message))
    }

    fn read_held(&mut self, context: &mut Context) -> Step {
        let held = self.menu.read_held(context);
        let held = held.map(|action| self.message_of(action));
        let repeated = held.filter(|&message| P::repeats(message));
        match self.postponed.or(repeated) {
            Some(message) => self.send(context, message),
            None => Step::Stay,
        }
    }

    fn advance(&mut self, context: &mut Context) -> Step {
        self.page.advance(context)
    }

    fn draw(&mut self, context: &Context, canvas: &mut Canvas) -> Text {
        let offer = |message| {
            let mut messages = self.messages.borrow_mut();
            messages.push(message);
            Action(messages.len() - 1)
        };
        let menu = &mut self.menu.menu;
        let shows_focus = context.devices.last_used != InputDevice::Touch;
        let mut name = Text::Stackwell;
        for _ in 0..MOST_LAYOUT_PASSES {
            // A held target keeps its actions from the frame in which it was pressed, so their messages must stay.
            if !menu.is_holding_target() {
                self.messages.borrow_mut().truncate(1);
            }
            context.clear_canvas(canvas);
            menu.begin(shows_focus);
            name = self.page.draw(context, Ui { canvas, menu }, &offer);
            let needs_another_pass = menu.end();
            if !needs_another_pass {
                break;
            }
        }
        self.menu.is_outdated = false;
        name
    }

    fn interrupt(&mut self, context: &mut Context, at_ms: f64) -> Step {
        self.menu.let_go();
        self.page.interrupt(context, at_ms)
    }

    fn cover(&mut self, context: &mut Context) {
        self.menu.let_go();
        self.menu.is_outdated = true;
        self.postponed = None;
        self.page.cover(context);
    }

    fn answered(&mut self, context: &mut Context, answer: Answer) -> Step {
        self.page.answered(context, answer)
    }

    fn needs_drawing(&self) -> bool {
        self.menu.is_outdated
    }

    fn pastes(&self) -> Pastes {
        self.page.pastes()
    }

    fn notice_place(&self, context: &Context) -> NoticePlace {
        self.page.notice_place(context)
    }

    fn is_temporary(&self) -> bool {
        P::IS_TEMPORARY
    }

    fn as_reading_page(&mut self) -> Option<&mut ReadingPage> {
        self.page.as_reading_page()
    }
}
