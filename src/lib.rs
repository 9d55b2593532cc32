//! Stackwell
