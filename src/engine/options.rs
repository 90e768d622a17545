//! What a game starts from.

use super::dealer::Dealt;
use super::error::{Error, within};
use super::field::Field;
use super::handling::Handling;
use super::kicks::Rotation;
use super::mode::{Lines, Mode};
use super::notation::{read_board, read_queue, write_board, write_queue};
use super::piece::Piece;
use super::puzzle::PuzzleGoal;
use super::ranking::Rank;
use super::rules::{Goal, MATCH_GARBAGE_DELAY, Overrides, Rules};
use super::source::Source;

/// What a caller asks for, unchecked; [`Game::new`](crate::Game::new) checks them.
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
    /// What solves a puzzle: `lines:N`, `quad`, `spin:N`, `allClear`, `combo:N`, `attack:N` or `dig`.
    pub goal: String,
    /// In versus, makes a [`Recorder`](crate::Recorder) run both sides. The value, 1 to 11, labels the
    /// opponent's strength and changes no rule.
    pub opponent: Option<u32>,
    /// Changes to the mode's rules.
    pub rules: Overrides,
    /// Totals brought over from a game that was rolled over.
    pub(crate) carry: Option<Carry>,
    /// Where an imported game was played.
    pub(crate) source: Option<Source>,
}

/// Totals that a game brings over from the one that it was rolled over from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct Carry {
    pub(crate) score: u64,
    pub(crate) lines: u32,
    pub(crate) pieces: u32,
    /// Locks in a row that cleared.
    pub(crate) combo: u32,
    pub(crate) back_to_back: bool,
}

/// Options that have been checked: all that a game starts from.
pub(crate) struct Setup {
    /// Each in its one canonical form.
    pub(crate) options: Options,
    pub(crate) rules: Rules,
    pub(crate) field: Field,
    pub(crate) queue: Vec<Dealt>,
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
            goal: String::new(),
            opponent: None,
            rules: Overrides::default(),
            carry: None,
            source: None,
        }
    }

    /// Whether the game has both sides of a match.
    pub(crate) fn has_two_sides(&self) -> bool {
        self.opponent.is_some() || self.source.as_ref().is_some_and(|source| source.rival.is_some())
    }

    pub(crate) fn resolve(&self) -> Result<Setup, Error> {
        let lines = self.mode.lines(self.lines)?;
        let preset = self.preset(lines);
        let (mut rules, overrides) =
            if self.rules.is_empty() { (preset, self.rules) } else { preset.customised(self.rules)? };
        self.check(&rules)?;
        let (field, queue) = (read_board(&self.board, rules.width)?, read_queue(&self.queue)?);
        let goal = rules.runs_out.then(|| self.puzzle_goal(&field, &queue)).transpose()?;
        rules.goal = goal.map_or(rules.goal, Goal::Puzzle);
        let options = Self {
            lines,
            goal: goal.map(PuzzleGoal::text).unwrap_or_default(),
            queue: write_queue(&queue),
            board: write_board(&field),
            rules: overrides,
            source: self.source.clone(),
            ..*self
        };
        Ok(Setup { options, rules, field, queue })
    }

    /// The mode's rules with the choices that it leaves open.
    fn preset(&self, lines: Option<Lines>) -> Rules {
        let preset = self.mode.preset();
        let goal = match (preset.goal, lines) {
            (Goal::GarbageRows(_), Some(Lines::Count(rows))) => Goal::GarbageRows(rows),
            (_, Some(Lines::Count(lines))) => Goal::Lines(lines),
            (_, Some(Lines::Endless)) => Goal::None,
            (goal, None) => goal,
        };
        let rotation = preset.rotation.and(Some(self.rotation));
        // A host that passes the garbage itself has a delay of its own.
        let waits = self.opponent.is_some() && self.rules.version != Some(1);
        let garbage_delay = if waits { MATCH_GARBAGE_DELAY } else { preset.garbage_delay };
        // With no finish line there is no time to beat.
        let rank = if lines == Some(Lines::Endless) { Some(Rank::Score) } else { preset.rank };
        let rules = Rules { goal, rank, start_level: self.level, rotation, garbage_delay, ..preset };
        if self.source.is_some() { rules.following_facts() } else { rules }
    }

    fn check(&self, rules: &Rules) -> Result<(), Error> {
        let misplaced =
            |name: &str| Error::invalid(format!("{name} is not an option of {}", self.mode.name()));
        if self.level != 1 {
            let levels = self.mode.start_levels().ok_or_else(|| misplaced("level"))?;
            within("level", self.level, *levels.start(), *levels.end())?;
        }
        self.handling.check()?;
        if self.hold.is_some() && !rules.hold {
            let overridden = self.mode.preset().hold;
            return Err(if overridden {
                Error::invalid("hold needs rules with a hold")
            } else {
                misplaced("hold")
            });
        }
        if let Some(strength) = self.opponent {
            let strengths = self.mode.opponents().ok_or_else(|| misplaced("opponent"))?;
            within("opponent", strength, *strengths.start(), *strengths.end())?;
        }
        match (rules.runs_out, self.goal.is_empty()) {
            (true, true) => return Err(Error::invalid("goal must be given in a puzzle, as lines:2")),
            (false, false) => return Err(misplaced("goal")),
            _ => {}
        }
        if self.source.is_some()
            && (self.opponent.is_some() || self.carry.is_some() || rules.classic || rules.runs_out)
        {
            return Err(misplaced("source"));
        }
        // Totals can't be brought into a game with a finish line: they would be a head start.
        if self.carry.is_some() && (rules.goal != Goal::None || rules.runs_out) {
            return Err(misplaced("carry"));
        }
        Ok(())
    }
}
