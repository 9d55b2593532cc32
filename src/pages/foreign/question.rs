//! Asks which of a file's players is the one at this device.

use crate::language::Text;
use crate::ui::button::{Weight, BUTTON_HEIGHT};
use crate::ui::menu::{Action, Target};
use crate::ui::sheet::Sheet;
use crate::ui::theme;

/// Adds the question, with a button for each name. `claim` gives the action for a place in `names`.
pub(super) fn draw(sheet: &mut Sheet, names: &[String], claim: &dyn Fn(usize) -> Action) {
    let language = sheet.ui.canvas.style.language;
    let question = match names {
        [_] => Text::DidYouPlay,
        _ => Text::WhichPlayer,
    };
    sheet.note(sheet.say(question), theme::BRIGHT);
    let row = sheet.space(BUTTON_HEIGHT);
    for (index, name) in names.iter().enumerate() {
        let target = Target {
            scrolls: true,
            has_neighbours: true,
            ..Target::new(row.grid_cell(names.len(), 1, index), Some(claim(index)))
        };
        let words = if name.is_empty() {
            sheet.say(Text::PlayedByMe).to_string()
        } else {
            language.fill(Text::IAm, &[name])
        };
        sheet.ui.button_with_name(target, &words, Weight::Plain);
    }
    if names.iter().any(|name| !name.is_empty()) {
        sheet.footnote(sheet.say(Text::AboutWhichPlayer));
    }
}
