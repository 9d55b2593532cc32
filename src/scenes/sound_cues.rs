//! Chooses the sound for each of a game's events, and its stereo position.

use crate::context::Context;
use crate::sound::{Cue, Sound};
use crate::view::tension::{self, DANGER_HEIGHT};
use engine::game::event::{ColourEvent, Event, Lock};
use engine::game::in_play::InPlay;
use engine::game::ruleset::Scoring;
use engine::game::setup::Setup;
use engine::game::{Game, Outcome};
use engine::rules::board::WIDTH;

use engine::rules::scoring::Spin;

/// Danger is over only once the stack is this far below the danger height.
const ROWS_TO_RECOVER: usize = 3;
/// How far to the side a well's walls are heard, in percent. Any further is tiring on headphones.
const WALL_PAN: f32 = 55.0;
/// With two people, each well is panned this far to its own side, and its walls are only the second amount further.
const WELL_PAN: f32 = 50.0;
const SHARED_WALL_PAN: f32 = 25.0;
/// The pan of the bot's well, where attacks go to and come from.
const RIVAL_PAN: i8 = 45;
/// The clear sound stops growing at this many lines.
const FULLEST_CLEAR: u32 = 4;

/// Whether the stack is in danger. Ending danger takes a lower stack than starting it, so that it doesn't flicker.
pub(super) fn is_in_danger(game: &Game, was_in_danger: bool) -> bool {
    let margin = if was_in_danger { ROWS_TO_RECOVER } else { 0 };
    tension::height(game, 0) + margin >= DANGER_HEIGHT
}

#[derive(Clone, Copy, PartialEq)]
enum Opposition {
    Nobody,
    Bot,
    SecondPerson,
}

#[derive(Clone, Copy, Default)]
struct WellMemory {
    is_in_danger: bool,
    /// The lock that follows a hard drop makes no sound of its own.
    has_just_dropped: bool,
    back_to_backs: u32,
}

pub(super) struct SoundCues {
    opposition: Opposition,
    /// The well of the person who is listening, or of the one on the left.
    own_well: usize,
    wells: [WellMemory; 2],
}

impl SoundCues {
    pub fn new(setup: &Setup, own_well: usize) -> SoundCues {
        let opposition = match setup.opponent {
            None => Opposition::Nobody,
            Some(_) if setup.has_two_people() => Opposition::SecondPerson,
            Some(_) => Opposition::Bot,
        };
        SoundCues {
            opposition,
            own_well,
            wells: Default::default(),
        }
    }

    /// For a room. The listener's well is 0, and 1 stands for whoever attacks it.
    pub fn in_room() -> SoundCues {
        SoundCues {
            opposition: Opposition::Bot,
            own_well: 0,
            wells: Default::default(),
        }
    }

    /// Plays the sounds for an event in either well.
    pub fn on_event(&mut self, context: &mut Context, player: usize, game: &Game, event: Event) {
        if player != self.own_well && self.opposition == Opposition::Bot {
            return on_bot_event(context, game, event);
        }
        let piece = match event {
            Event::HardDropped { from, .. } => Some(InPlay::Standard(from)),
            Event::Locked(lock) => Some(InPlay::Standard(lock.location)),
            Event::Colour(
                ColourEvent::HardDropped { from: piece, .. } | ColourEvent::Locked { piece, .. },
            ) => Some(InPlay::Colour(piece)),
            Event::Shifted | Event::Turned => game.in_play(),
            _ => None,
        };
        let pan = self.pan(player, piece);
        let mut play = |sound, count| context.play(cue(sound, count, pan));
        let well = &mut self.wells[player];
        match event {
            Event::Shifted => play(Sound::Shift, 1),
            Event::Turned => play(Sound::Turn, 1),
            Event::Held => play(Sound::Hold, 1),
            Event::HardDropped { .. } | Event::Colour(ColourEvent::HardDropped { .. }) => {
                play(Sound::HardDrop, 1)
            }
            Event::Colour(ColourEvent::Locked { .. }) if !well.has_just_dropped => {
                play(Sound::Lock, 1)
            }
            Event::Colour(ColourEvent::Locked { .. } | ColourEvent::Settled { .. }) => {}
            Event::Colour(ColourEvent::Popped { link, .. }) => {
                // Each link is a fuller chord, and a step higher.
                play(Sound::Clear, link.min(FULLEST_CLEAR));
                play(Sound::Combo, link);
            }
            Event::Colour(ColourEvent::GarbageFell { blocks }) => {
                play(Sound::Garbage, blocks.div_ceil(game.garbage_a_row()))
            }
            Event::WellEmptied | Event::LevelUp(_) => play(Sound::Level, 1),
            Event::GarbageRose { rows } => play(Sound::Garbage, rows),
            Event::Ended(Outcome::ToppedOut) => match self.opposition {
                Opposition::Nobody => play(Sound::TopOut, 1),
                Opposition::Bot => play(Sound::RoundLost, 1),
                // Someone in the room has won, and the cheer comes from their side.
                Opposition::SecondPerson => {
                    context.play(cue(Sound::RoundWon, 1, -pan));
                }
            },
            Event::Ended(Outcome::Failed) => play(Sound::RoundLost, 1),
            Event::Ended(_) => play(Sound::Finish, 1),
            Event::Locked(lock) => {
                if !well.has_just_dropped {
                    play(Sound::Lock, 1);
                }
                well.play_clear(game, &lock, play);
            }
            Event::Appeared => {
                let was_in_danger = well.is_in_danger;
                well.is_in_danger = is_in_danger(game, was_in_danger);
                if well.is_in_danger && !was_in_danger {
                    play(Sound::Danger, 1);
                }
            }
        }
        let rows = rows_sent(game, event);
        if rows > 0 && self.opposition != Opposition::Nobody {
            let towards_other = if player == self.own_well {
                RIVAL_PAN
            } else {
                -RIVAL_PAN
            };
            context.play(cue(Sound::Attack, rows, towards_other));
        }
        self.wells[player].has_just_dropped = matches!(
            event,
            Event::HardDropped { .. } | Event::Colour(ColourEvent::HardDropped { .. })
        );
    }

    /// The stereo position of a piece's sounds. With no piece, it is the middle of the well.
    fn pan(&self, player: usize, piece: Option<InPlay>) -> i8 {
        let across = piece.map_or(0.0, place_across_well);
        if self.opposition != Opposition::SecondPerson {
            return (across * WALL_PAN) as i8;
        }
        let middle = if player == self.own_well {
            -WELL_PAN
        } else {
            WELL_PAN
        };
        (middle + across * SHARED_WALL_PAN) as i8
    }
}

impl WellMemory {
    fn play_clear(&mut self, game: &Game, lock: &Lock, mut play: impl FnMut(Sound, u32)) {
        let clear = lock.clear;
        if clear.spin != Spin::None {
            play(Sound::Spin, clear.lines.into());
        }
        if lock.lines == 0 {
            return;
        }
        play(Sound::Clear, lock.lines);

        let has_bonuses = game.rules().scoring == Scoring::Standard;
        // A cascade's chain climbs the scale as a combo does.
        let steps = clear.combo + lock.chain.saturating_sub(1);
        if has_bonuses && steps > 0 {
            play(Sound::Combo, steps);
        }
        if has_bonuses && clear.back_to_back {
            self.back_to_backs += 1;
            play(Sound::BackToBack, self.back_to_backs);
        } else {
            self.back_to_backs = 0;
        }
        if clear.perfect {
            play(Sound::PerfectClear, 1);
        }
    }
}

/// Plays only those of the bot's events that affect the player: its attacks and its top-out.
fn on_bot_event(context: &mut Context, game: &Game, event: Event) {
    let rows = rows_sent(game, event);
    if rows > 0 {
        context.play(cue(Sound::Incoming, rows, RIVAL_PAN));
    } else if event == Event::Ended(Outcome::ToppedOut) {
        context.play(Sound::RoundWon);
    }
}

fn rows_sent(game: &Game, event: Event) -> u32 {
    let sent = event.piece_done().map_or(0, |(_, sent)| sent);
    sent.div_ceil(game.garbage_a_row())
}

fn cue(sound: Sound, count: u32, pan: i8) -> Cue {
    Cue {
        sound,
        count: u8::try_from(count).unwrap_or(u8::MAX),
        pan,
    }
}

/// Where the piece's middle is, from -1 in the first column to 1 in the last.
fn place_across_well(piece: InPlay) -> f32 {
    let (column, width) = match piece {
        InPlay::Standard(location) => {
            let columns: f32 = location.cells().map(|(x, _)| f32::from(x)).sum();
            (columns / location.cells().count() as f32, WIDTH)
        }
        InPlay::Colour(piece) => (piece.x.into(), piece.set.width),
    };
    2.0 * column / (width - 1) as f32 - 1.0
}
