//! The JavaScript `Game`, driven in a browser: `wasm-pack test --headless --chrome`, or `--firefox`.
#![cfg(all(target_arch = "wasm32", feature = "js"))]

mod support;

use fourfall::wasm::{Game, verify};
#[cfg(feature = "page")]
use fourfall::wasm::{page, stored};
use js_sys::{Function, JSON, Promise, Reflect, Uint8Array};
use serde_json::{Value, json};
use support::random_games::Digest;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::*;
use web_sys::{KeyboardEvent, KeyboardEventInit};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &Function);
}

/// Whatever a caller might pass, declared as what the engine takes.
fn js<T: Tsify>(value: impl Into<Value>) -> Ts<T> {
    Ts::new_unchecked(JSON::parse(&value.into().to_string()).unwrap())
}

fn plain(value: impl Into<JsValue>) -> Value {
    serde_json::from_str(&String::from(JSON::stringify(&value.into()).unwrap())).unwrap()
}

fn list<T: Tsify>(values: Vec<Ts<T>>) -> Value {
    values.into_iter().map(plain).collect()
}

fn game(options: Value) -> Game {
    Game::new(Some(js(options))).unwrap()
}

fn tap(game: &Game, action: &str, time: f64) {
    game.key_down(js(action), &time.into()).unwrap();
    game.key_up(js(action), &time.into()).unwrap();
}

fn bytes(bytes: &[u8]) -> JsValue {
    Uint8Array::from(bytes).into()
}

/// The column, row and byte of each cell that has `mark`.
fn marked(game: &Game, mark: u8) -> Vec<(usize, usize, u8)> {
    let cells = game.cells().to_vec().into_iter().enumerate().filter(|&(_, cell)| cell & mark != 0);
    cells.map(|(index, cell)| (index % game.width(), index / game.width(), cell)).collect()
}

/// The `code` and `message` of the `Error` that JavaScript would catch.
fn thrown<T>(result: Result<T, fourfall::Error>) -> (String, String) {
    let error: js_sys::Error = JsValue::from(result.err().expect("nothing was thrown")).dyn_into().unwrap();
    (Reflect::get(&error, &"code".into()).unwrap().as_string().unwrap(), error.message().into())
}

fn key(game: &Game, kind: &str, code: &str, time: f64, change: fn(&KeyboardEventInit)) -> bool {
    let init = KeyboardEventInit::new();
    init.set_code(code);
    change(&init);
    let event = KeyboardEvent::new_with_keyboard_event_init_dict(kind, &init).unwrap();
    game.key_event(&event, &time.into()).unwrap()
}

#[wasm_bindgen_test]
fn the_buffer_follows_keys_and_time() {
    let game = game(json!({ "queue": "IOTLJS", "board": ["####....#."] }));
    assert_eq!((game.width(), game.height(), game.sky_rows(), game.cells().length()), (10, 23, 3, 230));
    assert_eq!(marked(&game, 16), [3, 4, 5, 6].map(|x| (x, 3, 17)));
    tap(&game, "right", 120.9);
    game.tick(&1000.into()).unwrap();
    assert_eq!(marked(&game, 16), [4, 5, 6, 7].map(|x| (x, 4, 17)));
    assert_eq!(marked(&game, 32), [4, 5, 6, 7].map(|x| (x, 22, 33)));
    tap(&game, "hardDrop", 1000.0);
    tap(&game, "hold", 1000.0);
    assert_eq!(game.cells().to_vec()[220..], [8, 8, 8, 8, 1, 1, 1, 1, 8, 0]);
    assert_eq!((game.pieces(), game.score(), game.time(), game.level()), (1, 36.0, 1000, 1));
    assert_eq!((game.hold(), game.piece(), plain(game.status())), ("O".into(), "T".into(), "playing".into()));
    assert!(game.next().starts_with("LJS"));
}

#[wasm_bindgen_test]
fn the_buffer_is_a_view_that_is_renewed_after_memory_grows() {
    let game = game(json!({ "seed": 7 }));
    let (view, copy) = (game.cells(), game.cells().to_vec());
    assert_eq!(
        view.buffer(),
        wasm_bindgen::memory().unchecked_into::<js_sys::WebAssembly::Memory>().buffer().into()
    );
    assert_eq!(view.byte_offset(), game.cells().byte_offset());
    core::arch::wasm32::memory_grow(0, 1);
    assert_eq!((view.length(), game.cells().to_vec()), (0, copy));
}

#[wasm_bindgen_test]
fn times_are_rounded_down_and_may_be_negative() {
    for (time, column) in [(-166.0, 2), (-166.5, 1), (-1e300, 1)] {
        let game = game(json!({ "queue": "I" }));
        game.key_down(js("left"), &time.into()).unwrap();
        assert_eq!((game.time(), marked(&game, 16)[0].0), (0, column), "{time}");
    }
}

#[wasm_bindgen_test]
fn key_events_use_the_default_keys_and_leave_the_rest_to_the_browser() {
    let game = game(json!({ "queue": "IO" }));
    let column = || marked(&game, 16)[0].0;
    assert!(!key(&game, "keydown", "Tab", 0.0, |_| ()));
    assert!(!key(&game, "keydown", "ArrowLeft", 0.0, |init| init.set_alt_key(true)));
    assert!(key(&game, "keydown", "ArrowLeft", 0.0, |init| init.set_repeat(true)));
    assert_eq!(column(), 3);
    assert!(key(&game, "keydown", "ArrowLeft", 10.0, |_| ()));
    assert!(!key(&game, "keyup", "ArrowLeft", 50.0, |init| init.set_ctrl_key(true)));
    game.tick(&900.into()).unwrap();
    assert_eq!(column(), 2);
    assert!(key(&game, "keydown", "Space", 900.0, |_| ()));
    assert_eq!(game.pieces(), 1);
}

#[wasm_bindgen_test]
fn under_classic_rules_down_lands_and_every_turn_key_turns() {
    for code in ["ArrowUp", "KeyX", "KeyZ", "KeyA"] {
        let game = game(json!({ "mode": "wide", "queue": "I" }));
        assert!(key(&game, "keydown", code, 0.0, |_| ()) && key(&game, "keydown", "ArrowDown", 0.0, |_| ()));
        assert!(!key(&game, "keydown", "KeyC", 0.0, |_| ()));
        assert_eq!(marked(&game, 16), [4, 5, 6, 7].map(|x| (x, 19, 17)));
    }
}

#[wasm_bindgen_test]
fn a_bad_option_throws_an_error_that_names_it() {
    for (options, words) in [
        (json!("sprint"), "options must be an object, not \"sprint\""),
        (json!({ "speed": 3 }), "unknown option \"speed\""),
        (json!({ "mode": "blitz" }), "mode must be one of marathon, sprint"),
        (json!({ "seed": -1 }), "seed must be"),
        (json!({ "seed": 4_294_967_296_u64 }), "seed must be"),
        (json!({ "level": 1.5 }), "level must be a whole number"),
        (json!({ "level": "3" }), "level must be a whole number"),
        (json!({ "rotation": "ars" }), "rotation must be one of srs, srs+, not \"ars\""),
        (json!({ "handling": { "DAS": 1 } }), "unknown option \"DAS\" in handling"),
        (json!({ "handling": { "sdf": "fast" } }), "sdf must be from 1 to 40, or \"instant\""),
        (json!({ "rules": "{}" }), "rules must be an object"),
        (json!({ "rules": { "speed": 1 } }), "unknown option \"speed\" in rules"),
        (json!({ "rules": { "width": 260 } }), "width must be from 4 to 16, not 260"),
        (json!({ "rules": { "width": "4" } }), "width must be from 4 to 16, not \"4\""),
        (json!({ "rules": { "hold": 0 } }), "hold must be true or false, not 0"),
        (json!({ "rules": { "dealer": "tgm" } }), "dealer must be \"bag\" or \"random\", not \"tgm\""),
        (json!({ "queue": ["T"] }), "queue must be a string"),
        (json!({ "board": [3] }), "a board row must be a string"),
        (json!({ "board": ["..."] }), "board row 1 has 3 cells"),
    ] {
        let (code, message) = thrown(Game::new(Some(js(options))));
        assert!(code == "invalid" && message.starts_with(words), "{message}");
    }
}

#[wasm_bindgen_test]
fn what_json_cannot_hold_is_refused_and_not_taken_for_missing() {
    for (source, words) in [
        ("{ seed: NaN }", "seed must be"),
        ("{ handling: { das: Infinity } }", "das must be"),
        ("{ mode() {} }", "mode must be"),
        ("{ seed: 7n }", "seed must be"),
        ("{ queue: '\\ud800' }", "queue has"),
        ("(o => o.rules = o)({})", "options must be"),
    ] {
        let options = Function::new_no_args(&format!("return {source}")).call0(&JsValue::NULL).unwrap();
        let (_, message) = thrown(Game::new(Some(Ts::new_unchecked(options))));
        assert!(message.starts_with(words), "{source}: {message}");
    }
}

#[wasm_bindgen_test]
fn a_placement_is_tried_on_a_clone_and_leaves_the_game_alone() {
    let game = game(json!({ "queue": "IO", "board": "###....###" }));
    let flat =
        json!({ "piece": "I", "cells": [[3, 22], [4, 22], [5, 22], [6, 22]], "spin": "none", "hold": false });
    assert_eq!(list(game.placements())[0], flat);
    let tried = game.copy();
    tried.place(js(flat.clone()), &100.into()).unwrap();
    assert_eq!((tried.lines(), tried.piece(), game.lines(), game.time()), (1, "O".into(), 0, 0));
    assert!(thrown(tried.place(js(flat), &200.into())).1.starts_with("placement must be"));
    assert_eq!(plain(verify(&bytes(&tried.replay()), None).unwrap())["lines"], 1);
}

#[wasm_bindgen_test]
fn a_bad_call_throws_and_leaves_the_game_as_it_was() {
    let game = game(json!({ "mode": "versus" }));
    let (before, later) = (game.replay(), JsValue::from(5000));
    for time in [f64::NAN.into(), f64::INFINITY.into(), 1e10.into(), "5".into(), JsValue::UNDEFINED] {
        assert!(thrown(game.tick(&time)).1.starts_with("time must be"));
        assert!(thrown(game.key_down(js("left"), &time)).1.starts_with("time must be"));
    }
    assert!(thrown(game.key_down(js("jump"), &later)).1.ends_with("not \"jump\""));
    assert!(thrown(game.set_handling(js(json!({ "das": 5, "arr": 501 })), &later)).1.starts_with("arr"));
    assert!(thrown(game.receive_garbage(&0.into(), &later)).1.starts_with("garbage rows"));
    assert!(thrown(game.key_event(JsValue::NULL.unchecked_ref(), &later)).1.starts_with("event"));
    assert_eq!(game.replay(), before);
    tap(&game, "hardDrop", 10.0);
    assert_eq!(game.pieces(), 1);
}

#[wasm_bindgen_test]
fn options_survive_json_and_a_missing_seed_is_random() {
    let options = json!({
        "mode": "marathon", "seed": u32::MAX, "level": 4, "lines": "endless", "rotation": "srs+",
        "handling": { "das": 90, "arr": 0, "dcd": 5, "sdf": "instant", "guard": 0 },
        "queue": "T1I", "board": ["T.........", "####..####"], "hold": "S",
        "rules": { "version": 1, "gravity": "instant", "entryDelay": 90, "ghost": false },
        "carry": { "score": 1_u64 << 40, "lines": 3, "pieces": 9, "combo": 1, "backToBack": true },
    });
    assert_eq!(plain(game(options.clone()).options()), options);
    let seed = |_| plain(Game::new(None).unwrap().options())["seed"].clone();
    let [a, b, c] = [(); 3].map(seed);
    assert!(a != b || b != c);
}

#[wasm_bindgen_test]
fn rules_has_every_field_resolved() {
    let expected = json!({
        "version": 2, "width": 4, "rows": 20, "gravity": 64.152, "lockDelay": 500, "entryDelay": 0, "clearDelay": 0,
        "garbageDelay": 0, "garbageEvery": 0, "previews": 5, "hold": false, "ghost": true, "initial": false,
        "dealer": "bag", "spins": "t", "attack": "standard", "messiness": 0, "marginTime": 0, "botPace": 0,
        "goal": "lines:150", "levels": true, "undo": false, "classic": false,
        "actions": ["left", "right", "softDrop", "hardDrop", "rotateCw", "rotateCcw", "rotate180"],
    });
    assert_eq!(plain(game(json!({ "level": 10, "rules": { "width": 4, "hold": false } })).rules()), expected);
    let wide = plain(game(json!({ "mode": "wide" })).rules());
    assert_eq!(wide["actions"], json!(["left", "right", "hardDrop", "rotateCcw"]));
    assert_eq!([&wide["lockDelay"], &wide["goal"]], ["step", "none"]);
}

#[wasm_bindgen_test]
fn events_previews_and_stats_describe_the_game() {
    let game = game(json!({ "mode": "zen", "queue": "ITO", "board": "###....###" }));
    tap(&game, "hardDrop", 500.0);
    let cells = json!([[3, 22], [4, 22], [5, 22], [6, 22]]);
    let expected = json!([
        { "type": "spawn", "time": 0, "piece": "I" },
        { "type": "drop", "time": 500, "piece": "I", "code": 1, "cells": cells, "distance": 19 },
        { "type": "lock", "time": 500, "piece": "I", "code": 1, "cells": cells, "spin": "none" },
        { "type": "clear", "time": 500, "lines": 1, "rows": [22], "spin": "none", "combo": 0,
          "backToBack": false, "allClear": true, "points": 900, "sent": 0 },
        { "type": "spawn", "time": 500, "piece": "T" },
    ]);
    assert_eq!((list(game.events()), list(game.events())), (expected, json!([])));

    tap(&game, "hold", 500.0);
    let (previews, stats) = (plain(game.previews()), plain(game.stats()));
    assert_eq!(
        previews["hold"],
        json!({ "piece": "T", "code": 5, "cells": [[0, 1], [1, 1], [2, 1], [1, 0]] })
    );
    assert_eq!((&previews["canHold"], previews["next"].as_array().unwrap().len()), (&json!(false), 5));
    assert_eq!([&stats["piecesPerSecond"], &stats["keysPerPiece"], &stats["clears"]["allClear"]], [2, 2, 1]);
    assert_eq!((&stats["pace"], &stats["splits"]), (&json!([[500, 2]]), &json!([500])));
    assert!(game.undo(&600.into()).unwrap() && game.lines() == 0 && game.redo(&700.into()).unwrap());
}

#[wasm_bindgen_test]
fn a_match_has_a_handle_for_each_side() {
    let player = game(json!({ "mode": "versus", "opponent": 2, "queue": "I", "board": "###....###" }));
    let opponent = player.opponent().unwrap();
    tap(&opponent, "hardDrop", 80.0);
    assert_eq!((player.waiting_garbage(), player.time(), opponent.lines()), (10, 80, 1));
    assert!(game(json!({})).opponent().is_none());
}

#[wasm_bindgen_test]
fn a_game_goes_on_from_its_replay() {
    let first = game(json!({ "seed": 7 }));
    first.key_down(js("left"), &100.into()).unwrap();
    first.set_handling(js(json!({ "arr": 80 })), &150.into()).unwrap();
    let second = Game::from_replay(&Uint8Array::from(&first.replay()[..]).buffer()).unwrap();
    for game in [&first, &second] {
        game.release_all(&300.into()).unwrap();
        tap(game, "hardDrop", 900.0);
    }
    assert_eq!((second.cells().to_vec(), second.replay()), (first.cells().to_vec(), first.replay()));
}

#[cfg(feature = "page")]
#[wasm_bindgen_test]
fn a_save_in_chunks_gives_the_same_game() {
    let (game, mut saved) = (game(json!({ "mode": "sprint" })), Vec::new());
    for time in [200.0, 400.0] {
        tap(&game, "hardDrop", time);
        saved.extend(page::journal_from(&game, saved.len()));
    }
    let mut restoring = stored::Restoring::new(&saved, false).unwrap();
    while restoring.advance().unwrap().is_some() {}
    let resumed = restoring.game();
    assert_eq!((resumed.replay(), page::next_due(&resumed)), (game.replay(), Some(1400)));
    let figures = json!({
        "piecesPerSecond": 5, "attackPerMinute": 0, "attackPerPiece": 0, "keysPerPiece": 1, "faults": 0,
        "chain": 0, "charge": 0, "dug": 0,
    });
    assert_eq!((page::remaining(&resumed), plain(page::live_figures(&resumed))), (Some(40), figures));
}

#[cfg(feature = "page")]
#[wasm_bindgen_test]
fn a_playback_handle_follows_every_seek() {
    for (name, replay, ending) in support::samples::all() {
        let mut playback = stored::Playback::new(&bytes(replay)).unwrap();
        while playback.advance().unwrap().is_some() {}
        let (shown, locks) = (playback.game(), playback.locks());
        // A puzzle may be over before its third piece.
        let early = locks.len().min(3);
        for (time, pieces) in [(playback.duration(), &ending["pieces"]), (locks[early - 1], &json!(early))] {
            playback.seek(&time.into()).unwrap();
            assert_eq!(pieces, shown.pieces(), "{name}");
        }
    }
}

#[wasm_bindgen_test]
fn a_bad_replay_says_which_kind_it_is() {
    let replay = game(json!({})).replay();
    for (value, code) in [
        ("4FAL".into(), "invalid"),
        (bytes(b"<html>"), "notAReplay"),
        (bytes(&replay[..15]), "cutShort"),
        (bytes(&[&replay[..], &[0]].concat()), "altered"),
        (Uint8Array::new_with_length(5 << 20).into(), "tooLarge"),
    ] {
        assert_eq!([thrown(verify(&value, None)).0, thrown(Game::from_replay(&value)).0], [code; 2]);
    }
}

#[wasm_bindgen_test]
fn samples_end_as_they_always_have() {
    for (name, replay, ending) in support::samples::all() {
        assert_eq!(plain(verify(&bytes(replay), None).unwrap()), ending, "{name}");
    }
}

#[wasm_bindgen_test]
async fn random_games_match_their_digest() {
    for mut digest in Digest::all() {
        for number in 0..digest.count {
            digest.play_next();
            // Chrome's driver gives up on a page that stays busy for 30 s.
            if number % 100 == 0 {
                Promise::new(&mut |resolve, _| set_timeout(&resolve)).await.unwrap();
            }
        }
        digest.check();
    }
}
