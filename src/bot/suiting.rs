//! Weights are tuned under the usual rules. This changes them for a game's own table of attacks and spins.

use super::situation::Situation;
use super::term::Term;
use super::weights::Weights;
use crate::engine::attack::AttackTable;

/// Where no spin pays, a T is like any piece, and quads are built at a wall.
const WITHOUT_SPINS: &[(Term, i32)] = &[
    (Term::HeldT, 0),
    (Term::WastedT, 0),
    (Term::RimLevel, 0),
    (Term::RimBacked, 0),
    (Term::WellAt0, 60),
    (Term::WellAt1, 0),
    (Term::WellAt2, 0),
    (Term::WellAt3, 0),
    (Term::WellAt4, 0),
    (Term::WellRows, 30),
    (Term::Single, -120),
    (Term::Double, -217),
    (Term::Triple, -284),
    (Term::Quad, 0),
    (Term::WastedI, -60),
];

/// Where only the rows count, a streak is worth nothing, and a spin is what the same clear would be without it.
const ROWS_ALONE: &[(Term, i32)] = &[
    (Term::BackToBack, 0),
    (Term::Combo, 0),
    (Term::AllClear, 0),
    (Term::MiniSpin, -217),
    (Term::SpinSingle, -120),
    (Term::SpinDouble, -217),
    (Term::SpinTriple, -284),
];

/// A back-to-back is the way to a charge. A stored row is worth a little less than one that is sent, so that a charge is let go once it is large.
const CHARGING: &[(Term, i32)] = &[(Term::Chain, 90), (Term::BackToBack, 300)];
const CHAINING: &[(Term, i32)] = &[(Term::Chain, 40)];

impl Weights {
    /// Weights that don't play for attack are the same under any rules.
    pub(super) fn suited_to(&self, situation: &Situation) -> Self {
        if self.worth(Term::Attack, 1) == 0 {
            return *self;
        }
        let for_table = match situation.table {
            AttackTable::Standard => &[],
            AttackTable::Multiplying => CHARGING,
            AttackTable::Classic => ROWS_ALONE,
            AttackTable::Chained => CHAINING,
        };
        self.with(if situation.spins_pay() { &[] } else { WITHOUT_SPINS }).with(for_table)
    }
}
