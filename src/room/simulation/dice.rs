//! Seeded choices, and messages made from them.

use oorandom::Rand32;
use serde_json::{Value, json};

pub(crate) struct Dice(Rand32);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Rand32::new(seed))
    }

    pub(crate) fn below(&mut self, limit: usize) -> usize {
        self.0.rand_range(0..limit as u32) as usize
    }

    pub(super) fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub(super) fn pick<T: Clone>(&mut self, values: &[T]) -> T {
        values[self.below(values.len())].clone()
    }

    /// A request that a page could send, though it may be refused.
    pub(super) fn request(&mut self) -> (&'static str, Value) {
        let (id, flag) = (1 + self.below(8), self.one_in(2));
        let terms = [
            json!({ "mode": "versus", "rules": { "width": 4 }, "firstTo": 2 }),
            json!({ "mode": "versus", "rules": { "width": 4, "garbageDelay": 0 }, "firstTo": 1 }),
            json!({ "mode": "versus", "rules": {} }),
            json!({ "mode": "sprint", "rules": { "width": 4, "hold": false }, "rotation": "srs+" }),
            json!({ "mode": "dig", "rules": { "previews": 0 } }),
            json!({ "mode": "ultra", "rules": { "gravity": "instant", "version": 1 } }),
        ];
        let requests = [
            ("name", self.pick(&["Ann", " <b>\n", "🤖5", ""]).into()),
            ("ready", flag.into()),
            ("member", json!({ "seated": !self.one_in(4) })),
            ("member", json!({ "id": id, "team": self.below(3), "handicap": 30 })),
            ("member", json!({ "id": id, "seated": !self.one_in(4) })),
            ("terms", self.pick(&terms)),
            ("start", Value::Null),
            ("start", Value::Null),
            ("start", Value::Null),
            ("end", Value::Null),
            ("giveUp", Value::Null),
            ("bot", 1.into()),
            ("lock", self.one_in(6).into()),
            ("remove", id.into()),
            ("pardon", Value::Null),
            ("code", flag.into()),
            ("ping", Value::Null),
        ];
        self.pick(&requests)
    }

    /// The value with some part of it replaced by what no page sends.
    pub(super) fn spoil(&mut self, value: Value) -> Value {
        match value {
            Value::Object(mut fields) if !self.one_in(4) => {
                let key = self.pick(&fields.keys().cloned().chain(["width".into()]).collect::<Vec<_>>());
                let spoilt = self.spoil(fields.remove(&key).unwrap_or_default());
                fields.insert(key, spoilt);
                fields.into()
            }
            other => self.pick(
                json!([null, true, -1, 1.5, 99, 4_294_967_296_u64, "", "zen", {}, [other]])
                    .as_array()
                    .unwrap(),
            ),
        }
    }
}
