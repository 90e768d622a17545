use oorandom::Rand32;

use super::*;
use crate::engine::attack::AttackTable;
use crate::engine::mode::{Lines, Mode};
use crate::engine::rules::{Overrides, Spins};
use crate::import::import;

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn is_exact_with(text: &str, pointer: &str, value: Value) -> bool {
    let mut file = parsed(text);
    *file.pointer_mut(pointer).unwrap() = value;
    played(&file).exact
}

#[test]
fn a_match_gives_its_games_by_round_and_player() {
    let file = read(MATCH).unwrap();
    assert_eq!(file.date, Some(1_772_366_400_000));
    let outline =
        |game: &Played| (game.round, game.name.clone(), game.locks().len(), game.facts.last().unwrap().1);
    let expected = [
        (1, "ada", 41, true),
        (1, "bo", 44, false),
        (2, "ada", 40, false),
        (2, "bo", 40, true),
        (3, "ada", 40, true),
        (3, "bo", 43, false),
    ];
    assert_eq!(
        file.games.iter().map(outline).collect::<Vec<_>>(),
        expected.map(|(round, name, pieces, won)| (round, name.into(), pieces, Fact::End { won }))
    );
    assert!(file.games.chunks(2).all(|round| round[0].pairs_with(&round[1])));
    let rules =
        Overrides { spins: Some(Spins::All), attack: Some(AttackTable::Multiplying), ..Overrides::default() };
    assert_eq!((file.games[0].options.mode, file.games[0].options.rules), (Mode::Versus, rules));
}

#[test]
fn a_sprint_of_the_older_envelope_is_one_of_ours() {
    let game = played(&parsed(SPRINT));
    assert_eq!((game.exact, game.name.as_str(), game.locks().len()), (true, "ada", 114));
    assert_eq!((game.options.mode, game.options.lines), (Mode::Sprint, Some(Lines::Count(40))));
    assert!(game.options.rules.is_empty());
}

#[test]
fn an_older_match_wraps_its_messages_once_more() {
    let options =
        dealing("IO", json!({"version": 15, "boardwidth": 4, "b2bchaining": true, "passthrough": "zero"}));
    let id = "0123456789abcdef01234567";
    let garbage = json!({"type": "garbage", "amt": 12, "column": 3, "ackiid": 0});
    let message = |kind| {
        let data = json!({"type": kind, "data": garbage, "sender_id": id, "cid": 1});
        json!({"frame": 5, "type": "ige", "data": {"type": "ige", "data": data}})
    };
    let mut events = events("drop 30 drop");
    events[0] =
        json!({"frame": 0, "type": "targets", "data": {"type": "targets", "data": [format!("{id}99")]}});
    events.splice(3..3, [message("interaction"), message("interaction_confirm")]);
    events.insert(0, json!({"frame": 0, "type": "full", "data": {"options": options}}));
    let stats = json!({"piecesplaced": 2, "lines": 1, "garbage": {"sent": 10, "received": 2}});
    events.last_mut().unwrap()["data"] = json!({"reason": "winner", "export": {"stats": stats}});
    let board = json!([{"user": {"username": "ada"}}, {"username": "left"}]);
    let file =
        json!({"ismulti": true, "data": [{"board": board, "replays": [{"events": events}, {"events": []}]}]});

    assert_eq!(read(&file.to_string()).unwrap().games.len(), 1);
    let game = played(&file);
    assert_eq!((game.exact, game.name.as_str(), game.holes()), (true, "ada", vec![3, 3]));
    assert_eq!(game.options.rules.attack, Some(AttackTable::Chained));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let games = |text: &str| serde_json::to_string(&import(text.as_bytes()).unwrap()).unwrap();
    // A `Value` writes its keys in another order.
    let file = parsed(SPRINT);
    let saved = [
        format!("\u{feff}{file:#}\n").replace('\n', "\r\n"),
        json!({"game": file}).to_string(),
        json!({"success": true, "data": file}).to_string(),
    ];
    let expected = games(SPRINT);
    assert!(saved.iter().all(|text| games(text) == expected));
}

#[test]
fn any_figure_that_differs_makes_a_game_inexact() {
    let stats = "/replay/rounds/0/0/replay/results/stats";
    let names = "piecesplaced lines holds inputs topcombo topbtb clears/quads clears/allclear garbage/attack garbage/sent garbage/received garbage/cleared";
    for name in names.split(' ') {
        assert!(!is_exact_with(MATCH, &format!("{stats}/{name}"), 77.into()), "{name}");
    }
    assert!(!is_exact_with(MATCH, "/replay/rounds/0/0/replay/results/gameoverreason", "topout".into()));
    assert!(!is_exact_with(MATCH, stats, json!({})));
    assert!(is_exact_with(MATCH, stats, json!({"piecesplaced": 41, "lines": 14})));

    let end = format!(
        "/data/events/{}/data/export",
        parsed(SPRINT)["data"]["events"].as_array().unwrap().len() - 1
    );
    for (part, value) in [("board/0/0", "t"), ("hold/piece", "x"), ("bag/6", "x")] {
        assert!(!is_exact_with(SPRINT, &format!("{end}/game/{part}"), value.into()), "{part}");
    }
    assert!(!is_exact_with(SPRINT, "/endcontext/lines", 40.into()));
}

#[test]
fn a_game_with_a_key_missing_is_inexact_and_leaves_the_others_alone() {
    let mut file = parsed(MATCH);
    let events = file["replay"]["rounds"][0][0]["replay"]["events"].as_array_mut().unwrap();
    events.remove(
        events
            .iter()
            .rposition(|event| event["type"] == "keydown" && event["data"]["key"] == "moveLeft")
            .unwrap(),
    );
    let games = import(file.to_string().as_bytes()).unwrap().games;
    assert_eq!(
        games.iter().map(|game| game.exact).collect::<Vec<_>>(),
        [false, true, true, true, true, true]
    );
    assert!(games[0].moves.len() > 30);
}

/// Any value in the tree, chosen by a walk from its root.
fn somewhere<'a>(value: &'a mut Value, random: &mut Rand32) -> &'a mut Value {
    let count = value.as_array().map(Vec::len).or(value.as_object().map(|object| object.len())).unwrap_or(0);
    if count == 0 || random.rand_range(0..20) == 0 {
        return value;
    }
    let index = random.rand_range(0..count as u32) as usize;
    match value {
        Value::Object(object) => somewhere(object.values_mut().nth(index).unwrap(), random),
        array => somewhere(&mut array[index], random),
    }
}

#[test]
fn a_mutated_file_is_refused_or_gives_facts_that_our_engine_admits() {
    let mut random = Rand32::new(27);
    let odd = json!([null, true, -1, 0, 1, 4, 5, 16, 40, 255, 0.5, 1e-300, 1e9, 1e300, "timer", "", [], {}]);
    let words =
        "left right +left -left +right -right cw ccw half +soft -soft drop drop hold 9 40 g2 g9/1 g1?";
    let words: Vec<_> = words.split(' ').collect();
    let options = json!({
        "version": 19, "seed": 5, "hasgarbage": true, "nolockout": true, "boardwidth": 4, "boardheight": 20, "boardbuffer": 20,
        "g": 0.5, "locktime": 30, "lockresets": 15, "levels": false, "garbagecap": 8, "garbagemultiplier": 1, "nextcount": 5,
        "messiness_center": true, "messiness_nosame": true, "openerphase": 14, "spinbonuses": "all", "allow180": true,
        "handling": {"das": 3, "arr": 1, "dcd": 1, "sdf": 41, "irs": "hold", "ihs": "hold"},
    });
    let mut imported = 0;
    for _ in 0..300 {
        let script: Vec<_> =
            (0..80).map(|_| words[random.rand_range(0..words.len() as u32) as usize]).collect();
        let mut file = file(&options, &script.join(" "));
        for part in ["/replay/options", "/replay"] {
            *somewhere(file.pointer_mut(part).unwrap(), &mut random) =
                odd[random.rand_range(0..18) as usize].clone();
        }
        let text = file.to_string();
        if read(&text).is_ok() {
            assert_eq!(import(text.as_bytes()).err(), None, "{text}");
            imported += 1;
        }
    }
    assert!(imported > 50, "{imported}");
}
