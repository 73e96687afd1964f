//! The evaluators against plain models of the games.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| scoresheet_fuzz::properties::model::compare(data));
