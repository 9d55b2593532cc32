//! Teaching: lessons, puzzles and their rating, medals, and the daily game.
