//! A quiz comment: `#Q=[hold](current)next;more`, where `more` is shown once the pieces are used up.

use super::error::FumenError;
use crate::rules::piece::Piece;

/// A comment holds 4095 characters once escaped, and the quiz's punctuation takes 19 of them.
const MAX_PIECES: usize = 4095 - 19;

pub(super) struct Quiz<'a> {
    pub hold: Option<Piece>,
    /// The current piece, followed by the next pieces.
    pub queue: Vec<Piece>,
    /// The comment's text after the pieces.
    rest: &'a str,
}

impl Quiz<'_> {
    pub fn parse(comment: &str) -> Option<Quiz<'_>> {
        let after_prefix = comment.strip_prefix("#Q=")?;
        let (hold, after_hold) = split_bracketed(after_prefix, '[', ']')?;
        let (current, after_current) = split_bracketed(after_hold, '(', ')')?;
        let (next, rest) = split_leading_pieces(after_current);

        let hold = Piece::from_letters(hold).ok()?;
        let mut queue = Piece::from_letters(current).ok()?;
        if hold.len() > 1 || queue.len() > 1 {
            return None;
        }
        queue.extend(Piece::from_letters(next).ok()?);
        Some(Quiz {
            hold: hold.first().copied(),
            queue,
            rest,
        })
    }

    /// The quiz comment for a position, which is empty if there are no pieces. A queue too long for a comment is cut
    /// short.
    pub fn comment_for(hold: Option<Piece>, queue: &[Piece]) -> Result<String, FumenError> {
        let mut pieces = queue.iter().chain(&hold);
        if pieces.any(|piece| matches!(piece, Piece::Pentomino(_))) {
            return Err(FumenError::PentominoInQueue);
        }
        let room = MAX_PIECES - usize::from(hold.is_some());
        let queue = queue.iter().copied().take(room).collect();
        let quiz = Quiz {
            hold,
            queue,
            rest: "",
        };
        Ok(quiz.comment())
    }

    /// Whether the piece can be played next, through hold if need be.
    pub fn offers(&self, piece: Piece) -> bool {
        let through_hold = self.hold.or(self.queue.get(1).copied());
        self.queue.first() == Some(&piece) || through_hold == Some(piece)
    }

    /// The comment of the next page, after `locked` has been played.
    pub fn comment_after(mut self, locked: Option<Piece>) -> String {
        if let Some(piece) = locked {
            self.take_out(piece);
        }
        // The held piece is played last.
        if self.queue.is_empty() {
            self.queue.extend(self.hold.take());
        }
        self.comment()
    }

    /// Removes a played piece from the quiz, using hold if necessary. Does nothing if the quiz doesn't offer that
    /// piece.
    fn take_out(&mut self, piece: Piece) {
        if self.queue.first() == Some(&piece) {
            self.take_current();
        } else if self.hold == Some(piece) {
            self.hold = self.take_current();
        } else if self.hold.is_none() && self.queue.get(1) == Some(&piece) {
            self.hold = self.take_current();
            self.take_current();
        }
    }

    fn take_current(&mut self) -> Option<Piece> {
        if self.queue.is_empty() {
            return None;
        }
        Some(self.queue.remove(0))
    }

    fn comment(&self) -> String {
        if self.queue.is_empty() && self.hold.is_none() {
            return self.rest.trim_start_matches([';', ' ']).to_string();
        }
        let hold = letters(self.hold.iter());
        let current = letters(self.queue.iter().take(1));
        let next = letters(self.queue.iter().skip(1));
        format!("#Q=[{hold}]({current}){next}{}", self.rest)
    }
}

fn letters<'a>(pieces: impl Iterator<Item = &'a Piece>) -> String {
    pieces.map(|piece| piece.letter()).collect()
}

/// What is inside the brackets that `text` starts with, and what follows them.
fn split_bracketed(text: &str, open: char, close: char) -> Option<(&str, &str)> {
    text.trim_start().strip_prefix(open)?.split_once(close)
}

/// The piece letters that `text` starts with, and what follows them.
fn split_leading_pieces(text: &str) -> (&str, &str) {
    let is_in_queue = |letter: char| letter == ' ' || Piece::from_letter(letter).is_some();
    let mut end = text
        .find(|letter| !is_in_queue(letter))
        .unwrap_or(text.len());
    // In "ST try this" the queue ends at the space, although the next word starts with a piece's letter.
    if text[end..].starts_with(char::is_alphabetic) {
        end = text[..end].rfind(' ').unwrap_or(end);
    }
    text.split_at(end)
}
