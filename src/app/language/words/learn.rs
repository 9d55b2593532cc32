//! Lessons, puzzles and the player's own mistakes.

words! {
    Learn "Learn" "Aprender"
}
