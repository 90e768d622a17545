//! The engine of Fourfall, a falling-block game.
//!
//! A game is a pure function of its [`Options`] and its timed [`Input`]s. The engine reads no clock and no keyboard, and
//! draws nothing on a screen. You tell it what was pressed and when, and you ask it what to show. So a game plays the
//! same at any frame rate, natively and in WebAssembly, and a list of its inputs is a complete replay.
//!
//! # Play a game
//!
//! Make a [`Game`] from a [`Mode`] and a seed, which decides the pieces. Every time is in milliseconds since the first
//! piece appeared. Each call first advances the game to the time that it is given.
//!
//! ```
//! use fourfall::{Action, Game, Mode, Options};
//!
//! let mut options = Options::new(Mode::Marathon, 7);
//! options.board = "###....###".into(); // The bottom row has a gap of four cells.
//! options.queue = "I".into(); // The first piece is the straight one.
//! let mut game = Game::new(options)?;
//!
//! game.key_down(Action::HardDrop, 400);
//! game.key_up(Action::HardDrop, 450);
//! assert_eq!(game.lines(), 1);
//! # Ok::<(), fourfall::Error>(())
//! ```
//!
//! # Draw a frame
//!
//! In each frame, call [`Game::tick`] so that the piece falls, and then [`Game::draw`]. It fills a buffer with one byte
//! for each cell, row by row from the top left.
//!
//! ```
//! use fourfall::{Game, Mode, Options};
//!
//! let mut game = Game::new(Options::new(Mode::Marathon, 7))?;
//! let mut cells = Vec::new(); // Keep this between frames, and drawing allocates only once.
//!
//! game.tick(5000);
//! game.draw(&mut cells);
//! for row in cells.chunks(game.width()) {
//!     let line: String = row.iter().map(|&cell| if cell == 0 { '.' } else { '#' }).collect();
//!     println!("{line}");
//! }
//! assert_eq!(cells.iter().filter(|&&cell| cell & Game::FALLING != 0).count(), 4);
//! # Ok::<(), fourfall::Error>(())
//! ```
//!
//! # Record a game, and check its score
//!
//! A [`Recorder`] is a game that also notes its inputs. [`verify`] plays those inputs again, so a server can work out a
//! score for itself. Use [`Limits::verify`] to bound the work that a stranger's replay can cause.
//!
//! ```
//! use fourfall::{Action, Input, Mode, Options, Recorder, Side, verify};
//!
//! let mut recorder = Recorder::new(Options::new(Mode::Ultra, 7))?;
//! recorder.input(Side::Player, Input::Press(Action::HardDrop), 250)?;
//! let replay: Vec<u8> = recorder.replay();
//!
//! let checked = verify(&replay)?;
//! assert_eq!(checked.score(), recorder.game().score());
//! # Ok::<(), fourfall::Error>(())
//! ```
//!
//! # Write a bot
//!
//! A bot needn't press keys. [`Game::placements`] lists every place that the keys could reach, and [`Input::Place`]
//! locks the piece in one of them. To look ahead, try a [`Placement`] on a clone of the game.
//!
//! ```
//! use fourfall::{Game, Input, Mode, Options};
//!
//! let mut game = Game::new(Options::new(Mode::Sprint, 7))?;
//! for turn in 0..10 {
//!     // Rows count down from the top, so this bot picks the lowest place.
//!     let lowest = game.placements().into_iter().max_by_key(|placement| {
//!         placement.cells.iter().map(|&(_, row)| i32::from(row)).sum::<i32>()
//!     });
//!     let Some(placement) = lowest else { break };
//!     game.input(Input::Place(placement), turn * 100)?;
//! }
//! assert_eq!(game.pieces(), 10);
//! # Ok::<(), fourfall::Error>(())
//! ```
//!
//! # Change the rules
//!
//! A mode is a preset of rules, and [`Options::rules`] overrides any of them. [`Handling`] says how held keys repeat.
//! An option that is out of range gives an [`Error`] that names it.
//!
//! ```
//! use fourfall::{Game, Gravity, Mode, Options};
//!
//! let mut options = Options::new(Mode::Sprint, 7);
//! options.rules.width = Some(4);
//! options.rules.gravity = Some(Gravity::None);
//! assert_eq!(Game::new(options)?.width(), 4);
//! # Ok::<(), fourfall::Error>(())
//! ```
//!
//! # Cargo features
//!
//! Everything above works with no feature.
//!
//! - `js`, the default, exports `Game` and `verify` to JavaScript when the target is wasm32. `wasm-pack build` uses it.
//! - `cli` builds the `fourfall` command.
//!
//! # What stays the same
//!
//! A program that uses the items on these pages keeps working in later releases. Three things serve only Fourfall's own
//! page, server and command, and may change: the other cargo features, the items that are hidden from these pages, and
//! the implementations of serde's, tsify's and wasm-bindgen's traits.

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
