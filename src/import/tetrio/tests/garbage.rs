use super::*;

/// Four wide, so that a flat I clears the well. That attacks with three rows.
fn narrow(pieces: &str, changes: Value) -> Value {
    dealing(pieces, merged(json!({"boardwidth": 4, "hasgarbage": true, "allclear_garbage": 3}), changes))
}

fn meter(game: &Played) -> Vec<u8> {
    let rows = |&(_, fact): &(u32, Fact)| if let Fact::Waiting(rows) = fact { Some(rows) } else { None };
    game.facts.iter().filter_map(rows).collect()
}

/// The first six numbers of this seed, in tenths, are 2, 9, 8, 5, 4 and 0.
fn seeded(changes: Value) -> Value {
    merged(json!({"version": 19, "seed": 123_456_789, "hasgarbage": true}), changes)
}

#[test]
fn garbage_rises_once_it_is_confirmed_and_has_travelled() {
    let holes = |script| play(&narrow("O", json!({})), script).holes();
    assert_eq!(holes("g2/3 20 drop"), [3, 3]);
    assert_eq!(holes("g2/3 19 drop"), [0; 0]);
    assert_eq!(holes("g2/3? g1/0 20 drop"), [0]);
}

#[test]
fn only_so_much_rises_at_once_or_waits() {
    let game = play(&seeded(json!({})), "g10/1 20 drop");
    assert_eq!((game.holes(), meter(&game)), (vec![1; 8], vec![10]));
    assert_eq!(play(&seeded(json!({"garbagecap": 3})), "g10/1 20 drop").holes(), [1; 3]);
    assert_eq!(meter(&play(&seeded(json!({"garbageabsolutecap": 5})), "g3 g3 g3")), [3, 5]);
}

#[test]
fn a_clear_cancels_and_blocks_as_the_options_say() {
    let outcome = |blocking, script| {
        let game = play(&narrow("I", json!({"garbageblocking": blocking})), script);
        (game.locks()[0].sent, game.holes().len())
    };
    assert_eq!(outcome("combo blocking", "g1? drop"), (2, 0));
    assert_eq!(outcome("combo blocking", "g5 20 drop"), (0, 0));
    assert_eq!(outcome("limited blocking", "g5 20 drop"), (0, 2));
    assert_eq!(outcome("none", "g5 20 drop"), (3, 5));
}

#[test]
fn the_opener_cancels_double_and_was_once_a_piece_shorter() {
    let mut file = file(&narrow("I", json!({"openerphase": 1})), "g7 drop");
    assert_eq!(meter(&played(&file)), [7, 1]);
    file["ts"] = "2025-01-01T00:00:00.000Z".into();
    assert_eq!(meter(&played(&file)), [7]);
}

#[test]
fn attacks_that_cross_on_the_network_cancel() {
    let waiting = |passthrough, seen: u32| {
        let mut file = file(&narrow("I", json!({"passthrough": passthrough})), "drop g5");
        file["replay"]["events"][3]["data"]["data"]["ackiid"] = seen.into();
        meter(&played(&file))
    };
    assert_eq!([waiting("zero", 0), waiting("zero", 1), waiting("limited", 0)], [[2], [5], [5]]);
}

#[test]
fn a_message_that_comes_twice_counts_once() {
    let mut file = file(&seeded(json!({})), "g2? g2?");
    for event in 1..=2 {
        file["replay"]["events"][event]["data"]["id"] = 7.into();
    }
    assert_eq!(meter(&played(&file)), [2]);
}

#[test]
fn holes_are_drawn_from_the_seed() {
    let holes = |changes, script| play(&seeded(changes), script).holes();
    assert_eq!(holes(json!({}), "g2 g1 20 drop"), [2, 2, 5]);
    assert_eq!(holes(json!({"messiness_change": 0}), "g2 g1 20 drop"), [2, 2, 2]);
    assert_eq!(holes(json!({"messiness_inner": 1}), "g3 20 drop"), [2, 8, 4]);
    assert_eq!(holes(json!({"messiness_nosame": true}), "g2 g1 20 drop"), [2, 2, 6]);
    assert_eq!(holes(json!({"messiness_center": true}), "g1 20 drop"), [3]);
}

#[test]
fn a_cancelled_attack_moves_the_hole_since_may_2025_and_the_figures_outrank_the_date() {
    let mut file = file(&narrow("IO", json!({})), "g3 drop g1 20 drop");
    let holes = |file: &Value, date: &str| played(&merged(file.clone(), json!({"ts": date}))).holes();
    let (before, after) = ("2025-05-06T18:00:00.000Z", "2025-05-06T20:00:00.000Z");
    let earlier = holes(&file, before);
    assert_ne!(earlier, holes(&file, after));

    let row: Vec<_> = (0..4).map(|x| (x != earlier[0]).then_some("gb")).collect();
    file["replay"]["results"] = json!({"stats": {"piecesplaced": 2, "lines": 1}, "game": {"board": [row]}});
    assert_eq!(holes(&file, after), earlier);
}

#[test]
fn timed_garbage_rises_from_the_start_and_lifts_the_piece() {
    let timer =
        json!({"version": 15, "hasgarbage": false, "survivalmode": "timer", "survival_timer_itv": 20});
    let game = play(&seeded(timer.clone()), "1 +soft -soft 20 drop");
    let rises = |game: &Played| {
        let rise = |&(time, fact): &(u32, Fact)| {
            if let Fact::Rise { hole, .. } = fact { Some((time, hole)) } else { None }
        };
        game.facts.iter().filter_map(rise).collect::<Vec<_>>()
    };
    assert_eq!(rises(&game), [(0, 2), (333, 2)]);
    assert_eq!(game.locks().len(), 1);
    assert_eq!(game.options.mode, crate::Mode::Dig);

    let messy = rises(&play(&seeded(merged(timer, json!({"survival_messiness": 100}))), "200"));
    assert!(messy.len() == 11 && messy.windows(2).all(|pair| pair[0].1 != pair[1].1));
}

#[test]
fn garbage_that_is_confirmed_after_the_end_may_count_as_received() {
    let mut file = file(&seeded(json!({})), "g2 drop g3?");
    let data = json!({"type": "interaction_confirm", "data": {"type": "garbage", "cid": 2}});
    file["replay"]["events"].as_array_mut().unwrap().push(json!({"frame": 2, "type": "ige", "data": data}));
    let is_exact = |rows: u32| {
        let stats = json!({"piecesplaced": 1, "lines": 0, "garbage": {"received": rows}});
        played(&merged(file.clone(), json!({"replay": {"results": {"stats": stats}}}))).exact
    };
    assert_eq!([2, 3, 5].map(is_exact), [true, false, true]);
}
