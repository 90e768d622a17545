//! Ranks, without counting entries. Counting those ahead takes time in proportion to the board.
//!
//! An order has five bytes. Each of its prefixes, from the whole of it to none, is a *node* that counts the entries
//! whose orders begin so. The entries ahead of an order are then the sum of at most 255 nodes for each byte.

use crate::database::{Connection, rows, statement, values};

const BYTES: i64 = 5;

/// The node of the order without its last `dropped` bytes.
fn node(order: i64, dropped: i64) -> i64 {
    (dropped << (8 * BYTES)) | (order >> (8 * dropped))
}

/// Counts an entry with the order `to`, in place of one with the order `from`. The nodes that they share don't change.
pub async fn shift(
    db: &mut Connection,
    listing: &str,
    from: Option<i64>,
    to: Option<i64>,
) -> sqlx::Result<()> {
    let nodes_of = |order: Option<i64>, other: Option<i64>| -> Vec<i64> {
        let own = |dropped| {
            order
                .map(|order| node(order, dropped))
                .filter(|&own| other.is_none_or(|other| node(other, dropped) != own))
        };
        (0..=BYTES).filter_map(own).collect()
    };
    let (fewer, more) = (nodes_of(from, to), nodes_of(to, from));
    let mut changes: Vec<_> =
        fewer.iter().map(|&node| (node, -1)).chain(more.iter().map(|&node| (node, 1))).collect();
    // Every transaction locks its nodes in this order, so no two can wait for each other.
    changes.sort_unstable();
    let rows: Vec<_> =
        (2..).zip(&changes).map(|(place, (_, change))| format!("($1, ${place}, {change})")).collect();
    if rows.is_empty() {
        return Ok(());
    }
    let sql = format!(
        "insert into tallies values {} on conflict (listing, node) \
         do update set entries = tallies.entries + excluded.entries returning node, entries",
        rows.join(", ")
    );
    let adding = changes.iter().fold(rows!(&sql, listing), |sql, (node, _)| sql.bind(node));
    let counts: Vec<(i64, i64)> = adding.fetch_all(&mut *db).await?;
    for (node, _) in counts.into_iter().filter(|&(_, entries)| entries == 0) {
        statement!("delete from tallies where listing = $1 and node = $2", listing, node)
            .execute(&mut *db)
            .await?;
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
