//! Events, previews, rules and figures for JavaScript. Cells are `[column, row]` in the cell buffer.

use js_sys::Array;
use wasm_bindgen::JsValue;

use super::with;
use crate::engine::dealer::Dealt;
use crate::engine::event::{Event, Happened};
use crate::engine::field::{Block, ROWS};
use crate::engine::game::Game;
use crate::engine::input::Action;
use crate::engine::options::Options;
use crate::engine::piece::{Cells, Piece, Point, corner};
use crate::engine::rules::table::Rule;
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

pub(super) fn placements(game: &Game) -> Json {
    let mut json = Json::default();
    json.array("");
    for place in game.placements() {
        points(json.object(""), place.piece, &place.cells, game.on_screen((0, 0)));
        json.array("taps");
        for action in place.taps {
            json.text("", action.name());
        }
        json.end_array().end_object();
    }
    json.end_array();
    json
}

pub(super) fn stats(game: &Game) -> JsValue {
    let (effort, tally) = (&game.effort, &game.position.tally);
    let mut json = Json::default();
    json.object("").number("finesseFaults", effort.faults).number("attack", tally.attack);
    json.number("bestCombo", tally.best_combo).flag("assisted", effort.assisted).object("clears");
    for (index, kind) in CLEAR_KINDS.iter().enumerate() {
        json.number(kind, tally.clears[index]);
    }
    json.number("allClear", tally.all_clears).end_object().array("splits");
    for &time in effort.splits() {
        json.number("", time);
    }
    json.end_array().end_object();
    let pace = Array::new();
    for (end, rate) in effort.pace(game.time()) {
        pace.push(&Array::of2(&end.into(), &rate.into()));
    }
    let stats = with(json.into(), "piecesPerSecond", effort.pieces_per_second(game.time()).into());
    with(with(stats, "keysPerPiece", effort.keys_per_piece().into()), "pace", pace.into())
}

pub(super) fn options(options: &Options) -> JsValue {
    let mut json = Json::default();
    json.options("", options);
    json.into()
}

pub(super) fn rules(rules: &Rules) -> JsValue {
    let mut json = Json::default();
    json.object("");
    for rule in Rule::ALL {
        if let Some(value) = rules.get(rule) {
            json.rule(rule, value);
        }
    }
    let goal = match rules.goal {
        Goal::None => "none".into(),
        Goal::Lines(lines) => format!("lines:{lines}"),
        Goal::GarbageRows(rows) => format!("garbage:{rows}"),
        Goal::Millis(time) => format!("time:{time}"),
        Goal::Puzzle(goal) => goal.text(),
    };
    json.text("goal", &goal).flag("levels", rules.levels != Levels::Fixed);
    json.flag("undo", rules.forgiving).flag("classic", rules.classic).array("actions");
    for action in Action::ALL.iter().filter(|&&action| rules.takes(action)) {
        json.text("", action.name());
    }
    json.end_array().end_object();
    // A gravity that goes by level is given as it starts.
    match rules.fall_time(rules.start_level).filter(|&micros| micros > 0) {
        Some(micros) => with(json.into(), "gravity", (micros as f64 / 1000.0).into()),
        None => json.into(),
    }
}
