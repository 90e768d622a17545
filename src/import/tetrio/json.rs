//! JSON whose type differs from one version to the next.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

/// Any value. An object is read as an `O` and an array as an `A`, and by default they are only skipped.
#[derive(Default)]
pub(super) enum Json<O = IgnoredAny, A = IgnoredAny> {
    #[default]
    Null,
    Flag(bool),
    Number(f64),
    Text(String),
    Array(A),
    Object(O),
}

impl<O, A> Json<O, A> {
    /// Some options were flags before they were numbers.
    pub(super) fn number(&self) -> Option<f64> {
        match *self {
            Self::Number(number) => Some(number),
            Self::Flag(flag) => Some(flag.into()),
            _ => None,
        }
    }

    pub(super) fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub(super) fn into_object(self) -> Option<O> {
        if let Self::Object(object) = self { Some(object) } else { None }
    }

    pub(super) fn object(&self) -> Option<&O> {
        if let Self::Object(object) = self { Some(object) } else { None }
    }
}

/// Short enough for a message.
impl<O, A> fmt::Display for Json<O, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Flag(flag) => flag.fmt(f),
            Self::Number(number) if number.abs() < 1e9 => (*number as f32).fmt(f),
            Self::Number(number) => write!(f, "{number:e}"),
            Self::Text(text) => write!(f, "\"{}\"", format!("{text:.40}").escape_debug()),
            Self::Array(_) => f.write_str("[…]"),
            Self::Object(_) => f.write_str("{…}"),
        }
    }
}

impl<'de, O: Deserialize<'de>, A: Deserialize<'de>> Deserialize<'de> for Json<O, A> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Reader(PhantomData))
    }
}

struct Reader<O, A>(PhantomData<(O, A)>);

impl<'de, O: Deserialize<'de>, A: Deserialize<'de>> Visitor<'de> for Reader<O, A> {
    type Value = Json<O, A>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Self::Value, E> {
        Ok(Json::Flag(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Self::Value, E> {
        Ok(Json::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Self::Value, E> {
        Ok(Json::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Self::Value, E> {
        Ok(Json::Number(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_seq<S: SeqAccess<'de>>(self, items: S) -> Result<Self::Value, S::Error> {
        A::deserialize(SeqAccessDeserializer::new(items)).map(Json::Array)
    }

    fn visit_map<M: MapAccess<'de>>(self, entries: M) -> Result<Self::Value, M::Error> {
        O::deserialize(MapAccessDeserializer::new(entries)).map(Json::Object)
    }
}

pub(super) type Entry = Json<Table>;

/// Options or figures by name. There are hundreds, and most are never asked for.
#[derive(Default, serde::Deserialize)]
#[serde(transparent)]
pub(super) struct Table(BTreeMap<String, Entry>);

impl Table {
    /// A path is a name, or names with dots between them. A null counts as left out.
    pub(super) fn get(&self, path: &str) -> Option<&Entry> {
        match path.split_once('.') {
            Some((name, rest)) => self.0.get(name)?.object()?.get(rest),
            None => self.0.get(path).filter(|entry| !matches!(entry, Json::Null)),
        }
    }

    pub(super) fn text(&self, path: &str) -> Option<&str> {
        self.get(path)?.text()
    }

    pub(super) fn number(&self, path: &str) -> Option<f64> {
        self.get(path)?.number()
    }
}
