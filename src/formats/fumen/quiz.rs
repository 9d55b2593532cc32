//! A quiz comment: `#Q=[hold](current)next;more`, where `more` is shown once the pieces are used up.

use crate::rules::piece::Piece;

/// A comment holds 4095 characters once escaped, and the quiz's punctuation takes 19 of them.
const MAX_QUEUE: usize = 4000;

pub(super) struct Quiz<'a> {
    pub hold: Option<Piece>,
    /// The current piece first.
    pub queue: Vec<Piece>,
    rest: &'a str,
}

impl Quiz<'_> {
    pub fn parse(comment: &str) -> Option<Quiz<'_>> {
        let (hold, after) = comment
            .strip_prefix("#Q=")?
            .trim_start()
            .strip_prefix('[')?
            .split_once(']')?;
        let (current, after) = after.trim_start().strip_prefix('(')?.split_once(')')?;
        let (hold, mut queue) = (
            Piece::from_letters(hold).ok()?,
            Piece::from_letters(current).ok()?,
        );
        let rest = after.trim_start_matches(|letter: char| {
            letter == ' ' || Piece::from_letter(letter).is_some()
        });
        let is_sound = hold.len() <= 1 && queue.len() <= 1;
        // "ST try this" ends at the space, though the next word starts like a piece.
        let mut next = &after[..after.len() - rest.len()];
        if rest.starts_with(char::is_alphabetic) {
            next = next.rsplit_once(' ').map_or(next, |(pieces, _)| pieces);
        }
        queue.extend(Piece::from_letters(next).ok()?);
        is_sound.then_some(Quiz {
            hold: hold.first().copied(),
            queue,
            rest: &after[next.len()..],
        })
    }

    /// Empty when there is nothing to say. A queue too long for a comment is cut short.
    pub fn comment_for(hold: Option<Piece>, queue: &[Piece]) -> Result<String, String> {
        if queue
            .iter()
            .chain(&hold)
            .any(|piece| matches!(piece, Piece::Pentomino(_)))
        {
            return Err("a fumen's queue cannot hold a pentomino".to_string());
        }
        Ok(Quiz {
            hold,
            queue: queue[..queue.len().min(MAX_QUEUE)].to_vec(),
            rest: "",
        }
        .comment())
    }

    /// The next page's comment. A piece that the quiz doesn't offer takes nothing out.
    pub fn comment_after(mut self, played: Option<Piece>) -> String {
        if let Some(played) = played {
            if self.queue.first() == Some(&played) {
                self.queue.remove(0);
            } else if self.hold == Some(played) {
                self.hold = (!self.queue.is_empty()).then(|| self.queue.remove(0));
            } else if self.hold.is_none() && self.queue.get(1) == Some(&played) {
                self.hold = self.queue.drain(..2).next();
            }
        }
        if self.queue.is_empty() {
            self.queue.extend(self.hold.take());
        }
        self.comment()
    }

    fn comment(&self) -> String {
        if self.queue.is_empty() && self.hold.is_none() {
            return self.rest.trim_start_matches([';', ' ']).to_string();
        }
        let letters = |pieces: &[Piece]| {
            pieces
                .iter()
                .map(|piece| piece.letter())
                .collect::<String>()
        };
        let (current, next) = self.queue.split_at(self.queue.len().min(1));
        format!(
            "#Q=[{}]({}){}{}",
            letters(self.hold.as_slice()),
            letters(current),
            letters(next),
            self.rest
        )
    }
}
