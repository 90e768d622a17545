//! The referee, and a round's bundle.

use oorandom::Rand32;

use super::*;
use crate::engine::tests::options;
use crate::replay::envelope::seal;
use crate::replay::invariants;
use crate::replay::referee::{Entrant, Forfeit, Referee};
use crate::{Action, ErrorKind, Limits, Status, verify};

/// Stands an I in the last column, which clears four of the rows that a round starts with.
const QUAD: &str = "x>>>>!";

/// A referee, and each player's own game.
struct Table {
    referee: Referee,
    players: Vec<Recorder>,
}

impl Table {
    fn new(options: &Options, seats: &[(u32, u32)]) -> Self {
        let entrant =
            |&(team, handicap)| Entrant { name: "A \"B\"".into(), team, handicap, ..Entrant::default() };
        let referee = Referee::new(options.clone(), seats.iter().map(entrant).collect()).unwrap();
        Self { referee, players: vec![Recorder::new(options.clone()).unwrap(); seats.len()] }
    }

    fn versus(seats: &[(u32, u32)]) -> Self {
        Self::new(&options(Mode::Versus, "IIIIII", &["#########."; 13].join("/")), seats)
    }

    fn unreported(&self, seat: usize) -> (Vec<u8>, u32) {
        let player = &self.players[seat];
        (player.writer.bytes[self.referee.journal(seat).len()..].to_vec(), player.contest.clock())
    }

    fn report(&mut self, seat: usize) -> Result<(), Forfeit> {
        let (records, clock) = self.unreported(seat);
        self.referee.play(seat, &records, clock, Some(self.players[seat].game().checksum()))
    }

    fn owed(&self, seat: usize) -> Vec<u32> {
        let (records, clock) = self.unreported(seat);
        self.referee.owed(seat, &records, clock)
    }

    fn give(&mut self, seat: usize, rows: u32) {
        self.players[seat].input(Side::Player, Input::Garbage(rows), 0).unwrap();
    }

    fn keys(&mut self, seat: usize, keys: &str) {
        play(&mut self.players[seat], keys, 5);
    }

    fn attack(&mut self, seat: usize) {
        self.keys(seat, QUAD);
        self.report(seat).unwrap();
    }

    fn places(&self) -> Vec<usize> {
        (0..self.players.len()).map(|seat| self.referee.place(seat)).collect()
    }
}

const DUEL: &[(u32, u32)] = &[(0, 0); 2];

#[test]
fn an_attack_is_owed_until_it_is_taken() {
    let mut table = Table::versus(DUEL);
    table.attack(0);
    assert_eq!((table.owed(0), table.owed(1)), (vec![], vec![4]));
    table.give(1, 4);
    assert!(table.owed(1).is_empty());
    table.report(1).unwrap();
    assert_eq!((table.referee.game(1).waiting_garbage(), table.owed(1)), (4, vec![]));
}

#[test]
fn attacks_that_cross_cancel_whichever_comes_first() {
    for order in [[0, 1], [1, 0]] {
        let mut table = Table::versus(DUEL);
        table.keys(0, &QUAD.repeat(2));
        table.keys(1, QUAD);
        let more = table.players[0].game().position.tally.attack - 4;
        table.report(order[0]).unwrap();
        // The other player's page knows it before the referee has heard from there.
        assert_eq!(table.owed(order[1]).iter().sum::<u32>(), [0, more][order[1]]);
        table.report(order[1]).unwrap();
        assert_eq!((table.owed(0), table.owed(1).iter().sum()), (vec![], more));
    }
}

#[test]
fn attacks_go_to_each_opponent_in_turn_and_never_to_an_ally() {
    let mut table = Table::versus(&[(1, 0), (2, 0), (1, 0), (2, 0)]);
    (0..3).for_each(|_| table.attack(0));
    assert_eq!([0, 1, 2, 3].map(|seat| table.owed(seat).len()), [0, 2, 0, 1]);
}

#[test]
fn a_handicap_withholds_its_share() {
    let mut table = Table::versus(&[(0, 50), (0, 0)]);
    (0..3).for_each(|_| table.attack(0));
    assert_eq!(table.owed(1).iter().sum::<u32>(), table.players[0].game().position.tally.attack / 2);
}

#[test]
fn a_team_wins_together() {
    let mut table = Table::versus(&[(1, 0), (2, 0), (1, 0), (0, 0)]);
    table.keys(0, &"!".repeat(12));
    table.report(0).unwrap();
    for (seat, time) in [(1, 3000), (2, 3000), (3, 2000)] {
        table.players[seat].tick(time);
        table.report(seat).unwrap();
    }
    table.referee.forfeit(3, Forfeit::GaveUp);
    assert!(!table.referee.is_over());
    table.referee.forfeit(1, Forfeit::Left);
    assert_eq!((table.referee.is_over(), table.places()), (true, vec![1, 2, 1, 3]));
    let status = |seat| verify(&seal(&table.referee.bundle(seat))).unwrap().status();
    assert_eq!([0, 1, 2, 3].map(status), [Status::Won, Status::Over, Status::Won, Status::Over]);
}

#[test]
fn a_race_goes_by_the_clocks_and_handicaps_not_by_who_reports_first() {
    let board = ["#########."; 4].join("/");
    let mut table = Table::new(&options(Mode::Ultra, "I", &board), &[(0, 0), (0, 10), (0, 0), (0, 0)]);
    [1, 2, 3].into_iter().for_each(|seat| table.attack(seat));
    table.referee.forfeit(3, Forfeit::GaveUp);
    for seat in 0..3 {
        assert!(!table.referee.is_over());
        table.players[seat].tick(120_000);
        table.report(seat).unwrap();
    }
    assert_eq!((table.referee.is_over(), table.places(), table.owed(0)), (true, vec![3, 2, 1, 4], vec![]));
}

#[test]
fn a_report_that_no_honest_game_makes_is_refused_and_changes_nothing() {
    type Lie = fn(&mut Table) -> Result<(), Forfeit>;
    fn place(table: &mut Table) -> Result<(), Forfeit> {
        let placement = table.players[0].game().placements()[0];
        table.players[0].input(Side::Player, Input::Place(placement), 600).unwrap();
        table.report(0)
    }
    let lies: [(Lie, Forfeit); 9] = [
        (place, Forfeit::OutOfStep),
        (|table| (table.give(1, 3), table.report(1)).1, Forfeit::OutOfStep),
        (|table| (table.give(0, 1), table.report(0)).1, Forfeit::OutOfStep),
        (|table| (table.players[1].tick(9000), table.report(1)).1, Forfeit::Garbage),
        (|table| (table.players[1].tick(9000), table.give(1, 4), table.report(1)).2, Forfeit::Garbage),
        (|table| table.referee.play(0, &[], 1, None), Forfeit::OutOfStep),
        (|table| table.referee.play(0, &[0x30], 600, None), Forfeit::OutOfStep),
        (|table| table.referee.play(0, &[0xff, 99], 600, None), Forfeit::OutOfStep),
        (|table| table.referee.play(1, &[0x30], 600, Some(1)), Forfeit::OutOfStep),
    ];
    for (index, (lie, why)) in lies.into_iter().enumerate() {
        let mut table = Table::versus(DUEL);
        table.keys(0, QUAD);
        table.players[0].tick(500);
        table.report(0).unwrap();
        let state = |referee: &Referee| (referee.bundle(0), [0, 1].map(|seat| referee.game(seat).checksum()));
        let before = state(&table.referee);
        assert_eq!(lie(&mut table), Err(why), "{index}");
        assert_eq!(state(&table.referee), before, "{index}");
    }
}

#[test]
fn a_round_needs_two_sides_and_a_winner() {
    let refusal = |mode, teams: &[u32]| {
        let entrants = teams.iter().map(|&team| Entrant { team, ..Entrant::default() });
        Referee::new(Options::new(mode, 1), entrants.collect()).err().unwrap().to_string()
    };
    assert!(refusal(Mode::Versus, &[0]).starts_with("players"));
    assert!(refusal(Mode::Versus, &[0; 33]).starts_with("players"));
    assert!(refusal(Mode::Versus, &[2, 2]).starts_with("players"));
    assert!(refusal(Mode::Zen, &[0, 0]).starts_with("mode"));
}

#[test]
fn a_bundle_whose_garbage_is_not_what_was_sent_is_altered() {
    let mut table = Table::versus(DUEL);
    table.attack(0);
    table.give(1, 4);
    table.report(1).unwrap();
    let mut bundle = table.referee.bundle(1);
    let json = Limits::default().verify_to_json(&seal(&bundle)).unwrap();
    let round = &serde_json::from_str::<serde_json::Value>(&json).unwrap()["round"];
    assert_eq!((&round["seat"], &round["seats"][0]["name"]), (&1.into(), &"A \"B\"".into()));
    assert_eq!(round["seats"][0]["sent"], 4);

    let record = bundle.windows(3).position(|bytes| bytes == [0xff, 4, 4]).unwrap();
    bundle[record + 2] = 3;
    assert_eq!(verify(&seal(&bundle)).err().map(|error| error.kind()), Some(ErrorKind::Altered));
}

/// Players who attack, take garbage and report at any time, as over a bad line, are never refused.
#[test]
fn honest_rounds_hold_under_any_delays() {
    let mut taken = 0;
    for seed in 0..150 {
        let mut dice = Rand32::new(seed);
        let seats: Vec<_> = (0..2 + seed as u32 % 7).map(|seat| (seat % 3, dice.rand_range(0..60))).collect();
        let mut table = Table::versus(&seats);
        for turn in 0.. {
            let seat = dice.rand_range(0..seats.len() as u32) as usize;
            match dice.rand_range(0..6) {
                0 => table.keys(seat, QUAD),
                1 => _ = table.players[seat].input(Side::Player, Input::Press(Action::SoftDrop), turn),
                2 | 3 => table.owed(seat).into_iter().for_each(|rows| table.give(seat, rows)),
                _ => table.report(seat).unwrap(),
            }
            // A page that joins late goes on from the bundle.
            if turn == 30 {
                let before = table.referee.bundle(0);
                table.referee = Referee::read(&before, Limits::default()).unwrap();
                assert_eq!(table.referee.bundle(0), before);
            }
            if table.referee.is_over() {
                break;
            }
        }
        let replay = seal(&table.referee.bundle(1));
        assert_eq!(verify(&replay).unwrap().result_json(), table.referee.game(1).result_json());
        invariants::replay(&replay);
        taken += replay.windows(2).filter(|bytes| bytes == &[0xff, 4]).count();
    }
    assert!(taken > 300, "too little happened: {taken}");
}

#[test]
fn whoever_tops_out_sooner_loses_whenever_that_is_heard() {
    let mut table = Table::versus(DUEL);
    table.players[0].tick(3000);
    for seat in [0, 1] {
        while table.players[seat].game().status() == Status::Playing {
            table.keys(seat, "!");
        }
        assert!(!table.referee.is_over());
        table.report(seat).unwrap();
    }
    assert_eq!(table.places(), [1, 2]);
    assert_eq!(table.referee.game(0).status(), Status::Won);
    let again = Referee::read(&table.referee.bundle(0), Limits::default()).unwrap();
    assert_eq!((again.is_over(), again.place(0)), (true, 1));
}

#[test]
fn a_time_limit_holds_for_every_seat() {
    let mut table = Table::versus(DUEL);
    table.players[0].tick(3000);
    table.report(0).unwrap();
    let replay = seal(&table.referee.bundle(1));
    let refusal = |time| Limits { time, ..Limits::default() }.verify(&replay).err().map(|error| error.kind());
    assert_eq!([2000, 3000].map(refusal), [Some(ErrorKind::TooLarge), None]);
}
