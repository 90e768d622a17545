//! A mistake is a move with a fault that the player could see, where the pieces in sight offered a better. The rest
//! of the replay can excuse it, and never adds to its cost.

use super::advice::Adviser;
use super::cost::cost;
use super::hindsight::{Aftermath, Ending, gaps_made, is_clean};
use super::history::{Position, Turn};
use super::remedy::{Margin, better};
use super::setups::{BAG, Setup};
use super::style::Style;
use crate::bot::board::{WIDTH, below, height};
use crate::bot::solver::begins_all_clear;
use crate::bot::{Board, Move, Situation, slot};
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
            aftermath if aftermath.came_off() || Setup::of(turns).excuses(Some(aftermath)) => Self::CameOff,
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
    pub(super) fn is_covering(self) -> bool {
        matches!(self, Self::Hole | Self::Well | Self::Garbage)
    }
}

/// The pieces before a top-out that are searched for a way out, and that a spin or a quad may be put off by.
const NEAR: usize = 10;
/// A piece is on a tower this many rows above the middling column.
const TOWER_ROWS: u32 = 5;
/// The columns where pieces come in. A tower by a wall is in nobody's way.
const MIDDLE: std::ops::Range<usize> = 3..7;
/// A stack that is this high is near the top.
const DANGER: u32 = Rules::MODERN.rows as u32 - 5;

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

/// A fault that a move may have, and what became of the gaps if it made any.
pub(super) type Charge = (Reason, Option<Aftermath>);

/// Judges a move on its `charges`. A move that a hint in any of the `hinted` styles would show is no mistake. Nor is
/// the search's own choice, unless it counted on a sequel that the player didn't find, and they had to dig.
pub(super) fn judge(
    index: usize,
    Turn { before, played, .. }: &Turn,
    charges: &[Charge],
    style: Style,
    hinted: &[Style],
) -> Option<Mistake> {
    let adviser = Adviser::new(&before.situation, style);
    let spares_own = |&(reason, aftermath): &Charge| {
        hinted.contains(&style) || !(reason.is_covering() && aftermath.is_some_and(|gaps| gaps.dug_for))
    };
    // Every charge but a top-out begins with the search for the best move, which may already settle the matter.
    let needs_best = charges.iter().any(|&(reason, _)| reason != Reason::TopOut);
    if needs_best && charges.iter().all(spares_own) && adviser.best() == Some(*played) {
        return None;
    }
    let (charge @ (reason, aftermath), (better, regret)) =
        charges.iter().find_map(|&(reason, aftermath)| {
            let margin = Margin::of(before, aftermath, style);
            Some(((reason, aftermath), better(&adviser, *played, reason, margin)?))
        })?;
    let is_hinted =
        |&other: &Style| other != style && Adviser::new(&before.situation, other).would_play(*played);
    if spares_own(&charge) && adviser.would_play(*played)
        || hinted.iter().any(is_hinted)
        || begins_all_clear(&before.situation, *played)
    {
        return None;
    }
    let cost = cost(&before.situation, *played, reason, regret);
    Some(Mistake { index, reason, cost, aftermath, better: adviser.line(better) })
}

/// What can be held against the first of `turns`, the gravest first. It takes no search, and most moves have nothing.
pub(super) fn charges(turns: &[Turn], style: Style) -> Vec<Charge> {
    // A player who only wants rows builds no combos or small spins, and comes by them by chance.
    let setup = || match Setup::of(turns) {
        Setup::Likely if style == Style::Lines => Setup::None,
        setup => setup,
    };
    faults(turns, style).filter(|&(_, aftermath)| !setup().excuses(aftermath)).collect()
}

fn faults(turns: &[Turn], style: Style) -> impl Iterator<Item = Charge> {
    let Turn { before, played, .. } = &turns[0];
    let board = before.situation.board;
    // A player of spins leaves overhangs as a matter of course, tucks under them, and has one standing at the end.
    let is_routine = |aftermath: &Aftermath| {
        let is_brief = !aftermath.proven && (aftermath.is_tucked() || aftermath.ending == Ending::Left);
        match style {
            Style::Spins => is_brief || !aftermath.dug_for && looks_meant(&turns[0]),
            // A stacker can wait for as long as the quads take.
            Style::Quads | Style::Lines => aftermath.is_opened_for_free(),
        }
    };
    let costly =
        |turns| Aftermath::of(turns).filter(|aftermath| aftermath.is_costly() && !is_routine(aftermath));
    let is_forced = |next: &&Turn| turns[0].risen == 0 && !has_clean_move(&next.before.situation);
    let end = turns.iter().take(NEAR).position(|turn| turn.fatal);
    let soon = &turns[..end.map_or(NEAR.min(turns.len()), |end| end + 1)];
    let is_buried = end.is_some() && soon.iter().any(|turn| turn.risen > 0);
    let is_interrupted = is_buried || soon.iter().any(|turn| turn.decisive);
    let never = |made: fn(&Turn) -> bool| !is_interrupted && !soon.iter().any(made);
    let had_quad = played.piece == Piece::I && board.height() > DANGER && never(|turn| turn.rows() == 4);
    let spoils = style == Style::Spins && spoils_spin(&before.situation, *played) && never(Turn::spun);
    [
        had_quad.then_some((Reason::QuadReady, None)),
        (end.is_some() && !is_buried).then_some((Reason::TopOut, None)),
        (is_on_tower(board, *played) && never(Turn::is_hard)).then_some((Reason::Tower, None)),
        costly(turns)
            .filter(|_| !turns[0].fatal)
            .map(|aftermath| (covering(before, *played), Some(aftermath))),
        turns
            .get(1)
            .filter(is_forced)
            .and_then(|_| costly(&turns[1..]))
            .filter(|&next| !Setup::of(&turns[1..]).excuses(Some(next)))
            .map(|next| (Reason::NoPlace, Some(next))),
        spoils.then_some((Reason::SpinSpoilt, None)),
    ]
    .into_iter()
    .flatten()
}

/// Whether a move begins an opener, roofs a T-slot, or skims a row on the way down to garbage.
fn looks_meant(turn @ Turn { before, played, .. }: &Turn) -> bool {
    let roofs = !has_slot(before.situation.board) && has_slot(after(&before.situation, *played).board);
    turn.age < BAG || roofs || turn.rows() > 0 && before.field.garbage_rows() != 0
}

pub(super) fn is_on_tower(board: Board, placed: Move) -> bool {
    let mut heights = board.0.map(height);
    heights.sort_unstable();
    let piece = Board(placed.columns());
    let is_in_the_way = piece.0[MIDDLE].iter().any(|&column| height(column) > DANGER);
    is_in_the_way && piece.rows().trailing_zeros() >= heights[WIDTH / 2 - 1] + TOWER_ROWS
}

pub(super) fn after(situation: &Situation, placed: Move) -> Situation {
    let mut next = situation.clone();
    next.play(placed);
    next
}

pub(super) fn has_clean_move(situation: &Situation) -> bool {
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
    let garbage = field.garbage_rows() as u32;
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
