//! The reader and evaluator of pads.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| scoresheet_fuzz::properties::sheet(scoresheet::Format::Pad, data));
