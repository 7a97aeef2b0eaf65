#![no_main]

use inarow_engine::Design;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Design::from_code_in(&String::from_utf8_lossy(bytes));
    // With a right checksum, or next to nothing would get past it.
    let checksum = (crc32fast::hash(bytes) as u16).to_le_bytes();
    let payload = data_encoding::BASE32_NOPAD.encode(&[bytes, &checksum].concat());
    for version in [1, 2] {
        if let Ok(design) = Design::from_code(&format!("game{version}-{payload}")) {
            inarow_fuzz::check_design(&design);
        }
    }
});
