#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| _ = fourfall::trials::calls(bytes));
