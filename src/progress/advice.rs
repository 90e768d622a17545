//! The one thing that would most help a player, read from how their game went.

use crate::engine::field::Field;
use crate::engine::game::{Game, Status};
use crate::engine::named;
use crate::engine::ranking::Rank;
use crate::engine::rules::{Goal, Spins};

named! {
    #[cfg_attr(feature = "page", derive(tsify::Tsify))]
    pub(crate) enum Advice {
        Fill = "fill",
        Gaps = "gaps",
        Flat = "flat",
        Dig = "dig",
        Attack = "attack",
        Quads = "quads",
        Keys = "keys",
        Finesse = "finesse",
        Ahead = "ahead",
        Spins = "spins",
        Chain = "chain",
    }
}

/// A lost game with this many covered cells was lost to them.
const MANY_GAPS: usize = 8;
/// In pieces a second: a slow pace in any mode, and the pace from which a player already looks ahead.
const SLOW: f64 = 0.7;
const FAST: f64 = 1.5;
/// A dig that takes more pieces than this for each row of garbage is wasteful.
const PIECES_A_GARBAGE_ROW: u32 = 4;

impl Advice {
    /// `None` if nothing that could be said is true of the game. Counts of keys mean nothing unless the player
    /// played `by_keys`, since a drag is a key for each column.
    pub(crate) fn of(game: &Game, by_keys: bool) -> Option<Self> {
        let (rules, tally, effort) = (&game.rules, &game.position.tally, &game.effort);
        let [singles, doubles, triples, quads, _, _, spin_singles, spin_doubles, spin_triples] = tally.clears;
        let (plain, spins) = (singles + doubles + triples, spin_singles + spin_doubles + spin_triples);
        let big_rows = 4 * quads + spin_singles + 2 * spin_doubles + 3 * spin_triples;
        let (is_lost, pace) = (game.status() == Status::Over, effort.pieces_per_second(game.time()));
        let faults = if by_keys { effort.faults } else { 0 };
        // An all clear is made of small clears, and is worth more than a quad.
        let values_big_clears = matches!(rules.rank, None | Some(Rank::Score | Rank::Wins))
            && tally.all_clears == 0
            && !rules.digs;
        let clears_small = values_big_clears && 3 * big_rows < tally.lines;
        let digs_slowly = matches!(rules.goal, Goal::GarbageRows(_))
            && game.progress().is_some_and(|(rows, _)| tally.pieces > PIECES_A_GARBAGE_ROW * rows);
        let is_race = rules.rank == Some(Rank::Fastest);

        let basics = [
            (Self::Fill, tally.lines == 0),
            (Self::Gaps, is_lost && covered_cells(&game.position.field) >= MANY_GAPS),
            (Self::Flat, is_lost && rules.classic),
        ];
        let modern = [
            (Self::Dig, digs_slowly),
            (
                Self::Attack,
                clears_small && rules.versus && 2 * singles >= plain && 2 * tally.attack < tally.lines,
            ),
            (Self::Quads, clears_small && !rules.versus),
            (Self::Keys, 2 * faults > tally.pieces && pace < FAST),
            (
                Self::Ahead,
                rules.rank.is_some() && rules.previews > 0 && pace < if is_race { FAST } else { SLOW },
            ),
            (Self::Finesse, is_race && 10 * faults > tally.pieces),
            (Self::Spins, values_big_clears && rules.spins != Spins::None && quads > plain / 2 && spins == 0),
            (Self::Chain, values_big_clears && spins > 0 && plain > 0),
        ];
        let mut all = basics.into_iter().chain(modern.into_iter().filter(|_| !rules.classic));
        all.find(|&(_, applies)| applies).map(|(advice, _)| advice)
    }
}

/// Counts the empty cells under a block. Garbage brings gaps of its own, so its rows are left out.
fn covered_cells(field: &Field) -> usize {
    let garbage = field.garbage_rows();
    let in_column = |x: usize| {
        let below_top = (0..field.height()).rev().skip_while(|&y| field.code(x, y) == 0);
        below_top.filter(|&y| field.code(x, y) == 0 && garbage >> y & 1 == 0).count()
    };
    (0..field.width().into()).map(in_column).sum()
}
