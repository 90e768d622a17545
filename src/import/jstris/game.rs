//! Plays a replay's actions, and notes the facts.

use super::Refusal;
use super::actions::{Action, Actions};
use super::dealer::deal;
use super::file::{File, Race};
use super::well::{WIDTH, Well};
use crate::engine::attack::AttackTable;
use crate::engine::mode::{Lines, Mode};
use crate::engine::notation::write_board;
use crate::engine::options::Options;
use crate::engine::piece::Piece;
use crate::engine::scoring::{Clear, Spin, Streak};
use crate::engine::source::{Fact, Locked};
use crate::import::played::Played;

/// Our replays' queues hold no more.
const MAX_PIECES: usize = 10_000;
const PREVIEWS: usize = 5;
/// The game's end is stamped a frame or so after its last piece. This leaves room for a slow machine.
const MAX_LAG_MILLIS: u64 = 1000;
/// Jstris's attacks are our standard ones but for these, which add to an all clear's too.
const COMBO_BONUS: [u8; 13] = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Playing,
    /// Jstris has forgotten blocks that our field keeps, so no later piece can be followed.
    Overflowed,
    Won,
    ToppedOut,
}

struct Game<'a> {
    file: &'a File,
    well: Well,
    queue: Vec<Piece>,
    /// How many of the queue have come into play.
    dealt: usize,
    held: Option<Piece>,
    has_held: bool,
    is_soft_dropping: bool,
    streak: Streak,
    /// The rows that count towards the goal.
    cleared: u32,
    state: State,
    /// The garbage that the game began on.
    board: String,
    facts: Vec<(u32, Fact)>,
}

pub(super) fn play(file: &File) -> Result<Played, Refusal> {
    let actions = Actions::new(&file.actions).collect::<Result<Vec<_>, _>>()?;
    let locks = actions.iter().filter(|(_, action)| *action == Action::Lock).count();
    // Besides those that lock, one piece may be held and one is in play.
    let pieces = locks + 2 + PREVIEWS;
    if locks == 0 {
        return Err(Refusal::Damaged("no piece is placed".into()));
    } else if pieces > MAX_PIECES {
        return Err(Refusal::TooLong);
    }
    let mut game = Game::new(file, deal(&file.seed, file.race, file.version, pieces));
    let mut is_followed = true;
    for (time, action) in actions {
        if action == Action::Lock && !game.land() {
            is_followed = false;
            break;
        }
        game.act(time, action)?;
    }
    Ok(game.finish(is_followed))
}

impl<'a> Game<'a> {
    fn new(file: &'a File, queue: Vec<Piece>) -> Self {
        Self {
            file,
            well: Well::new(queue[0]),
            queue,
            dealt: 1,
            held: None,
            has_held: false,
            is_soft_dropping: false,
            streak: Streak::default(),
            cleared: 0,
            state: State::Playing,
            board: String::new(),
            facts: Vec::new(),
        }
    }

    /// Drops the piece, and says whether it can lock there in our field too.
    fn land(&mut self) -> bool {
        self.well.travel(0, -1, u8::MAX);
        self.state == State::Playing && !self.well.overlaps()
    }

    fn act(&mut self, time: u32, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Shift(dx) => self.well.travel(dx, 0, 1),
            Action::Slide(dx) => self.well.travel(dx, 0, WIDTH),
            Action::Turn(turn) => self.well.turn(turn),
            Action::Fall if self.is_soft_dropping => self.well.travel(0, -1, self.file.soft_drop_rows),
            Action::Fall => self.well.travel(0, -1, 1),
            Action::ToggleSoftDrop => self.is_soft_dropping ^= true,
            Action::Hold if !self.has_held => {
                self.has_held = true;
                let brought = self.held.replace(self.well.piece());
                self.bring_in(brought);
            }
            Action::Lock => self.lock(time),
            Action::Garbage { hole, rows } => self.raise(time, hole, rows)?,
            Action::Hold | Action::Idle => {}
        }
        Ok(())
    }

    /// Brings in the piece that was held, or else the next.
    fn bring_in(&mut self, held: Option<Piece>) {
        self.well.bring_in(held.unwrap_or(self.queue[self.dealt]));
        self.dealt += usize::from(held.is_none());
        self.check_block_out();
    }

    fn check_block_out(&mut self) {
        if self.state != State::Won && self.well.overlaps() {
            self.state = State::ToppedOut;
        }
    }

    fn lock(&mut self, time: u32) {
        let (piece, cells, spin) = (self.well.piece(), self.well.cells(), self.well.spin());
        let garbage = self.well.field.garbage_rows();
        self.well.field.place(cells, piece);
        let has_overflowed = self.well.has_overflowed();
        let cleared = self.well.field.clear_full_rows();
        let (spin, attack) = self.score(cleared.count_ones() as u8, spin);
        let hold = std::mem::take(&mut self.has_held);
        self.facts.push((time, Fact::Lock(Locked { piece, cells, spin, hold, attack, sent: attack })));

        let (counted, goal) = match self.file.race {
            Race::Sprint(lines) => (cleared, Some(lines)),
            Race::Cheese(rows) => (cleared & garbage, rows),
        };
        self.cleared += counted.count_ones();
        self.state = match goal {
            _ if self.well.is_above_the_well() => State::ToppedOut,
            Some(goal) if self.cleared >= goal => State::Won,
            _ if has_overflowed => State::Overflowed,
            _ => State::Playing,
        };
        self.bring_in(None);
    }

    /// The spin as Jstris names it, and the attack.
    fn score(&mut self, rows: u8, spin: Spin) -> (Spin, u8) {
        let spin = if spin == Spin::Mini && rows > 1 { Spin::Full } else { spin };
        let clear = self.streak.lock(rows, spin, self.well.field.height() == 0, AttackTable::Standard);
        let alone = AttackTable::Standard.attack(Clear { combo: 0, ..clear }, 0);
        (spin, alone + COMBO_BONUS[(clear.combo as usize).min(COMBO_BONUS.len() - 1)])
    }

    fn raise(&mut self, time: u32, hole: u8, rows: u8) -> Result<(), Refusal> {
        if hole >= WIDTH || rows == 0 || !self.well.field.raise(hole, rows) {
            return Err(Refusal::Damaged("the garbage".into()));
        }
        if self.facts.is_empty() {
            self.board = write_board(&self.well.field);
        } else {
            self.facts.push((time, Fact::Rise { hole, rows }));
        }
        if self.state == State::Playing && self.well.has_overflowed() {
            self.state = State::Overflowed;
        }
        self.well.lift_clear();
        self.check_block_out();
        Ok(())
    }

    /// A file states no board and no score. It is exact if its last piece ends the game, at the time that it states.
    fn finish(mut self, is_followed: bool) -> Played {
        let time = self.facts.last().map_or(0, |&(time, _)| time);
        let is_on_time =
            self.file.duration.is_none_or(|stated| stated.abs_diff(time.into()) < MAX_LAG_MILLIS);
        let exact = is_followed && is_on_time && matches!(self.state, State::Won | State::ToppedOut);
        self.facts.push((time, Fact::End { won: self.state == State::Won }));
        self.queue.truncate(self.dealt + PREVIEWS);
        let options = Options { board: self.board, ..options(self.file.race) };
        Played { round: 1, name: String::new(), options, queue: self.queue, facts: self.facts, exact }
    }
}

/// A length that our mode lacks is played as an endless game, which the facts then end.
fn options(race: Race) -> Options {
    let (mode, lines) = match race {
        Race::Sprint(lines) if Mode::Sprint.lengths().contains(&Lines::Count(lines)) => {
            (Mode::Sprint, Lines::Count(lines))
        }
        Race::Sprint(_) => (Mode::Marathon, Lines::Endless),
        Race::Cheese(rows) => (Mode::Dig, rows.map_or(Lines::Endless, Lines::Count)),
    };
    Options { lines: Some(lines), ..Options::new(mode, 0) }
}
