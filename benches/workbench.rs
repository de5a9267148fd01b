//! Gadget search.

use celtic::gadget::{Gadget, Wish};
use celtic::rules::Kind;
use celtic::{Budget, Limits, Source};

use crate::support::timed;

pub fn search() {
    for (name, kinds) in
        [("corner", &[Kind::Straight, Kind::Corner][..]), ("tee", &[Kind::Straight, Kind::Corner, Kind::Cap])]
    {
        let path = format!("{}/gadgets/contracts/{name}-switch.yaml", env!("CARGO_MANIFEST_DIR"));
        let wish = Wish::read(&Source::open(path, Limits::default()).unwrap()).unwrap();
        let (findings, seconds) = timed(|| wish.search(kinds, (6, 6), &Budget::default()).unwrap());
        let found = Gadget::read(&Source::new(name, findings.file.unwrap())).unwrap();
        println!(
            "{name} switch: {} × {} after {} grids, in {seconds:.2} s",
            found.width(),
            found.height(),
            findings.candidates
        );
    }
}
