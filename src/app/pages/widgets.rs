//! What most pages are made with.

use crate::app::context::Context;
use crate::app::language::Text;
use crate::app::navigation::Page;
use crate::app::ui::button::Ui;
use crate::app::ui::icons::Icon;
use crate::app::ui::sheet::{row, Row, Sheet, SheetFrame};

/// A page's greatest width and height, in interface units. With no height it fits its rows.
pub(crate) type PageSize = (f32, Option<f32>);

/// The usual size.
pub(crate) const COLUMN: PageSize = (560.0, Some(900.0));

/// Starts a page with a title bar, its way back, and any buttons that stay at its foot.
pub(crate) fn begin<'a, P: Page>(
    context: &Context,
    ui: Ui<'a, P::Message>,
    title: Text,
    size: PageSize,
    footer: &[(Text, Option<P::Message>)],
) -> Sheet<'a, P::Message> {
    let frame = SheetFrame {
        title: context.language().say(title),
        back: (P::BACK, context.back_key()),
        size,
        footer,
    };
    Sheet::begin(ui, context.area(), frame)
}

/// A row that leads somewhere else.
pub(crate) fn link<M: Copy>(sheet: &mut Sheet<M>, label: Text, detail: Option<Text>, message: M) {
    let row = Row {
        detail: detail.map_or("", |detail| sheet.say(detail)),
        icon: Some(Icon::Right),
        ..row(sheet.say(label))
    };
    sheet.link(row, Some(message), None);
}

/// The place before this one in a list that goes round.
pub(crate) fn previous(place: usize, length: usize) -> usize {
    (place + length - 1) % length
}

/// The place after this one in a list that goes round.
pub(crate) fn next(place: usize, length: usize) -> usize {
    (place + 1) % length
}
