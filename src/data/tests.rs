use serde_json::{Value, json};

use super::options::{Options, ResolvedOptions};
use super::{read_object, read_stored};
use crate::progress::tries::Tries;
use crate::{Error, Game, Placement};

fn game(options: &Value) -> Result<Game, Error> {
    Game::new(read_object::<Options>("options", options)?.with_seed(0))
}

#[test]
fn a_refusal_names_the_option_and_repeats_what_was_given() {
    let long = "x".repeat(99);
    for (options, message) in [
        (json!("sprint"), "options must be an object, not \"sprint\""),
        (json!([]), "options must be an object, not []"),
        (json!({ "speed": 3 }), "unknown option \"speed\" in options"),
        (json!({ &long: 3 }), &format!("unknown option \"{}…\" in options", &long[..40])),
        (json!({ "seed": -1 }), "seed must be a whole number, not negative and within 32 bits, not -1"),
        (json!({ "level": 1.5 }), "level must be a whole number, not negative and within 32 bits, not 1.5"),
        (
            json!({ "level": "expected x" }),
            "level must be a whole number, not negative and within 32 bits, not \"expected x\"",
        ),
        (json!({ "lines": true }), "lines must be a whole number, or \"endless\", not true"),
        (json!({ "rotation": "ars" }), "rotation must be one of srs, srs+, not \"ars\""),
        (json!({ "hold": 3 }), "hold must be one of I, L, O, Z, T, J, S, not 3"),
        (json!({ "handling": [1] }), "handling must be an object, not [1]"),
        (
            json!({ "handling": { "DAS": 1 } }),
            "unknown option \"DAS\" in handling; use das, arr, dcd, sdf, guard",
        ),
        (json!({ "handling": { "sdf": "fast" } }), "sdf must be from 1 to 40, or \"instant\", not \"fast\""),
        (json!({ "carry": { "score": -1 } }), "score must be a whole number, not -1"),
        (json!({ "rules": "{}" }), "rules must be an object, not \"{}\""),
        (json!({ "rules": { "speed": 1 } }), "unknown option \"speed\" in rules"),
        (json!({ "rules": { "width": 260 } }), "width must be from 4 to 16, not 260"),
        (json!({ "rules": { "width": "4" } }), "width must be from 4 to 16, not \"4\""),
        (json!({ "rules": { "hold": 0 } }), "hold must be true or false, not 0"),
        (json!({ "rules": { "dealer": "tgm" } }), "dealer must be \"bag\" or \"random\", not \"tgm\""),
        (json!({ "queue": ["T"] }), "queue must be a string, not [\"T\"]"),
        (json!({ "goal": 4 }), "goal must be a string, not 4"),
        (json!({ "board": 3 }), "board must be a string or an array of strings, not 3"),
        (json!({ "board": [3] }), "a board row must be a string, not 3"),
    ] {
        assert_eq!(game(&options).err().unwrap().to_string(), message);
    }
    let refusal = read_object::<Placement>("placement", &json!({ "piece": "T" })).unwrap_err();
    assert_eq!(refusal.to_string(), "placement must have cells");
}

#[test]
fn null_and_an_empty_hold_count_as_missing() {
    let sparse = json!({ "mode": null, "hold": "", "handling": { "das": null }, "rules": { "width": null } });
    assert_eq!(game(&sparse).unwrap().options(), game(&Value::Null).unwrap().options());
}

#[test]
fn options_come_back_as_they_were_given_and_in_the_order_that_saves_have_them() {
    let text = concat!(
        r#"{"mode":"marathon","seed":4294967295,"level":4,"lines":"endless","rotation":"srs+","#,
        r#""handling":{"das":90,"arr":0,"dcd":5,"sdf":"instant","guard":0},"queue":"T1I","#,
        r#""board":["T.........","SSSS..SSSS"],"hold":"S","#,
        r#""rules":{"version":1,"gravity":"instant","entryDelay":90,"ghost":false},"#,
        r#""carry":{"score":1099511627776,"lines":3,"pieces":9,"combo":1,"backToBack":true}}"#,
    );
    let game = game(&serde_json::from_str(text).unwrap()).unwrap();
    assert_eq!(super::to_json(&ResolvedOptions::from(game.options())), text);
}

#[test]
fn a_damaged_property_of_a_stored_entry_costs_only_itself() {
    let tries: Tries = read_stored(&json!({ "misses": "many", "helped": true, "solved": [], "later": 1 }));
    assert_eq!(tries, Tries { helped: true, ..Tries::default() });
    assert_eq!(read_stored::<Tries>(&json!(7)), Tries::default());
}
