//! A page on the stack, with the menu that turns input into its messages.

use super::layer::{Change, Layer};
use super::page::{OnAnswer, Page, Reading, Step};
use super::transition::{GameSource, Transition};
use crate::app::context::Context;
use crate::app::input::{InputDevice, KeySource, Nav, Signal, SignalKind};
use crate::app::language::Text;
use crate::app::notices::NoticePlace;
use crate::app::platform::PointerPhase;
use crate::app::sound::Sound;
use crate::app::ui::button::Ui;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::menu::Menu;
use crate::game::event::Lock;
use crate::review::advice::Retry;
use std::any::Any;

const REPEAT_DELAY_MS: f64 = 350.0;
const REPEAT_INTERVAL_MS: f64 = 60.0;
/// How far a notch of the mouse wheel scrolls, in interface units.
const WHEEL_NOTCH: f32 = 54.0;
/// Drawing may show that the page has another height, or that the focus has to move.
const MOST_LAYOUT_PASSES: usize = 3;

pub(crate) struct PageWithMenu<P: Page> {
    pub page: P,
    menu: Menu<P::Message>,
    /// The pixels in an interface unit, as last drawn.
    unit: f32,
    repeat: Option<Repeat>,
    /// Set while the page waits for an answer from the one above it.
    on_answer: Option<OnAnswer<P::Message>>,
}

/// Something that is being held down, and will act again.
#[derive(Clone, Copy)]
struct Repeat {
    held: HeldInput,
    due_ms: f64,
    count: u32,
}

#[derive(Clone, Copy)]
enum HeldInput {
    Key(KeySource, Nav),
    /// A finger or the mouse, on an arrow.
    Pointer,
}

impl<P: Page> Step<P> {
    pub fn push(page: impl Page) -> Step<P> {
        Step::Push(Box::new(PageWithMenu::new(page)))
    }

    /// Opens a page. If it closes with an answer, that comes back as a message.
    pub fn ask<Asked: Page>(page: Asked, into_message: fn(Asked::Answer) -> P::Message) -> Step<P> {
        let opening = Change::Push(Box::new(PageWithMenu::new(page)));
        Step::Ask(opening, on_answer(into_message))
    }

    /// Lets the player place one piece from this position. Its lock comes back as a message.
    pub fn retry(retry: Retry, into_message: fn(Lock) -> P::Message) -> Step<P> {
        let visit = Transition::Visit(Box::new(GameSource::Retry(retry)));
        Step::Ask(Change::Go(visit), on_answer(into_message))
    }

    pub fn play(source: GameSource) -> Step<P> {
        Step::Go(Transition::Play(Box::new(source)))
    }

    pub fn visit(source: GameSource) -> Step<P> {
        Step::Go(Transition::Visit(Box::new(source)))
    }
}

/// The stack holds pages of many types, so an answer crosses it as `Any`.
fn on_answer<Answer: 'static, Message: 'static>(
    into_message: fn(Answer) -> Message,
) -> OnAnswer<Message> {
    Box::new(move |answer: Box<dyn Any>| {
        let answer = answer.downcast::<Answer>().ok()?;
        Some(into_message(*answer))
    })
}

impl<P: Page> PageWithMenu<P> {
    pub fn new(page: P) -> PageWithMenu<P> {
        PageWithMenu {
            page,
            menu: Menu::new(),
            unit: 1.0,
            repeat: None,
            on_answer: None,
        }
    }

    fn send(&mut self, context: &mut Context, message: P::Message) -> Change {
        context.held_repeats = self.repeat.map_or(0, |repeat| repeat.count);
        let step = self.page.update(context, message);
        match self.take_step(step) {
            Change::Nothing => Change::Updated,
            change => change,
        }
    }

    fn take_step(&mut self, step: Step<P>) -> Change {
        match step {
            Step::Stay => Change::Nothing,
            Step::Push(layer) => Change::Push(layer),
            Step::Ask(opening, on_answer) => {
                self.on_answer = Some(on_answer);
                opening
            }
            Step::Pop => Change::Pop(None),
            Step::PopWith(answer) => Change::Pop(Some(Box::new(answer))),
            Step::Go(transition) => Change::Go(transition),
        }
    }

    fn read_by_menu(&mut self, context: &mut Context, signal: &Signal) -> Change {
        if let SignalKind::Key(stroke) = signal.kind {
            let Some(nav) = stroke.nav() else {
                return Change::Nothing;
            };
            self.start_repeat(context, HeldInput::Key(stroke.source, nav));
            return match self.navigate(context, nav) {
                Some(message) => self.send(context, message),
                None => Change::Updated,
            };
        }
        if let SignalKind::Pointer(pointer) = signal.kind {
            if pointer.phase == PointerPhase::Down {
                self.start_repeat(context, HeldInput::Pointer);
            }
            if let Some(message) = self.menu.point(pointer, signal.at_ms) {
                return self.send(context, message);
            }
        }
        if let SignalKind::Wheel(notches) = signal.kind {
            self.menu.scroll_by(notches * WHEEL_NOTCH * self.unit);
        }
        Change::Nothing
    }

    fn navigate(&mut self, context: &mut Context, nav: Nav) -> Option<P::Message> {
        if nav == Nav::Back {
            let stays_on_page = self.menu.return_to_tabs();
            return (!stays_on_page).then_some(P::BACK);
        }
        let was_on_tab = self.menu.is_on_tab();
        let message = self.menu.navigate(nav);
        // The key that led into a tab's rows must not go on to change the first of them.
        if was_on_tab && !self.menu.is_on_tab() {
            self.repeat = None;
        }
        if message.is_none() && matches!(nav, Nav::Move(..)) {
            context.play(Sound::Menu);
        }
        message
    }

    fn start_repeat(&mut self, context: &Context, held: HeldInput) {
        self.repeat = Some(Repeat {
            held,
            due_ms: context.now_ms + REPEAT_DELAY_MS,
            count: 0,
        });
    }

    /// The message that a held key or arrow sends again in this frame, if any.
    fn repeated_message(&mut self, context: &mut Context) -> Option<P::Message> {
        let repeat = self.repeat.as_mut()?;
        let held = repeat.held;
        let is_still_held = match held {
            HeldInput::Key(source, _) => context.devices.down().contains(&source),
            HeldInput::Pointer => self.menu.held_action().is_some(),
        };
        if !is_still_held {
            self.repeat = None;
            return None;
        }
        context.needs_another_frame = true;
        if context.now_ms < repeat.due_ms {
            return None;
        }
        repeat.due_ms = context.now_ms + REPEAT_INTERVAL_MS;
        repeat.count += 1;
        let message = match held {
            HeldInput::Key(_, nav) => self.navigate(context, nav),
            HeldInput::Pointer => self.menu.repeat_held_action(),
        };
        message.filter(|&message| P::repeats(message))
    }
}

impl<P: Page> Layer for PageWithMenu<P> {
    fn read(&mut self, context: &mut Context, signal: &Signal) -> Change {
        match self.page.read(context, signal, &self.menu) {
            Reading::Used => Change::Nothing,
            Reading::Means(message) => self.send(context, message),
            Reading::ForMenu => self.read_by_menu(context, signal),
        }
    }

    fn advance(&mut self, context: &mut Context) -> Change {
        if let Some(message) = self.repeated_message(context) {
            let change = self.send(context, message);
            if !matches!(change, Change::Updated) {
                return change;
            }
        }
        if self.menu.glide(context.now_ms) {
            context.needs_another_frame = true;
        }
        let step = self.page.advance(context);
        self.take_step(step)
    }

    fn draw(&mut self, context: &Context, canvas: &mut Canvas) -> Text {
        let shows_focus = context.devices.last_used != InputDevice::Touch;
        let mut passes = 0;
        loop {
            context.clear_canvas(canvas);
            self.unit = canvas.unit;
            self.menu.begin(canvas.unit, shows_focus);
            let name = self.page.draw(
                context,
                Ui {
                    canvas,
                    menu: &mut self.menu,
                },
            );
            let needs_another_pass = self.menu.end();
            passes += 1;
            if !needs_another_pass || passes == MOST_LAYOUT_PASSES {
                return name;
            }
        }
    }

    fn interrupt(&mut self, context: &mut Context, at_ms: f64) -> Change {
        self.menu.let_go();
        let step = self.page.interrupt(context, at_ms);
        self.take_step(step)
    }

    fn accepts_paste(&self, context: &Context) -> bool {
        self.page.accepts_paste(context)
    }

    fn notice_place(&self, context: &Context) -> NoticePlace {
        self.page.notice_place(context)
    }

    fn reads_pastes(&self) -> bool {
        P::READS_PASTES
    }

    fn is_temporary(&self) -> bool {
        P::IS_TEMPORARY
    }

    fn cover(&mut self, context: &mut Context) {
        self.menu.let_go();
        self.repeat = None;
        self.page.cover(context);
    }

    fn uncover(&mut self, context: &mut Context, answer: Option<Box<dyn Any>>) -> Change {
        let message = match (self.on_answer.take(), answer) {
            (Some(on_answer), Some(answer)) => on_answer(answer),
            _ => None,
        };
        match message {
            Some(message) => self.send(context, message),
            None => Change::Updated,
        }
    }
}
