//! Giving the canvas the font that the chosen language needs.

use super::context::Context;
use super::language::Text;
use super::platform;
use super::ui::canvas::Canvas;
use std::borrow::Cow;

/// Does nothing until a font that is fetched has come.
pub(super) fn follow_language(context: &mut Context, canvas: &mut Canvas) {
    let language = context.chosen_language();
    if context.font_in_use == Some(language) {
        return;
    }
    let font = match language.own_font() {
        None => None,
        Some(_) if platform::FETCHES_FONTS => {
            platform::fetched_font(language.code()).map(Cow::Owned)
        }
        Some(built_in) => Some(Cow::Borrowed(built_in)),
    };
    let Some(font) = font else { return };
    if canvas.atlas.set_own_font(&font) {
        context.font_in_use = Some(language);
    } else {
        context.notify(Text::FontNotLoaded, &[]);
    }
}
