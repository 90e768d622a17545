//! Whether a game ended as its file says that it did.

use super::event::{Letter, Position, Snapshot, What};
use super::file::{Node, Seat};
use super::game::Game;
use super::json::Table;
use crate::engine::field::Block;
use crate::engine::piece::Piece;

/// By spin, then by rows. The file doesn't count locks that did nothing.
const KINDS: [[&str; 5]; 3] = [
    ["", "singles", "doubles", "triples", "quads"],
    ["minitspins", "minitspinsingles", "minitspindoubles", "minitspintriples", "minitspinquads"],
    ["realtspins", "tspinsingles", "tspindoubles", "tspintriples", "tspinquads"],
];

impl Seat {
    /// The file has the game's pieces and lines, and nothing that it states of the end differs from this game's.
    pub(super) fn states(&self, game: &Game) -> bool {
        self.figures().any(|figures| figures.get("piecesplaced").and(figures.get("lines")).is_some())
            && self.figures().all(|figures| has_figures(game, figures))
            && self
                .stream
                .ends()
                .filter_map(|end| end.position.as_ref())
                .all(|position| has_position(game, position))
            && (game.is_over || !self.stream.has_topped_out())
    }

    pub(super) fn has_score(&self) -> bool {
        self.figures().any(|figures| figures.get("score").is_some())
    }

    fn figures(&self) -> impl Iterator<Item = &Table> {
        self.stream.ends().filter_map(|end| end.stats.as_ref()).chain(&self.summary)
    }
}

impl Node {
    pub(super) fn is_won(&self) -> bool {
        matches!(self.reason(), Some("winner" | "clear"))
    }

    pub(super) fn has_topped_out(&self) -> bool {
        matches!(self.reason(), Some("topout" | "topout_clear" | "garbagesmash"))
    }

    fn reason(&self) -> Option<&str> {
        self.ends().find_map(|end| end.reason.as_deref())
    }

    fn ends(&self) -> impl Iterator<Item = &Snapshot> {
        let event = self.events.iter().find_map(|event| match &event.what {
            What::End(end) => Some(&**end),
            _ => None,
        });
        self.results.iter().chain(event)
    }
}

fn has_figures(game: &Game, stated: &Table) -> bool {
    let (tally, garbage) = (&game.tally, &game.garbage);
    let agrees =
        |name: &str, ours: u64| stated.get(name).is_none_or(|stated| stated.number() == Some(ours as f64));
    // A solo game doesn't count its attacks.
    let in_versus = |rows: u32| if game.settings.is_versus { rows } else { 0 };
    let counts = [
        ("piecesplaced", tally.pieces),
        ("lines", tally.lines),
        ("holds", tally.holds),
        ("inputs", tally.presses),
        ("level", game.level),
        ("combo", tally.combo),
        ("topcombo", tally.top_combo),
        ("btb", tally.chain),
        ("topbtb", tally.top_chain),
        ("tspins", tally.kinds[1..].as_flattened().iter().sum()),
        ("clears.allclear", tally.all_clears),
        ("garbage.cleared", tally.garbage_cleared),
        ("garbage.attack", in_versus(garbage.attack)),
        ("garbage.sent", in_versus(garbage.sent)),
    ];
    let mut kinds = KINDS.as_flattened().iter().zip(tally.kinds.as_flattened());
    counts.iter().all(|&(name, ours)| agrees(name, ours.into()))
        && kinds.all(|(name, &ours)| agrees(&format!("clears.{name}"), ours.into()))
        && [game.received_in_play, garbage.received]
            .iter()
            .any(|&rows| agrees("garbage.received", rows.into()))
        && agrees("score", tally.score)
}

fn has_position(game: &Game, stated: &Position) -> bool {
    let letter = |piece: Option<Piece>| Letter::of(piece.map(Piece::name));
    let cell = |x: usize, y: usize| match game.well.stack.get(y).and_then(|row| *row.get(x)?) {
        Some(Block::Of(piece)) => letter(Some(piece)),
        Some(Block::Garbage) => Letter::of(Some("gb")),
        None => Letter(None),
    };
    let has_board = stated.board.iter().all(|rows| {
        rows.iter()
            .rev()
            .enumerate()
            .all(|(y, row)| row.iter().enumerate().all(|(x, &stated)| stated == cell(x, y)))
    });
    let has_hold =
        stated.hold.object().is_none_or(|hold| Letter::of(hold.text("piece")) == letter(game.hold));
    let has_queue =
        stated.bag.iter().zip(&game.bag.upcoming).all(|(&stated, &ours)| stated == letter(Some(ours)));
    has_board && has_hold && has_queue
}
