//! What most pages are made with.

use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::language::Text;
use crate::app::navigation::Page;
use crate::app::ui::button::{Ui, Weight};
use crate::app::ui::icons::Icon;
use crate::app::ui::menu::Target;
use crate::app::ui::metrics;
use crate::app::ui::sheet::{page_body, row, Row, Sheet, SheetFrame};
use crate::app::ui::theme;

/// A page's greatest width and height, in interface units. With no height it fits its rows.
pub(crate) type PageSize = (f32, Option<f32>);

/// The usual size.
pub(crate) const COLUMN: PageSize = (560.0, Some(900.0));

/// In interface units: the most that a page of several panes takes, the gap between them, and the least screen for them.
pub(crate) const WIDE_PAGE: f32 = 1160.0;
pub(crate) const PANE_GAP: f32 = 8.0;
const LEAST_WIDE_SCREEN: f32 = 820.0;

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

/// Starts a short page on a card of its own. `width` is in interface units.
pub(crate) fn begin_card<'a, P: Page>(
    context: &Context,
    ui: Ui<'a, P::Message>,
    title: Text,
    width: f32,
) -> Sheet<'a, P::Message> {
    let frame = SheetFrame {
        title: context.language().say(title),
        back: (P::BACK, context.back_key()),
        size: (width, None),
        footer: &[],
    };
    Sheet::on_card(ui, context.area(), frame)
}

/// The title and the way back, for a page that lays out its own `body`.
pub(crate) fn title_bar<M: Copy>(context: &Context, ui: &mut Ui<M>, title: Text, back: M) {
    let title = context.language().say(title);
    ui.title_bar(context.area(), title, (back, context.back_key()));
}

/// The room under the title bar, no wider than `greatest_width` interface units.
pub(crate) fn body(context: &Context, greatest_width: f32) -> Rect {
    let unit = metrics::unit(context.screen);
    page_body(context.area(), unit, greatest_width)
}

/// Whether the screen has room for panes side by side.
pub(crate) fn is_wide(context: &Context) -> bool {
    context.area().w >= LEAST_WIDE_SCREEN * metrics::unit(context.screen)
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

/// A row that can be chosen, with a button at its right that deletes it. Returns the row's face.
pub(crate) fn deletable_row<M: Copy>(
    sheet: &mut Sheet<M>,
    height: f32,
    choose: M,
    delete: M,
) -> Rect {
    // In interface units. The icon fills only the middle of its square.
    const CROSS_SIZE: f32 = 34.0;
    let unit = sheet.unit();
    let mut row = sheet.space(height);
    let cross = row
        .cut_right((metrics::TOUCH_SIZE + 3.0) * unit)
        .moved(3.0 * unit, 0.0);
    let is_lit = sheet.ui.menu.add(Target {
        scrolls: true,
        reset: Some(delete),
        ..Target::new(row, Some(choose))
    });
    sheet.ui.face(row, is_lit, false);
    let button = Target {
        scrolls: true,
        ..Target::new(cross.inset(0.0, -3.0 * unit), Some(delete))
    };
    sheet.ui.button(button, None, "", Weight::Danger);
    sheet
        .ui
        .canvas
        .icon(Icon::Cross, cross, CROSS_SIZE * unit, theme::DANGER);
    row
}

/// The place before this one in a list that goes round.
pub(crate) fn previous(place: usize, length: usize) -> usize {
    (place + length - 1) % length
}

/// The place after this one in a list that goes round.
pub(crate) fn next(place: usize, length: usize) -> usize {
    (place + 1) % length
}
