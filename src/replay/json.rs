//! Writes JSON of numbers and plain words. A general library would cost more than the engine's whole size.

use std::fmt::{Display, Write};

use crate::engine::handling::SoftDrop;
use crate::engine::input::Action;
use crate::engine::mode::Lines;
use crate::engine::options::Options;
use crate::engine::route::Step;
use crate::engine::rules::table::{Rule, Value};

/// Only [`escaped`](Self::escaped) text may be a player's. The rest must be ours: names, letters and canonical boards.
#[derive(Default)]
pub(crate) struct Json(pub(crate) String);

impl Json {
    fn raw(&mut self, text: &str) -> &mut Self {
        self.0.push_str(text);
        self
    }

    /// Starts the next value. An empty key is for an array's item, or the whole document.
    fn open(&mut self, key: &str, start: &str) -> &mut Self {
        if self.0.as_bytes().last().is_some_and(|last| !matches!(last, b'{' | b'[')) {
            self.raw(",");
        }
        if !key.is_empty() {
            self.raw("\"").raw(key).raw("\":");
        }
        self.raw(start)
    }

    /// A whole number.
    pub(crate) fn number(&mut self, key: &str, value: impl Display) -> &mut Self {
        self.display(key, &value)
    }

    fn display(&mut self, key: &str, value: &dyn Display) -> &mut Self {
        _ = write!(self.open(key, "").0, "{value}");
        self
    }

    pub(crate) fn flag(&mut self, key: &str, value: bool) -> &mut Self {
        self.open(key, if value { "true" } else { "false" })
    }

    pub(crate) fn text(&mut self, key: &str, value: &str) -> &mut Self {
        self.open(key, "\"").raw(value).raw("\"")
    }

    /// For text without control characters.
    pub(crate) fn escaped(&mut self, key: &str, value: &str) -> &mut Self {
        self.open(key, "\"");
        for letter in value.chars() {
            self.0.extend(matches!(letter, '"' | '\\').then_some('\\'));
            self.0.push(letter);
        }
        self.raw("\"")
    }

    pub(crate) fn object(&mut self, key: &str) -> &mut Self {
        self.open(key, "{")
    }

    pub(crate) fn array(&mut self, key: &str) -> &mut Self {
        self.open(key, "[")
    }

    pub(crate) fn end_object(&mut self) -> &mut Self {
        self.raw("}")
    }

    pub(crate) fn end_array(&mut self) -> &mut Self {
        self.raw("]")
    }

    pub(crate) fn rule(&mut self, rule: &Rule, value: Value) -> &mut Self {
        match value {
            Value::Number(number) => self.number(rule.name, number),
            Value::Flag(flag) => self.flag(rule.name, flag),
            Value::Word(index) => self.text(rule.name, rule.words[index]),
        }
    }

    /// All the keys of a move.
    pub(crate) fn keys(&mut self, hold: bool, steps: &[Step]) -> &mut Self {
        let names =
            hold.then_some(Action::Hold.name()).into_iter().chain(steps.iter().map(|step| step.name()));
        names
            .chain([Action::HardDrop.name()])
            .fold(self.array("keys"), |json, key| json.text("", key))
            .end_array()
    }

    /// In the form that `new Game` takes.
    pub(crate) fn options(&mut self, key: &str, options: &Options) -> &mut Self {
        self.object(key).text("mode", options.mode.name()).number("seed", options.seed);
        self.number("level", options.level);
        match options.lines {
            Some(Lines::Count(count)) => self.number("lines", count),
            Some(Lines::Endless) => self.text("lines", "endless"),
            None => self,
        };
        let handling = options.handling;
        self.text("rotation", options.rotation.name()).object("handling");
        self.number("das", handling.das).number("arr", handling.arr).number("dcd", handling.dcd);
        match handling.sdf {
            SoftDrop::Factor(factor) => self.number("sdf", factor),
            SoftDrop::Instant => self.text("sdf", "instant"),
        };
        self.number("guard", handling.guard).end_object();
        if !options.queue.is_empty() {
            self.text("queue", &options.queue);
        }
        if !options.board.is_empty() {
            self.array("board");
            for row in options.board.split(['/']) {
                self.text("", row);
            }
            self.end_array();
        }
        if let Some(piece) = options.hold {
            self.text("hold", piece.name());
        }
        if !options.goal.is_empty() {
            self.text("goal", &options.goal);
        }
        if let Some(strength) = options.opponent {
            self.number("opponent", strength);
        }
        if options.rules.values().next().is_some() {
            self.object("rules");
            for (rule, value) in options.rules.values() {
                self.rule(rule, value);
            }
            self.end_object();
        }
        if let Some(carry) = options.carry {
            self.object("carry").number("score", carry.score).number("lines", carry.lines);
            self.number("pieces", carry.pieces).number("combo", carry.combo);
            self.flag("backToBack", carry.back_to_back).end_object();
        }
        self.end_object()
    }
}
