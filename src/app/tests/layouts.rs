//! Keyboards of other countries, and rebinding.
