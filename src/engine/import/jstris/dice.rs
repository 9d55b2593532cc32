//! Jstris's pieces, which come from Johannes Baagøe's Alea generator.

use crate::rules::piece::Piece::{self, I, J, L, O, S, T, Z};

const BAG: [Piece; 7] = [I, O, T, L, J, S, Z];
const TWO_TO_THE_32: f64 = 4_294_967_296.0;

/// Alea's hash. Each text that it takes changes the results for later ones.
struct Mash(f64);

impl Mash {
    const START: f64 = 4_022_871_197.0;
    const FACTOR: f64 = 0.025_196_032_824_169_38;

    /// Returns a number from 0 up to 1.
    fn hash(&mut self, text: &str) -> f64 {
        for letter in text.encode_utf16() {
            let scaled = (self.0 + f64::from(letter)) * Mash::FACTOR;
            let mixed = scaled.fract() * scaled.trunc();
            self.0 = mixed.trunc() + mixed.fract() * TWO_TO_THE_32;
        }
        self.0.trunc() % TWO_TO_THE_32 / TWO_TO_THE_32
    }
}

struct Alea {
    state: [f64; 3],
    carry: f64,
}

impl Alea {
    const MULTIPLIER: f64 = 2_091_639.0;

    fn new(seed: &str) -> Alea {
        let mut mash = Mash(Mash::START);
        let unseeded = [" "; 3].map(|text| mash.hash(text));
        Alea {
            state: unseeded.map(|part| (part - mash.hash(seed)).rem_euclid(1.0)),
            carry: 1.0,
        }
    }

    /// Returns a number from 0 up to 1.
    fn draw(&mut self) -> f64 {
        let [oldest, middle, newest] = self.state;
        let sum = Alea::MULTIPLIER * oldest + self.carry / TWO_TO_THE_32;
        self.carry = sum.trunc();
        self.state = [middle, newest, sum.fract()];
        sum.fract()
    }
}

/// With `avoids_bad_start`, a first S or Z changes places with the first piece that is neither.
pub(super) fn deal(seed: &str, bags: usize, avoids_bad_start: bool) -> Vec<Piece> {
    let mut alea = Alea::new(seed);
    let mut queue = Vec::new();
    for _ in 0..bags {
        let mut bag = BAG.to_vec();
        while !bag.is_empty() {
            let place = (alea.draw() * bag.len() as f64) as usize;
            queue.push(bag.remove(place));
        }
    }
    if avoids_bad_start {
        let first_good = queue.iter().position(|piece| !matches!(piece, S | Z));
        if let Some(place) = first_good {
            queue.swap(0, place);
        }
    }
    queue
}

/// A seed of our own kind, for whatever is dealt to a person who plays on past the recorded pieces.
pub(super) fn own_seed(seed: &str) -> u64 {
    (Alea::new(seed).draw() * TWO_TO_THE_32) as u64
}
