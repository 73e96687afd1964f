//! The parser and evaluator of `grammar/card.abnf`.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| scoresheet_fuzz::properties::sheet(scoresheet::Format::Card, data));
