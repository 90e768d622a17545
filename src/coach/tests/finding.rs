//! Ideas, each checked by playing its line on the engine.

use std::collections::BTreeSet;

use super::*;
use crate::bot::{Board, Budget, Search, Weights};
use crate::coach::attempt::{Aim, Verdict};
use crate::coach::ideas::{Idea, Theme, Unit};
use crate::engine::event::Happened;
use crate::engine::game::Status;
use crate::engine::tests::overrides;
use crate::{Input, Lines, Options};

/// The replay before each piece and after the last, of a player who stacks cleanly and has no eye for attack. Every
/// so many pieces, it is sent some garbage.
fn plain_game(options: Options, (every, rows): (usize, u32)) -> Vec<Vec<u8>> {
    let (mut recorder, mut replays) = (Recorder::new(options).unwrap(), Vec::new());
    loop {
        if replays.len() % every == every - 1 {
            recorder.input(Side::Player, Input::Garbage(rows), recorder.game().time().into()).unwrap();
        }
        replays.push(recorder.replay());
        let Some(situation) = Situation::of(recorder.game()).filter(|_| replays.len() <= 70) else {
            return replays;
        };
        let best = Search::new(&situation, &Weights::QUADS, Budget { nodes: 100, depth: 2 }).best();
        make(&mut recorder, best.unwrap());
    }
}

/// What the engine makes of some moves, in a unit, and the field that they leave, less any new garbage.
fn on_engine(replay: &[u8], moves: &[Move], unit: Unit) -> (u32, Board) {
    let (mut recorder, mut total, mut risen) = (Recorder::from_replay(replay).unwrap(), 0, 0);
    for (count, placed) in (1..).zip(moves) {
        let cells = placed.cells().map(|(x, y)| (x, y + risen));
        let garbage = recorder.game().position.field.garbage_rows();
        make(&mut recorder, Move::covering(placed.piece, cells, placed.spin).unwrap());
        for kind in exam::since_lock(recorder.game()) {
            match (kind, unit) {
                (Happened::Clear { clear, .. }, Unit::Attack) => total += u32::from(clear.attack),
                (Happened::Clear { clear, sent, .. }, Unit::Cancelled) => {
                    total += u32::from(clear.attack - sent)
                }
                (Happened::Clear { rows, .. }, Unit::Dug) => total += (rows & garbage).count_ones(),
                (Happened::Garbage(rows), _) => risen += rows as i8,
                _ => {}
            }
        }
        if unit == Unit::Pieces && recorder.game().status() == Status::Won {
            total = count;
        }
    }
    (total, Board(Board::of(&recorder.game().position.field).0.map(|column| column >> risen)))
}

/// Checks every idea of a game, and gives their themes.
fn checked(replays: &[Vec<u8>], style: Option<Style>) -> Vec<&'static str> {
    let recorder = Recorder::from_replay(replays.last().unwrap()).unwrap();
    let Findings { history: game, ideas, style, .. } = review_as(&recorder, style);
    assert!(ideas.len() <= 4);
    for idea @ Idea { index, theme, line, played, gain, .. } in &ideas {
        let (from, unit) = (&replays[*index], theme.unit());
        let pieces = if unit == Unit::Pieces { usize::MAX } else { line.len() };
        let own: Vec<_> = game.turns[*index..].iter().take(pieces).map(|turn| turn.played).collect();
        let (better, field) = on_engine(from, line, unit);
        let each = own.iter().zip(&replays[*index..]).map(|(&placed, from)| on_engine(from, &[placed], unit));
        let (real, real_field) = each.reduce(|(sum, _), (more, field)| (sum + more, field)).unwrap();
        if unit == Unit::Pieces {
            assert_eq!((own.len() as u32, better + gain), (*played, *played), "{idea:?}");
        } else {
            assert_eq!((real, better), (*played, played + gain), "{idea:?}");
            assert!(field.covered().count() <= real_field.covered().count(), "{idea:?}");
        }
        if unit == Unit::Attack {
            let charge = |moves: &[Move]| {
                let mut situation = game.turns[*index].before.situation.clone();
                moves.iter().for_each(|&placed| _ = situation.play(placed));
                u32::from(situation.table.charge(situation.chain))
            };
            let had_no_garbage = game.turns[*index..].iter().take(pieces).all(|turn| turn.risen == 0);
            assert!(
                !had_no_garbage || gain + charge(line) > charge(&own),
                "it only spends a charge: {idea:?}"
            );
        }
        let verdict = |placed| {
            let mut tried = history(&recorder);
            tried.turns[0].played = placed;
            game.verdict(*index, &tried, Aim::read(theme.name()).unwrap(), Some(style)).unwrap()
        };
        assert_eq!(
            (verdict(line[0]), verdict(own[0])),
            (Verdict::Best, Verdict::Poor(theme.name())),
            "{idea:?}"
        );
    }
    ideas.iter().map(|idea| idea.theme.name()).collect()
}

#[test]
fn each_line_gains_what_it_says_under_the_games_own_rules() {
    let mut themes = BTreeSet::new();
    for (seed, rules) in (1..).zip(["attack=standard", "attack=multiplying spins=all", "attack=chained"]) {
        let rules = overrides(&format!("garbageDelay=0 {rules}"));
        let found = checked(
            &plain_game(Options { rules, ..Options::new(Mode::Versus, seed) }, (25, 3)),
            Some(Style::Spins),
        );
        assert!(!found.is_empty(), "seed {seed}");
        themes.extend(found);
    }
    assert!(themes.contains("wastedT") && themes.contains("wastedI"), "{themes:?}");
}

/// The replay before each of some pieces, whose keys are parted by commas, and after the last.
fn scene(options: Options, waiting: u32, keys: &str) -> Vec<Vec<u8>> {
    let mut recorder = Recorder::new(options).unwrap();
    let mut replays = Vec::new();
    for (index, keys) in keys.split(',').enumerate() {
        replays.push(recorder.replay());
        if index == 0 && waiting > 0 {
            recorder.input(Side::Player, Input::Garbage(waiting), 0).unwrap();
        }
        press(&mut recorder, &format!("{keys} hardDrop"));
    }
    [replays, vec![recorder.replay()]].concat()
}

#[test]
fn garbage_that_a_quad_would_have_cancelled_is_an_idea() {
    let under = |rows| {
        // The garbage is sent while the first piece falls, and that clears a row, so the second sees it waiting.
        let board = "JJJ....JJJ".to_owned() + &"/JJJJJJJJJ.".repeat(rows);
        let options =
            Options { rules: overrides("garbageDelay=0"), ..options(Mode::Versus, &board, "IIOOOOO") };
        checked(&scene(options, 4, ",leftWall"), Some(Style::Quads))
    };
    assert_eq!(under(9), [Theme::Cancel.name()]);
    assert_eq!(under(5), [""; 0], "a low stack can take it");
}

#[test]
fn a_slow_dig_is_an_idea() {
    let options = options(Mode::Marathon, "#########./#########./#########./.#########", "IOOOOOO");
    assert_eq!(checked(&scene(options, 0, "leftWall,,leftWall"), Some(Style::Lines)), [Theme::Dig.name()]);
}

#[test]
fn a_race_that_could_have_ended_sooner_is_an_idea() {
    let (board, queue) = ("JJJ....JJJ/".repeat(18), "I".repeat(18) + &"O".repeat(12));
    let options = Options { lines: Some(Lines::Count(20)), ..options(Mode::Sprint, &board, &queue) };
    let keys = ",".repeat(18) + "leftWall,left left,,right right,leftWall,rightWall";
    assert_eq!(checked(&scene(options, 0, &keys), None), [Theme::Finish.name()]);
}

#[test]
fn a_quad_that_was_only_put_off_is_no_idea() {
    let well = |keys| scene(options(Mode::Marathon, &"JJJJJJJJJ./".repeat(5), "IIOOOOO"), 0, keys);
    assert_eq!(checked(&well("leftWall,rotateCw rightWall"), Some(Style::Quads)), [""; 0]);
}
