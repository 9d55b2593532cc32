//! Fumens and links, pasted and copied.
