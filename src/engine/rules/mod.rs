//! The rules of one game, as a value. A mode is a preset of them, which a caller may override in part.

mod presets;
mod resolve;
pub(crate) mod table;
mod values;

pub(crate) use presets::{MODERN_SHAPES, MODERN_SPEEDS};
use table::{Rule, RuleValue, Value, rules};
pub use values::{Dealing, Gravity, LockDelay, Spins};

use super::attack::AttackTable;
use super::input::Action;
use super::kicks::Rotation;
use super::piece::{Point, Shapes, Turn};
use super::puzzle::PuzzleGoal;
use super::ranking::Rank;
use super::{Micros, micros};

/// The version that new games are played under. `docs/rules.md` lists what each one changed.
pub(crate) const LATEST_VERSION: u32 = 2;
/// Shifts and turns that may restart one piece's lock delay, for each new lowest row.
pub(crate) const MAX_RESETS: u8 = 15;
/// Upward kicks that one piece may take, from version 2 on.
pub(crate) const MAX_LIFTS: u8 = 15;
/// How long an attack takes to cross to the other side of a match, in ms, from version 2 on.
pub(crate) const MATCH_GARBAGE_DELAY: u32 = 400;

// A row is: the rule's tag in replays, its name, its field and type, the modern value, and the numbers that
// it takes. JavaScript, replays, links and the Custom screen all read this table. A tag is never reused.
rules! {
    overridable {
        /// The version of the rules: 1 or 2.
        0 "version" version: u32 = LATEST_VERSION, 1..=LATEST_VERSION;
        /// Columns: 4 to 16.
        1 "width" width: u8 = 10, 4..=16;
        /// Rows in the well: 4 to 36.
        2 "rows" rows: u8 = 20, 4..=36;
        /// How pieces fall at every level: 1 to 60,000 ms a row, at once, or not at all.
        3 "gravity" gravity: Gravity = Gravity::ByLevel(MODERN_SPEEDS), 1..=60_000;
        /// How long a piece rests before it locks: 0 to 10,000 ms.
        4 "lockDelay" lock_delay: LockDelay = LockDelay::USUAL, 0..=10_000;
        /// From a lock to the next piece: 0 to 5000 ms.
        5 "entryDelay" entry_delay: u32 = 0, 0..=5000;
        /// Added to the entry delay after a clear: 0 to 5000 ms.
        6 "clearDelay" clear_delay: u32 = 0, 0..=5000;
        /// How long garbage waits before it may rise: 0 to 60,000 ms.
        7 "garbageDelay" garbage_delay: u32 = 0, 0..=60_000;
        /// A row of garbage comes this often: 100 to 600,000 ms, or 0 for never.
        8 "garbageEvery" garbage_every: u32 = 0, 0..=600_000;
        /// Pieces shown in advance: 0 to 7.
        9 "previews" previews: u8 = 5, 0..=7;
        /// Whether a piece can be held.
        10 "hold" hold: bool = true;
        /// Whether the landing place is shown.
        11 "ghost" ghost: bool = true;
        /// Whether a turn or hold key that is down acts as the piece comes in.
        12 "initial" initial: bool = false;
        /// How pieces are drawn.
        13 "dealer" dealer: Dealing = Dealing::Bag;
        /// Which pieces can spin.
        14 "spins" spins: Spins = Spins::T;
        /// The table of attacks.
        15 "attack" attack: AttackTable = AttackTable::Standard;
        /// The chance that a row of garbage has its hole in another column than the row before: 0 to 100 per cent.
        16 "messiness" messiness: u8 = 0, 0..=100;
        /// When attacks begin to grow: 1 to 3,600,000 ms, or 0 for never.
        17 "marginTime" margin_time: u32 = 0, 0..=3_600_000;
        /// The time that a bot in versus takes over a piece: 200 to 2000 ms, or 0 for its level's own.
        18 "botPace" bot_pace: u32 = 0, 0..=2000;
    }
    fixed {
        goal: Goal = Goal::None;
        rank: Option<Rank> = Some(Rank::Score);
        start_level: u32 = 1;
        levels: Levels = Levels::EveryTenLines;
        /// Rows drawn above the well.
        sky_rows: u8 = 3;
        shapes: &'static Shapes = &MODERN_SHAPES;
        /// Where a new piece's origin is.
        spawn: Point = (4, 20);
        /// A new piece goes a row down if it can.
        drops_in: bool = true;
        /// The dealer turns each piece 0 to 3 times, at odds of 2:1:1:1.
        dealt_turned: bool = false;
        /// The turn that a queue's digits count, and the only one under classic rules.
        spawn_turn: Turn = Turn::Clockwise;
        /// `None` for no kicks.
        rotation: Option<Rotation> = Some(Rotation::Srs);
        /// One way to turn, no soft drop, and the same points for every row.
        classic: bool = false;
        ceiling: Ceiling = Ceiling::WholePiece;
        /// Undo and redo work, and a top-out clears the field.
        forgiving: bool = false;
        /// Attacks are sent and received.
        versus: bool = false;
        /// Only the chosen queue is dealt, and then the held piece. The goal is the caller's too.
        runs_out: bool = false;
        /// The floor is garbage, which is topped up as it is cleared.
        digs: bool = false;
        /// The game was played in another program, and only follows its facts.
        imported: bool = false;
    }
}

/// What wins a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    None,
    Lines(u32),
    GarbageRows(u32),
    Millis(u32),
    Puzzle(PuzzleGoal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Levels {
    Fixed,
    EveryTenLines,
    /// The scores at which each level starts.
    ByScore(&'static [u64]),
}

/// Which locks end the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ceiling {
    /// All four cells above the well.
    WholePiece,
    /// Any cell above the well.
    AnyCell,
    /// Any cell above the well, or one left in its top row.
    TopRow,
}

impl Rules {
    /// Time a row at this level, if pieces fall.
    pub(crate) fn fall_time(&self, level: u32) -> Option<Micros> {
        match self.gravity {
            Gravity::Millis(ms) => Some(micros(ms)),
            Gravity::Instant => Some(0),
            Gravity::None => None,
            Gravity::ByLevel(times) => {
                times.get(level as usize - 1).or(times.last()).map(|&time| time.into())
            }
        }
    }

    pub(crate) fn level(&self, lines: u32, score: u64) -> u32 {
        match self.levels {
            Levels::Fixed => 1,
            Levels::EveryTenLines => self.start_level.max(1 + lines / 10),
            Levels::ByScore(scores) => scores.iter().filter(|&&from| score >= from).count() as u32,
        }
    }

    /// Whether the key does anything in this game.
    pub(crate) fn takes(&self, action: Action) -> bool {
        match action {
            Action::Left | Action::Right | Action::HardDrop => true,
            Action::Hold => self.hold,
            _ => !self.classic || action == Action::turning(self.spawn_turn),
        }
    }

    /// The nearest match for a key's usual action: with one way to turn and no soft drop, every turn key
    /// turns and both drop keys land.
    pub(crate) fn adapt(&self, action: Action) -> Action {
        match action {
            _ if self.takes(action) => action,
            Action::SoftDrop => Action::HardDrop,
            Action::RotateCw | Action::RotateCcw | Action::Rotate180 => Action::turning(self.spawn_turn),
            _ => action,
        }
    }

    /// How far `time` is past the margin time, in ms.
    pub(crate) fn overtime(&self, time: u32) -> u32 {
        if self.margin_time == 0 { 0 } else { time.saturating_sub(self.margin_time) }
    }

    /// Whether finesse faults are counted. The fewest keys are found with the piece in the air, and with every turn.
    pub(crate) fn has_finesse(&self) -> bool {
        !self.classic && !self.imported && self.gravity != Gravity::Instant
    }

    /// Rows in the cell buffer, those of the sky included.
    pub(crate) fn height(&self) -> usize {
        (self.rows + self.sky_rows).into()
    }

    /// The names of the rules about attacks that have nothing to act on in this game, so that no form offers them.
    #[cfg(any(feature = "page", test))]
    pub(crate) fn idle(&self, has_bot: bool) -> Vec<&'static str> {
        // An attack cancels timed garbage, each row of which has a hole of its own.
        let attacks = self.versus || self.garbage_every > 0;
        let acting = [
            ("attack", attacks),
            ("messiness", self.versus || self.digs),
            ("marginTime", attacks),
            ("botPace", has_bot),
        ];
        acting.into_iter().filter(|&(_, acts)| !acts).map(|(name, _)| name).collect()
    }

    /// The name of a rule that keeps the bot from playing this game, if there is one. The page asks before
    /// the bot is loaded, so this is not with the bot.
    pub(crate) fn beyond_bot(&self) -> Option<&'static str> {
        let limits = [
            ("mode", self.classic),
            ("width", self.width != Self::MODERN.width),
            ("rows", self.rows != Self::MODERN.rows),
            ("gravity", self.gravity == Gravity::Instant),
            // Its keys take a moment to come.
            ("lockDelay", matches!(self.lock_delay, LockDelay::Step | LockDelay::Millis(..250))),
            ("previews", self.previews == 0),
            ("hold", !self.hold),
        ];
        limits.into_iter().find(|&(_, beyond)| beyond).map(|(name, _)| name)
    }

    /// The coach judges stacking, and a puzzle's moves serve its goal instead.
    pub(crate) fn can_be_reviewed(&self) -> bool {
        self.beyond_bot().is_none() && !matches!(self.goal, Goal::Puzzle(_))
    }
}
