//! Dealing runs, and taking their results.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::response::NoContent;
use axum::{Extension, Json};
use fourfall::competition::api::{BoardPlace, DealtRun, Rejection, RunWanted, RunsWanted};
use fourfall::competition::{Board, BoardName, Timestamp};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Caller, Given};
use super::{Api, Shared, ration};
use crate::address::Address;
use crate::run_token::Run;
use crate::storage::date;
use crate::store::results::{Claim, Progress};
use crate::store::{Failure, Outcome, contests, refuse};

const MOST_DEALT: usize = 100;

pub fn routes() -> OpenApiRouter<Arc<Api>> {
    OpenApiRouter::new()
        .routes(routes!(deal_run))
        .routes(routes!(deal_runs))
        .routes(routes!(begin_run))
        .routes(routes!(post_result))
}

impl Api {
    pub(super) async fn board(&self, name: &str, now: Timestamp) -> Outcome<Board> {
        match BoardName::read(name, now)? {
            BoardName::Standard(board) => Ok(*board),
            BoardName::Contest { id, part } => Ok(contests::get(&mut *self.database().glance().await?, &id)
                .await?
                .plan
                .board(&id, part, now)?),
        }
    }

    async fn deal(&self, board: &Board, address: Address, now: Timestamp) -> Outcome<DealtRun> {
        ration(&self.rates.runs, address, "runs")?;
        let (run, key) = (Run::new(board, now), self.database().open().await?);
        let options = board.deal(run.seed(board, key), now)?;
        Ok(DealtRun { run: run.token(key), board: run.board, options, lasts: self.limits().run_lasts() })
    }

    /// The run that a token stands for, with its board and its seed.
    async fn dealt(&self, token: &str, now: Timestamp) -> Outcome<(Run, Board, u32)> {
        let key = self.database().open().await?;
        let Some(run) = Run::read(token, key).filter(|run| now < run.dealt + self.limits().run_lasts())
        else {
            return refuse(Rejection::NoRun, "this server didn't deal that run, or it has expired");
        };
        let board = self.board(&run.board, now).await?;
        let seed = run.seed(&board, key);
        Ok((run, board, seed))
    }
}

/// Deals a run: the options of one game, with its seed
#[utoipa::path(post, path = "/api/runs", request_body = RunWanted, responses((status = OK, body = DealtRun)))]
async fn deal_run(
    State(api): Shared,
    Extension(address): Extension<Address>,
    Given(wanted): Given<RunWanted>,
) -> Outcome<Json<DealtRun>> {
    let now = date();
    api.deal(&api.board(&wanted.board, now).await?, address, now).await.map(Json)
}

/// Deals up to 100 runs, for a page to keep in stock
///
/// A board that doesn't exist or isn't open is passed over.
#[utoipa::path(post, path = "/api/deals", request_body = RunsWanted, responses((status = OK, body = Vec<DealtRun>)))]
async fn deal_runs(
    State(api): Shared,
    Extension(address): Extension<Address>,
    Given(wanted): Given<RunsWanted>,
) -> Outcome<Json<Vec<DealtRun>>> {
    if wanted.boards.len() > MOST_DEALT {
        return refuse(Rejection::Invalid, &format!("boards must be {MOST_DEALT} at most"));
    }
    let (mut runs, now) = (Vec::new(), date());
    for alike in wanted.boards.chunk_by(String::eq) {
        match api.board(&alike[0], now).await {
            Ok(board) if board.check_open(now, now).is_ok() => {
                for _ in alike {
                    runs.push(api.deal(&board, address, now).await?);
                }
            }
            Ok(_) | Err(Failure::Refused(_)) => {}
            Err(failure) => return Err(failure),
        }
    }
    Ok(Json(runs))
}

/// Says that a run has begun, which in a contest uses a try even if no result follows
#[utoipa::path(post, path = "/api/runs/{run}/start", params(("run" = String, Path)), security(("key" = [])),
    responses((status = NO_CONTENT)))]
async fn begin_run(
    State(api): Shared,
    Caller(player): Caller,
    Path(token): Path<String>,
) -> Outcome<NoContent> {
    let now = date();
    let (run, board, _) = api.dealt(&token, now).await?;
    let claim = Claim { run: &run.id, board: &board, player: &player.id };
    if board.contest.is_none() {
        return Ok(NoContent);
    }
    let mut db = api.database().write(claim.scope()).await?;
    if claim.progress(&mut db, None).await? == Progress::Unclaimed {
        board.check_open(now, now)?;
        api.storage.check_room(0, 0)?;
        claim.begin(&mut db, api.limits(), now).await?;
        db.commit().await?;
        api.storage.note_added(0, 0);
    }
    Ok(NoContent)
}

/// Posts a run's replay
///
/// The answer is the place of the player's best, and comes once the result is on disk. Sending it again changes nothing.
#[utoipa::path(put, path = "/api/runs/{run}", params(("run" = String, Path)), security(("key" = [])),
    request_body(content_type = "application/octet-stream"), responses((status = OK, body = BoardPlace)))]
async fn post_result(
    State(api): Shared,
    Extension(address): Extension<Address>,
    Caller(player): Caller,
    Path(token): Path<String>,
    replay: Bytes,
) -> Outcome<Json<BoardPlace>> {
    let now = date();
    let (run, board, seed) = api.dealt(&token, now).await?;
    let claim = Claim { run: &run.id, board: &board, player: &player.id };
    // One that is stored already is answered even if its board has closed since, or the disk is full.
    let progress = claim.progress(&mut *api.database().glance().await?, Some(&replay)).await?;
    if progress == Progress::Posted {
        return claim.place(&mut *api.read().await?).await.map(Json);
    }
    api.storage.check_room(0, replay.len())?;

    let (judge, bytes, limits) = (board.clone(), replay.clone(), api.limits().of_replay());
    let judged =
        api.rooms.turns_of(address).run(move || judge.judge(&bytes, (seed, run.dealt), now, limits)).await;
    let result = judged.unwrap_or_else(|| Err(Rejection::Damaged.because("the replay can't be played")))?;

    let mut db = api.database().write(claim.scope()).await?;
    let progress = claim.progress(&mut db, Some(&replay)).await?;
    if progress == Progress::Unclaimed {
        claim.begin(&mut db, api.limits(), now).await?;
    }
    let is_kept = progress != Progress::Posted && claim.finish(&mut db, &result, &replay, now).await?;
    db.commit().await?;
    if progress != Progress::Posted {
        api.storage.note_added(0, if is_kept { replay.len() } else { 0 });
    }
    // Other results for the board wait for that transaction, so the rank is found after it.
    claim.place(&mut *api.read().await?).await.map(Json)
}
