//! What each term is worth, in hundredths of a row of attack.

use super::term::Term;
use crate::engine::mode::Mode;

/// A weight for each [`Term`], in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights(pub [i32; Term::ALL.len()]);

impl Weights {
    /// For sending garbage and for score.
    pub const ATTACK: Self = Self::of(&[
        (Term::Height, -4),
        (Term::High, -3),
        (Term::Danger, -15),
        (Term::Transitions, -9),
        (Term::Holes, -30),
        (Term::HoleRows, -130),
        (Term::Overhangs, -45),
        (Term::Roofs, -40),
        (Term::Cover, -6),
        (Term::NextCover, -12),
        (Term::Step1, -6),
        (Term::Step2, -20),
        (Term::Step3, -45),
        (Term::Cliff, -18),
        (Term::Pit2, -20),
        (Term::Pit3, -60),
        (Term::LowEdge, -6),
        (Term::Parity, -4),
        (Term::WellRows, 25),
        (Term::DeepWell, 5),
        (Term::WellAt0, -30),
        (Term::WellAt1, -30),
        (Term::WellAt2, 25),
        (Term::WellAt3, 25),
        (Term::WellAt4, 20),
        (Term::RimLevel, 25),
        (Term::RimBacked, 25),
        (Term::Rim1, 0),
        (Term::Rim2, 0),
        (Term::RimCliff, -10),
        (Term::Slot0, 110),
        (Term::Slot1, 170),
        (Term::Slot2, 230),
        (Term::Twist1, 120),
        (Term::Twist2, 220),
        (Term::Twist3, 330),
        (Term::SlotWithT, 50),
        (Term::BackToBack, 130),
        (Term::Combo, 10),
        (Term::HeldT, 90),
        (Term::HeldI, 25),
        (Term::Attack, 100),
        (Term::Tempo, 2),
        (Term::Single, -150),
        (Term::Double, -240),
        (Term::Triple, -300),
        (Term::Quad, -200),
        (Term::MiniSpin, -130),
        (Term::SpinSingle, -140),
        (Term::SpinDouble, -50),
        (Term::SpinTriple, -120),
        (Term::AllClear, -100),
        (Term::WastedT, -190),
        (Term::WastedI, -15),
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
    ]);

    /// The weights that suit a mode's aim.
    pub(super) fn for_mode(mode: Mode) -> &'static Self {
        if matches!(mode, Mode::Sprint | Mode::Dig) { &Self::CLEARING } else { &Self::ATTACK }
    }

    /// A term that isn't listed counts for nothing.
    const fn of(mut listed: &[(Term, i32)]) -> Self {
        let mut weights = [0; Term::ALL.len()];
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
