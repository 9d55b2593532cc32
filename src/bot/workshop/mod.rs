//! What the `referee`, `tune` and `ladder` examples need from inside the crate. It is no part of the public promise.
