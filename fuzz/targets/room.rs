#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fourfall::room::simulation::hear_anything(bytes));
