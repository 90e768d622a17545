//! What each term is worth, in hundredths of a row of attack.

use super::term::Term;

/// A weight for each [`Term`], in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights(pub [i32; Term::ALL.len()]);

impl Weights {
    /// For sending garbage and for score.
    pub const ATTACK: Self = Self::of(&[
        (Term::Height, -7),
        (Term::High, -6),
        (Term::Danger, -16),
        (Term::Transitions, -24),
        (Term::Holes, -31),
        (Term::HoleRows, -35),
        (Term::Overhangs, -15),
        (Term::Roofs, -23),
        (Term::Cover, -4),
        (Term::NextCover, -11),
        (Term::Step1, -12),
        (Term::Step2, -17),
        (Term::Step3, -29),
        (Term::Cliff, -19),
        (Term::Pit2, -5),
        (Term::Pit3, -24),
        (Term::LowEdge, -9),
        (Term::WellRows, 22),
        (Term::DeepWell, 8),
        (Term::WellAt0, -13),
        (Term::WellAt1, 4),
        (Term::WellAt2, 16),
        (Term::WellAt3, 48),
        (Term::WellAt4, 16),
        (Term::RimLevel, 25),
        (Term::RimBacked, 48),
        (Term::Rim1, 1),
        (Term::Rim2, 8),
        (Term::RimCliff, -13),
        (Term::Slot0, 158),
        (Term::Slot1, 151),
        (Term::Slot2, 192),
        (Term::Twist1, 106),
        (Term::Twist2, 134),
        (Term::Twist3, 249),
        (Term::SlotWithT, 32),
        (Term::BackToBack, 91),
        (Term::Combo, 94),
        (Term::HeldT, 59),
        (Term::HeldI, 11),
        (Term::Attack, 100),
        (Term::Tempo, 2),
        (Term::Single, -71),
        (Term::Double, -217),
        (Term::Triple, -284),
        (Term::Quad, -191),
        (Term::MiniSpin, -90),
        (Term::SpinSingle, -103),
        (Term::SpinDouble, -59),
        (Term::SpinTriple, -140),
        (Term::AllClear, -168),
        (Term::WastedT, -96),
        (Term::WastedI, 11),
    ]);

    /// For duels, tuned under more garbage. The network was trained on top of these. The ladder and the coach keep
    /// `ATTACK`, since medals and puzzles are measured by it.
    pub const DUEL: Self = Self::of(&[
        (Term::Height, -10),
        (Term::High, -16),
        (Term::Danger, -7),
        (Term::Transitions, -59),
        (Term::Holes, -44),
        (Term::HoleRows, -9),
        (Term::Overhangs, 1),
        (Term::Roofs, -58),
        (Term::Cover, -7),
        (Term::NextCover, -32),
        (Term::Step1, -8),
        (Term::Step2, -15),
        (Term::Step3, -27),
        (Term::Cliff, -7),
        (Term::Pit2, -7),
        (Term::Pit3, -34),
        (Term::LowEdge, -17),
        (Term::WellRows, 7),
        (Term::DeepWell, -12),
        (Term::WellAt0, -59),
        (Term::WellAt1, 31),
        (Term::WellAt2, 7),
        (Term::WellAt3, -11),
        (Term::WellAt4, 6),
        (Term::RimLevel, 10),
        (Term::RimBacked, 106),
        (Term::Rim1, -10),
        (Term::Rim2, 15),
        (Term::RimCliff, -21),
        (Term::Slot0, 167),
        (Term::Slot1, 235),
        (Term::Slot2, 197),
        (Term::Twist1, 19),
        (Term::Twist2, 83),
        (Term::Twist3, 86),
        (Term::SlotWithT, 13),
        (Term::BackToBack, 75),
        (Term::Combo, 77),
        (Term::HeldT, 82),
        (Term::HeldI, 134),
        (Term::Attack, 100),
        (Term::Tempo, 3),
        (Term::Single, -53),
        (Term::Double, -162),
        (Term::Triple, -121),
        (Term::Quad, -112),
        (Term::MiniSpin, -121),
        (Term::SpinSingle, -123),
        (Term::SpinDouble, -103),
        (Term::SpinTriple, -93),
        (Term::AllClear, -48),
        (Term::WastedT, -111),
        (Term::WastedI, 24),
    ]);

    /// For a low, clean stack, with no clear preferred to another.
    pub const CLEARING: Self = Self::of(&[
        (Term::Height, -12),
        (Term::High, -4),
        (Term::Danger, -20),
        (Term::Transitions, -14),
        (Term::Holes, -60),
        (Term::HoleRows, -240),
        (Term::Overhangs, -110),
        (Term::Roofs, -90),
        (Term::Cover, -10),
        (Term::NextCover, -25),
        (Term::Step1, -8),
        (Term::Step2, -24),
        (Term::Step3, -50),
        (Term::Cliff, -20),
        (Term::Pit2, -25),
        (Term::Pit3, -70),
        (Term::LowEdge, -6),
        (Term::WellRows, 10),
        (Term::WellAt0, 15),
        (Term::Rim1, -8),
        (Term::Rim2, -24),
        (Term::RimCliff, -20),
        // A slot's roof isn't counted as one, and this player doesn't mean to spin.
        (Term::Slot2, -300),
        (Term::Twist2, -300),
        (Term::Twist3, -300),
    ]);

    /// For a clean stack with a well at a wall, cleared four rows at a time.
    pub const QUADS: Self = Self::CLEARING.with(&[
        (Term::Height, -4),
        (Term::Transitions, -8),
        (Term::WellRows, 40),
        (Term::DeepWell, 15),
        (Term::WellAt0, 90),
        (Term::HeldI, 30),
        (Term::Tempo, 3),
        (Term::Single, -110),
        (Term::Double, -170),
        (Term::Triple, -200),
        (Term::Quad, 300),
        (Term::SpinSingle, -110),
        (Term::SpinDouble, -170),
        (Term::SpinTriple, -200),
    ]);

    /// A beginner's eye: it likes a flat, low stack, thinks too little of a hole, and never digs for one.
    pub(super) const NOVICE: Self = Self::of(&[
        (Term::Height, -20),
        (Term::Roofs, -18),
        (Term::Step1, -10),
        (Term::Step2, -20),
        (Term::Step3, -30),
        (Term::Cliff, -10),
        (Term::Rim1, -10),
        (Term::Rim2, -20),
        (Term::RimCliff, -10),
        (Term::Single, 30),
        (Term::Double, 60),
        (Term::Triple, 90),
        (Term::Quad, 120),
    ]);

    /// A term that isn't listed counts for nothing.
    const fn of(listed: &[(Term, i32)]) -> Self {
        Self([0; Term::ALL.len()]).with(listed)
    }

    pub(super) const fn with(self, mut listed: &[(Term, i32)]) -> Self {
        let mut weights = self.0;
        while let [(term, weight), rest @ ..] = listed {
            weights[*term as usize] = *weight;
            listed = rest;
        }
        Self(weights)
    }

    #[inline(always)]
    pub(super) fn worth(&self, term: Term, count: i32) -> i32 {
        self.0[term as usize] * count
    }
}
