//! A listing's entries: each player's best, in order.

use std::str::FromStr;

use fourfall::competition::api::{BoardEntry, BoardPage, BoardPlace, NamedPlayer};
use fourfall::competition::{Listing, Timestamp};

use super::tallies;
use crate::database::{Connection, rows, statement};

/// A place in a listing. Of equal results, the earlier is listed first.
#[derive(Clone)]
pub struct Cursor {
    order: i64,
    posted: Timestamp,
    player: String,
}

impl Cursor {
    const TOP: Self = Self { order: -1, posted: 0, player: String::new() };
}

impl FromStr for Cursor {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let [order, posted, player] = text.split('.').collect::<Vec<_>>()[..] else { return Err(()) };
        Ok(Self {
            order: order.parse().map_err(drop)?,
            posted: posted.parse().map_err(drop)?,
            player: player.into(),
        })
    }
}

pub enum Start {
    Top,
    After(Cursor),
    /// The player's entry is in the middle of the page. If they have none, it is the top.
    AroundPlayer,
}

async fn cursor_of(db: &mut Connection, listing: &str, player: &str) -> sqlx::Result<Option<Cursor>> {
    let sql = "select sort_order, posted from entries where listing = $1 and player = $2";
    let found = rows!(sql, listing, player).fetch_optional(db).await?;
    Ok(found.map(|(order, posted)| Cursor { order, posted, player: player.into() }))
}

pub async fn place_of(db: &mut Connection, listing: &str, player: &str) -> sqlx::Result<Option<BoardPlace>> {
    let Some(Cursor { order, .. }) = cursor_of(db, listing, player).await? else { return Ok(None) };
    let (better, _) = tallies::ahead(db, listing, order).await?;
    Ok(Some(BoardPlace { rank: better + 1, of: tallies::total(db, listing).await? }))
}

/// So many entries from a cursor on, with or without the one at it. Each comes with its order.
async fn entries_from(
    db: &mut Connection,
    listing: &str,
    (from, comparison): (&Cursor, &str),
    count: u32,
) -> sqlx::Result<Vec<(i64, BoardEntry)>> {
    // The page is cut before the joins, so that no planner can choose to join the whole listing.
    let sql = format!(
        "select sort_order, page.posted, page.player, name, score, millis, run from ( \
         select * from entries where listing = $1 and (sort_order, posted, player) {comparison} ($2, $3, $4) \
         order by sort_order, posted, player limit {count}) as page \
         join players on players.id = page.player join runs on runs.id = page.run \
         order by sort_order, page.posted, page.player"
    );
    let found: Vec<(i64, i64, String, String, i64, i64, String)> =
        rows!(&sql, listing, from.order, from.posted, &from.player).fetch_all(&mut *db).await?;
    let Some(&(first, ..)) = found.first() else { return Ok(Vec::new()) };
    // The page may begin among equals, so only the ranks after theirs can be counted from it.
    let (better, mut passed) = tallies::ahead(db, listing, first).await?;
    let (mut rank, mut last) = (better + 1, first);
    let entry = |(order, posted, id, name, score, time, replay)| {
        if order != last {
            (rank, last) = (passed + 1, order);
        }
        passed += u32::from(order != first);
        (
            order,
            BoardEntry { rank, player: NamedPlayer { id, name }, score, time: time as u32, replay, posted },
        )
    };
    Ok(found.into_iter().map(entry).collect())
}

pub async fn page(
    db: &mut Connection,
    listing: &str,
    start: Start,
    player: Option<&str>,
    size: u32,
) -> sqlx::Result<BoardPage> {
    let own = if let Some(player) = player { cursor_of(db, listing, player).await? } else { None };
    let after = match (start, &own) {
        (Start::After(cursor), _) => cursor,
        (Start::AroundPlayer, Some(own)) => {
            let sql = "select sort_order, posted, player from entries \
                where listing = $1 and (sort_order, posted, player) < ($2, $3, $4) \
                order by sort_order desc, posted desc, player desc limit 1 offset $5";
            let above = rows!(sql, listing, own.order, own.posted, &own.player, i64::from((size - 1) / 2));
            let above = above.fetch_optional(&mut *db).await?;
            above.map_or(Cursor::TOP, |(order, posted, player)| Cursor { order, posted, player })
        }
        _ => Cursor::TOP,
    };
    let mut entries = entries_from(db, listing, (&after, ">"), size + 1).await?;
    let has_more = entries.len() > size as usize;
    entries.truncate(size as usize);
    let last = entries.last().filter(|_| has_more);
    let next = last.map(|(order, entry)| format!("{order}.{}.{}", entry.posted, entry.player.id));
    let own =
        if let Some(own) = own { entries_from(db, listing, (&own, ">="), 1).await?.pop() } else { None };
    Ok(BoardPage {
        of: tallies::total(db, listing).await?,
        entries: entries.into_iter().map(|(_, entry)| entry).collect(),
        next,
        own: own.map(|(_, entry)| entry),
    })
}

/// An entry that has been made, and is yet to be counted in the tallies.
#[must_use]
pub struct Uncounted {
    listing: String,
    beaten: Option<i64>,
    order: i64,
}

impl Uncounted {
    /// Every player's results change the same few nodes, and wait for each other from here to the commit. So this comes last.
    pub async fn count(self, db: &mut Connection) -> sqlx::Result<()> {
        tallies::shift(db, &self.listing, self.beaten, Some(self.order)).await
    }
}

/// Makes a run the player's entry, unless they have one that is as good.
pub async fn offer(
    db: &mut Connection,
    listing: &Listing,
    (player, run): (&str, &str),
    order: i64,
    now: Timestamp,
) -> sqlx::Result<Option<Uncounted>> {
    let Listing { name, expires } = listing;
    let sql = "delete from entries where listing = $1 and player = $2 and sort_order > $3 returning sort_order, run";
    let beaten: Option<(i64, String)> = rows!(sql, name, player, order).fetch_all(&mut *db).await?.pop();
    let sql = "insert into entries values ($1, $2, $3, $4, $5, $6) on conflict do nothing";
    if statement!(sql, name, player, order, now, run, *expires).execute(&mut *db).await?.rows_affected() == 0
    {
        return Ok(None);
    }
    if let Some((_, run)) = &beaten {
        release(db, run, now).await?;
    }
    Ok(Some(Uncounted { listing: name.clone(), beaten: beaten.map(|(order, _)| order), order }))
}

/// Takes a player's entry off a listing.
pub async fn withdraw(db: &mut Connection, listing: &str, player: &str, now: Timestamp) -> sqlx::Result<()> {
    let sql = "delete from entries where listing = $1 and player = $2 returning sort_order, run";
    let gone: Option<(i64, String)> = rows!(sql, listing, player).fetch_all(&mut *db).await?.pop();
    let Some((order, run)) = gone else { return Ok(()) };
    tallies::shift(db, listing, Some(order), None).await?;
    release(db, &run, now).await
}

/// A run that has lost an entry loses its replay too, unless it is on another listing.
async fn release(db: &mut Connection, run: &str, now: Timestamp) -> sqlx::Result<()> {
    let sql = "delete from replays where run = $1 and not exists (select 1 from entries where run = $1)";
    if statement!(sql, run).execute(&mut *db).await?.rows_affected() > 0 {
        statement!("update runs set idle_since = $2 where id = $1 and contest is null", run, now)
            .execute(db)
            .await?;
    }
    Ok(())
}
