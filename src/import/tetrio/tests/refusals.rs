use super::*;

fn refusal_of(changes: Value, script: &str) -> Refusal {
    refusal(&file(&merged(dealing("", json!({})), changes), script).to_string())
}

#[test]
fn an_option_that_we_cannot_follow_is_named_with_its_value() {
    let options = json!({
        "kickset": "ARS", "usebombs": true, "infinite_hold": true, "stock": 2, "are": 12, "lineclear_are": 18,
        "boardwidth": 17, "boardheight": 100, "bagtype": "zenith", "spinbonuses": "handheld", "map": "#?t",
        "garbageentry": "delayed", "garbageholesize": 2, "survivalmode": "layer", "zenith": true, "g": "NaN",
        "locktime": -1, "seed": 0.5, "garbagemultiplier": 1e300,
    });
    for (name, value) in options.as_object().unwrap() {
        let named = format!("{name} {value}").replace("e+", "e");
        assert_eq!(refusal_of(json!({name: value}), "drop"), Refusal::Unsupported(named));
    }
}

#[test]
fn a_mode_an_undo_and_a_stack_that_we_cannot_follow_are_named() {
    let named = |cause: &str| Refusal::Unsupported(cause.into());
    assert_eq!(refusal(&MATCH.replace("league", "zenith")), named("gamemode \"zenith\" (quick play)"));
    assert_eq!(refusal_of(json!({"can_undo": true}), "drop undo"), named("can_undo true"));
    let tall = || json!({"boardheight": 50});
    assert_eq!(play(&dealing("", tall()), &"drop ".repeat(15)).locks().len(), 15);
    assert_eq!(refusal_of(tall(), &"drop ".repeat(40)), named("boardheight 50 and a stack of over 40 rows"));
}

#[test]
fn another_version_is_named() {
    assert_eq!(refusal_of(json!({"version": 20}), ""), Refusal::Newer("20".into()));
    assert_eq!(refusal_of(json!({"version": 14}), ""), Refusal::Older("14".into()));
    assert_eq!(refusal(&MATCH.replace("\"version\":1}", "\"version\":2}")), Refusal::Newer("2".into()));
    assert_eq!(
        refusal(r#"{"gamemode": "40l", "replay": "packed", "version": 3}"#),
        Refusal::Newer("3".into())
    );
}

#[test]
fn a_link_or_an_id_is_told_from_a_replay() {
    for link in ["https://tetr.io/#R:0a1b2c3d4e5f", " tetr.io/#r:Ab-c@2\n", "R:haB-dTxip", "0a1b2c3d4e5f"] {
        assert_eq!(refusal(link), Refusal::Link("TETR.IO"), "{link}");
    }
}

#[test]
fn other_text_is_unknown() {
    for text in
        ["", "hello", "[1]", "{}", "{\"c\":{\"v\":3.3},\"d\":\"AAAA\"}", "{\"c\":{", "{\"version\": 7}"]
    {
        assert_eq!(refusal(text), Refusal::Unknown, "{text}");
    }
}

#[test]
fn a_cut_or_damaged_file_says_which() {
    for text in [MATCH, SPRINT] {
        for length in [40, 1000, 1001, 1002, text.len() - 2] {
            assert_eq!(refusal(&text[..length]), Refusal::CutShort, "{length}");
        }
    }
    let damaged = |part: &str| Refusal::Damaged(part.into());
    assert_eq!(refusal(r#"{"gamemode": "league", "replay": {"rounds": [[]]}}"#), damaged("it has no games"));
    assert_eq!(refusal(&SPRINT.replace("\"options\"", "\"other\"")), damaged("a game has no options"));
    assert_eq!(refusal(&SPRINT.replace("\"seed\"", "\"other\"")), damaged("a game has no seed"));
    assert!(matches!(refusal(&SPRINT.replace("\"frame\":0", "\"frame\":x")), Refusal::Damaged(_)));
}

#[test]
fn endless_play_is_refused() {
    assert_eq!(refusal_of(json!({"g": 0}), "2147483647"), Refusal::TooLong);
    let crowd = format!(r#"{{"gamemode": "league", "users": [{}{{}}]}}"#, "{},".repeat(600_000));
    assert_eq!(refusal(&crowd), Refusal::TooLong);
    let game = json!([{"replay": {"options": dealing("", json!({}))}}]);
    assert_eq!(refusal(&json!({"replay": {"rounds": vec![game; 201]}}).to_string()), Refusal::TooLong);
}

#[test]
fn a_flood_of_garbage_only_ends_the_game() {
    let script = "g4000000000 ".repeat(300) + "20 drop drop";
    let game = play(&dealing("", json!({"garbagecap": 1e9, "garbagecapmax": 1e9})), &script);
    assert_eq!((game.locks().len(), game.holes().len()), (1, 40));
}
