//! Making and reading contests, and what an organiser can do.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::http::header;
use axum::response::{IntoResponse, NoContent};
use axum::{Extension, Json};
use fourfall::competition::api::{
    Contest, ContestChange, ContestPart, ContestPlan, ContestRow, ContestTable,
};
use fourfall::competition::{overall_table, tidy_title};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Caller, Given};
use super::{Api, Shared, csv, ration};
use crate::address::Address;
use crate::database::{Connection, Transaction};
use crate::name_filter::allowed;
use crate::storage::date;
use crate::store::contests::{self, Stored};
use crate::store::moderation::{self, Runs};
use crate::store::{Outcome, found};

const TABLE_PAGE: usize = 100;

pub fn routes() -> OpenApiRouter<Arc<Api>> {
    OpenApiRouter::new()
        .routes(routes!(make_contest))
        .routes(routes!(contest, change_contest, delete_contest))
        .routes(routes!(table))
        .routes(routes!(table_as_csv))
        .routes(routes!(remove_entry))
        .routes(routes!(remove_player))
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
struct Reader {
    /// A player's id. What they have done is given as `own`.
    player: Option<String>,
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
struct TablePage {
    /// How many rows to pass over. A page has 100.
    skip: u32,
}

async fn describe(api: &Api, db: &mut Connection, id: &str, player: Option<&str>) -> Outcome<Contest> {
    let (Stored { id, plan, organiser }, now) = (contests::get(db, id).await?, date());
    let ((state, changes_in), shown) = (plan.state(now), plan.parts_so_far(now));
    let tried = if player.is_some() { contests::tried(db, &id, player).await? } else { Vec::new() };
    let own = overall_table(&plan, shown, tried).pop().map(|row| row.parts);
    let board_name = |part| ContestPlan::board_name(&id, part);
    Ok(Contest {
        boards: (1..=shown).map(board_name).collect(),
        sealed_boards: (1..=shown).filter(|&part| plan.is_sealed(part, now)).map(board_name).collect(),
        own: own.unwrap_or_else(|| vec![ContestPart::default(); shown as usize]),
        parts: plan.parts(),
        is_for_any_site: api.sites.is_for_any(),
        id,
        plan,
        organiser,
        state,
        changes_in,
    })
}

async fn rows_of(
    api: &Api,
    mut db: Transaction,
    contest: &Stored,
    address: Address,
) -> Outcome<Vec<ContestRow>> {
    let (plan, tried) = (contest.plan.clone(), contests::tried(&mut db, &contest.id, None).await?);
    // One address may wait long for its turn, and must not keep a connection from the others meanwhile.
    drop(db);
    let ranking = move || overall_table(&plan, plan.parts_so_far(date()), tried);
    found(api.rooms.turns_of(address).run(ranking).await, "table")
}

/// Makes a contest
///
/// There is no list of contests. Whoever has one's id can read it and play in it.
#[utoipa::path(post, path = "/api/contests", security(("key" = [])), request_body = ContestPlan,
    responses((status = OK, body = Contest)))]
async fn make_contest(
    State(api): Shared,
    Extension(address): Extension<Address>,
    Caller(player): Caller,
    Given(plan): Given<ContestPlan>,
) -> Outcome<Json<Contest>> {
    let mut plan = plan.checked(date())?;
    plan.name = allowed(plan.name).await?;
    let size = plan.tasks.iter().map(|task| task.puzzle.len()).sum::<usize>() + plan.name.len();
    api.storage.check_room(0, size)?;
    let mut db = api.write(&player.id).await?;
    ration(&api.rates.contests, address, "new contests")?;
    let id = contests::create(&mut db, &player.id, &plan, api.limits()).await?;
    let made = describe(&api, &mut db, &id, None).await?;
    db.commit().await?;
    api.storage.note_added(0, size);
    Ok(Json(made))
}

/// Gives a contest
#[utoipa::path(get, path = "/api/contests/{contest}", params(("contest" = String, Path), Reader),
    responses((status = OK, body = Contest)))]
async fn contest(
    State(api): Shared,
    Path(id): Path<String>,
    Query(reader): Query<Reader>,
) -> Outcome<Json<Contest>> {
    describe(&api, &mut *api.read().await?, &id, reader.player.as_deref()).await.map(Json)
}

/// Renames a contest, or moves its end
#[utoipa::path(patch, path = "/api/contests/{contest}", params(("contest" = String, Path)), security(("key" = [])),
    request_body = ContestChange, responses((status = OK, body = Contest)))]
async fn change_contest(
    State(api): Shared,
    Caller(player): Caller,
    Path(id): Path<String>,
    Given(change): Given<ContestChange>,
) -> Outcome<Json<Contest>> {
    let name = if let Some(name) = change.name { Some(allowed(tidy_title(&name)?).await?) } else { None };
    let mut db = api.write(&id).await?;
    let mut plan = contests::owned(&mut db, &id, &player).await?.plan;
    plan.name = name.unwrap_or(plan.name);
    if let Some(ends) = change.ends {
        plan = plan.ending(ends, date())?;
    }
    contests::change(&mut db, &id, &plan, api.limits()).await?;
    let changed = describe(&api, &mut db, &id, Some(&player.id)).await?;
    db.commit().await?;
    Ok(Json(changed))
}

/// Deletes a contest, with its results
#[utoipa::path(delete, path = "/api/contests/{contest}", params(("contest" = String, Path)), security(("key" = [])),
    responses((status = NO_CONTENT)))]
async fn delete_contest(
    State(api): Shared,
    Caller(player): Caller,
    Path(id): Path<String>,
) -> Outcome<NoContent> {
    let mut db = api.write(&id).await?;
    contests::owned(&mut db, &id, &player).await?;
    contests::delete(&mut db, &id).await?;
    Ok(db.commit().await.map(|()| NoContent)?)
}

/// Gives a page of everyone who has played: a season's table, or who has done the homework
#[utoipa::path(get, path = "/api/contests/{contest}/table", params(("contest" = String, Path), TablePage),
    responses((status = OK, body = ContestTable)))]
async fn table(
    State(api): Shared,
    Extension(address): Extension<Address>,
    Path(id): Path<String>,
    Query(page): Query<TablePage>,
) -> Outcome<Json<ContestTable>> {
    let mut db = api.read().await?;
    let contest = contests::get(&mut db, &id).await?;
    let rows = rows_of(&api, db, &contest, address).await?;
    let of = rows.len() as u32;
    Ok(Json(ContestTable { of, rows: rows.into_iter().skip(page.skip as usize).take(TABLE_PAGE).collect() }))
}

/// Gives the whole table, for a spreadsheet
#[utoipa::path(get, path = "/api/contests/{contest}/table.csv", params(("contest" = String, Path)), security(("key" = [])),
    responses((status = OK, content_type = "text/csv")))]
async fn table_as_csv(
    State(api): Shared,
    Extension(address): Extension<Address>,
    Caller(player): Caller,
    Path(id): Path<String>,
) -> Outcome<impl IntoResponse> {
    let mut db = api.read().await?;
    let contest = contests::owned(&mut db, &id, &player).await?;
    let rows = rows_of(&api, db, &contest, address).await?;
    let file = csv::of_table(&contest.plan, contest.plan.parts_so_far(date()), &rows);
    Ok(([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], file))
}

async fn remove(api: &Api, Caller(player): Caller, id: &str, runs: Runs<'_>) -> Outcome<NoContent> {
    let mut db = api.write(id).await?;
    contests::owned(&mut db, id, &player).await?;
    found((moderation::remove(&mut db, runs, date()).await? > 0).then_some(()), "entry in this contest")?;
    Ok(db.commit().await.map(|()| NoContent)?)
}

/// Removes one entry. Its try stays used
#[utoipa::path(delete, path = "/api/contests/{contest}/entries/{replay}", params(("contest" = String, Path), ("replay" = String, Path)),
    security(("key" = [])), responses((status = NO_CONTENT)))]
async fn remove_entry(
    State(api): Shared,
    caller: Caller,
    Path((id, replay)): Path<(String, String)>,
) -> Outcome<NoContent> {
    remove(&api, caller, &id, Runs::EntryIn(&id, &replay)).await
}

/// Removes all that one player has in the contest
#[utoipa::path(delete, path = "/api/contests/{contest}/players/{player}", params(("contest" = String, Path), ("player" = String, Path)),
    security(("key" = [])), responses((status = NO_CONTENT)))]
async fn remove_player(
    State(api): Shared,
    caller: Caller,
    Path((id, player)): Path<(String, String)>,
) -> Outcome<NoContent> {
    remove(&api, caller, &id, Runs::PlayerIn(&id, &player)).await
}
