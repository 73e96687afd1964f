//! The properties that the targets assert. `cargo test` runs the same ones, so they cannot rot.

#[path = "../../tests/properties/mod.rs"]
pub mod properties;
