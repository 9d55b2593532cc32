//! Switches to the chosen language once its lines and its font are loaded.

use crate::asset::LoadError;
use crate::context::Context;
use crate::language::{Language, Text};
use crate::platform::DownloadError;
use crate::ui::canvas::Canvas;

pub(crate) fn follow_choice(context: &mut Context, canvas: &mut Canvas) {
    let language = context.chosen_language();
    if context.loaded_language == language {
        context.failed_language = None;
        return;
    }
    match load(language, canvas) {
        Ok(()) => context.loaded_language = language,
        Err(LoadError::Download(DownloadError::Unfinished)) => {}
        Err(_) if context.failed_language == Some(language) => {}
        Err(_) => {
            context.failed_language = Some(language);
            context.notify(Text::LanguageNotLoaded, &[]);
        }
    }
}

fn load(language: Language, canvas: &mut Canvas) -> Result<(), LoadError> {
    language.load_lines()?;
    if let Some(font) = language.own_font() {
        if !canvas.atlas.set_own_font(&font.load()?) {
            return Err(LoadError::damaged("it is not a font"));
        }
    }
    Ok(())
}
