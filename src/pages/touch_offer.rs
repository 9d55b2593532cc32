//! The choice of touch scheme, which the first touch in a game brings up.

use super::settings::touch_picture;
use super::widgets::{begin, PageSize};
use crate::context::Context;
use crate::geometry::Rect;
use crate::language::Text;
use crate::navigation::{Answer, Offer, Page, Step};
use crate::settings::TouchScheme;
use crate::ui::button::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::menu::Target;
use crate::ui::text::pen;
use crate::ui::theme;

const CHOICES: [(TouchScheme, Text, Text); 2] = [
    (TouchScheme::Gestures, Text::Gestures, Text::AboutGestures),
    (TouchScheme::Buttons, Text::Buttons, Text::AboutButtons),
];

const SIZE: PageSize = (440.0, Some(540.0));
const FOOTNOTE_ROOM: f32 = 50.0;
const LOWEST_CHOICE: f32 = 90.0;
const PADDING: f32 = 14.0;
const NAME_HEIGHT: f32 = 32.0;
const NAME_SIZE: f32 = 20.0;
const ABOUT_SIZE: f32 = 14.0;
/// The picture's width over its height.
const PICTURE_ASPECT: f32 = 0.66;

pub(crate) struct TouchOfferPage;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Choose(TouchScheme),
    Back,
}

impl Page for TouchOfferPage {
    type Message = Message;
    const BACK: Message = Message::Back;

    fn update(&mut self, context: &mut Context, message: Message) -> Step {
        match message {
            Message::Choose(scheme) => {
                context.change_options(|options| {
                    options.touch_scheme = scheme;
                    // The game lists the controls again, for the new scheme.
                    options.has_seen_controls = false;
                });
                Step::Pop
            }
            Message::Back => {
                context.change_options(|options| options.touch_offered = false);
                Step::PopWith(Answer::Declined)
            }
        }
    }

    fn draw(&self, context: &Context, ui: Ui, offer: Offer<Message>) -> Text {
        let mut sheet = begin(context, ui, Text::TouchControls, SIZE, &[]);
        let room = sheet.room_left() - FOOTNOTE_ROOM;
        let height = (room / 2.0).max(LOWEST_CHOICE);
        for (scheme, name, about) in CHOICES {
            let target = Target::new(Rect::default(), Some(offer(Message::Choose(scheme))));
            let mut area = sheet.plate(height, target);
            let canvas = &mut *sheet.ui.canvas;
            let picture = area.cut_left(height * PICTURE_ASPECT);
            touch_picture::draw(canvas, picture, scheme, context.options().left_handed);
            area.cut_right(PADDING);
            draw_words(canvas, area, name, about);
        }
        sheet.footnote(sheet.say(Text::ChangeInPause));
        sheet.end();
        Text::TouchControls
    }
}

fn draw_words(canvas: &mut Canvas, area: Rect, name: Text, about: Text) {
    let about = canvas.say(about);
    let about_pen = pen(ABOUT_SIZE, theme::QUIET);
    let about_height = canvas.paragraph_height(about, area.w, about_pen.size);
    let mut words = area.centered(area.w, NAME_HEIGHT + about_height);
    let name_line = words.cut_top(NAME_HEIGHT);
    canvas.text(canvas.say(name), name_line, pen(NAME_SIZE, theme::BRIGHT));
    canvas.paragraph(about, words, about_pen);
}
