//! One round: its wells, its forfeits and its winner.

use super::contest::{Contestant, Player};
use super::message::Batch;
use super::well::Well;
use crate::game::mode::Mode;
use crate::game::rule_book::RuleBook;
use crate::game::setup::Setup;
use std::collections::VecDeque;

/// A well whose clock, or whose taking of garbage, falls this far behind the log forfeits the round.
pub const FORFEIT_AFTER_MS: u32 = 10_000;
/// A well's clock may be this far ahead of the log, since no two clocks agree exactly.
const MOST_LEAD_MS: u32 = 2000;
/// A round that lasts this long is a draw. It keeps every round within what a replay can hold.
const LONGEST_ROUND_MS: u32 = 30 * 60 * 1000;
/// With more than two wells, everyone attacks someone new this often.
const TARGET_TURN_MS: u32 = 6000;

#[derive(Clone, Debug)]
pub struct Round {
    /// Its number in the room, counted over all the matches, and its number in its own match.
    pub serial: u32,
    pub number: u32,
    /// When the wells' clocks read 0, by the relay's time.
    pub starts_at_ms: u64,
    /// When the log decided it, by the relay's time.
    pub ended_at_ms: Option<u64>,
    /// It is `None` until the end, and after a draw.
    pub winner: Option<usize>,
    /// Who plays each well.
    pub players: Vec<Contestant>,
    pub wells: Vec<Well>,
    pub(super) seed: u64,
    pub(super) rules: RuleBook,
    /// The attacks that may not have been taken in yet, oldest first.
    waiting: VecDeque<WaitingAttack>,
}

#[derive(Clone, Copy, Debug)]
struct WaitingAttack {
    sender: usize,
    receiver: usize,
    /// Its place among the sender's attacks on the receiver.
    index: usize,
    /// When it entered the log, on the round's clock.
    logged_ms: u32,
}

impl Round {
    pub(super) fn new(
        (serial, number): (u32, u32),
        starts_at_ms: u64,
        seed: u64,
        rules: RuleBook,
        players: Vec<Contestant>,
    ) -> Round {
        let mut round = Round {
            serial,
            number,
            starts_at_ms,
            ended_at_ms: None,
            winner: None,
            players,
            wells: Vec::new(),
            seed,
            rules,
            waiting: VecDeque::new(),
        };
        for (index, player) in round.players.iter().enumerate() {
            let well = Well::new(
                &round.setup(index),
                index,
                round.players.len(),
                player.handicap,
            );
            round.wells.push(well);
        }
        round
    }

    pub fn well_of(&self, player: Player) -> Option<usize> {
        self.players.iter().position(|each| each.player == player)
    }

    /// Every well has the same pieces and the same holes.
    pub fn setup(&self, well: usize) -> Setup {
        Setup {
            rule_book: self.rules,
            handling: self.players[well].profile.handling,
            ..Setup::new(Mode::Versus, self.seed)
        }
    }

    /// The round's clock at a time of the relay's, or `None` before its start.
    pub fn clock_at(&self, relay_ms: u64) -> Option<u32> {
        let ms = relay_ms.checked_sub(self.starts_at_ms)?;
        Some(ms.min(LONGEST_ROUND_MS.into()) as u32)
    }

    /// Whom a well should attack now. The wells that are still playing attack round a circle, so each has one attacker.
    pub(super) fn due_target(&self, well: usize, ms: u32) -> Option<usize> {
        let count = self.wells.len();
        let others = (1..count).map(|step| (well + step) % count);
        let playing: Vec<usize> = others
            .filter(|&other| self.wells[other].is_playing())
            .collect();
        let turn = (ms / TARGET_TURN_MS) as usize;
        Some(playing[turn.checked_rem(playing.len())?])
    }

    /// Plays a batch whose sender owns its well. Returns false if it doesn't fit, and is ignored.
    pub(super) fn play(&mut self, batch: &Batch, relay_ms: u64) -> bool {
        let index = batch.well as usize;
        let logged_ms = self.clock_at(relay_ms).unwrap_or(0);
        let is_in_order = batch.since_ms == self.wells[index].clock_ms
            && (batch.since_ms..=logged_ms + MOST_LEAD_MS).contains(&batch.until_ms)
            && batch.steps.iter().all(|&(ms, _)| ms <= batch.until_ms);
        if !is_in_order || self.ended_at_ms.is_some() || !self.wells[index].is_playing() {
            return false;
        }
        let mut well = self.wells.remove(index);
        let sent_before: Vec<usize> = well.exchanges.iter().map(|each| each.sent.len()).collect();
        for &(ms, step) in &batch.steps {
            well.step(ms, step, &self.wells);
        }
        well.advance_to(batch.until_ms);
        for (receiver, exchange) in well.exchanges.iter().enumerate() {
            for number in sent_before[receiver]..exchange.sent.len() {
                self.waiting.push_back(WaitingAttack {
                    sender: index,
                    receiver,
                    index: number,
                    logged_ms,
                });
            }
        }
        self.wells.insert(index, well);
        true
    }

    /// Ends the wells that have fallen too far behind the log.
    pub(super) fn forfeit_laggards(&mut self, relay_ms: u64) {
        let due_ms = self.clock_at(relay_ms).unwrap_or(0);
        let Some(due_ms) = due_ms.checked_sub(FORFEIT_AFTER_MS) else {
            return;
        };
        while let Some(attack) = self
            .waiting
            .pop_front_if(|attack| attack.logged_ms < due_ms)
        {
            let receiver = &mut self.wells[attack.receiver];
            if receiver.exchanges[attack.sender].taken <= attack.index {
                receiver.forfeit();
            }
        }
        for well in &mut self.wells {
            if well.clock_ms < due_ms {
                well.forfeit();
            }
        }
    }

    /// Ends the round if its result is certain. Whoever lasts longest by their own well's clock wins, so a slow
    /// connection neither gains nor loses anything.
    pub(super) fn decide(&mut self, relay_ms: u64) {
        let playing = self.wells.iter().filter(|well| well.is_playing()).count();
        let longest = self.longest_lasting(None);
        let second = self.longest_lasting(Some(longest));
        let [first, second] = [longest, second].map(|index| &self.wells[index]);
        let has_outlasted = first.game.now() > second.game.now();
        let is_decided = match playing {
            0 => true,
            1 => first.is_playing() && has_outlasted,
            _ => false,
        };
        if is_decided || self.clock_at(relay_ms) == Some(LONGEST_ROUND_MS) {
            self.ended_at_ms = Some(relay_ms);
            self.winner = (is_decided && has_outlasted).then_some(longest);
        }
    }

    /// The well whose game has run longest, leaving one out if asked.
    pub(super) fn longest_lasting(&self, left_out: Option<usize>) -> usize {
        let others = self
            .wells
            .iter()
            .filter(|well| Some(well.index) != left_out);
        let longest = others.max_by_key(|well| well.game.now());
        longest.expect("a round has two wells or more").index
    }
}
