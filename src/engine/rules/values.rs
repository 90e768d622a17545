//! The values of those rules that are more than a number or a flag.

use serde::{Serialize, Serializer};

use super::table::{self, RuleValue, Value};
use crate::engine::attack::AttackTable;
use crate::engine::named;

/// How fast pieces fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(tsify::Tsify), tsify(type = "number | 'instant' | 'none'"))]
#[non_exhaustive]
pub enum Gravity {
    /// This many ms a row.
    Millis(u32),
    /// A piece is always on the stack.
    Instant,
    /// A piece stays where it is put.
    None,
    /// Microseconds a row for each level, the last holding from there on. Only presets have it.
    #[doc(hidden)]
    ByLevel(&'static [u32]),
}

impl Serialize for Gravity {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.write(to)
    }
}

impl RuleValue for Gravity {
    const WORDS: &[&str] = &["instant", "none"];

    fn value(self) -> Option<Value> {
        match self {
            Self::Millis(ms) => Some(Value::Number(ms)),
            Self::Instant => Some(Value::Word(0)),
            Self::None => Some(Value::Word(1)),
            Self::ByLevel(_) => None,
        }
    }

    fn of(value: Value) -> Option<Self> {
        value.number_or_word(Self::Millis, &[Self::Instant, Self::None])
    }
}

/// When a piece locks by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(tsify::Tsify), tsify(type = "number | 'step' | 'none'"))]
#[non_exhaustive]
pub enum LockDelay {
    /// After resting for this many ms.
    Millis(u32),
    /// At the first gravity step that finds it resting. A hard drop only lands it.
    Step,
    /// Never. Only for a game without gravity.
    None,
}

impl LockDelay {
    pub(super) const USUAL: Self = Self::Millis(500);
}

impl Serialize for LockDelay {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.write(to)
    }
}

impl RuleValue for LockDelay {
    const WORDS: &[&str] = &["step", "none"];

    fn value(self) -> Option<Value> {
        Some(match self {
            Self::Millis(ms) => Value::Number(ms),
            Self::Step => Value::Word(0),
            Self::None => Value::Word(1),
        })
    }

    fn of(value: Value) -> Option<Self> {
        value.number_or_word(Self::Millis, &[Self::Step, Self::None])
    }
}

named! {
    /// How pieces are drawn.
    #[non_exhaustive]
    #[cfg_attr(feature = "js", derive(tsify::Tsify))]
    pub enum Dealing {
        /// Each run of seven holds one of every kind.
        Bag = "bag",
        /// Each is drawn alone.
        Random = "random",
    }
}

named! {
    /// Which pieces can spin.
    #[derive(Default)]
    #[non_exhaustive]
    #[cfg_attr(feature = "js", derive(tsify::Tsify))]
    pub enum Spins {
        /// The T alone.
        #[default]
        T = "t",
        /// Any other piece too, as a mini, if it is turned into a place that it can't leave.
        All = "all",
        /// No piece.
        None = "none",
    }
}

table::words!(AttackTable, Dealing, Spins);
