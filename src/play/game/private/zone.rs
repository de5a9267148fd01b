//! The contested sites that a proof depends on.

/// A set of contested sites. Past 128 they share bits, which only makes a zone larger than it need be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Zone(u128);

impl Zone {
    pub const NOWHERE: Zone = Zone(0);
    pub const EVERYWHERE: Zone = Zone(u128::MAX);

    pub fn with(self, site: usize) -> Zone {
        Zone(self.0 | 1 << (site % u128::BITS as usize))
    }

    pub fn holds(self, site: usize) -> bool {
        self.with(site) == self
    }

    pub fn union(self, other: Zone) -> Zone {
        Zone(self.0 | other.0)
    }

    pub fn intersection(self, other: Zone) -> Zone {
        Zone(self.0 & other.0)
    }

    pub fn size(self) -> u32 {
        self.0.count_ones()
    }
}
