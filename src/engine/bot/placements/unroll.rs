//! A macro that unrolls a loop when the piece's shape is known at compile time.

/// Runs a `for` loop of 1, 2 or 4 passes. If the constant `$unroll` is true the body is written out once for each
/// pass, so that the index is a constant in each copy, and so is whatever it looks up in a constant shape.
macro_rules! unroll_if {
    ($unroll:ident, for $index:ident in 0..$count:tt $body:block) => {
        if $unroll {
            {
                let $index: usize = 0;
                $body
            }
            if $count > 1 {
                let $index: usize = 1;
                $body
            }
            if $count > 2 {
                let $index: usize = 2;
                $body
                let $index: usize = 3;
                $body
            }
        } else {
            #[allow(clippy::needless_range_loop)]
            for $index in 0..$count $body
        }
    };
}

pub(super) use unroll_if;
