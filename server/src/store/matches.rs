//! Ratings, and the matches that have made them.

use fourfall::competition::api::{MatchOutcome, NamedPlayer, PlayerProfile, RatedMatch};
use fourfall::competition::{Rating, Timestamp};
use fourfall::room::MatchResult;

use super::{Outcome, found, players};
use crate::database::{Connection, rows, statement, values};

/// Each is stored as its place here, less one.
const OUTCOMES: [MatchOutcome; 3] = [MatchOutcome::Lost, MatchOutcome::Drawn, MatchOutcome::Won];

/// As it stands `now`. A player who has been deleted or banned has none.
pub async fn rating_of(db: &mut Connection, player: &str, now: Timestamp) -> sqlx::Result<Option<Rating>> {
    let sql = "select rating, deviation, volatility, rated from players where id = $1 and banned = 0";
    let stored: Option<(f64, f64, f64, Timestamp)> = rows!(sql, player).fetch_optional(db).await?;
    let rest = |(rating, deviation, volatility, rated)| {
        Rating { rating, deviation, volatility }.after_rest(now - rated)
    };
    Ok(stored.map(rest))
}

/// Rates a match, unless that has been done. One whose player has gone meanwhile is not rated.
pub async fn record(
    db: &mut Connection,
    id: &str,
    players: &[String; 2],
    result: MatchResult,
    now: Timestamp,
) -> sqlx::Result<()> {
    let known: i64 = values!("select count(*) from matches where id = $1", id).fetch_one(&mut *db).await?;
    let (first, second) = (rating_of(db, &players[0], now).await?, rating_of(db, &players[1], now).await?);
    let (0, Some(first), Some(second)) = (known, first, second) else { return Ok(()) };
    // Matches that have waited for the database come in any order, and a history must be in the order of its ratings.
    let sql = "select max(rated) from players where id in ($1, $2)";
    let latest: Timestamp = values!(sql, &players[0], &players[1]).fetch_one(&mut *db).await?;
    let now = now.max(latest + 1);
    for (own, before, rivals) in [(0, first, second), (1, second, first)] {
        let outcome: i64 = result.winner.map_or(0, |winner| if winner == own { 1 } else { -1 });
        let after = before.after_match(rivals, OUTCOMES[(outcome + 1) as usize]);
        let sql = "update players set rating = $2, deviation = $3, volatility = $4, rated = $5, played = played + 1, \
            won = won + $6, expires = null where id = $1";
        statement!(sql, &players[own], after.rating, after.deviation, after.volatility, now, outcome.max(0))
            .execute(&mut *db)
            .await?;
        let numbers = [
            now,
            outcome,
            result.wins[own].into(),
            result.wins[1 - own].into(),
            result.was_left.into(),
            after.shown().into(),
            (after.shown() - before.shown()).into(),
        ];
        let sql = "insert into matches values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)";
        let row = statement!(sql, id, &players[own], &players[1 - own]);
        numbers.into_iter().fold(row, |row, number| row.bind(number)).execute(&mut *db).await?;
    }
    Ok(())
}

/// A player's latest matches, or the one with that id.
async fn listed(
    db: &mut Connection,
    player: &str,
    id: Option<&str>,
    most: i64,
) -> sqlx::Result<Vec<RatedMatch>> {
    let sql = format!(
        "select matches.id, ended, players.id, name, outcome, wins, rival_wins, was_left, matches.rating, change \
         from matches left join players on players.id = rival and banned = 0 where player = $1 {} \
         order by ended desc limit $2",
        if id.is_some() { "and matches.id = $3" } else { "" }
    );
    type Row = (String, i64, Option<String>, Option<String>, i64, i64, i64, i64, i64, i64);
    let found: Vec<Row> =
        id.into_iter().fold(rows!(&sql, player, most), |sql, id| sql.bind(id)).fetch_all(db).await?;
    let rated =
        |(id, ended, rival, name, outcome, wins, rival_wins, was_left, rating, change): Row| RatedMatch {
            id,
            ended,
            rival: rival.zip(name).map(|(id, name)| NamedPlayer { id, name }),
            outcome: OUTCOMES[(outcome + 1) as usize],
            wins: wins as u32,
            rival_wins: rival_wins as u32,
            was_left: was_left != 0,
            rating: rating as i32,
            change: change as i32,
        };
    Ok(found.into_iter().map(rated).collect())
}

pub async fn get(db: &mut Connection, id: &str, player: &str) -> Outcome<RatedMatch> {
    found(listed(db, player, Some(id), 1).await?.pop(), "rated match")
}

/// With at most so many matches.
pub async fn profile(db: &mut Connection, id: &str, most: i64, now: Timestamp) -> Outcome<PlayerProfile> {
    let (player, rating) = (players::named(db, id).await?, found(rating_of(db, id, now).await?, "player")?);
    let (played, won): (i64, i64) =
        rows!("select played, won from players where id = $1", id).fetch_one(&mut *db).await?;
    Ok(PlayerProfile {
        player,
        rating: rating.shown(),
        is_provisional: rating.is_provisional(),
        played: played as u32,
        won: won as u32,
        matches: listed(db, id, None, most).await?,
    })
}
