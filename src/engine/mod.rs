//! The rules of the game. Nothing here reads a clock, asks the system for a random number or calls JavaScript, and
//! nothing here uses the rest of the crate.
//!
//! Start reading at `game`, which is the state machine. It starts from `options`, which are checked once and become
//! its `rules`. Each `input` then moves a `piece` over the `field`, and the game reports what happened as an `event`.

pub(crate) mod attack;
pub(crate) mod bindings;
pub(crate) mod contest;
pub(crate) mod day;
pub(crate) mod dealer;
pub(crate) mod directions;
pub(crate) mod error;
pub(crate) mod event;
pub(crate) mod field;
pub(crate) mod game;
pub(crate) mod garbage;
pub(crate) mod handling;
pub(crate) mod input;
pub(crate) mod keys;
pub(crate) mod kicks;
pub(crate) mod mode;
pub(crate) mod moves;
pub(crate) mod notation;
pub(crate) mod options;
pub(crate) mod piece;
pub(crate) mod placements;
pub(crate) mod position;
pub(crate) mod puzzle;
pub(crate) mod quarters;
pub(crate) mod ranking;
pub(crate) mod route;
pub(crate) mod rules;
pub(crate) mod scoring;
pub(crate) mod source;
pub(crate) mod stats;
pub(crate) mod taps;

#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;

/// A time or a span on the game's clock, in microseconds.
pub(crate) type Micros = u64;

pub(crate) const fn micros(ms: u32) -> Micros {
    ms as Micros * 1000
}

/// Declares an enum in which each variant has a fixed name, as `HardDrop = "hardDrop"`. Options, JSON and error
/// messages all use that name.
macro_rules! named {
    ($(#[$meta:meta])* $vis:vis enum $name:ident { $($(#[$doc:meta])* $variant:ident = $text:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
        $vis enum $name { $($(#[$doc])* #[serde(rename = $text)] $variant,)+ }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let given = serde_json::Value::deserialize(from)?;
                let expected = || format!("expected one of {}", Self::NAMES.join(", "));
                given.as_str().and_then(Self::from_name).ok_or_else(|| serde::de::Error::custom(expected()))
            }
        }

        #[allow(dead_code)]
        impl $name {
            /// Every variant. Replays store indices into this, so new ones go last.
            pub(crate) const ALL: &'static [Self] = &[$(Self::$variant),+];

            pub(crate) const NAMES: &'static [&'static str] = &[$($text),+];

            /// The name that JavaScript and JSON know it by.
            pub const fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            /// The variant with this [`name`](Self::name).
            pub fn from_name(name: &str) -> Option<Self> {
                Self::NAMES.iter().position(|&known| known == name).map(|index| Self::ALL[index])
            }
        }
    };
}
pub(crate) use named;
