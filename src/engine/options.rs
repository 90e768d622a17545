//! What a game starts from.

use super::dealer::Dealt;
use super::error::{Error, within};
use super::field::Field;
use super::handling::Handling;
use super::input::Action;
use super::kicks::Rotation;
use super::mode::{Lines, Mode};
use super::notation::{read_board, read_queue, write_board, write_queue};
use super::piece::Piece;

/// Unchecked options; [`Game::new`](crate::Game::new) checks them.
///
/// ```
/// use fourfall::{Game, Mode, Options};
///
/// let mut options = Options::new(Mode::Zen, 7);
/// options.queue = "t i o".into();
/// options.board = "XXXX__XXXX".into();
/// let game = Game::new(options)?;
/// assert_eq!((game.options().queue.as_str(), game.options().board.as_str()), ("TIO", "####..####"));
/// # Ok::<(), fourfall::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// What is played.
    pub mode: Mode,
    /// Decides the pieces and the garbage holes.
    pub seed: u32,
    /// The start level: 1 to 15 in marathon, 1 elsewhere.
    pub level: u32,
    /// The length of a marathon, sprint or dig; `None` for the usual one.
    pub lines: Option<Lines>,
    /// The kicks under modern rules.
    pub rotation: Rotation,
    /// The handling at the start.
    pub handling: Handling,
    /// Pieces dealt before the dealer's, as `"TIOL"`; a digit after a letter is that many turns at spawn.
    pub queue: String,
    /// The field's bottom rows, top first, split by `/` or white space: `.` empty, a piece's letter, or `#`.
    pub board: String,
    /// The piece that starts in hold.
    pub hold: Option<Piece>,
    /// In versus, makes a [`Recorder`](crate::Recorder) run both sides. The value, 1 to 5, labels the
    /// opponent's strength and changes no rule.
    pub opponent: Option<u32>,
    /// Totals brought over from a game that was rolled over.
    pub(crate) carry: Option<Carry>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Carry {
    pub(crate) score: u64,
    pub(crate) lines: u32,
    pub(crate) pieces: u32,
    /// Locks in a row that cleared.
    pub(crate) combo: u32,
    pub(crate) back_to_back: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self::new(Mode::default(), 0)
    }
}

impl Options {
    /// The usual options for a mode.
    pub fn new(mode: Mode, seed: u32) -> Self {
        Self {
            mode,
            seed,
            level: 1,
            lines: None,
            rotation: Rotation::default(),
            handling: Handling::default(),
            queue: String::new(),
            board: String::new(),
            hold: None,
            opponent: None,
            carry: None,
        }
    }

    /// Checks every option and rewrites it in its one canonical form. Returns the board and the queue.
    pub(crate) fn settle(&mut self) -> Result<(Field, Vec<Dealt>), Error> {
        let (mode, rules) = (self.mode, self.mode.rules());
        let misplaced =
            |name: &str| Err(Error::invalid(format!("{name} is not an option of {}", mode.name())));
        if mode.max_start_level() == 1 && self.level != 1 {
            return misplaced("level");
        }
        within("level", self.level, 1, mode.max_start_level())?;
        self.lines = mode.lines(self.lines)?;
        self.handling.check()?;
        if self.hold.is_some() && !rules.actions.contains(Action::Hold) {
            return misplaced("hold");
        }
        if let Some(strength) = self.opponent {
            if !rules.garbage {
                return misplaced("opponent");
            }
            within("opponent", strength, 1, 5)?;
        }
        // Totals can't be brought into a game with a finish line: they would be a head start.
        if self.carry.is_some() && mode.goal(self.lines) != super::mode::Goal::None {
            return misplaced("carry");
        }
        let (field, queue) = (read_board(&self.board, rules.width)?, read_queue(&self.queue)?);
        (self.board, self.queue) = (write_board(&field), write_queue(&queue));
        Ok((field, queue))
    }
}
