//! A falling-block game engine. A game is a pure function of its [`Options`] and its timed [`Input`]s, so
//! it plays the same at any frame rate, natively and in WebAssembly.
//!
//! - [`Game`] is the rules alone.
//! - [`Recorder`] is a game, or a match, that can give its replay.
//! - [`verify`] plays a replay to its end.
//!
//! ```
//! use fourfall::{Action, Game, Mode, Options};
//!
//! let mut options = Options::new(Mode::Marathon, 7);
//! options.board = "###....###".into();
//! options.queue = "I".into();
//! let mut game = Game::new(options)?;
//!
//! game.key_down(Action::HardDrop, 400);
//! assert_eq!(game.lines(), 1);
//!
//! let mut cells = Vec::new();
//! game.draw(&mut cells);
//! assert_eq!(cells.len(), game.width() * game.height());
//! # Ok::<(), fourfall::Error>(())
//! ```

// The page, the bot and the server each use internals that nothing else does. Dead code is looked for in the
// build that has them all.
#![cfg_attr(
    not(all(
        target_arch = "wasm32",
        feature = "page",
        feature = "worker",
        feature = "reader",
        feature = "importer",
        feature = "encoder",
        feature = "server"
    )),
    allow(dead_code)
)]

#[cfg(feature = "encoder")]
mod animation;
mod data;
mod engine;
mod progress;
mod replay;

/// For the `fourfall` command and the benchmarks. Not a stable interface.
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod bot;

/// For the `fourfall` command and the benchmarks. Not a stable interface.
#[cfg(feature = "bot")]
#[doc(hidden)]
pub mod coach;

/// For `fourfall-server`. Not a stable interface.
#[cfg(any(feature = "page", feature = "server"))]
#[doc(hidden)]
pub mod competition;

/// For the `fourfall` command. Not a stable interface.
#[cfg(feature = "import")]
#[doc(hidden)]
pub mod import;

/// For the `fourfall` command. Not a stable interface.
#[doc(hidden)]
pub mod paste;

/// For `fourfall-server`. Not a stable interface.
#[cfg(any(feature = "page", feature = "server"))]
#[doc(hidden)]
pub mod room;

/// For the browser tests. JavaScript's view of it is stable; Rust's is not.
#[cfg(all(
    target_arch = "wasm32",
    any(feature = "js", feature = "worker", feature = "reader", feature = "importer", feature = "encoder")
))]
#[doc(hidden)]
pub mod wasm;

pub use engine::attack::AttackTable;
pub use engine::contest::Side;
pub use engine::error::{Error, ErrorKind};
pub use engine::game::{Game, Status};
pub use engine::handling::{Handling, SoftDrop};
pub use engine::input::{Action, Input};
pub use engine::kicks::Rotation;
pub use engine::mode::{Lines, Mode};
pub use engine::options::Options;
pub use engine::piece::Piece;
pub use engine::placements::Placement;
pub use engine::rules::{Dealing, Gravity, LockDelay, Overrides, Spins};
pub use engine::scoring::Spin;
pub use replay::recorder::Recorder;
pub use replay::verdict::{Limits, verify};

/// For the benchmarks. Not a stable interface.
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use replay::timeline::seeker;

/// For the fuzzers in `fuzz/`.
#[cfg(fuzzing)]
#[doc(hidden)]
pub use replay::invariants;
