//! Reading and writing files, whatever they hold.

mod archive;
mod destination;
mod lock;
mod output;
mod scalars;
mod source;
mod text;
pub(crate) mod yaml;
mod yaml_guard;
mod yaml_parse;

pub(crate) use destination::{Destination, is_dash};
pub(crate) use lock::lock_for_update;
pub(crate) use output::{Scratch, abandon_writes, check_writable, make_folder, write_whole};
pub use source::Source;
pub(crate) use text::decode;
