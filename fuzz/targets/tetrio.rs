#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fourfall::import::invariants::tetrio(bytes));
