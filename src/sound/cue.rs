//! The sound effects that the game can ask for.

/// A request to play one sound effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cue {
    pub sound: Sound,
    /// Some sounds grow with a count, and [`Sound`] says what each of them counts.
    pub count: u8,
    /// From -100 at the left to 100 at the right.
    pub pan: i8,
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Cue {
        Cue {
            sound,
            count: 1,
            pan: 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    Shift,
    Turn,
    Hold,
    Lock,
    HardDrop,
    /// The count is the lines cleared.
    Clear,
    /// The count is the lines cleared, which may be none.
    Spin,
    /// The count is the combo's length.
    Combo,
    /// The count is the streak's length.
    BackToBack,
    PerfectClear,
    Level,
    Danger,
    /// The count is the garbage rows sent.
    Attack,
    /// The count is the garbage rows on their way.
    Incoming,
    /// The count is the garbage rows that rose.
    Garbage,
    TopOut,
    RoundWon,
    RoundLost,
    Finish,
    Best,
    Count,
    Go,
    Menu,
}

impl Sound {
    /// In the order of the enum.
    pub const ALL: [Sound; 23] = [
        Sound::Shift,
        Sound::Turn,
        Sound::Hold,
        Sound::Lock,
        Sound::HardDrop,
        Sound::Clear,
        Sound::Spin,
        Sound::Combo,
        Sound::BackToBack,
        Sound::PerfectClear,
        Sound::Level,
        Sound::Danger,
        Sound::Attack,
        Sound::Incoming,
        Sound::Garbage,
        Sound::TopOut,
        Sound::RoundWon,
        Sound::RoundLost,
        Sound::Finish,
        Sound::Best,
        Sound::Count,
        Sound::Go,
        Sound::Menu,
    ];
}
