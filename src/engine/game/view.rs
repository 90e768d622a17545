//! Reading a game without changing it.

use super::{Falling, Game, Phase, Status};
use crate::engine::dealer::Dealt;
use crate::engine::field::Block;
use crate::engine::mode::Mode;
use crate::engine::moves::Arrival;
use crate::engine::notation::{write_board, write_queue};
use crate::engine::options::{Carry, Options};
use crate::engine::piece::{Piece, Point, Pose};
use crate::engine::rules::{Goal, Overrides};

/// The stack is in danger with this few rows of the well left, waiting garbage counted, or with a fifth of a
/// lower well.
const DANGER_ROWS: u8 = 4;

impl Game {
    /// The bit that marks the falling piece in the cell buffer.
    pub const FALLING: u8 = 16;
    /// The bit that marks the falling piece's ghost in the cell buffer.
    pub const GHOST: u8 = 32;

    /// The options that it started from, each in its canonical form.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Whether it goes on.
    pub fn status(&self) -> Status {
        if let Phase::Ended(status) = self.phase { status } else { Status::Playing }
    }

    /// Its clock in whole milliseconds, which stops at the end.
    pub fn time(&self) -> u32 {
        (self.clock / 1000) as u32
    }

    /// Points so far.
    pub fn score(&self) -> u64 {
        self.position.tally.score
    }

    /// Rows cleared.
    pub fn lines(&self) -> u32 {
        self.position.tally.lines
    }

    /// Pieces locked.
    pub fn pieces(&self) -> u32 {
        self.position.tally.pieces
    }

    /// The level; in `tall`, the speed.
    pub fn level(&self) -> u32 {
        self.rules.level(self.lines(), self.score())
    }

    /// The falling piece. There is none between two pieces, or after the end.
    pub fn piece(&self) -> Option<Piece> {
        self.falling().map(|falling| falling.at.piece)
    }

    /// The piece in hold.
    pub fn hold(&self) -> Option<Piece> {
        self.position.hold
    }

    /// The previews, soonest first.
    pub fn next(&self) -> impl Iterator<Item = Piece> {
        self.previews().map(|dealt| dealt.piece)
    }

    /// Columns in the cell buffer.
    pub fn width(&self) -> usize {
        self.rules.width.into()
    }

    /// Rows in the cell buffer, those of the sky included.
    pub fn height(&self) -> usize {
        self.rules.height()
    }

    /// How many of the buffer's first rows lie above the well.
    pub fn sky_rows(&self) -> usize {
        self.rules.sky_rows.into()
    }

    /// Fills `cells` with `width × height` bytes, row by row from the top left. The low four bits are 0 for
    /// empty, 1 to 7 for the [`Piece`]s in order, or 8 for garbage; [`FALLING`](Self::FALLING) and
    /// [`GHOST`](Self::GHOST) mark the piece in play. Allocates only if `cells` is too short.
    pub fn draw(&self, cells: &mut Vec<u8>) {
        cells.clear();
        for y in (0..self.height()).rev() {
            for x in 0..self.width() {
                cells.push(self.position.field.code(x, y));
            }
        }
        let Some((at, _)) = self.pose() else { return };
        let mut paint = |placement, mark| {
            for &cell in &self.rules.shapes.cells(placement) {
                if let (x, y @ 0..) = self.on_screen(cell) {
                    cells[y as usize * self.width() + x as usize] = Block::Of(at.piece).code() | mark;
                }
            }
        };
        if self.rules.ghost {
            paint(self.space().landing(at), Self::GHOST);
        }
        paint(at, Self::FALLING);
    }

    /// Sums up the field, the totals and the pieces in sight, so that two copies of a game can be compared.
    pub(crate) fn checksum(&self) -> u32 {
        let field =
            (0..self.height()).flat_map(|y| (0..self.width()).map(move |x| self.position.field.code(x, y)));
        let pieces = self.piece().into_iter().chain(self.hold()).chain(self.next());
        let totals = [self.score() as u32, self.pieces(), self.waiting_garbage()];
        let values = field.chain(pieces.map(|piece| piece as u8)).map(u32::from).chain(totals);
        // FNV-1a, a value at a time.
        values.fold(0x811c_9dc5, |sum: u32, value| (sum ^ value).wrapping_mul(0x0100_0193))
    }

    /// A cell's column and row in the buffer; the row is negative above it.
    pub(crate) fn on_screen(&self, (x, y): Point) -> Point {
        (x, self.height() as i8 - 1 - y)
    }

    pub(crate) fn previews(&self) -> impl Iterator<Item = Dealt> {
        self.position.dealer.upcoming().take(self.rules.previews.into())
    }

    /// Where the piece in play is, and what last moved it.
    pub(crate) fn pose(&self) -> Option<(Pose, Arrival)> {
        self.falling().map(|piece| (piece.at, piece.arrival))
    }

    pub(crate) fn can_hold(&self) -> bool {
        self.rules.hold
            && self.falling().is_none_or(|piece| piece.can_hold)
            && self.status() == Status::Playing
            && self.has_other_piece()
    }

    /// Whether there is a piece for a hold to bring.
    pub(super) fn has_other_piece(&self) -> bool {
        self.hold().is_some() || !self.position.dealer.is_empty()
    }

    /// Garbage rows cleared in a dig.
    #[cfg(any(feature = "page", test))]
    pub(crate) fn dug(&self) -> u32 {
        self.dig.cleared
    }

    pub(crate) fn waiting_garbage(&self) -> u32 {
        self.incoming.rows()
    }

    pub(crate) fn in_danger(&self) -> bool {
        let safe_rows = self.rules.rows - DANGER_ROWS.min(self.rules.rows / 5);
        self.position.field.height() + self.waiting_garbage() as usize >= usize::from(safe_rows)
    }

    /// How much of the goal is done, and the goal, in its own unit.
    pub(crate) fn progress(&self) -> Option<(u32, u32)> {
        match self.rules.goal {
            Goal::None => None,
            Goal::Lines(goal) => Some((self.lines(), goal)),
            Goal::GarbageRows(goal) => Some((self.dig.cleared, goal)),
            Goal::Millis(goal) => Some((self.time(), goal)),
            Goal::Puzzle(goal) => Some((self.achieved, goal.count)),
        }
    }

    /// Options for a new game of the same kind that starts where this one stands, totals included.
    /// Its queue runs past the previews to the end of their bag, so that no bag is split.
    pub(crate) fn continuation(&self) -> Options {
        let mut queue = Vec::new();
        if let Some(Falling { spawn, .. }) = self.falling() {
            // As it came in, since it may not fit any other way. Modulo 4, times 1 or 3 undoes itself.
            queue.push(Dealt {
                piece: spawn.piece,
                turns: spawn.facing as u8 * self.rules.spawn_turn as u8 % 4,
            });
        }
        let mut dealer = self.position.dealer.clone();
        while !dealer.is_empty() && (queue.len() <= usize::from(self.rules.previews) || !dealer.at_boundary())
        {
            queue.push(dealer.deal());
        }
        let streak = self.position.streak;
        Options {
            seed: self.options.seed.wrapping_add(self.pieces()).wrapping_add(1),
            handling: self.keys.handling,
            queue: write_queue(&queue),
            board: write_board(&self.position.field),
            hold: self.hold(),
            carry: Some(Carry {
                score: self.score(),
                lines: self.lines(),
                pieces: self.pieces(),
                combo: streak.clears,
                back_to_back: streak.chain > 0,
            }),
            ..Options::clone(&self.options)
        }
    }

    /// Options for a zen game from here, with the same field and pieces and nothing to hurry the player.
    pub(crate) fn practice(&self) -> Options {
        let Options { seed, rotation, handling, queue, board, hold, rules, .. } = self.continuation();
        let rules = Overrides {
            version: None,
            gravity: None,
            lock_delay: None,
            entry_delay: None,
            clear_delay: None,
            garbage_delay: None,
            garbage_every: None,
            messiness: None,
            margin_time: None,
            ..rules
        };
        Options { rotation, handling, queue, board, hold, rules, ..Options::new(Mode::Zen, seed) }
    }
}
