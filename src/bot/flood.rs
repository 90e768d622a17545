//! Every place that one piece can get to, found a whole facing at a time.
//!
//! The code is compiled once for each piece and plane size, so that every shape and kick is a constant.
//! That takes forced inlining, which is left out of debug builds: there it costs minutes of compiling.

use super::board::WIDTH;
use super::plane::Plane;
use super::shape::{SHAPES, Shape, anchor, distinct_facings};
use super::wide::wide;
use crate::engine::kicks::{LAST_KICK, Rotation};
use crate::engine::piece::{Facing, Piece, Pose, Turn};

/// Repeats a block with a constant set to each value: a loop that is sure to be unrolled.
macro_rules! unroll {
    ($name:ident in [$($value:literal),+] $body:block) => {
        $({ const $name: usize = $value; $body })+
    };
}

/// Anchors, by facing.
pub(super) type Planes<const N: usize> = [Plane<N>; 4];

/// A bit for each facing.
type Facings = u8;
const ALL_FACINGS: Facings = 0b1111;

/// Where a T can lock as a spin.
pub(super) struct TSpins<const N: usize> {
    pub(super) mini: Planes<N>,
    pub(super) full: Planes<N>,
}

wide!(
    /// The resting places of the piece with index `P`, under `srs+` if `PLUS`, in planes of `N` words. A facing
    /// that repeats another has none. With no `start`, the piece comes from anywhere above the stack. Given
    /// `spins`, a T's spins go there, and what is returned is what locks as none.
    pub(super) fn flood<const P: usize, const PLUS: bool, const N: usize>(
        stack: Plane<N>,
        start: Option<Pose>,
        half_turns: bool,
        spins: Option<&mut TSpins<N>>,
    ) -> Planes<N> {
        Flood::<P, PLUS, N>::run(stack, start, half_turns, spins)
    }
);

wide!(
    /// Turns once into each facing that is `due`, and returns those that are due after that. Inlined in the
    /// caller's loop, every kick's mask would be worked out ahead, needed or not.
    fn turn_all<const P: usize, const PLUS: bool, const N: usize, const SPINS: bool>(
        flood: &mut Flood<P, PLUS, N>,
        half_turns: bool,
        due: Facings,
    ) -> Facings {
        let mut due = due;
        unroll!(F in [0, 1, 2, 3] {
            // Most facings have no place left to reach, and then only a spin makes a turn matter.
            let matters = (due >> F & 1 != 0) & (SPINS || (flood.fits[F] & !flood.reached[F]).any());
            due &= !(1 << F);
            if matters && flood.enter::<F, SPINS>(half_turns) {
                due |= if half_turns { ALL_FACINGS ^ 1 << F } else { 0b1010 >> (F % 2) };
            }
        });
        due
    }
);

struct Flood<const P: usize, const PLUS: bool, const N: usize> {
    fits: Planes<N>,
    reached: Planes<N>,
    /// Reached by a turn, and by a quarter turn's last kick. Kept only where a T could spin.
    turned: Planes<N>,
    twisted: Planes<N>,
}

impl<const P: usize, const PLUS: bool, const N: usize> Flood<P, PLUS, N> {
    const PIECE: Piece = Piece::ALL[P];
    const IS_T: bool = matches!(Self::PIECE, Piece::T);
    const SHAPES: [Shape; 4] = SHAPES[P];
    const DISTINCT: usize = distinct_facings(Self::PIECE);
    const ROTATION: Rotation = if PLUS { Rotation::SrsPlus } else { Rotation::Srs };

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn run(
        stack: Plane<N>,
        start: Option<Pose>,
        half_turns: bool,
        spins: Option<&mut TSpins<N>>,
    ) -> Planes<N> {
        let none = [Plane::EMPTY; 4];
        let mut flood = Self { fits: Self::fitting(stack), reached: none, turned: none, twisted: none };
        let mut resting = none;
        unroll!(F in [0, 1, 2, 3] {
            if F < Self::DISTINCT {
                resting[F] = flood.fits[F] & !flood.fits[F].moved(0, 1);
            }
        });
        let mut first = none;
        if let Some(at) = start {
            let (x, y) = anchor(at);
            // An O never has to turn, so only its first facing is flooded.
            first[if Self::DISTINCT == 1 { 0 } else { at.facing as usize }] =
                Plane::cell(x as usize, y as u32);
            unroll!(F in [0, 1, 2, 3] { flood.reached[F] = first[F] & flood.fits[F]; });
        } else {
            flood.reached = Self::fitting(stack.shadow());
        }

        let spins = spins.filter(|_| Self::IS_T).map(|spins| (spins, Corners::new(stack, &resting)));
        let spins = spins.filter(|(_, corners)| corners.any());
        // Every way into a spin's place matters, so then the flood can't stop at the first.
        if flood.spread(&resting, half_turns, spins.is_none()) {
            return resting;
        }
        unroll!(F in [0, 1, 2, 3] {
            if F < Self::DISTINCT {
                resting[F] = resting[F] & flood.found::<F>();
            }
        });
        if let Some((spins, Corners { three, front })) = spins {
            unroll!(F in [0, 1, 2, 3] {
                spins.mini[F] = three[F] & flood.turned[F] & !front[F];
                spins.full[F] = three[F] & (flood.turned[F] & front[F] | flood.twisted[F]);
                resting[F] = resting[F] & (!three[F] | Self::stepped(flood.reached[F]) | first[F]);
            });
        }
        resting
    }

    /// The anchors at which facing `F` is between the walls.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn inside<const F: usize>() -> Plane<N> {
        const { Plane::columns(WIDTH + 1 - Self::SHAPES[F].width) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn fitting(stack: Plane<N>) -> Planes<N> {
        let mut fits = [Plane::EMPTY; 4];
        unroll!(F in [0, 1, 2, 3] {
            fits[F] = if F < Self::DISTINCT { Self::inside::<F>() } else { fits[F % Self::DISTINCT] };
            unroll!(CELL in [0, 1, 2, 3] {
                let (x, y) = const { Self::SHAPES[F].cells[CELL] };
                if F < Self::DISTINCT {
                    fits[F] = fits[F] & !stack.moved(-x, -y);
                }
            });
        });
        fits
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn stepped(from: Plane<N>) -> Plane<N> {
        from.moved(-1, 0) | from.moved(1, 0) | from.moved(0, -1)
    }

    /// What has been reached in facing `F` or in its twin with the same cells.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn found<const F: usize>(&self) -> Plane<N> {
        if Self::DISTINCT == 2 { self.reached[F] | self.reached[F ^ 2] } else { self.reached[F] }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn has_all(&self, resting: &Planes<N>) -> bool {
        let mut hidden = Plane::EMPTY;
        unroll!(F in [0, 1, 2, 3] {
            if F < Self::DISTINCT {
                hidden = hidden | resting[F] & !self.found::<F>();
            }
        });
        !hidden.any()
    }

    /// Floods until nothing is new. If it `may_stop`, it does once it has all of `resting`, and says so.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn spread(&mut self, resting: &Planes<N>, half_turns: bool, may_stop: bool) -> bool {
        if may_stop && self.has_all(resting) {
            return true;
        }
        loop {
            let mut grew = Plane::EMPTY;
            unroll!(F in [0, 1, 2, 3] { grew = grew | self.step_twice::<F>(); });
            if may_stop && self.has_all(resting) {
                return true;
            }
            if !grew.any() {
                break;
            }
        }
        // A facing is due until it has been entered from all that its neighbours have reached.
        let mut due = if Self::DISTINCT == 1 { 0 } else { ALL_FACINGS };
        while due != 0 {
            due = if Self::IS_T && !may_stop {
                turn_all::<P, PLUS, N, true>(self, half_turns, due)
            } else {
                turn_all::<P, PLUS, N, false>(self, half_turns, due)
            };
            if may_stop && self.has_all(resting) {
                return true;
            }
        }
        false
    }

    /// Turns into facing `TO` from the three others, and says whether that reached anything new.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn enter<const TO: usize, const SPINS: bool>(&mut self, half_turns: bool) -> bool {
        let mut landed = Plane::EMPTY;
        unroll!(FROM in [0, 1, 2, 3] {
            if const { FROM != TO } && (FROM ^ TO != 2 || half_turns) {
                landed = landed | self.turn::<FROM, TO, SPINS>();
            }
        });
        let grew = (landed & !self.reached[TO]).any();
        if grew {
            self.reached[TO] = self.reached[TO] | landed;
            while self.step_twice::<TO>().any() {}
        }
        grew
    }

    /// Adds what two shifts or soft drops lead to, and returns what the second added. A test after each would
    /// cost more than a step does.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn step_twice<const F: usize>(&mut self) -> Plane<N> {
        if F > 0 && Self::DISTINCT == 1 {
            return Plane::EMPTY;
        }
        let once = self.reached[F] | Self::stepped(self.reached[F]) & self.fits[F];
        let new = Self::stepped(once) & self.fits[F] & !once;
        self.reached[F] = once | new;
        new
    }

    /// Turns from every place reached at once: each kick takes those that fit and leaves the rest to the next.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn turn<const FROM: usize, const TO: usize, const SPINS: bool>(&mut self) -> Plane<N> {
        let (left, mut landed) = (&mut { self.reached[FROM] }, Plane::EMPTY);
        unroll!(KICK in [0, 1, 2, 3, 4, 5] {
            if let Some((dx, dy)) = const { Self::kick(FROM, TO, KICK) } {
                let sky = Self::inside::<TO>().moved(-dx, 0) & Plane::top(dy.max(0) as u32);
                let arrived = left.moved(dx, dy) & self.fits[TO];
                *left = *left & !(self.fits[TO].moved(-dx, -dy) | sky);
                landed = landed | arrived;
                if SPINS && KICK == LAST_KICK && FROM ^ TO != 2 {
                    self.twisted[TO] = self.twisted[TO] | arrived;
                } else if SPINS {
                    self.turned[TO] = self.turned[TO] | arrived;
                }
            }
        });
        landed
    }

    /// One of the engine's kicks, as a move of the anchor.
    const fn kick(from: usize, to: usize, index: usize) -> Option<(i8, i8)> {
        let turn = [Turn::Clockwise, Turn::Half, Turn::Counter][(to + 3 - from) % 4 % 3];
        let kicks = Self::ROTATION.kicks(Self::PIECE, Facing::ALL[from], turn);
        if index >= kicks.len() {
            return None;
        }
        let (old, new) = (Self::SHAPES[from].anchor, Self::SHAPES[to].anchor);
        Some((kicks[index].0 + new.0 - old.0, kicks[index].1 + new.1 - old.1))
    }
}

/// Resting places of a T by what is diagonal to its centre.
struct Corners<const N: usize> {
    /// Three or more corners are filled.
    three: Planes<N>,
    /// Both corners beside its point are.
    front: Planes<N>,
}

impl<const N: usize> Corners<N> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn new(stack: Plane<N>, resting: &Planes<N>) -> Self {
        let field = const { Plane::columns(WIDTH) };
        let mut corners = Self { three: *resting, front: *resting };
        unroll!(F in [0, 1, 2, 3] {
            let mut filled = [Plane::EMPTY; 4];
            // Clockwise from the top left, so a facing's index is its first front corner.
            unroll!(CORNER in [0, 1, 2, 3] {
                let (x, y) = const { SHAPES[Piece::T as usize][F].anchor };
                let (dx, dy) = [(-1, 1), (1, 1), (1, -1), (-1, -1)][CORNER];
                let walls = !field.moved(x - dx, (y - dy).max(0));
                filled[CORNER] = stack.moved(x - dx, y - dy) | walls;
            });
            let [a, b, c, d] = filled;
            corners.three[F] = resting[F] & (a & b & (c | d) | c & d & (a | b));
            corners.front[F] = filled[F] & filled[(F + 1) % 4];
        });
        corners
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn any(&self) -> bool {
        (self.three[0] | self.three[1] | self.three[2] | self.three[3]).any()
    }
}
