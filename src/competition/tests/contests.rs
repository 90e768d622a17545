use serde_json::{Value, json};

use super::*;
use crate::competition::api::{BestResult, ContestPlan, ContestState, NamedPlayer};
use crate::competition::{MINUTE, Tried, WEEK, overall_table};

fn plan(changes: Value) -> Result<ContestPlan, Problem> {
    let mut usual = json!({ "name": " The  cup ", "options": { "mode": "ultra" }, "ends": NOW + DAY });
    usual.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    serde_json::from_value::<ContestPlan>(usual).unwrap().checked(NOW)
}

fn homework() -> ContestPlan {
    let task = |id, puzzle| json!({ "kind": "lesson", "id": id, "puzzle": puzzle });
    let tasks = [task("easy", "lines:1 I ###1111###"), task("hard", "lines:1 I ######1111")];
    plan(json!({ "options": null, "tasks": tasks })).unwrap()
}

#[test]
fn a_plan_is_stored_without_a_seed_or_anyones_handling() {
    let options = json!({ "mode": "sprint", "seed": 4, "handling": { "das": 50 }, "rules": { "width": 4, "hold": true } });
    let plan = serde_json::to_value(plan(json!({ "options": options })).unwrap()).unwrap();
    assert_eq!(
        plan["options"],
        json!({ "mode": "sprint", "level": 1, "lines": 40, "rules": { "width": 4 } })
    );
    assert_eq!((&plan["name"], &plan["starts"]), (&json!("The cup"), &json!(NOW)));
}

#[test]
fn a_plan_that_cannot_be_held_is_refused() {
    let task = json!([{ "kind": "puzzle", "id": "1", "puzzle": "lines:1 I ###1111###" }]);
    for changes in [
        json!({ "options": { "mode": "zen" } }),
        json!({ "options": { "mode": "versus", "opponent": 1 } }),
        json!({ "options": { "mode": "daily" } }),
        json!({ "options": { "mode": "ultra", "queue": "III" } }),
        json!({ "options": null }),
        json!({ "tasks": task }),
        json!({ "options": null, "tasks": task, "weekly": true }),
        json!({ "options": null, "tasks": [{ "kind": "puzzle", "id": "1", "puzzle": "nonsense" }] }),
        json!({ "options": null, "tasks": [{ "kind": "puzzle", "id": "=1", "puzzle": "lines:1 I ###1111###" }] }),
        json!({ "tries": 101 }),
        json!({ "ends": NOW }),
        json!({ "starts": NOW + DAY }),
        json!({ "ends": NOW + 54 * WEEK }),
        json!({ "starts": i64::MIN }),
        json!({ "starts": i64::MAX - 1, "ends": i64::MAX }),
    ] {
        assert_eq!(why(plan(changes.clone())), Some(Rejection::Invalid), "{changes}");
    }
    assert_eq!(why(plan(json!({ "name": "\u{200b} " }))), Some(Rejection::BadName));
}

#[test]
fn a_weekly_contest_has_a_board_for_each_week() {
    let start = NOW + DAY;
    let season = plan(json!({ "weekly": true, "starts": start, "ends": start + 2 * WEEK + MINUTE })).unwrap();
    let at = |now| (season.state(now), season.board("c", None, now).unwrap().name);
    assert_eq!(at(NOW), ((ContestState::Upcoming, Some(DAY)), "contest:c:1".into()));
    assert_eq!(at(start + WEEK - 1), ((ContestState::Open, Some(1)), "contest:c:1".into()));
    assert_eq!(at(start + WEEK), ((ContestState::Open, Some(WEEK)), "contest:c:2".into()));
    assert_eq!(at(start + 9 * WEEK), ((ContestState::Over, None), "contest:c:3".into()));
    let dealing =
        |part| why(season.board("c", Some(part), NOW).and_then(|board| board.deal(SEED, start + WEEK)));
    let expected = [Some(Rejection::NotFound), Some(Rejection::Closed), None, Some(Rejection::NotOpen)];
    assert_eq!([0, 1, 2, 3].map(dealing), expected);
    assert_eq!(season.ending(0, start + WEEK + 1).unwrap().parts(), 2);
}

#[test]
fn a_game_that_was_on_at_the_end_still_counts() {
    let board = plan(json!({ "options": { "mode": "ultra", "rules": { "hold": false } } })).unwrap();
    let board = board.board("c", None, NOW).unwrap();
    let game = dropping(dealt(&board, NOW), 40);
    assert_eq!(why(judge(&board, &game, NOW, NOW + DAY + MINUTE)), None);
    assert_eq!(why(judge(&board, &game, NOW, NOW + DAY + 2 * MINUTE)), Some(Rejection::Closed));
}

#[test]
fn homework_counts_once_it_is_solved() {
    let tried = |part| {
        let board = homework().board("c", Some(part), NOW).unwrap();
        why(judge(&board, &dropping(dealt(&board, NOW), 1), NOW, NOW + MINUTE))
    };
    assert_eq!([1, 2].map(tried), [None, Some(Rejection::NoResult)]);
}

/// Each result is a name, a part and an order. Gives each row's name, rank and points.
fn table(plan: &ContestPlan, results: &[(&str, u32, Option<i64>)]) -> Value {
    let tried = results.iter().map(|&(name, part, order)| Tried {
        player: NamedPlayer { id: name.into(), name: name.into() },
        part,
        tries: 1,
        best: order.map(|order| (order, BestResult { score: 0, time: 0, replay: String::new() })),
    });
    let rows = overall_table(plan, plan.parts(), tried.collect());
    rows.into_iter().map(|row| json!([row.player.name, row.rank, row.points])).collect()
}

#[test]
fn a_season_adds_up_each_weeks_points() {
    let season = plan(json!({ "weekly": true, "ends": NOW + 2 * WEEK })).unwrap();
    let results =
        [("Ann", 1, Some(5)), ("Bob", 1, Some(5)), ("Cy", 1, Some(9)), ("Cy", 2, Some(1)), ("Al", 2, None)];
    assert_eq!(
        table(&season, &results),
        json!([["Cy", 1, 16], ["Ann", 2, 10], ["Bob", 2, 10], ["Al", null, 0]])
    );
}

#[test]
fn homework_is_ranked_by_what_is_solved_and_not_by_speed() {
    let results =
        [("Ann", 1, Some(1)), ("Ann", 2, None), ("Bob", 1, Some(9)), ("Bob", 2, Some(9)), ("Cy", 2, Some(7))];
    assert_eq!(table(&homework(), &results), json!([["Bob", 1, 2], ["Ann", 2, 1], ["Cy", 2, 1]]));
}

#[test]
fn a_single_contests_table_goes_on_past_the_places_that_score() {
    let names: Vec<_> = (0..12).map(|index| format!("{index}")).collect();
    let results: Vec<_> = names.iter().zip(0..).map(|(name, order)| (&**name, 1, Some(order))).collect();
    let rows = table(&plan(json!({})).unwrap(), &results);
    assert!((0..12).all(|index| rows[index][0] == names[index] && rows[index][1] == index + 1), "{rows}");
}
