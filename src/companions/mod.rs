//! The four related games, a folder each. `commands` makes them public.

pub mod knotlink;
pub mod knotris;
pub mod strip;
pub mod tour;
