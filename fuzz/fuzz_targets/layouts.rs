//! A generated game, in any layout, is read back as that game or gets an error.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| scoresheet_fuzz::properties::layouts::from_bytes(data));
