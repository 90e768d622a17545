//! A game's options as callers write them, and as a game gives them back.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::{inner_object, properties, read, shown, unknown};
use crate::engine::error::Error;
use crate::engine::handling::{Handling, SoftDrop};
use crate::engine::kicks::Rotation;
use crate::engine::mode::{Lines, Mode};
use crate::engine::options::{self as engine, Carry};
use crate::engine::piece::Piece;
use crate::engine::rules::Overrides;
use crate::engine::rules::table::Rule;
use crate::engine::source::Source;

/// What solves a puzzle. `lines` and `attack` count in all, and `spin` is a full T-spin of just that many rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[cfg_attr(
    feature = "js",
    tsify(type = "`${'lines' | 'spin' | 'combo' | 'attack'}:${number}` | 'quad' | 'allClear' | 'dig'")
)]
pub(crate) struct Goal(pub(crate) String);

/// A field's bottom rows, top first: `.` is empty, and a piece's letter or `#` is filled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(untagged)]
pub(crate) enum Board {
    Rows(Vec<String>),
    Text(String),
}

/// The fields of a handling that are to change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify), tsify(type = "Partial<Handling>"))]
#[serde(deny_unknown_fields)]
pub struct HandlingChanges {
    #[serde(skip_serializing_if = "Option::is_none")]
    das: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    arr: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dcd: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sdf: Option<SoftDrop>,
    #[serde(skip_serializing_if = "Option::is_none")]
    guard: Option<u32>,
}

/// What a game starts from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// `marathon` if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) mode: Option<Mode>,
    /// 0 to 4294967295; random if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) seed: Option<u32>,
    /// Marathon's start level, 1 to 15.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) level: Option<u32>,
    /// Marathon: 150 or `endless`. Sprint: 20, 40 or 100. Dig: 10, 18, 100 or `endless`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) lines: Option<Lines>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rotation: Option<Rotation>,
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "handling")]
    pub(crate) handling: Option<HandlingChanges>,
    /// Pieces dealt first, as `TIOL`. A digit after a letter is that many turns at spawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) queue: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) board: Option<Board>,
    /// The piece that starts in hold.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "hold")]
    pub(crate) hold: Option<Piece>,
    /// In a puzzle, which deals only its `queue` and then the held piece.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) goal: Option<Goal>,
    /// In versus, 1 to 11: makes a match of two sides. The number labels the opponent and changes no rule.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) opponent: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rules: Option<Overrides>,
    /// Totals brought over by `rollOver`. A score with this is not from one game's inputs alone.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "carry")]
    pub(crate) carry: Option<Carry>,
    /// @experimental Where an imported game was played. A new game takes no notice of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) source: Option<Source>,
}

/// With the seed and every default filled in. `rules` has only what differs from the mode and the latest version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[cfg_attr(
    feature = "js",
    tsify(
        type = "Options & { mode: Mode; seed: number; level: number; rotation: Rotation; carry?: Required<Carry> }"
    )
)]
pub struct ResolvedOptions(Options);

impl Board {
    pub(crate) fn text(self) -> String {
        match self {
            Self::Rows(rows) => rows.join("/"),
            Self::Text(text) => text,
        }
    }
}

impl HandlingChanges {
    pub(crate) fn applied_to(self, base: Handling) -> Handling {
        Handling {
            das: self.das.unwrap_or(base.das),
            arr: self.arr.unwrap_or(base.arr),
            dcd: self.dcd.unwrap_or(base.dcd),
            sdf: self.sdf.unwrap_or(base.sdf),
            guard: self.guard.unwrap_or(base.guard),
        }
    }
}

impl Options {
    /// The engine's options, still unchecked. `seed` stands in for a missing one.
    pub(crate) fn with_seed(self, seed: u32) -> engine::Options {
        let usual = engine::Options::new(self.mode.unwrap_or_default(), self.seed.unwrap_or(seed));
        engine::Options {
            level: self.level.unwrap_or(usual.level),
            lines: self.lines,
            rotation: self.rotation.unwrap_or(usual.rotation),
            handling: self.handling.unwrap_or_default().applied_to(usual.handling),
            queue: self.queue.unwrap_or_default(),
            board: self.board.map(Board::text).unwrap_or_default(),
            hold: self.hold,
            goal: self.goal.map(|Goal(text)| text).unwrap_or_default(),
            opponent: self.opponent,
            rules: self.rules.unwrap_or_default(),
            carry: self.carry,
            ..usual
        }
    }
}

impl Options {
    pub(crate) fn without_seed(self) -> Self {
        Self { seed: None, ..self }
    }
}

impl ResolvedOptions {
    /// Without what each player chooses for themselves.
    pub(crate) fn without_preferences(self) -> Options {
        Options { handling: None, rotation: None, ..self.0 }
    }
}

impl From<&engine::Options> for ResolvedOptions {
    fn from(options: &engine::Options) -> Self {
        let Handling { das, arr, dcd, sdf, guard } = options.handling;
        let [das, arr, dcd, guard] = [das, arr, dcd, guard].map(Some);
        let present = |text: &String| (!text.is_empty()).then(|| text.clone());
        Self(Options {
            mode: Some(options.mode),
            seed: Some(options.seed),
            level: Some(options.level),
            lines: options.lines,
            rotation: Some(options.rotation),
            handling: Some(HandlingChanges { das, arr, dcd, sdf: Some(sdf), guard }),
            queue: present(&options.queue),
            board: present(&options.board)
                .map(|rows| Board::Rows(rows.split('/').map(String::from).collect())),
            hold: options.hold,
            goal: present(&options.goal).map(Goal),
            opponent: options.opponent,
            rules: Some(options.rules).filter(|rules| !rules.is_empty()),
            carry: options.carry,
            source: options.source.clone(),
        })
    }
}

fn handling<'de, D: Deserializer<'de>>(from: D) -> Result<Option<HandlingChanges>, D::Error> {
    inner_object("handling", from).map(Some)
}

fn carry<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Carry>, D::Error> {
    inner_object("carry", from).map(Some)
}

/// An empty text is no piece, as `game.hold` gives it.
fn hold<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Piece>, D::Error> {
    let given = Value::deserialize(from)?;
    if given == "" { Ok(None) } else { read("hold", &given).map(Some).map_err(D::Error::custom) }
}

/// `None` for the word.
fn number_or_word<'de, D: Deserializer<'de>>(
    from: D,
    numbers: &str,
    word: &str,
) -> Result<Option<u32>, D::Error> {
    let given = Value::deserialize(from)?;
    let refusal = |_| D::Error::custom(format!("expected {numbers}, or \"{word}\""));
    if given == word { Ok(None) } else { u32::deserialize(&given).map(Some).map_err(refusal) }
}

impl<'de> Deserialize<'de> for Lines {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(number_or_word(from, "a whole number", "endless")?.map_or(Self::Endless, Self::Count))
    }
}

impl Serialize for Lines {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if let Self::Count(count) = *self { to.serialize_u32(count) } else { to.serialize_str("endless") }
    }
}

impl<'de> Deserialize<'de> for SoftDrop {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(number_or_word(from, "from 1 to 40", "instant")?.map_or(Self::Instant, Self::Factor))
    }
}

impl Serialize for SoftDrop {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if let Self::Factor(factor) = *self { to.serialize_u32(factor) } else { to.serialize_str("instant") }
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match Value::deserialize(from)? {
            Value::String(text) => Ok(Self::Text(text)),
            Value::Array(rows) => {
                let rows = rows.iter().map(|row| read("a board row", row));
                rows.collect::<Result<_, _>>().map(Self::Rows).map_err(D::Error::custom)
            }
            _ => Err(D::Error::custom("expected a string or an array of strings")),
        }
    }
}

/// Overrides are read by the table of rules, which knows what each one allows.
impl<'de> Deserialize<'de> for Overrides {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        overrides(&Value::deserialize(from)?).map_err(D::Error::custom)
    }
}

fn overrides(given: &Value) -> Result<Overrides, Error> {
    let mut overrides = Overrides::default();
    for (name, given) in properties("rules", given)? {
        let rule = Rule::named(name).ok_or_else(|| unknown(name, "rules", &[]))?;
        let value = match given {
            Value::String(word) => rule.read(word).filter(|_| rule.words.contains(&word.as_str())),
            other => rule.read(&shown(other)),
        };
        overrides.set(rule, Some(value.ok_or_else(|| rule.refusal(&shown(given)))?));
    }
    Ok(overrides)
}
