//! Boards, contests and rated matches: which results count, how they are ranked, and who is paired with whom. A short
//! link's preview is worked out here too.
//!
//! Nothing here stores anything, reads a clock or draws a random number. `fourfall-server` passes those in. `api` has
//! what a page and the server say to each other, and the page's types are generated from it.

pub mod api;

#[cfg(feature = "server")]
mod board;
#[cfg(feature = "server")]
mod contest;
#[cfg(feature = "server")]
mod moment;
#[cfg(feature = "server")]
mod preview;
#[cfg(feature = "server")]
mod rating;
#[cfg(feature = "server")]
mod table;

#[cfg(all(feature = "server", test, not(target_arch = "wasm32")))]
mod tests;

#[cfg(feature = "server")]
pub use {
    board::{Board, BoardName, Judged, Listing, WORST_ORDER},
    contest::tidy_title,
    moment::Scene,
    preview::{Ending, Kind, Preview, Setting},
    rating::{Rating, Seeker},
    table::{Tried, overall_table},
};

/// A time, in ms since 1970.
#[cfg(feature = "server")]
pub type Timestamp = i64;

#[cfg(feature = "server")]
pub const MINUTE: Timestamp = 60_000;
#[cfg(feature = "server")]
pub const DAY: Timestamp = 24 * 60 * MINUTE;
#[cfg(feature = "server")]
const WEEK: Timestamp = 7 * DAY;

/// A player's name as others will see it.
///
/// # Errors
/// The name is empty, or has only invisible characters.
#[cfg(feature = "server")]
pub fn tidy_name(typed: &str) -> Result<String, api::Problem> {
    Some(crate::replay::name::clean_name(typed))
        .filter(|name| !name.is_empty())
        .ok_or_else(|| api::Rejection::BadName.because("the name is empty"))
}

/// Turns the engine's error about a replay into the API's refusal.
#[cfg(feature = "server")]
fn refusal_of(error: crate::Error) -> api::Problem {
    let is_large = error.kind() == crate::ErrorKind::TooLarge;
    if is_large { api::Rejection::TooLarge } else { api::Rejection::Damaged }.because(error)
}
