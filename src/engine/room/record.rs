//! Turns a round into an ordinary replay, so that it can be watched and reviewed like any other game.

use super::round::Round;
use super::well::{Deed, Well};
use crate::formats::replay_file::{Replay, Standing};
use crate::game::button::Input;
use crate::game::ruleset::MS;
use crate::game::script::{Move, Origin, Script, Site, TimedMove, WellScript};
use crate::game::setup::{Opponent, Setup};

impl Round {
    /// The round as `own` played it, with the garbage that came from every side. A replay has two wells, so the second
    /// is that of the rival who lasted longest.
    pub fn replay(&self, own: &Well) -> Replay {
        let rival = &self.wells[self.longest_lasting(Some(own.index))];
        let script = Script {
            origin: Origin {
                site: Site::Room,
                round: self.number,
                rounds: self.number,
            },
            wells: vec![self.script_of(own), self.script_of(rival)],
        };
        let setup = Setup {
            opponent: Some(Opponent {
                bot_level: None,
                bot_speed: Opponent::USUAL_SPEED,
                handling: *rival.game.handling(),
                first_to: 1,
            }),
            script: Some(script.into()),
            ..self.setup(own.index)
        };
        // A round that was cut off is kept as far as the player's own well has come.
        let mut end_ms = own.game.now().div_ceil(MS) as u32;
        if !rival.is_playing() {
            end_ms = end_ms.min(rival.game.now().div_ceil(MS) as u32);
        }
        let mut inputs: Vec<Input> = keys_of(own, 0).chain(keys_of(rival, 1)).collect();
        inputs.retain(|input| input.ms <= end_ms);
        inputs.sort_by_key(|input| input.ms);
        let mut replay = Replay {
            inputs,
            end_ms,
            assisted: true,
            date: Some(self.starts_at_ms / 1000),
            ..Replay::new(setup)
        };
        replay.result = Some(Standing::of(&replay.play()));
        replay
    }

    fn script_of(&self, well: &Well) -> WellScript {
        let moves = well.deeds.iter().filter_map(|&(ms, deed)| {
            let what = match deed {
                Deed::Key(..) => return None,
                Deed::Garbage { rows } => Move::Incoming { rows },
                Deed::Forfeit => Move::TopOut,
            };
            Some(TimedMove { ms, what })
        });
        WellScript {
            name: self.players[well.index].profile.name.clone(),
            queue: Vec::new(),
            moves: moves.collect(),
        }
    }
}

fn keys_of(well: &Well, player: u8) -> impl Iterator<Item = Input> + '_ {
    well.deeds.iter().filter_map(move |&(ms, deed)| match deed {
        Deed::Key(button, pressed) => Some(Input {
            ms,
            player,
            button,
            pressed,
        }),
        Deed::Garbage { .. } | Deed::Forfeit => None,
    })
}
