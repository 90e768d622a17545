//! Contests, and what their players have done.

use fourfall::competition::api::{BestResult, ContestLink, ContestPlan, NamedPlayer, Rejection};
use fourfall::competition::{DAY, Timestamp, Tried};

use super::{Outcome, found, players, refuse};
use crate::codes::{is_id, new_id};
use crate::database::{Connection, rows, statement, values};
use crate::limits::StoreLimits;

pub struct Stored {
    pub id: String,
    pub plan: ContestPlan,
    pub organiser: NamedPlayer,
}

fn read(plan: &str) -> sqlx::Result<ContestPlan> {
    serde_json::from_str(plan).map_err(|error| sqlx::Error::Decode(error.into()))
}

fn written(plan: &ContestPlan) -> String {
    serde_json::to_string(plan).expect("a plan has only strings for keys")
}

/// A contest that nobody has played in is kept for less time after its end.
fn expiry(plan: &ContestPlan, is_played: bool, limits: &StoreLimits) -> Timestamp {
    plan.ends + DAY * Timestamp::from(if is_played { limits.history_days } else { limits.unclaimed_days })
}

pub async fn create(
    db: &mut Connection,
    owner: &str,
    plan: &ContestPlan,
    limits: &StoreLimits,
) -> Outcome<String> {
    players::keep(db, owner).await?;
    let owned: i64 =
        values!("select count(*) from contests where owner = $1", owner).fetch_one(&mut *db).await?;
    if owned >= limits.contests_per_player.into() {
        return refuse(
            Rejection::TooManyContests,
            &format!("a player can have {owned} contests; delete one first"),
        );
    }
    let id = new_id();
    statement!(
        "insert into contests values ($1, $2, $3, 0, $4)",
        &id,
        owner,
        written(plan),
        expiry(plan, false, limits)
    )
    .execute(db)
    .await?;
    Ok(id)
}

pub async fn get(db: &mut Connection, id: &str) -> Outcome<Stored> {
    let sql =
        "select plan, owner, name from contests join players on players.id = owner where contests.id = $1";
    let row = if is_id(id) { rows!(sql, id).fetch_optional(db).await? } else { None };
    let (plan, owner, name): (String, _, _) = found(row, "contest")?;
    Ok(Stored { id: id.into(), plan: read(&plan)?, organiser: NamedPlayer { id: owner, name } })
}

/// As `get`, for its organiser only.
pub async fn owned(db: &mut Connection, id: &str, player: &NamedPlayer) -> Outcome<Stored> {
    let contest = get(db, id).await?;
    if contest.organiser.id == player.id {
        Ok(contest)
    } else {
        refuse(Rejection::NotOwner, "only the contest's organiser can do that")
    }
}

pub async fn change(
    db: &mut Connection,
    id: &str,
    plan: &ContestPlan,
    limits: &StoreLimits,
) -> sqlx::Result<()> {
    let sql = "update contests set plan = $2, expires = case when runs > 0 then $3 else $4 end where id = $1";
    let (played, unplayed) = (expiry(plan, true, limits), expiry(plan, false, limits));
    statement!(sql, id, written(plan), played, unplayed).execute(db).await.map(drop)
}

/// Counts one more run in it, if there is room.
pub async fn count_run(db: &mut Connection, id: &str, limits: &StoreLimits) -> Outcome<()> {
    let sql = "update contests set runs = runs + 1 where id = $1 returning runs";
    let runs: i64 = found(values!(sql, id).fetch_all(&mut *db).await?.pop(), "contest")?;
    if runs > limits.runs_per_contest.into() {
        return refuse(Rejection::ContestFull, "the contest has as many results as one may have");
    }
    if runs == 1 {
        let plan = get(db, id).await?.plan;
        change(db, id, &plan, limits).await?;
    }
    Ok(())
}

/// Its runs, entries, replays and reports go with it.
pub async fn delete(db: &mut Connection, id: &str) -> Outcome<()> {
    let sql = "delete from tallies where listing in (select board from runs where contest = $1)";
    statement!(sql, id).execute(&mut *db).await?;
    let deleted = statement!("delete from contests where id = $1", id).execute(db).await?;
    found((deleted.rows_affected() > 0).then_some(()), "contest")
}

/// The contests that a player has made or played in, with the latest end first.
pub async fn of_player(db: &mut Connection, player: &str) -> sqlx::Result<Vec<ContestLink>> {
    let sql = "select id, plan, owner from contests where id in \
        (select id from contests where owner = $1 union select contest from runs where player = $1)";
    let stored: Vec<(String, String, String)> = rows!(sql, player).fetch_all(db).await?;
    let link = |(id, plan, owner): (_, String, String)| {
        read(&plan).map(|plan| ContestLink { id, name: plan.name, ends: plan.ends, is_own: owner == player })
    };
    let mut links = stored.into_iter().map(link).collect::<sqlx::Result<Vec<_>>>()?;
    links.sort_by_key(|link| std::cmp::Reverse(link.ends));
    Ok(links)
}

/// What each player has done on each of its boards. One whose every try has been removed isn't listed. Asked about one
/// player, it counts their removed tries too, since those stay used.
pub async fn tried(db: &mut Connection, id: &str, player: Option<&str>) -> sqlx::Result<Vec<Tried>> {
    let whose = if player.is_some() { "player = $2" } else { "removed = 0" };
    let sql = format!(
        "select tried.player, name, tried.part, tries, sort_order, score, millis, run from ( \
         select player, board, part, count(*) as tries from runs where contest = $1 and {whose} \
         group by player, board, part) as tried join players on players.id = tried.player \
         left join entries on listing = tried.board and entries.player = tried.player left join runs on runs.id = run"
    );
    type Row = (String, String, i64, i64, Option<i64>, Option<i64>, Option<i64>, Option<String>);
    let found: Vec<Row> =
        player.into_iter().fold(rows!(&sql, id), |sql, player| sql.bind(player)).fetch_all(db).await?;
    let tried = |(id, name, part, tries, order, score, time, replay): Row| {
        let best = || Some((order?, BestResult { score: score?, time: time? as u32, replay: replay? }));
        Tried { player: NamedPlayer { id, name }, part: part as u32, tries: tries as u32, best: best() }
    };
    Ok(found.into_iter().map(tried).collect())
}
