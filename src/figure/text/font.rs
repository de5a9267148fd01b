//! Fonts: DejaVu Sans, which is built in so that a figure needs none on the machine, and a user's own.

use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::{Arc, LazyLock};

use ttf_parser::Face;

use crate::{Error, Result, Source};

type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

pub(super) static UPRIGHT: LazyLock<Font> = LazyLock::new(|| Font::built_in(dejavu::sans::regular()));
pub(super) static SLANTED: LazyLock<Font> = LazyLock::new(|| Font::built_in(dejavu::sans::oblique()));

/// A TrueType or OpenType font. Characters that it lacks are taken from DejaVu Sans.
#[derive(Clone)]
pub struct Font {
    bytes: Bytes,
    pub(super) shaper: harfrust::Font,
}

// A font is only ever read, so a panic cannot leave it half changed. Scenes and figures hold one, and
// users' programs may carry those across `catch_unwind`.
impl UnwindSafe for Font {}
impl RefUnwindSafe for Font {}

impl Font {
    /// Reads a `.ttf` or `.otf` file, or the first font of a `.ttc`.
    pub fn read(source: &Source) -> Result<Font> {
        let refused = |why: &str| Error::syntax(why).in_file(source.name());
        let font = Font::new(Arc::new(source.bytes().to_vec()))
            .ok_or_else(|| refused("this is not a TrueType or OpenType font"))?;
        let has_outlines = font.face().tables().glyf.is_some() || font.face().tables().cff.is_some();
        if !has_outlines {
            return Err(refused("this font has no fixed outlines, so it cannot go into a figure"));
        }
        Ok(font)
    }

    fn new(bytes: Bytes) -> Option<Font> {
        Face::parse((*bytes).as_ref(), 0).ok()?;
        Some(Font { shaper: harfrust::Font::new(Arc::clone(&bytes), 0)?, bytes })
    }

    fn built_in(bytes: &'static [u8]) -> Font {
        Font::new(Arc::new(bytes)).expect("the built-in fonts are sound")
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        (*self.bytes).as_ref()
    }

    pub(crate) fn face(&self) -> Face<'_> {
        Face::parse(self.bytes(), 0).expect("it was parsed when it was read")
    }

    pub(crate) fn is(&self, other: &Font) -> bool {
        Arc::ptr_eq(&self.bytes, &other.bytes)
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Font").field("bytes", &self.bytes().len()).finish_non_exhaustive()
    }
}
