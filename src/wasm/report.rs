//! Events, previews, rules and figures for JavaScript. Cells are `[column, row]` in the cell buffer.

use wasm_bindgen::JsValue;

use super::{array, object};
use crate::engine::dealer::Dealt;
use crate::engine::event::{Event, Happened};
use crate::engine::field::{Block, ROWS};
use crate::engine::game::Game;
use crate::engine::input::Action;
use crate::engine::options::Options;
use crate::engine::piece::{Cells, Piece, Point, corner};
use crate::engine::rules::table::{Rule, Value};
use crate::engine::rules::{Goal, Levels, Rules};
use crate::engine::stats::CLEAR_KINDS;
use crate::replay::json::Json;

/// Rows count up in `cells` and down in JSON, from the cell at `left` and `top`.
fn points(json: &mut Json, piece: Piece, cells: &Cells, (left, top): Point) {
    json.text("piece", piece.name()).number("code", Block::Of(piece).code()).array("cells");
    for &(x, y) in cells {
        json.array("").number("", x - left).number("", top - y).end_array();
    }
    json.end_array();
}

fn event(json: &mut Json, game: &Game, Event { time, kind }: Event) {
    json.object("").number("time", time / 1000);
    let origin = game.on_screen((0, 0));
    let name = match kind {
        Happened::Spawn(piece) => {
            json.text("piece", piece.name());
            "spawn"
        }
        Happened::Rotate(spin) => {
            json.text("spin", spin.name());
            "rotate"
        }
        Happened::Drop { piece, cells, rows } => {
            points(json.number("distance", rows), piece, &cells, origin);
            "drop"
        }
        Happened::Lock { piece, cells, spin } => {
            points(json.text("spin", spin.name()), piece, &cells, origin);
            "lock"
        }
        Happened::Clear { clear, rows, points, sent } => {
            json.number("lines", clear.rows).text("spin", clear.spin.name()).number("combo", clear.combo);
            json.flag("backToBack", clear.back_to_back).flag("allClear", clear.all_clear);
            json.number("points", points).number("sent", sent).array("rows");
            for y in (0..ROWS as i8).rev().filter(|y| rows >> y & 1 != 0) {
                json.number("", game.on_screen((0, y)).1);
            }
            json.end_array();
            "clear"
        }
        Happened::LevelUp(level) => {
            json.number("level", level);
            "levelUp"
        }
        Happened::Garbage(rows) => {
            json.number("lines", rows);
            "garbage"
        }
        Happened::End => {
            json.text("status", game.status().name());
            "end"
        }
        Happened::Move => "move",
        Happened::Hold => "hold",
        Happened::Danger => "danger",
        Happened::Wipe => "wipe",
        Happened::Undo => "undo",
        Happened::Redo => "redo",
    };
    json.text("type", name).end_object();
}

/// Takes the game's waiting events.
pub(super) fn events(game: &mut Game) -> Json {
    let mut json = Json::default();
    json.array("");
    while let Some(next) = game.events.pop_front() {
        event(&mut json, game, next);
    }
    json.end_array();
    json
}

/// Each piece as it will spawn, with its cells counted from the top left of its own box.
pub(super) fn previews(game: &Game) -> Json {
    let preview = |json: &mut Json, key, dealt: Dealt| {
        let cells = game.rules.shapes.of(dealt.piece, dealt.facing(&game.rules));
        let top = cells.iter().fold(i8::MIN, |top, &(_, y)| top.max(y));
        points(json.object(key), dealt.piece, &cells, (corner(cells).0, top));
        json.end_object();
    };
    let mut json = Json::default();
    json.object("").flag("canHold", game.can_hold());
    if let Some(piece) = game.hold() {
        preview(&mut json, "hold", Dealt::unturned(piece));
    }
    json.array("next");
    game.previews().for_each(|dealt| preview(&mut json, "", dealt));
    json.end_array().end_object();
    json
}

pub(super) fn stats(game: &Game) -> JsValue {
    let (effort, tally) = (&game.effort, &game.position.tally);
    let clears = CLEAR_KINDS.into_iter().zip(tally.clears).chain([("allClear", tally.all_clears)]);
    let pace = effort.pace(game.time()).map(|(end, rate)| array([end.into(), rate]));
    object([
        ("piecesPerSecond", effort.pieces_per_second(game.time()).into()),
        ("keysPerPiece", effort.keys_per_piece().into()),
        ("finesseFaults", effort.faults.into()),
        ("attack", tally.attack.into()),
        ("bestCombo", tally.best_combo.into()),
        ("assisted", effort.assisted.into()),
        ("clears", object(clears.map(|(kind, count)| (kind, count.into())))),
        ("pace", array(pace)),
        ("splits", array(effort.splits().iter().copied())),
    ])
}

pub(super) fn options(options: &Options) -> JsValue {
    let mut json = Json::default();
    json.options("", options);
    json.into()
}

pub(super) fn rules(rules: &Rules) -> JsValue {
    let value = |rule: &Rule| match rules.get(rule) {
        Some(Value::Number(number)) => number.into(),
        Some(Value::Flag(flag)) => flag.into(),
        Some(Value::Word(index)) => rule.words[index].into(),
        // A gravity that goes by level is given as it starts.
        None => rules.fall_time(rules.start_level).map(|micros| micros as f64 / 1000.0).into(),
    };
    let goal = match rules.goal {
        Goal::None => "none".into(),
        Goal::Lines(lines) => format!("lines:{lines}"),
        Goal::GarbageRows(rows) => format!("garbage:{rows}"),
        Goal::Millis(time) => format!("time:{time}"),
    };
    let actions = Action::ALL.iter().filter(|&&action| rules.takes(action)).map(|action| action.name());
    object(Rule::ALL.iter().map(|rule| (rule.name, value(rule))).chain([
        ("actions", array(actions)),
        ("goal", goal.into()),
        ("levels", (rules.levels != Levels::Fixed).into()),
        ("undo", rules.forgiving.into()),
        ("classic", rules.classic.into()),
    ]))
}
