//! The scripts and the style that the web pages share.
//!
//! They are plain scripts in one scope, and a page's own come after them. Each opens with what it offers.

/// The colours of a page as variables, light and dark, and the look of its controls.
pub(crate) const STYLE: &str = include_str!("theme.css");

/// Light or dark: `isDark`, `followTheme` and `toggleTheme`. [`STYLE`] needs it.
pub(crate) const THEME: &str = include_str!("theme.js");

/// Drags, pinches and taps: `listenToGestures`.
pub(crate) const GESTURES: &str = include_str!("gestures.js");

/// All that a page needs to show a [`BoardData`](super::viewer::BoardData): the two scripts above, and
/// `Board`, `Painter` and `Camera`.
pub(crate) const SCRIPTS: [&str; 5] =
    [THEME, GESTURES, include_str!("board.js"), include_str!("painter.js"), include_str!("camera.js")];
