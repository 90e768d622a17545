//! Ranks, without counting entries. Counting those ahead takes time in proportion to the board.
//!
//! An order has five bytes. Each of its prefixes, from the whole of it to none, is a *node* that counts the entries
//! whose orders begin so. The entries ahead of an order are then the sum of at most 255 nodes for each byte.

use crate::database::{Connection, statement, values};

const BYTES: i64 = 5;

/// The node of the order without its last `dropped` bytes.
fn node(order: i64, dropped: i64) -> i64 {
    (dropped << (8 * BYTES)) | (order >> (8 * dropped))
}

/// Counts one more entry with that order, or with -1 one fewer.
pub async fn add(db: &mut Connection, listing: &str, order: i64, change: i64) -> sqlx::Result<()> {
    let adding = "insert into tallies values ($1, $3, $2), ($1, $4, $2), ($1, $5, $2), ($1, $6, $2), ($1, $7, $2), \
        ($1, $8, $2) on conflict (listing, node) do update set entries = tallies.entries + excluded.entries";
    let tidying =
        "delete from tallies where listing = $1 and entries = $2 and node in ($3, $4, $5, $6, $7, $8)";
    for (sql, number) in [(adding, change)].into_iter().chain((change < 0).then_some((tidying, 0))) {
        let bound =
            (0..=BYTES).fold(statement!(sql, listing, number), |sql, dropped| sql.bind(node(order, dropped)));
        bound.execute(&mut *db).await?;
    }
    Ok(())
}

pub async fn total(db: &mut Connection, listing: &str) -> sqlx::Result<u32> {
    let root =
        values!("select entries from tallies where listing = $1 and node = $2", listing, node(0, BYTES));
    Ok(root.fetch_optional(db).await?.map_or(0, |entries: i64| entries as u32))
}

/// How many entries are better than that order, and how many are at least as good.
pub async fn ahead(db: &mut Connection, listing: &str, order: i64) -> sqlx::Result<(u32, u32)> {
    let sql = "select cast(coalesce(sum(entries), 0) as bigint), \
        coalesce((select entries from tallies where listing = $1 and node = $3), 0) from ( \
        select entries from tallies where listing = $1 and node >= $2 and node < $3 union all \
        select entries from tallies where listing = $1 and node >= $4 and node < $5 union all \
        select entries from tallies where listing = $1 and node >= $6 and node < $7 union all \
        select entries from tallies where listing = $1 and node >= $8 and node < $9 union all \
        select entries from tallies where listing = $1 and node >= $10 and node < $11) as siblings";
    let nodes = (0..BYTES).map(|dropped| node(order, dropped));
    let bound = nodes.fold(sqlx::query_as(sql).bind(listing), |sql, node| sql.bind(node & !0xff).bind(node));
    let (better, equal): (i64, i64) = bound.fetch_one(db).await?;
    Ok((better as u32, (better + equal) as u32))
}

const _: () = assert!(fourfall::competition::WORST_ORDER < 1 << (8 * BYTES));
