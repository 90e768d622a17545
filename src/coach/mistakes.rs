//! A mistake is a move that cost something, as the replay shows, where the pieces in sight offered a better.

use super::advice::Adviser;
use super::hindsight::{Aftermath, Ending, gaps_made, is_clean};
use super::history::{Position, Turn};
use super::solver::all_clear;
use super::style::Style;
use crate::bot::board::{WIDTH, below, height};
use crate::bot::{Board, Move, Situation, slot};
use crate::engine::field::Block;
use crate::engine::named;
use crate::engine::piece::Piece;
use crate::engine::rules::Rules;
use crate::engine::scoring::Spin;

named! {
    #[cfg_attr(feature = "worker", derive(tsify::Tsify))]
    pub(crate) enum Reason {
        Hole = "hole",
        Well = "well",
        Garbage = "garbage",
        NoPlace = "noPlace",
        SpinSpoilt = "spinSpoilt",
        QuadReady = "quadReady",
        Tower = "tower",
        TopOut = "topOut",
    }
}

named! {
    #[cfg_attr(feature = "worker", derive(tsify::Tsify))]
    pub(crate) enum Severity {
        Inaccuracy = "inaccuracy",
        Mistake = "mistake",
        Blunder = "blunder",
    }
}

named! {
    /// Why a move that covers a gap may be no mistake.
    #[cfg_attr(feature = "worker", derive(tsify::Tsify))]
    pub(crate) enum Excuse {
        Forced = "forced",
        CameOff = "cameOff",
        Tucked = "tucked",
        SoonMended = "soonMended",
        Late = "late",
        NoBetter = "noBetter",
    }
}

impl Excuse {
    /// For the first of `turns`, if it covers a gap.
    pub(super) fn of(turns: &[Turn]) -> Option<Self> {
        Some(match Aftermath::of(turns)? {
            aftermath if aftermath.came_off() || is_part_of_feat(turns) => Self::CameOff,
            _ if !has_clean_move(&turns[0].before.situation) => Self::Forced,
            aftermath if aftermath.is_costly() && aftermath.is_tucked() => Self::Tucked,
            aftermath if aftermath.is_costly() => Self::NoBetter,
            Aftermath { ending: Ending::Mended, .. } => Self::SoonMended,
            _ => Self::Late,
        })
    }
}

impl Reason {
    /// Whether the move itself covered a gap.
    fn is_covering(self) -> bool {
        matches!(self, Self::Hole | Self::Well | Self::Garbage)
    }
}

/// The search takes it that a gap will be mended by perfect play, so a clean move need only be about as good.
const GAP_MARGIN: i32 = -30;
/// Where no gap was covered, the better move must be worth this much more.
const MARGIN: i32 = 250;
/// The pieces that count as part of an all clear: four rows' worth, or eight if they began on an empty field.
const ALL_CLEAR_SPAN: usize = 10;
const OPENER_SPAN: usize = 20;
/// The pieces before a top-out that are searched for a way out, and that a spin may be put off by.
const NEAR: usize = 10;
/// A piece is on a tower in the upper half of the well, this many rows above the middling column.
const TOWER_ROWS: u32 = 5;
const MAX_COST: u32 = 12;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Mistake {
    pub(super) index: usize,
    pub(super) reason: Reason,
    /// In pieces.
    pub(super) cost: u32,
    /// Of the gaps that it covered, or that the next move had to.
    pub(super) aftermath: Option<Aftermath>,
    pub(super) better: Vec<Move>,
}

impl Mistake {
    pub(super) fn severity(&self) -> Severity {
        match self.cost {
            ..4 => Severity::Inaccuracy,
            4..9 => Severity::Mistake,
            _ => Severity::Blunder,
        }
    }
}

/// Judges the first of `turns` by the rest, in the first of `styles`. A move that a hint in any of them would
/// show is no mistake.
pub(super) fn judge(index: usize, turns: &[Turn], styles: &[Style]) -> Option<Mistake> {
    let Turn { before, played, .. } = &turns[0];
    if is_part_of_feat(turns) {
        return None;
    }
    let adviser = Adviser::new(&before.situation, styles[0]);
    let (reason, aftermath, better) = charges(turns, styles[0])
        .find_map(|(reason, aftermath)| Some((reason, aftermath, better(&adviser, *played, reason)?)))?;
    let seeks_all_clear = all_clear(&before.situation).is_some_and(|moves| moves[0] == *played);
    let is_hinted = |&style: &Style| Adviser::new(&before.situation, style).best() == Some(*played);
    if seeks_all_clear || adviser.best() == Some(*played) || styles[1..].iter().any(is_hinted) {
        return None;
    }
    let cost = match (aftermath, reason) {
        (Some(Aftermath { ending: Ending::Fatal, .. }), _) | (_, Reason::TopOut) => MAX_COST,
        (Some(aftermath), _) if aftermath.is_tucked() => 1,
        (Some(Aftermath { pieces, rows, .. }), _) => (1 + rows + pieces / 4).min(MAX_COST),
        (None, Reason::QuadReady | Reason::Tower) => MAX_COST / 2,
        (None, _) => 2,
    };
    Some(Mistake { index, reason, cost, aftermath, better: adviser.line(better) })
}

fn is_part_of_feat(turns: &[Turn]) -> bool {
    let span = OPENER_SPAN.saturating_sub(turns[0].age).max(ALL_CLEAR_SPAN);
    turns[0].is_hard() || until_top_out(turns).take(span).any(Turn::is_all_clear)
}

fn until_top_out(turns: &[Turn]) -> impl Iterator<Item = &Turn> {
    turns.iter().take_while(|turn| !turn.fatal)
}

/// What the replay holds against the first of `turns`, the gravest first.
fn charges(turns: &[Turn], style: Style) -> impl Iterator<Item = (Reason, Option<Aftermath>)> {
    let Turn { before, played, .. } = &turns[0];
    // A player of spins leaves overhangs as a matter of course, and tucks under them.
    let matters = |aftermath: &Aftermath| !(style == Style::Spins && aftermath.is_tucked());
    let costly = |turns| Aftermath::of(turns).filter(|aftermath| aftermath.is_costly()).filter(matters);
    let is_forced = |next: &&Turn| !has_clean_move(&next.before.situation);
    let soon = || until_top_out(turns).take(NEAR);
    let tops_out = turns.iter().take(NEAR).any(|turn| turn.fatal);
    let had_quad = played.piece == Piece::I && tops_out && soon().all(|turn| turn.rows() < 4);
    let spoils = style == Style::Spins && spoils_spin(&before.situation, *played) && !soon().any(Turn::spun);
    [
        had_quad.then_some((Reason::QuadReady, None)),
        tops_out.then_some((Reason::TopOut, None)),
        (tops_out && is_on_tower(before.situation.board, *played)).then_some((Reason::Tower, None)),
        costly(turns)
            .filter(|_| !turns[0].fatal)
            .map(|aftermath| (covering(before, *played), Some(aftermath))),
        turns
            .get(1)
            .filter(is_forced)
            .and_then(|_| costly(&turns[1..]))
            .map(|next| (Reason::NoPlace, Some(next))),
        spoils.then_some((Reason::SpinSpoilt, None)),
    ]
    .into_iter()
    .flatten()
}

/// A move that hasn't this fault and is clearly worth more, if there is one.
pub(super) fn better(adviser: &Adviser, played: Move, reason: Reason) -> Option<Move> {
    if reason == Reason::TopOut {
        return adviser.loses(played).then(|| adviser.best())?.filter(|&best| !adviser.loses(best));
    }
    let best = remedy(adviser, reason)?;
    let margin = if reason.is_covering() { GAP_MARGIN } else { MARGIN };
    (adviser.worth(best) - adviser.worth(played) >= margin).then_some(best)
}

/// The best move that hasn't this fault.
pub(super) fn remedy(adviser: &Adviser, reason: Reason) -> Option<Move> {
    adviser.best_of(|first| avoids(adviser.situation, first, reason))
}

/// Whether a move is free of a fault that the picture shows at once.
pub(super) fn avoids(situation: &Situation, first: Move, reason: Reason) -> bool {
    let rows = situation.board.clone().lock(first);
    match reason {
        Reason::Hole | Reason::Well | Reason::Garbage => is_clean(situation.board, first),
        Reason::NoPlace => is_clean(situation.board, first) && has_clean_move(&after(situation, first)),
        Reason::SpinSpoilt => is_big_spin(situation.board, first),
        Reason::QuadReady => rows == 4,
        Reason::Tower => !is_on_tower(situation.board, first),
        Reason::TopOut => true,
    }
}

fn is_on_tower(board: Board, placed: Move) -> bool {
    let mut heights = board.0.map(height);
    heights.sort_unstable();
    let floor = Board(placed.columns()).rows().trailing_zeros();
    floor >= u32::from(Rules::MODERN.rows / 2) && floor >= heights[WIDTH / 2 - 1] + TOWER_ROWS
}

pub(super) fn after(situation: &Situation, placed: Move) -> Situation {
    let mut next = situation.clone();
    next.play(placed);
    next
}

fn has_clean_move(situation: &Situation) -> bool {
    situation.moves().into_iter().any(|placed| is_clean(situation.board, placed))
}

/// Whether it is a T-spin double or triple.
pub(super) fn is_big_spin(mut board: Board, placed: Move) -> bool {
    placed.spin == Spin::Full && board.lock(placed) >= 2
}

pub(super) fn has_slot(board: Board) -> bool {
    slot::on(board).is_some_and(|spin| is_big_spin(board, spin))
}

/// Whether a T-spin double or triple was on offer, and the move neither took it nor left it.
pub(super) fn spoils_spin(situation: &Situation, played: Move) -> bool {
    let board = situation.board;
    has_slot(board)
        && !is_big_spin(board, played)
        && !has_slot(after(situation, played).board)
        && situation.moves().into_iter().any(|placed| is_big_spin(board, placed))
}

/// What a move that made gaps lies over.
pub(super) fn covering(Position { situation, field, .. }: &Position, played: Move) -> Reason {
    let gaps = gaps_made(situation.board, played);
    let is_garbage = |&y: &usize| (0..WIDTH).any(|x| field.code(x, y) == Block::Garbage.code());
    let garbage: u32 = (0..situation.board.height() as usize).filter(is_garbage).map(|y| 1 << y).sum();
    let lack_only = |well: usize| {
        let others = (0..WIDTH).filter(|&x| x != well);
        others.fold(below(32), |rows, x| rows & situation.board.0[x])
    };
    if (0..WIDTH).any(|x| gaps.0[x] & lack_only(x) & garbage != 0) {
        Reason::Garbage
    } else if (0..WIDTH).any(|x| (gaps.0[x] & lack_only(x)).count_ones() >= 2) {
        Reason::Well
    } else {
        Reason::Hole
    }
}
