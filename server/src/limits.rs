//! What one process allows. `docs/capacity.md` says what happens at each limit.

use fourfall::competition::{MINUTE, Timestamp};
use fourfall::room;

const LARGEST: u32 = 1_000_000_000;

#[derive(Clone, Copy)]
pub struct Limits {
    pub room: room::Limits,
    pub store: StoreLimits,
    pub rooms: u32,
    pub rooms_per_address: u32,
    /// People who are connected to a room.
    pub connections: u32,
    pub connections_per_address: u32,
    /// TCP connections of any kind.
    pub sockets: u32,
    pub sockets_per_address: u32,
    /// Bots that are playing.
    pub bots: u32,
    pub bots_per_address: u32,
    /// Their thinking, as a number of Masters.
    pub masters: u32,
    pub masters_per_address: u32,
    /// The three rates are those of one address.
    pub requests_per_second: u32,
    pub joins_per_second: u32,
    pub codes_per_minute: u32,
    pub request_bytes: u32,
    pub message_bytes: u32,
}

/// The limits of boards, contests, players and short links.
#[derive(Clone, Copy)]
pub struct StoreLimits {
    pub players: u32,
    pub stored_megabytes: u32,
    pub link_megabytes: u32,
    pub replay_bytes: u32,
    pub game_seconds: u32,
    pub contests_per_player: u32,
    pub runs_per_contest: u32,
    /// The six rates are those of one address.
    pub players_per_hour: u32,
    pub runs_per_minute: u32,
    pub contests_per_hour: u32,
    pub reports_per_hour: u32,
    pub links_per_hour: u32,
    pub pictures_per_minute: u32,
    pub run_hours: u32,
    pub unclaimed_days: u32,
    pub history_days: u32,
    /// With 0, a link never expires.
    pub link_days: u32,
}

impl Default for StoreLimits {
    fn default() -> Self {
        Self {
            players: 2_000_000,
            stored_megabytes: 10_000,
            link_megabytes: 1000,
            replay_bytes: 256 << 10,
            game_seconds: 7200,
            contests_per_player: 50,
            runs_per_contest: 100_000,
            players_per_hour: 100,
            runs_per_minute: 1200,
            contests_per_hour: 10,
            reports_per_hour: 10,
            links_per_hour: 120,
            pictures_per_minute: 120,
            run_hours: 336,
            unclaimed_days: 30,
            history_days: 365,
            link_days: 0,
        }
    }
}

impl StoreLimits {
    pub fn run_lasts(&self) -> Timestamp {
        Timestamp::from(self.run_hours) * 60 * MINUTE
    }

    /// How much of a replay is played. Its size is limited as it arrives.
    pub fn of_replay(&self) -> fourfall::Limits {
        let mut limits = fourfall::Limits::default();
        limits.time = self.game_seconds.saturating_mul(1000);
        limits
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            room: room::Limits::default(),
            store: StoreLimits::default(),
            rooms: 1000,
            rooms_per_address: 150,
            connections: 2000,
            connections_per_address: 300,
            sockets: 16_000,
            sockets_per_address: 1500,
            bots: 200,
            bots_per_address: 100,
            masters: 10,
            masters_per_address: 4,
            requests_per_second: 200,
            joins_per_second: 20,
            codes_per_minute: 60,
            request_bytes: 1024,
            message_bytes: 4096,
        }
    }
}

impl Limits {
    fn by_name(&mut self) -> Vec<(&'static str, &mut u32)> {
        let (room, store) = (&mut self.room, &mut self.store);
        vec![
            ("rooms", &mut self.rooms),
            ("roomsPerAddress", &mut self.rooms_per_address),
            ("connections", &mut self.connections),
            ("connectionsPerAddress", &mut self.connections_per_address),
            ("sockets", &mut self.sockets),
            ("socketsPerAddress", &mut self.sockets_per_address),
            ("bots", &mut self.bots),
            ("botsPerAddress", &mut self.bots_per_address),
            ("masters", &mut self.masters),
            ("mastersPerAddress", &mut self.masters_per_address),
            ("requestsPerSecond", &mut self.requests_per_second),
            ("joinsPerSecond", &mut self.joins_per_second),
            ("codesPerMinute", &mut self.codes_per_minute),
            ("requestBytes", &mut self.request_bytes),
            ("messageBytes", &mut self.message_bytes),
            ("seats", &mut room.seats),
            ("people", &mut room.people),
            ("messagesPerSecond", &mut room.messages_per_second),
            ("journalBytes", &mut room.journal_bytes),
            ("roundSeconds", &mut room.round_seconds),
            ("stragglerSeconds", &mut room.straggler_seconds),
            ("behindSeconds", &mut room.behind_seconds),
            ("aheadSeconds", &mut room.ahead_seconds),
            ("waitSeconds", &mut room.wait_seconds),
            ("awaySeconds", &mut room.away_seconds),
            ("hostAwaySeconds", &mut room.host_away_seconds),
            ("idleSeconds", &mut room.idle_seconds),
            ("codeSeconds", &mut room.code_seconds),
            ("drainSeconds", &mut room.drain_seconds),
            ("players", &mut store.players),
            ("storedMegabytes", &mut store.stored_megabytes),
            ("replayBytes", &mut store.replay_bytes),
            ("gameSeconds", &mut store.game_seconds),
            ("contestsPerPlayer", &mut store.contests_per_player),
            ("runsPerContest", &mut store.runs_per_contest),
            ("playersPerHour", &mut store.players_per_hour),
            ("runsPerMinute", &mut store.runs_per_minute),
            ("contestsPerHour", &mut store.contests_per_hour),
            ("reportsPerHour", &mut store.reports_per_hour),
            ("runHours", &mut store.run_hours),
            ("unclaimedDays", &mut store.unclaimed_days),
            ("historyDays", &mut store.history_days),
            ("linkMegabytes", &mut store.link_megabytes),
            ("linksPerHour", &mut store.links_per_hour),
            ("picturesPerMinute", &mut store.pictures_per_minute),
            ("linkDays", &mut store.link_days),
            ("arenaSeats", &mut room.arena_seats),
            ("arenaPeople", &mut room.arena_people),
            ("arenaSeconds", &mut room.arena_seconds),
        ]
    }

    pub fn names() -> String {
        Self::default().by_name().iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ")
    }

    /// Takes one as it is written in a flag, as `rooms=100`.
    pub fn set(&mut self, text: &str) -> Result<(), String> {
        let (name, value) = text.split_once('=').unwrap_or((text, ""));
        let found = self.by_name().into_iter().find(|&(known, _)| known == name);
        let (_, limit) =
            found.ok_or_else(|| format!("there is no limit called {name}; --help lists them"))?;
        let most = if name == "seats" { room::Limits::MOST_SEATS } else { LARGEST };
        let value = value.parse().ok().filter(|&value| value <= most);
        *limit = value.ok_or_else(|| format!("{name} must be a whole number up to {most}"))?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::Limits;

    #[test]
    fn the_manual_gives_every_limit_with_its_usual_value() {
        let manual = include_str!("../../docs/capacity.md").replace(',', "");
        for (name, usual) in Limits::default().by_name() {
            let row = format!("| `{name}` | {usual} |");
            assert!(manual.contains(&row), "no row starts with {row}");
        }
    }
}
