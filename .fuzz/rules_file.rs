#![no_main]

use inarow_engine::Design;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Design::from_toml(text) {
        Ok(design) => inarow_fuzz::check_design(&design),
        Err(error) => assert!(!error.to_string().contains('\n')),
    }
});
