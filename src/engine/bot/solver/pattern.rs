//! Sets of queues, written in solution-finder's notation, such as `T,[^T]p3,*!`.

use crate::bot::bag::{bag_has, FULL_BAG};
use crate::formats::text::shortened;
use crate::rules::piece::{Piece, TETROMINOES};
use std::iter::Peekable;
use std::str::Chars;

/// The most queues that a written pattern may stand for.
const MOST_QUEUES: u64 = 100_000_000;
/// The most pieces in each queue of a written pattern.
const LONGEST_QUEUE: usize = 100;

/// Why a text isn't a pattern.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PatternError {
    #[error("the pattern is empty")]
    Empty,
    #[error("unknown letter \"{}\" in the pattern", shortened(&letter.to_string()))]
    UnknownLetter { letter: char },
    #[error("the pattern has an unclosed bracket")]
    UnclosedBracket,
    #[error("a pair of brackets in the pattern leaves no piece to choose")]
    EmptySet,
    #[error("p must be followed by a number of pieces, as in *p4")]
    MissingCount,
    #[error("p0 takes no pieces: the number must be at least 1")]
    ZeroCount,
    #[error("p{} is larger than its set, which has {size}", shortened(count))]
    CountLargerThanSet { count: String, size: usize },
    #[error("the pattern has too many queues: the limit is {MOST_QUEUES}")]
    TooManyQueues,
    #[error("the pattern is too long: the limit is {LONGEST_QUEUE} pieces")]
    TooLong,
}

/// Some different pieces from a set, in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Draw {
    /// A bit set indexed by `Piece::kind`.
    set: u8,
    count: usize,
}

/// A set of queues that all have the same length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    draws: Vec<Draw>,
}

impl Pattern {
    /// Parses letters, `*` for any piece, `[SZO]` for one of those and `[^T]` for any other. After any of them, `p4`
    /// takes four different pieces of the set, and `!` takes them all. Commas and spaces between the parts are
    /// optional.
    pub fn parse(text: &str) -> Result<Pattern, PatternError> {
        let without_spaces: String = text.split_whitespace().collect();
        let mut letters = without_spaces.chars().peekable();
        let mut pattern = Pattern { draws: Vec::new() };
        while let Some(letter) = letters.next() {
            let set = match letter {
                ',' => continue,
                '*' => FULL_BAG,
                '[' => parse_brackets(&mut letters)?,
                _ => parse_letter(letter)?,
            };
            let count = parse_count(&mut letters, size_of_set(set))?;
            pattern.draws.push(Draw { set, count });
            if pattern.length() > LONGEST_QUEUE {
                return Err(PatternError::TooLong);
            }
        }
        if pattern.draws.is_empty() {
            return Err(PatternError::Empty);
        }
        if pattern.queue_count() > MOST_QUEUES {
            return Err(PatternError::TooManyQueues);
        }
        Ok(pattern)
    }

    /// The next `length` pieces: the rest of `bag` and then new bags, or any pieces if there is no bag.
    pub(super) fn of_unseen(bag: Option<u8>, length: usize) -> Pattern {
        let mut pattern = Pattern { draws: Vec::new() };
        let mut set = bag.unwrap_or(FULL_BAG) & FULL_BAG;
        while pattern.length() < length {
            let count = if bag.is_some() { size_of_set(set) } else { 1 };
            pattern.draws.push(Draw { set, count });
            set = FULL_BAG;
        }
        pattern.cut_to(length)
    }

    /// The pattern of the first `length` pieces.
    pub(super) fn cut_to(&self, length: usize) -> Pattern {
        let mut draws = self.draws.clone();
        let mut wanted = length;
        for draw in &mut draws {
            draw.count = draw.count.min(wanted);
            wanted -= draw.count;
        }
        Pattern { draws }
    }

    fn length(&self) -> usize {
        self.draws.iter().map(|draw| draw.count).sum()
    }

    /// The number of queues, or `u64::MAX` if there are more than that.
    pub(super) fn queue_count(&self) -> u64 {
        let mut queues: u64 = 1;
        for draw in &self.draws {
            for taken in 0..draw.count {
                let choices = size_of_set(draw.set) - taken;
                queues = queues.saturating_mul(choices as u64);
            }
        }
        queues
    }

    /// One of the queues, which are numbered from 0. The first piece changes fastest, so that queues with nearby
    /// numbers are mostly the same pieces in other orders.
    pub(in crate::bot) fn queue(&self, mut number: u64) -> Vec<Piece> {
        let mut queue = Vec::with_capacity(self.length());
        for draw in &self.draws {
            let mut left = TETROMINOES.to_vec();
            left.retain(|&piece| bag_has(draw.set, piece));
            for _ in 0..draw.count {
                let choices = left.len() as u64;
                queue.push(left.remove((number % choices) as usize));
                number /= choices;
            }
        }
        queue
    }
}

fn size_of_set(set: u8) -> usize {
    set.count_ones() as usize
}

/// The set that has only the piece with this letter.
fn parse_letter(letter: char) -> Result<u8, PatternError> {
    let piece = Piece::from_letter(letter).ok_or(PatternError::UnknownLetter { letter })?;
    Ok(1 << piece.kind())
}

/// Parses what follows an opening bracket, up to and including the closing one.
fn parse_brackets(letters: &mut Peekable<Chars>) -> Result<u8, PatternError> {
    let is_negated = letters.next_if_eq(&'^').is_some();
    if letters.clone().find(|letter| matches!(letter, '[' | ']')) != Some(']') {
        return Err(PatternError::UnclosedBracket);
    }
    let mut listed = 0;
    for letter in letters.take_while(|&letter| letter != ']') {
        listed |= parse_letter(letter)?;
    }
    let set = if is_negated {
        FULL_BAG & !listed
    } else {
        listed
    };
    if set == 0 {
        return Err(PatternError::EmptySet);
    }
    Ok(set)
}

/// Parses the suffix that says how many pieces to take from a set of `size`. Without one, it is a single piece.
fn parse_count(letters: &mut Peekable<Chars>, size: usize) -> Result<usize, PatternError> {
    match letters.next_if(|letter| matches!(letter, '!' | 'p' | 'P')) {
        None => return Ok(1),
        Some('!') => return Ok(size),
        Some(_) => {}
    }
    let mut digits = String::new();
    while let Some(digit) = letters.next_if(char::is_ascii_digit) {
        digits.push(digit);
    }
    if digits.is_empty() {
        return Err(PatternError::MissingCount);
    }
    match digits.parse() {
        Ok(0) => Err(PatternError::ZeroCount),
        Ok(count) if count <= size => Ok(count),
        _ => Err(PatternError::CountLargerThanSet {
            count: digits,
            size,
        }),
    }
}
