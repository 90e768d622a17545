//! A journal's versions and options. Format 2 has a tag before each option and leaves the usual ones out, so
//! a new option needs no new format. Format 1 has a fixed list, and is only read.

use super::reader::Reader;
use super::writer::Writer;
use crate::engine::error::{Error, ErrorKind};
use crate::engine::kicks::Rotation;
use crate::engine::mode::{Lines, Mode};
use crate::engine::options::{Carry, Options};
use crate::engine::piece::Piece;
use crate::engine::rules::LATEST_VERSION;
use crate::engine::rules::table::{Rule, Value};
use crate::engine::source::{Site, Source};
use crate::engine::stats::MAX_SCORE;

const FORMAT: u32 = 2;

const END: u32 = 0;
const MODE: u32 = 1;
const SEED: u32 = 2;
const LEVEL: u32 = 3;
const LINES: u32 = 4;
const ROTATION: u32 = 5;
const HANDLING: u32 = 6;
const HOLD: u32 = 7;
const OPPONENT: u32 = 8;
const QUEUE: u32 = 9;
const BOARD: u32 = 10;
const CARRY: u32 = 11;
const GOAL: u32 = 12;
const SOURCE: u32 = 13;
/// Added to a rule's own tag. The version has its byte, so this tag itself is never written.
const RULES: u32 = 64;

pub(super) fn write(writer: &mut Writer, options: &Options) {
    writer.numbers(&[FORMAT, options.rules.version.unwrap_or(LATEST_VERSION)]);
    writer.numbers(&[MODE, options.mode as u32, SEED, options.seed]);
    let lines = options.lines.map(|lines| if let Lines::Count(count) = lines { count } else { 0 });
    optional(writer, LEVEL, Some(options.level).filter(|&level| level != 1));
    optional(writer, LINES, lines);
    optional(writer, ROTATION, Some(options.rotation as u32).filter(|&index| index != 0));
    writer.numbers(&[HANDLING]);
    writer.handling(options.handling);
    optional(writer, HOLD, options.hold.map(|piece| piece as u32));
    optional(writer, OPPONENT, options.opponent);
    text(writer, QUEUE, &options.queue);
    text(writer, BOARD, &options.board);
    if let Some(carry) = options.carry {
        writer.numbers(&[CARRY]);
        writer.number(carry.score);
        writer.numbers(&[carry.lines, carry.pieces, carry.combo, carry.back_to_back.into()]);
    }
    text(writer, GOAL, &options.goal);
    if let Some(Source { site, exact, round, name, rival }) = &options.source {
        writer.numbers(&[SOURCE, *site as u32, (*exact).into(), *round, rival.is_some().into()]);
        std::iter::once(name).chain(rival).for_each(|name| writer.text(name));
    }
    for (rule, value) in options.custom_rules().values() {
        let code = match value {
            Value::Number(number) => number << 1,
            Value::Word(index) => (index as u32) << 1 | 1,
            Value::Flag(flag) => flag.into(),
        };
        writer.numbers(&[RULES + rule.tag, code]);
    }
    writer.numbers(&[END]);
}

fn optional(writer: &mut Writer, tag: u32, value: Option<u32>) {
    if let Some(value) = value {
        writer.numbers(&[tag, value]);
    }
}

fn text(writer: &mut Writer, tag: u32, text: &str) {
    if !text.is_empty() {
        writer.numbers(&[tag]);
        writer.text(text);
    }
}

fn newer(what: &str, number: u32) -> Error {
    Error::new(ErrorKind::Newer, format!("the replay is from a newer version of Fourfall ({what} {number})"))
}

/// Damage is left for the caller to find in `reader`.
pub(super) fn read(reader: &mut Reader) -> Result<Options, Error> {
    let format = version(reader, "format version", FORMAT)?;
    let rules = version(reader, "rules version", LATEST_VERSION)?;
    reader.damaged |= format == 1 && rules != 1;
    let mut options = if format == 1 { fixed_list(reader) } else { tagged(reader)? };
    options.rules.version = Some(rules);
    Ok(options)
}

fn version(reader: &mut Reader, what: &str, latest: u32) -> Result<u32, Error> {
    let version = reader.byte().into();
    reader.damaged |= version == 0;
    if version > latest { Err(newer(what, version)) } else { Ok(version) }
}

/// An option that this release doesn't know would change the game, so it is never skipped.
fn tagged(reader: &mut Reader) -> Result<Options, Error> {
    let (mut options, mut last, mut required) = (Options::default(), END, 0);
    while let tag @ 1.. = reader.number() {
        reader.damaged |= std::mem::replace(&mut last, tag) >= tag || tag == RULES;
        required += u8::from(matches!(tag, MODE | SEED | HANDLING));
        match tag {
            MODE => options.mode = one_of(reader, "mode", Mode::ALL)?,
            SEED => options.seed = reader.number(),
            LEVEL => options.level = reader.number(),
            LINES => {
                options.lines =
                    Some(Some(reader.number()).filter(|&n| n > 0).map_or(Lines::Endless, Lines::Count))
            }
            ROTATION => options.rotation = one_of(reader, "rotation", Rotation::ALL)?,
            HANDLING => options.handling = reader.handling(),
            HOLD => options.hold = Some(Piece::ALL[reader.index(Piece::ALL.len())]),
            OPPONENT => options.opponent = Some(reader.number()),
            QUEUE => options.queue = reader.text(),
            BOARD => options.board = reader.text(),
            CARRY => options.carry = Some(carry(reader)),
            GOAL => options.goal = reader.text(),
            SOURCE => options.source = Some(source(reader)?),
            _ => {
                let rule = Rule::ALL.iter().find(|rule| RULES + rule.tag == tag);
                let rule = rule.ok_or_else(|| newer("option", tag))?;
                options.rules.set(rule, Some(rule_value(reader, rule)?));
            }
        }
    }
    reader.damaged |= required != 3;
    Ok(options)
}

fn one_of<T: Copy>(reader: &mut Reader, what: &str, known: &[T]) -> Result<T, Error> {
    let index = reader.number();
    known.get(index as usize).copied().ok_or_else(|| newer(what, index))
}

fn rule_value(reader: &mut Reader, rule: &Rule) -> Result<Value, Error> {
    if rule.is_flag() {
        return Ok(Value::Flag(reader.flag()));
    }
    let code = reader.number();
    if code & 1 == 0 {
        let number = Value::Number(code >> 1);
        reader.damaged |= !rule.allows(number);
        return Ok(number);
    }
    let word = Value::Word(code as usize >> 1);
    if rule.allows(word) { Ok(word) } else { Err(newer(rule.name, code >> 1)) }
}

fn source(reader: &mut Reader) -> Result<Source, Error> {
    let (site, exact) = (one_of(reader, "source", Site::ALL)?, reader.flag());
    let (round, has_rival) = (reader.number(), reader.flag());
    Ok(Source { site, exact, round, name: reader.name(), rival: has_rival.then(|| reader.name()) })
}

fn carry(reader: &mut Reader) -> Carry {
    Carry {
        score: reader.up_to(MAX_SCORE),
        lines: reader.number(),
        pieces: reader.number(),
        combo: reader.number(),
        back_to_back: reader.flag(),
    }
}

fn fixed_list(reader: &mut Reader) -> Options {
    const MODES: usize = 9;
    const ROTATIONS: usize = 2;
    Options {
        mode: Mode::ALL[reader.index(MODES)],
        seed: reader.number(),
        level: reader.number(),
        lines: match reader.number() {
            0 => None,
            1 => Some(Lines::Endless),
            count => Some(Lines::Count(count - 2)),
        },
        rotation: Rotation::ALL[reader.index(ROTATIONS)],
        handling: reader.handling(),
        hold: reader.index(Piece::ALL.len() + 1).checked_sub(1).map(|index| Piece::ALL[index]),
        opponent: Some(reader.number()).filter(|&strength| strength > 0),
        queue: reader.text(),
        board: reader.text(),
        carry: reader.flag().then(|| carry(reader)),
        ..Options::default()
    }
}
