//! The fuzzer's entry. Each input goes to every reader that `CELTIC_READERS` names, or else to all.

#![no_main]

use std::sync::LazyLock;

mod readers;

static CHOICES: LazyLock<Vec<u8>> = LazyLock::new(|| match std::env::var("CELTIC_READERS") {
    Ok(names) => names.split_whitespace().map(choice).collect(),
    Err(_) => (0..readers::READERS).collect(),
});

fn choice(name: &str) -> u8 {
    let place = readers::NAMES.iter().position(|&known| known == name);
    place.unwrap_or_else(|| panic!("`{name}` is none of {:?}", readers::NAMES)) as u8
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    for &choice in CHOICES.iter() {
        _ = readers::feed(choice, text);
    }
});
