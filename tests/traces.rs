//! Whole reference games of `tall` and `wide`, checked step by step.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use fourfall::{Action, Game, Mode, Options, Status};
use serde_json::{Value, json};

fn seen(game: &Game) -> Value {
    let cells = support::cells(game);
    let falling = (0..cells.len()).filter(|&index| cells[index] & Game::FALLING != 0);
    let mut piece: Vec<_> = falling.map(|index| [index % game.width(), index / game.width()]).collect();
    piece.sort_unstable();
    json!({ "piece": piece, "stack": support::stack(game), "score": game.score(), "level": game.level() })
}

fn play(name: &str, trace: &Value) {
    let mode = Mode::from_name(trace["mode"].as_str().unwrap()).unwrap();
    let mut options = Options::new(mode, 0);
    options.queue = trace["queue"].as_str().unwrap().into();
    let mut game = Game::new(options).unwrap();
    for step in trace["steps"].as_array().unwrap() {
        let at = step["at"].as_i64().unwrap();
        if let Some(key) = step["press"].as_str() {
            let action = match key {
                "rotate" if mode == Mode::Tall => Action::RotateCw,
                "rotate" => Action::RotateCcw,
                "drop" => Action::HardDrop,
                direction => Action::from_name(direction).unwrap(),
            };
            game.key_down(action, at);
            game.key_up(action, at);
        }
        game.tick(at);
        assert_eq!(game.status() == Status::Over, step["over"] == true, "{name} at {at} ms");
        let seen = seen(&game);
        for (what, expected) in step.as_object().unwrap() {
            if !["at", "press", "over"].contains(&what.as_str()) {
                assert_eq!(&seen[what], expected, "{what} in {name} at {at} ms");
            }
        }
    }
}

#[test]
fn reference_games_match() {
    for name in ["tall-1", "tall-2", "tall-3", "wide-1", "wide-2", "wide-3"] {
        let text = std::fs::read_to_string(format!("tests/traces/{name}.json")).unwrap();
        play(name, &serde_json::from_str(&text).unwrap());
    }
}
