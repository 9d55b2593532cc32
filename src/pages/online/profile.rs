//! The player's name and handling, which can be chosen before a room and in it.

use crate::context::Context;
use crate::language::Text;
use crate::navigation::Step;
use crate::pages::name::NamePage;
use crate::pages::settings::PanelPage;
use crate::pages::widgets::link;
use crate::ui::icons::Icon;
use crate::ui::menu::Action;
use crate::ui::sheet::{row, Row, Sheet};

pub(crate) fn draw_profile_rows(
    sheet: &mut Sheet,
    context: &Context,
    rename: Action,
    handling: Action,
) {
    let name_row = Row {
        value: &context.store.settings().sharing.player_name,
        icon: Some(Icon::Right),
        ..row(sheet.say(Text::YourName))
    };
    sheet.link(name_row, Some(rename), None);
    link(sheet, Text::Handling, None, handling);
}

pub(crate) fn ask_for_name(context: &Context) -> Step {
    let name = context.store.settings().sharing.player_name.clone();
    Step::push(NamePage::new(Text::YourName, name))
}

pub(crate) fn save_name(context: &mut Context, name: &str) {
    let store = &mut context.store;
    store.change_settings(&mut |settings| settings.sharing.player_name = name.to_string());
}

pub(crate) fn open_handling(context: &mut Context) -> Step {
    Step::push(PanelPage::handling(context))
}
