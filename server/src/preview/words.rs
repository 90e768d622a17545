//! A preview in words. They are English, since a chat fetches one preview for all its readers.

use fourfall::competition::{Ending, Kind, Preview, Setting};

/// By strength, from 1.
const BOTS: [&str; 11] = [
    "Beginner", "Casual", "Skilled", "Expert", "Master", "Learner", "Novice", "Amateur", "Regular",
    "Veteran", "Champion",
];

fn clock(ms: u32) -> String {
    match (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

fn counted(count: u32, thing: &str) -> String {
    format!("{} {thing}{}", grouped(count.into()), if count == 1 { "" } else { "s" })
}

fn ordinal(place: usize) -> String {
    let suffix = match (place / 10 % 10, place % 10) {
        (1, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{place}{suffix}")
}

/// As `Sprint · 40 lines`.
pub fn game(preview: &Preview) -> String {
    let mode = preview.mode.name();
    let mut name = match preview.kind {
        Kind::Standard => mode.into(),
        Kind::Custom => format!("custom {mode}"),
        Kind::Practice => format!("{mode} practice"),
        Kind::Imported => format!("imported {mode}"),
        Kind::Round => format!("{mode} round"),
    };
    name[..1].make_ascii_uppercase();
    let setting = preview.setting.as_ref().and_then(|setting| match setting {
        Setting::Lines(count) => Some(counted(*count, "line")),
        Setting::Endless => Some("endless".into()),
        Setting::Day(day) => Some(day.clone()),
        Setting::Bot(strength) => {
            (1..).zip(BOTS).find(|(each, _)| each == strength).map(|(_, bot)| format!("{bot} bot"))
        }
    });
    setting.into_iter().fold(name, |name, setting| format!("{name} · {setting}"))
}

/// Short enough to be drawn large.
pub fn outcome(preview: &Preview) -> String {
    match preview.ending {
        Ending::Time(ms) => format!("{}.{:03}", clock(ms), ms % 1000),
        Ending::Score(score) => grouped(score),
        Ending::Lines(lines) => counted(lines, "line"),
        Ending::Short { done, goal } => format!("{done} of {goal}"),
        Ending::Won => "Won".into(),
        Ending::Lost => "Lost".into(),
        Ending::Drawn => "Draw".into(),
        Ending::Undecided => "Undecided".into(),
        Ending::Solved => "Solved".into(),
        Ending::Unsolved => "Unsolved".into(),
        Ending::Place { place, of } => format!("{} of {of}", ordinal(place)),
    }
}

/// Two figures that the outcome doesn't give.
pub fn figures(preview: &Preview) -> String {
    let (pieces, time) = (counted(preview.pieces, "piece"), clock(preview.time));
    match preview.ending {
        Ending::Time(ms @ 1..) => {
            format!("{pieces} · {:.2} a second", f64::from(preview.pieces) * 1000.0 / f64::from(ms))
        }
        Ending::Lines(_) | Ending::Short { .. } | Ending::Solved | Ending::Unsolved => {
            format!("{pieces} · {time}")
        }
        _ => format!("{} · {time}", counted(preview.lines, "line")),
    }
}

/// `at` is the piece at which the replay opens, from 0.
pub fn invitation(preview: &Preview, at: Option<u32>) -> String {
    match at {
        _ if preview.ghost.is_some() => "Can you beat it?".into(),
        Some(at) if at < preview.pieces => format!("Watch from piece {}", at + 1),
        _ => "Watch the replay".into(),
    }
}

pub fn title(preview: &Preview) -> String {
    let unit = if matches!(preview.ending, Ending::Score(score) if score != 1) { " points" } else { "" };
    let result = format!("{} · {}{unit}", game(preview), outcome(preview));
    match preview.ghost.as_deref() {
        None => result,
        Some("") => format!("A challenge: {result}"),
        // The marks keep a name that is written from the right from turning the rest round.
        Some(name) if !name.is_ascii() => format!("\u{2068}{name}\u{2069} challenges you: {result}"),
        Some(name) => format!("{name} challenges you: {result}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_written_as_the_page_writes_them() {
        assert_eq!([0, 999, 1000, 12_034_005].map(grouped), ["0", "999", "1,000", "12,034,005"]);
        assert_eq!([59_999, 60_000, 3_723_000].map(clock), ["0:59", "1:00", "1:02:03"]);
        assert_eq!(
            [1, 2, 3, 4, 11, 13, 21, 32].map(ordinal).join(" "),
            "1st 2nd 3rd 4th 11th 13th 21st 32nd"
        );
    }
}
