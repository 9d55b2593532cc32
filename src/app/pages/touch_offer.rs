//! The choice of touch scheme, which the first touch in a game brings up.

use super::widgets::{begin, link, PageSize};
use crate::app::context::Context;
use crate::app::language::Text;
use crate::app::navigation::{NoAnswer, Page, Step};
use crate::app::settings::TouchScheme;
use crate::app::ui::button::Ui;
use crate::app::ui::theme;

const SIZE: PageSize = (440.0, Some(340.0));

pub(crate) struct TouchOfferPage;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Choose(TouchScheme),
    Back,
}

impl Page for TouchOfferPage {
    type Message = Message;
    type Answer = NoAnswer;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step<Self> {
        match message {
            Message::Choose(scheme) => context.change_options(|options| {
                options.touch_scheme = scheme;
                // The game lists the controls again, for the new scheme.
                options.has_seen_controls = false;
            }),
            Message::Back => {}
        }
        Step::Pop
    }

    fn draw(&self, context: &Context, ui: Ui<Message>) -> Text {
        let mut sheet = begin::<Self>(context, ui, Text::TouchControls, SIZE, &[]);
        link(
            &mut sheet,
            Text::Gestures,
            Some(Text::AboutGestures),
            Message::Choose(TouchScheme::Gestures),
        );
        link(
            &mut sheet,
            Text::Buttons,
            Some(Text::AboutButtons),
            Message::Choose(TouchScheme::Buttons),
        );
        sheet.note(sheet.say(Text::ChangeInPause), theme::QUIET);
        sheet.end();
        Text::TouchControls
    }
}
