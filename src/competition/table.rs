//! A contest's table over all its boards.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::api::{BestResult, ContestPart, ContestPlan, ContestRow, NamedPlayer};

/// A week's points, from its first place down. Everyone else who has a result gets one.
const POINTS: [u32; 7] = [10, 8, 6, 5, 4, 3, 2];

/// What one player has done on one board.
#[derive(Clone, Debug)]
pub struct Tried {
    pub player: NamedPlayer,
    /// From 1.
    pub part: u32,
    pub tries: u32,
    /// Their best result, after the order that ranks it.
    pub best: Option<(i64, BestResult)>,
}

/// Homework is ranked by the tasks solved, a season by its points, and any other contest as its one board is.
/// Each row has so many `parts`.
pub fn overall_table(plan: &ContestPlan, parts: u32, tried: Vec<Tried>) -> Vec<ContestRow> {
    let mut orders = vec![Vec::new(); parts as usize];
    let tried: Vec<_> = tried.into_iter().filter(|each| (1..=parts).contains(&each.part)).collect();
    for Tried { part, best, .. } in &tried {
        orders[*part as usize - 1].extend(best.as_ref().map(|&(order, _)| order));
    }
    orders.iter_mut().for_each(|orders| orders.sort_unstable());
    let mut players = BTreeMap::new();
    for Tried { player, part, tries, best } in tried {
        let (part, parts) = (part as usize - 1, vec![ContestPart::default(); parts as usize]);
        let (merit, row) = players
            .entry(player.id.clone())
            .or_insert((None, ContestRow { rank: None, player, points: 0, parts }));
        if let Some((order, _)) = best {
            let ahead = orders[part].partition_point(|&other| other < order);
            row.points += if plan.is_homework() { 1 } else { POINTS.get(ahead).copied().unwrap_or(1) };
            *merit = Some(if plan.weekly || plan.is_homework() { row.points.into() } else { -order });
        }
        row.parts[part] = ContestPart { tries, best: best.map(|(_, best)| best) };
    }
    let mut rows: Vec<(Option<i64>, ContestRow)> = players.into_values().collect();
    rows.sort_by_cached_key(|(merit, row)| (Reverse(*merit), row.player.name.to_lowercase()));
    let merits: Vec<_> = rows.iter().map(|&(merit, _)| merit).collect();
    let rank = |merit: i64| 1 + merits.partition_point(|&other| other > Some(merit)) as u32;
    rows.into_iter().map(|(merit, row)| ContestRow { rank: merit.map(rank), ..row }).collect()
}
