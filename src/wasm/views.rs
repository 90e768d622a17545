//! A game's events, previews, figures and rules, in the shapes that JavaScript is given.

use serde::Serialize;
use serde_json::Value;
use tsify::Tsify;

use crate::engine::dealer::Dealt;
use crate::engine::event::{Event, Happened};
use crate::engine::field::{Block, ROWS};
use crate::engine::game::{Game, Status};
use crate::engine::input::Action;
use crate::engine::piece::{Cells, Piece, Point, corner};
use crate::engine::rules::{self, Goal, Levels};
use crate::engine::scoring::Spin;

/// A piece and its cells.
#[derive(Serialize, Tsify)]
pub struct Preview {
    piece: Piece,
    /// As in the cell buffer.
    code: u8,
    /// `[column, row]`: in the buffer for events, and from the piece's own top left for previews.
    cells: Vec<(i8, i8)>,
}

impl Preview {
    /// Rows count up in `cells`, and down in the result, from the cell at `left` and `top`.
    pub(super) fn of(piece: Piece, cells: Cells, (left, top): Point) -> Self {
        Self { piece, code: Block::Of(piece).code(), cells: cells.map(|(x, y)| (x - left, top - y)).into() }
    }
}

/// Each piece as it will come in.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Previews {
    next: Vec<Preview>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hold: Option<Preview>,
    can_hold: bool,
}

impl Previews {
    pub(super) fn of(game: &Game) -> Self {
        let preview = |dealt: Dealt| {
            let cells = game.rules.shapes.of(dealt.piece, dealt.facing(&game.rules));
            let top = cells.iter().fold(i8::MIN, |top, &(_, y)| top.max(y));
            Preview::of(dealt.piece, cells, (corner(cells).0, top))
        };
        let hold = game.hold().map(Dealt::unturned).map(preview);
        Self { next: game.previews().map(preview).collect(), hold, can_hold: game.can_hold() }
    }
}

/// Something that has happened. Later releases may add types.
#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum GameEvent {
    Spawn { time: u32, piece: Piece },
    Move { time: u32 },
    Rotate { time: u32, spin: Spin },
    Hold { time: u32 },
    Drop { time: u32, distance: u8, piece: Piece, code: u8, cells: Vec<(i8, i8)> },
    Lock { time: u32, spin: Spin, piece: Piece, code: u8, cells: Vec<(i8, i8)> },
    Clear(Clear),
    LevelUp { time: u32, level: u32 },
    Garbage { time: u32, lines: u8 },
    Danger { time: u32 },
    Wipe { time: u32 },
    Undo { time: u32 },
    Redo { time: u32 },
    End { time: u32, status: Status },
}

/// Rows that were cleared together.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Clear {
    time: u32,
    lines: u8,
    /// Those rows, in the cell buffer.
    rows: Vec<i8>,
    spin: Spin,
    /// 0 for the first clear of a run.
    combo: u32,
    back_to_back: bool,
    all_clear: bool,
    points: u64,
    /// In versus, the garbage rows sent after cancelling.
    sent: u8,
}

impl GameEvent {
    pub(super) fn of(game: &Game, Event { time, kind }: Event) -> Self {
        let time = (time / 1000) as u32;
        let in_buffer = |piece, cells| Preview::of(piece, cells, game.on_screen((0, 0)));
        match kind {
            Happened::Spawn(piece) => Self::Spawn { time, piece },
            Happened::Move => Self::Move { time },
            Happened::Rotate(spin) => Self::Rotate { time, spin },
            Happened::Hold => Self::Hold { time },
            Happened::Drop { piece, cells, rows } => {
                let Preview { code, cells, .. } = in_buffer(piece, cells);
                Self::Drop { time, distance: rows, piece, code, cells }
            }
            Happened::Lock { piece, cells, spin } => {
                let Preview { code, cells, .. } = in_buffer(piece, cells);
                Self::Lock { time, spin, piece, code, cells }
            }
            Happened::Clear { clear, rows, points, sent } => Self::Clear(Clear {
                time,
                lines: clear.rows,
                rows: (0..ROWS as i8)
                    .rev()
                    .filter(|y| rows >> y & 1 != 0)
                    .map(|y| game.on_screen((0, y)).1)
                    .collect(),
                spin: clear.spin,
                combo: clear.combo,
                back_to_back: clear.back_to_back,
                all_clear: clear.all_clear,
                points,
                sent,
            }),
            Happened::LevelUp(level) => Self::LevelUp { time, level },
            Happened::Garbage(lines) => Self::Garbage { time, lines },
            Happened::Danger => Self::Danger { time },
            Happened::Wipe => Self::Wipe { time },
            Happened::Undo => Self::Undo { time },
            Happened::Redo => Self::Redo { time },
            Happened::End => Self::End { time, status: game.status() },
        }
    }
}

/// Figures about how a game has been played.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    pieces_per_second: f64,
    keys_per_piece: f64,
    finesse_faults: u32,
    attack: u32,
    best_combo: u32,
    /// A hint or an undo was used.
    assisted: bool,
    clears: Clears,
    /// `[time, pieces a second]` for up to 32 spans of the game.
    pace: Vec<(u32, f64)>,
    /// When each of the first 100 lines was cleared.
    splits: Vec<u32>,
}

/// How many there have been of each kind of clear.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Clears {
    single: u32,
    double: u32,
    triple: u32,
    quad: u32,
    mini_spin: u32,
    spin: u32,
    spin_single: u32,
    spin_double: u32,
    spin_triple: u32,
    all_clear: u32,
}

impl Stats {
    pub(super) fn of(game: &Game) -> Self {
        let (effort, tally) = (&game.effort, &game.position.tally);
        let [single, double, triple, quad, mini_spin, spin, spin_single, spin_double, spin_triple] =
            tally.clears;
        let all_clear = tally.all_clears;
        Self {
            pieces_per_second: effort.pieces_per_second(game.time()),
            keys_per_piece: effort.keys_per_piece(),
            finesse_faults: effort.faults,
            attack: tally.attack,
            best_combo: tally.best_combo,
            assisted: effort.assisted,
            clears: Clears {
                single,
                double,
                triple,
                quad,
                mini_spin,
                spin,
                spin_single,
                spin_double,
                spin_triple,
                all_clear,
            },
            pace: effort.pace(game.time()).collect(),
            splits: effort.splits().into(),
        }
    }
}

/// A game's rules, with every field resolved. A gravity that rises with the level is given as it starts.
#[derive(Serialize, Tsify)]
pub struct Rules {
    #[serde(flatten)]
    #[tsify(type = "Required<Overrides>")]
    overridable: Value,
    /// The actions that the game takes.
    actions: Vec<Action>,
    /// What wins it: lines, garbage rows, lasting that many ms, or a puzzle's goal. Later releases may add kinds.
    #[tsify(type = "'none' | `garbage:${number}` | `time:${number}` | Goal")]
    goal: String,
    /// The level rises.
    levels: bool,
    /// Undo and redo work, and a top-out empties the field.
    undo: bool,
    /// No kicks, one way to turn, and 10 points a row.
    classic: bool,
}

impl Rules {
    pub(super) fn of(rules: &rules::Rules) -> Self {
        let mut overridable: Value = crate::data::to_json(&rules.as_overrides()).parse().unwrap_or_default();
        if let Some(micros) = rules.fall_time(rules.start_level).filter(|&micros| micros > 0) {
            overridable["gravity"] = (micros as f64 / 1000.0).into();
        }
        Self {
            overridable,
            actions: Action::ALL.iter().copied().filter(|&action| rules.takes(action)).collect(),
            goal: match rules.goal {
                Goal::None => "none".into(),
                Goal::Lines(lines) => format!("lines:{lines}"),
                Goal::GarbageRows(rows) => format!("garbage:{rows}"),
                Goal::Millis(time) => format!("time:{time}"),
                Goal::Puzzle(goal) => goal.text(),
            },
            levels: rules.levels != Levels::Fixed,
            undo: rules.forgiving,
            classic: rules.classic,
        }
    }
}
