//! Naming the opener that a game began with.

use super::history::Turn;
use crate::bot::Board;
use crate::bot::board::WIDTH;
use crate::engine::named;

named! {
    #[cfg_attr(feature = "worker", derive(tsify::Tsify))]
    pub(crate) enum Opener {
        Tki = "tki",
        Dt = "dt",
        Mko = "mko",
        Pco = "pco",
        Grace = "grace",
        Hachispin = "hachispin",
        Albatross = "albatross",
        Sdpc = "sdpc",
        Gamushiro = "gamushiro",
        HoneyCup = "honeyCup",
        Stray = "stray",
        Mountainous = "mountainous",
    }
}

/// The first bag, and one piece that was played while its last was held.
const PIECES: usize = 8;

/// What makes each opener, in rows from the top with none cleared. Whole pieces must fill the letters, though not
/// always those pieces, and `1` is a T that clears by a spin. Nothing but such a T may be on a `_`.
pub(super) const SHAPES: &[(Opener, &str)] = &[
    (Opener::Tki, "L........./L111....../LL1IIII..."),
    (Opener::Tki, "L..ZZ.S.../L___ZZSSOO/LL_IIIISOO"),
    (Opener::Dt, ".........I/....SSZZ.I/OO.SSLJZZI/OO_LLLJJJI"),
    (Opener::Dt, "......I.../....SSIZZ./OO.SSLIJZZ/OO_LLLIJJJ"),
    (Opener::Mko, "S.....Z.../SS___ZZ.../JS___ZL.../JJJ_LLL..."),
    (Opener::Pco, "LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT"),
    (Opener::Grace, "LLLJJJ..../LZOOSJ..../ZZOOSS..../ZIIIIS...."),
    (Opener::Hachispin, "......Z.../I....ZZ.../I.JJJZ___./ILLLJOO_SS/IL___OOSS."),
    (Opener::Albatross, "...ZZ....I/S___ZZJJJI/SS_OOLLLJI/_S_OOL___I"),
    (Opener::Sdpc, "........S./I.......SS/IJJ...___S/IJLLLZZ_OO/IJL___ZZOO"),
    (Opener::Gamushiro, "S......I../SS....TI../JS_ZZTTIOO/JJJ_ZZTIOO"),
    (Opener::HoneyCup, ".........J/.SS......J/SSL....TJJ/LLL_ZZTTOO/IIII_ZZTOO"),
    (Opener::Stray, "I........./ILS.T..J../ILSSTT_JOO/ILLST_JJOO"),
    (Opener::Mountainous, "LS......../LSS....T../LLS_ZZTTOO/IIII_ZZTOO"),
    (Opener::Mountainous, "IS......../ISS....T../IJS_ZZTTOO/IJJJ_ZZTOO"),
    (Opener::Mountainous, "IS......../ISS....TL./IJS_ZZTTL./IJJJ_ZZTLL"),
];

impl Opener {
    /// The opener of a game that began on an empty field, and the turns that built it.
    pub(super) fn of(turns: &[Turn]) -> Option<(Self, Vec<usize>)> {
        turns.first().filter(|turn| turn.before.situation.board.is_empty())?;
        let pieces = unfolded(&turns[..turns.len().min(PIECES)]);
        let mut shapes = SHAPES.iter().flat_map(|&shape| [(shape, false), (shape, true)]);
        shapes.find_map(|((opener, shape), mirrored)| Some((opener, builders(shape, mirrored, &pieces)?)))
    }

    /// Whether it is for a T-spin.
    pub(super) fn spins(self) -> bool {
        !matches!(self, Self::Pco | Self::Grace)
    }
}

/// Each piece's cells, as if no row had cleared or risen, and whether it cleared by a spin.
fn unfolded(turns: &[Turn]) -> Vec<(Board, bool)> {
    // What each row of the field is in the picture. Garbage has no place there.
    let mut rows: Vec<_> = (0..u32::BITS as usize).map(Some).collect();
    let unfold = |turn: &Turn| {
        let cells = turn.played.cells().map(|(x, y)| (x as usize, rows.get(y as usize).copied().flatten()));
        let (full, mut each) = (turn.before.situation.board.clone().place(turn.played), 0..);
        rows.retain(|_| each.next().is_some_and(|y| full.unbounded_shr(y) & 1 == 0));
        rows.splice(..0, vec![None; turn.risen.into()]);
        (Board::from_fn(|x, y| cells.contains(&(x, Some(y)))), turn.spun())
    };
    turns.iter().map(unfold).collect()
}

/// The pieces that make a shape, if they do.
fn builders(shape: &str, mirrored: bool, pieces: &[(Board, bool)]) -> Option<Vec<usize>> {
    let rows: Vec<_> = shape.rsplit('/').map(str::as_bytes).collect();
    let marked = |is: fn(&u8) -> bool| {
        Board::from_fn(|x, y| {
            rows.get(y).is_some_and(|row| is(&row[if mirrored { WIDTH - 1 - x } else { x }]))
        })
    };
    let (stack, spin, open) =
        (marked(u8::is_ascii_alphabetic), marked(u8::is_ascii_digit), marked(|&mark| mark == b'_'));
    let is_part = |&(cells, spun): &(Board, bool)| {
        cells.count() == 4 && (cells & stack == cells || spun && cells == spin)
    };
    let parts: Vec<_> = (0..pieces.len()).filter(|&index| is_part(&pieces[index])).collect();
    let is_open = pieces[..=*parts.last()?].iter().all(|&(cells, spun)| spun || (cells & open).is_empty());
    (is_open && 4 * parts.len() as u32 == stack.count() + spin.count()).then_some(parts)
}
