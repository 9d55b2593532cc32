//! Every word on screen, in English and Spanish, in a file for each part of the game. Each `{}` takes a value.

/// Gives `Text` a constant for each line: its name, its English and its Spanish.
macro_rules! words {
    ($($name:ident $english:literal $spanish:literal)*) => {
        // They are used as an enum's variants would be.
        #[allow(non_upper_case_globals)]
        impl super::Text {
            $(pub const $name: Self = Self(&[$english, $spanish]);)*
        }

        #[cfg(test)]
        pub(super) const LINES: &[[&str; 2]] = &[$([$english, $spanish]),*];
    };
}

mod causes;
mod challenge;
mod controls;
mod learn;
mod modes;
mod notices;
mod numbers;
mod play;
mod progress;
mod results;
mod review;
mod saved_games;
mod settings;
mod workbench;

/// Something to say, in each language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Text(pub(super) &'static [&'static str; 2]);

#[cfg(test)]
pub(crate) fn every_line() -> Vec<[&'static str; 2]> {
    [
        causes::LINES,
        challenge::LINES,
        controls::LINES,
        learn::LINES,
        modes::LINES,
        notices::LINES,
        numbers::LINES,
        play::LINES,
        progress::LINES,
        results::LINES,
        review::LINES,
        saved_games::LINES,
        settings::LINES,
        workbench::LINES,
    ]
    .concat()
}
