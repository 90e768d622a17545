//! A contest's table as a file for a spreadsheet.

use fourfall::competition::api::{ContestPart, ContestPlan, ContestRow, TaskKind};

/// Excel knows UTF-8 by this.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A spreadsheet runs text that begins as a formula does, and turns some into numbers, unless an apostrophe comes first.
/// One that splits at semicolons begins a cell after each, whatever the quotes.
fn as_text(text: &str) -> String {
    let guarded = |part: &str| {
        let is_risky = |sign: char| "=+-@＝＋－＠.,".contains(sign) || sign.is_ascii_digit();
        format!("{}{part}", if part.trim_start_matches([' ', '"']).starts_with(is_risky) { "'" } else { "" })
    };
    text.split(';').map(guarded).collect::<Vec<_>>().join(";")
}

/// What the columns of each board begin with.
fn part_name(plan: &ContestPlan, index: usize) -> String {
    match plan.tasks.get(index) {
        Some(task) => {
            format!("{} {} ", if task.kind == TaskKind::Lesson { "lesson" } else { "puzzle" }, task.id)
        }
        None if plan.weekly => format!("week {} ", index + 1),
        None => String::new(),
    }
}

pub fn of_table(plan: &ContestPlan, parts: u32, rows: &[ContestRow]) -> Vec<u8> {
    let total = if plan.is_homework() { Some("solved") } else { plan.weekly.then_some("points") };
    let figures = if plan.is_homework() { &["tries", "seconds"][..] } else { &["tries", "seconds", "score"] };
    let mut header: Vec<_> = ["rank", "name", "player"].into_iter().chain(total).map(String::from).collect();
    for name in (0..parts as usize).map(|index| part_name(plan, index)) {
        header.extend(figures.iter().map(|figure| format!("{name}{figure}")));
    }
    let cells = |ContestPart { tries, best }: &ContestPart| {
        let seconds = best.as_ref().map(|best| format!("{:.3}", f64::from(best.time) / 1000.0));
        let score = best.as_ref().map(|best| best.score.to_string());
        [tries.to_string(), seconds.unwrap_or_default(), score.unwrap_or_default()]
            .into_iter()
            .take(figures.len())
    };
    let line = |row: &ContestRow| {
        let rank = row.rank.map(|rank| rank.to_string()).unwrap_or_default();
        let first = [rank, as_text(&row.player.name), as_text(&row.player.id)].into_iter();
        first.chain(total.map(|_| row.points.to_string())).chain(row.parts.iter().flat_map(cells)).collect()
    };
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::Always)
        .terminator(csv::Terminator::CRLF)
        .flexible(true)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for record in [header].into_iter().chain(rows.iter().map(line)) {
        writer.write_record(record).expect("memory can be written to");
    }
    writer.into_inner().expect("memory can be written to")
}
