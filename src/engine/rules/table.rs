//! Rules by name and by tag, so that whatever reads or writes overrides needs no list of its own.

use std::ops::RangeInclusive;

use serde::Serializer;

use super::Overrides;
use crate::engine::error::Error;

/// A rule's value, whatever its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Number(u32),
    Flag(bool),
    /// An index into the rule's [`words`](Rule::words). Replays store it, so new words go last.
    Word(usize),
}

impl Value {
    pub(super) fn number_or_word<T: Copy>(self, number: fn(u32) -> T, words: &[T]) -> Option<T> {
        match self {
            Self::Number(value) => Some(number(value)),
            Self::Word(index) => words.get(index).copied(),
            Self::Flag(_) => None,
        }
    }
}

/// A type that a rule can have.
pub(super) trait RuleValue: Copy {
    const WORDS: &[&str] = &[];

    /// `None` for what no caller may ask for.
    fn value(self) -> Option<Value>;
    fn of(value: Value) -> Option<Self>;

    /// Writes a value that is a number or a word.
    fn write<S: Serializer>(self, to: S) -> Result<S::Ok, S::Error> {
        match self.value() {
            Some(Value::Number(number)) => to.serialize_u32(number),
            Some(Value::Word(index)) => to.serialize_str(Self::WORDS[index]),
            Some(Value::Flag(_)) | None => to.serialize_none(),
        }
    }
}

impl RuleValue for bool {
    fn value(self) -> Option<Value> {
        Some(Value::Flag(self))
    }

    fn of(value: Value) -> Option<Self> {
        if let Value::Flag(flag) = value { Some(flag) } else { None }
    }
}

impl RuleValue for u32 {
    fn value(self) -> Option<Value> {
        Some(Value::Number(self))
    }

    fn of(value: Value) -> Option<Self> {
        if let Value::Number(number) = value { Some(number) } else { None }
    }
}

impl RuleValue for u8 {
    fn value(self) -> Option<Value> {
        u32::from(self).value()
    }

    fn of(value: Value) -> Option<Self> {
        u32::of(value)?.try_into().ok()
    }
}

/// Lets `named!` enums be rules.
macro_rules! words {
    ($($name:ident),+) => {$(
        impl RuleValue for $name {
            const WORDS: &[&str] = Self::NAMES;

            fn value(self) -> Option<Value> {
                Some(Value::Word(self as usize))
            }

            fn of(value: Value) -> Option<Self> {
                if let Value::Word(index) = value { Self::ALL.get(index).copied() } else { None }
            }
        }
    )+};
}
pub(super) use words;

/// One rule that can be overridden. With neither numbers nor words, it is a flag.
pub(crate) struct Rule {
    pub(crate) tag: u32,
    pub(crate) name: &'static str,
    pub(crate) numbers: Option<RangeInclusive<u32>>,
    pub(crate) words: &'static [&'static str],
}

impl Rule {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|rule| rule.name == name)
    }

    pub(crate) fn is_flag(&self) -> bool {
        self.numbers.is_none() && self.words.is_empty()
    }

    pub(crate) fn allows(&self, value: Value) -> bool {
        match value {
            Value::Number(number) => self.numbers.as_ref().is_some_and(|range| range.contains(&number)),
            Value::Flag(_) => self.is_flag(),
            Value::Word(index) => index < self.words.len(),
        }
    }

    /// The value as it is written, with no quotes.
    pub(crate) fn show(&self, value: Value) -> String {
        match value {
            Value::Number(number) => number.to_string(),
            Value::Flag(flag) => flag.to_string(),
            Value::Word(index) => self.words[index].into(),
        }
    }

    /// The opposite of [`show`](Self::show). `None` for a value that the rule doesn't allow.
    pub(crate) fn read(&self, text: &str) -> Option<Value> {
        let word = self.words.iter().position(|&word| word == text).map(Value::Word);
        let value = word.or(text.parse().ok().map(Value::Flag)).or(text.parse().ok().map(Value::Number));
        value.filter(|&value| self.allows(value))
    }

    /// Says what the rule takes, and that `given` isn't that.
    pub(crate) fn refusal(&self, given: &str) -> Error {
        let mut expected = match &self.numbers {
            Some(range) => format!("from {} to {}", range.start(), range.end()),
            None if self.is_flag() => "true or false".into(),
            None => String::new(),
        };
        for word in self.words {
            expected = format!("{expected}{}\"{word}\"", if expected.is_empty() { "" } else { " or " });
        }
        Error::invalid(format!("{} must be {expected}, not {given}", self.name))
    }
}

impl Overrides {
    /// Those that are set, in the order of their tags.
    pub(crate) fn values(self) -> impl Iterator<Item = (&'static Rule, Value)> {
        Rule::ALL.iter().filter_map(move |rule| Some((rule, self.get(rule)??)))
    }

    pub(crate) fn is_empty(&self) -> bool {
        Rule::ALL.iter().all(|rule| self.get(rule).is_none())
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        for rule in Rule::ALL {
            match self.get(rule) {
                Some(Some(value)) if !rule.allows(value) => return Err(rule.refusal(&rule.show(value))),
                Some(None) => return Err(rule.refusal("a preset's own")),
                _ => {}
            }
        }
        Ok(())
    }
}

/// Declares `Rules` with its modern values, `Overrides`, and `Rule::ALL`.
macro_rules! rules {
    (
        overridable {
            $($(#[$doc:meta])* $tag:literal $name:literal $field:ident: $type:ty = $modern:expr $(, $numbers:expr)?;)+
        }
        fixed { $($(#[$fixed_doc:meta])* $fixed:ident: $fixed_type:ty = $fixed_modern:expr;)+ }
    ) => {
        /// Checked, and the same from a game's start to its end.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) struct Rules {
            $($(#[$doc])* pub(crate) $field: $type,)+
            $($(#[$fixed_doc])* pub(crate) $fixed: $fixed_type,)+
        }

        /// Changes to a mode's rules. Each that is `None` stays as the mode has it.
        ///
        /// ```
        /// use fourfall::{Game, Gravity, Mode, Options};
        ///
        /// let mut options = Options::new(Mode::Sprint, 7);
        /// options.rules.width = Some(4);
        /// options.rules.gravity = Some(Gravity::None);
        /// assert_eq!(Game::new(options)?.width(), 4);
        /// # Ok::<(), fourfall::Error>(())
        /// ```
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
        #[cfg_attr(feature = "js", derive(tsify::Tsify))]
        #[non_exhaustive]
        pub struct Overrides {
            $(
                $(#[$doc])*
                #[serde(rename = $name, skip_serializing_if = "Option::is_none")]
                pub $field: Option<$type>,
            )+
        }

        impl Rule {
            pub(crate) const ALL: &[Self] = &[$(Self {
                tag: $tag,
                name: $name,
                numbers: rules!(@optional $($numbers)?),
                words: <$type>::WORDS,
            }),+];
        }

        impl Rules {
            pub(crate) const MODERN: Self = Self { $($field: $modern,)+ $($fixed: $fixed_modern,)+ };

            fn overridden(self, overrides: &Overrides) -> Self {
                Self { $($field: overrides.$field.unwrap_or(self.$field),)+ ..self }
            }

            pub(crate) fn as_overrides(&self) -> Overrides {
                Overrides { $($field: Some(self.$field),)+ }
            }
        }

        impl Overrides {
            /// `None` if it isn't set, and `Some(None)` if it is set to what no caller may ask for.
            fn get(&self, rule: &Rule) -> Option<Option<Value>> {
                match rule.tag {
                    $($tag => self.$field.map(RuleValue::value),)+
                    _ => None,
                }
            }

            /// Sets it to a value that the rule [`allows`](Rule::allows), or takes it out.
            pub(crate) fn set(&mut self, rule: &Rule, value: Option<Value>) {
                match rule.tag {
                    $($tag => self.$field = value.and_then(RuleValue::of),)+
                    _ => {}
                }
            }
        }
    };
    (@optional) => { None };
    (@optional $value:expr) => { Some($value) };
}
pub(super) use rules;
