//! A game in progress: its state, and the way in for time and inputs.

mod control;
mod entry;
mod facts;
mod lock;
mod timers;
mod view;

use std::sync::Arc;

use super::dealer::Dealer;
use super::error::Error;
use super::event::{Event, Events, Happened};
use super::garbage::{Dig, Incoming};
use super::input::{Action, Input};
use super::keys::Keys;
use super::moves::{Arrival, Space};
use super::options::{Options, Setup};
use super::piece::Pose;
use super::position::{History, Position};
use super::rules::Rules;
use super::scoring::{Spin, Streak};
use super::source::Imported;
use super::stats::{Effort, Tally};
use super::{Micros, micros, named};

named! {
    /// Whether a game goes on.
    #[non_exhaustive]
    #[cfg_attr(feature = "js", derive(tsify::Tsify))]
    pub enum Status {
        /// It goes on.
        Playing = "playing",
        /// The stack topped out, or a puzzle's pieces ran out.
        Over = "over",
        /// The mode's goal was reached.
        Won = "won",
    }
}

#[derive(Clone, Copy)]
enum Phase {
    Falling(Falling),
    /// Between a lock and the next piece.
    Entry {
        until: Micros,
    },
    Ended(Status),
}

#[derive(Clone, Copy)]
struct Falling {
    at: Pose,
    arrival: Arrival,
    /// The gravity clock's last step.
    stepped: Micros,
    /// When its present rest on the stack began, or was last restarted.
    resting_since: Option<Micros>,
    /// Restarts of the lock delay, counted from its first touch-down at its lowest row.
    resets: Option<u8>,
    lowest_row: i8,
    /// Upward kicks so far.
    lifts: u8,
    can_hold: bool,
    /// Where it came in, and the shifts and turns pressed since, for finesse.
    spawn: Pose,
    presses: u8,
}

/// One side's game: a pure function of its [`Options`] and its timed [`Input`]s.
///
/// Times are milliseconds since the first piece appeared. Every call first advances the game to its time;
/// a time before the clock counts as the clock's.
///
/// ```
/// use fourfall::{Action, Game, Mode, Options};
///
/// let mut game = Game::new(Options::new(Mode::Sprint, 7))?;
/// game.key_down(Action::HardDrop, 120);
/// game.key_up(Action::HardDrop, 160);
/// game.tick(1000);
/// assert_eq!((game.pieces(), game.time()), (1, 1000));
/// # Ok::<(), fourfall::Error>(())
/// ```
#[derive(Clone)]
pub struct Game {
    options: Arc<Options>,
    pub(crate) rules: Rules,
    pub(crate) position: Position,
    pub(crate) keys: Keys,
    pub(crate) effort: Effort,
    pub(crate) counts_faults: bool,
    pub(crate) events: Events,
    clock: Micros,
    phase: Phase,
    /// No hard drop before this.
    guard_until: Micros,
    history: History,
    /// The counts of keys and of locks when a top-out last cleared the field.
    last_wipe: Option<(u32, u32)>,
    pub(crate) incoming: Incoming,
    /// When the next row of timed garbage comes.
    garbage_due: Micros,
    dig: Dig,
    outgoing: u32,
    /// How much of a puzzle's goal is done.
    achieved: u32,
    /// The spin of the last T that cleared rows.
    pub(crate) last_t_clear: Option<Spin>,
    /// Whether the game ended because it had no more pieces.
    pub(crate) ran_out: bool,
}

/// Brings a caller's time into the clock's range.
pub(crate) fn millis(time: i64) -> u32 {
    time.clamp(0, u32::MAX.into()) as u32
}

impl Game {
    /// Starts a game, with the first piece in play at time 0.
    ///
    /// # Errors
    /// An option is out of range or doesn't belong to the mode; the message names it.
    pub fn new(options: Options) -> Result<Self, Error> {
        let Setup { options, rules, field, queue } = options.resolve()?;
        let carry = options.carry.unwrap_or_default();
        let mut game = Self {
            rules,
            position: Position {
                field,
                dealer: Dealer::new(options.seed, &rules, &queue),
                hold: options.hold,
                streak: Streak { clears: carry.combo, chain: carry.back_to_back.into() },
                tally: Tally { lines: carry.lines, pieces: carry.pieces, ..Tally::default() },
            },
            keys: Keys::new(options.handling),
            effort: Effort::new(),
            counts_faults: rules.has_finesse(),
            events: Events::new(),
            clock: 0,
            phase: Phase::Entry { until: 0 },
            guard_until: 0,
            history: History::default(),
            last_wipe: None,
            incoming: Incoming::new(options.seed, &rules),
            garbage_due: micros(rules.garbage_every),
            dig: Dig::new(options.seed, &rules),
            outgoing: 0,
            achieved: 0,
            last_t_clear: None,
            ran_out: false,
            options: Arc::new(options),
        };
        game.position.tally.add_points(carry.score);
        if game.options.carry.is_some() {
            game.dig.take_over(&game.position.field);
        }
        game.raise_garbage(0);
        game.remember();
        game.tick(0);
        Ok(game)
    }

    /// Advances the game to `time`. Allocates nothing, unless a piece locks by itself and is kept for undo.
    pub fn tick(&mut self, time: i64) {
        self.run_until(micros(millis(time)).max(self.clock));
    }

    /// Presses a key. Before the game has advanced, a direction pressed at a negative time starts with
    /// that much of its delay spent.
    pub fn key_down(&mut self, action: Action, time: i64) {
        self.apply(Input::Press(action), time);
    }

    /// Releases a key.
    pub fn key_up(&mut self, action: Action, time: i64) {
        self.apply(Input::Release(action), time);
    }

    /// Applies any input, and says whether it had an effect.
    ///
    /// # Errors
    /// A value in the input is out of range, or keys can't reach a placement at that time. The game is unchanged,
    /// its clock too.
    pub fn input(&mut self, input: Input, time: i64) -> Result<bool, Error> {
        input.check()?;
        if let Input::Place(placement) = input {
            let mut ahead = self.clone();
            ahead.tick(time);
            ahead.admit(placement)?;
        }
        if let Input::Imported(Imported(fact)) = input {
            self.admit_fact(fact)?;
        }
        Ok(self.apply(input, time))
    }

    /// The rows of attack sent since the last call, for passing on as [`Input::Garbage`].
    pub fn take_attack(&mut self) -> u32 {
        std::mem::take(&mut self.outgoing)
    }

    pub(crate) fn apply(&mut self, input: Input, time: i64) -> bool {
        self.tick(time);
        if self.status() != Status::Playing {
            return false;
        }
        let took = match input {
            Input::Imported(Imported(fact)) => self.follow(fact),
            _ if self.rules.imported => false,
            Input::Press(action) => self.press(action, self.head_start(time)),
            Input::Release(action) => self.keys.down.set(action, false),
            Input::ReleaseAll => std::mem::take(&mut self.keys.down).0 != 0,
            Input::SetHandling(handling) => std::mem::replace(&mut self.keys.handling, handling) != handling,
            Input::Undo => self.undo(),
            Input::Redo => self.travel(1, Happened::Redo),
            Input::Garbage(rows) => self.receive(rows),
            Input::Hint => !std::mem::replace(&mut self.effort.assisted, true),
            Input::Place(placement) => self.place(placement),
        };
        // The input may have made a timer due at once.
        self.run_until(self.clock);
        took
    }

    /// How long before the start a press at `time` was made, up to the longest delay.
    pub(crate) fn head_start(&self, time: i64) -> u32 {
        if self.clock > 0 { 0 } else { millis(time.saturating_neg()).min(super::handling::Handling::MAX_DAS) }
    }

    pub(crate) fn receive(&mut self, rows: u32) -> bool {
        let takes = self.rules.versus && rows > 0 && self.status() == Status::Playing;
        if takes {
            self.queue_garbage(rows as u8);
        }
        takes
    }

    fn queue_garbage(&mut self, rows: u8) {
        let was_in_danger = self.in_danger();
        self.incoming.receive(rows, self.clock + micros(self.rules.garbage_delay));
        self.warn(was_in_danger);
    }

    pub(crate) fn end(&mut self, status: Status) {
        if self.status() == Status::Playing {
            self.phase = Phase::Ended(status);
            self.emit(Happened::End);
        }
    }

    /// Ends it, or changes how it ended: a player who has topped out still wins with their team.
    pub(crate) fn decide(&mut self, status: Status) {
        self.end(status);
        self.phase = Phase::Ended(status);
    }

    pub(crate) fn space(&self) -> Space<'_> {
        Space { field: &self.position.field, rules: &self.rules }
    }

    fn falling(&self) -> Option<Falling> {
        if let Phase::Falling(piece) = self.phase { Some(piece) } else { None }
    }

    fn warn(&mut self, was_in_danger: bool) {
        if self.in_danger() && !was_in_danger {
            self.emit(Happened::Danger);
        }
    }

    fn emit(&mut self, kind: Happened) {
        self.events.push(Event { time: self.clock, kind });
    }
}
