//! Fixing and formatting.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| scoresheet_fuzz::properties::fixing(data));
