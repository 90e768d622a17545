//! The top opponent, which plays as `fourfall tbp` does.

use std::rc::Rc;

use super::{finish, options, tap};
use crate::bot::opponent::{Opponent, decide};
use crate::bot::playback::Playback;
use crate::bot::{Bag, Duelist, Outlook, route};
use crate::engine::tests::overrides;
use crate::{Action, Game, Input, Mode, Options, Piece, Recorder, Side};

const CHAMPION: u32 = 11;

fn outlook(rules: &str, board: &str, queue: &str) -> Outlook {
    Outlook::of(
        &Game::new(Options { rules: overrides(rules), ..options(Mode::Versus, board, queue) }).unwrap(),
    )
    .unwrap()
}

#[test]
fn it_counts_the_bag_from_the_pieces_that_it_has_seen() {
    let mut game = Game::new(Options::new(Mode::Zen, 5)).unwrap();
    let mut seen: Vec<Piece> = game.piece().into_iter().chain(game.next()).collect();
    for _ in 0..9 {
        let counted = seen.iter().fold(Bag::FULL, |bag, &piece| bag.without(piece));
        assert_eq!(Outlook::of(&game).unwrap().bag, Some(counted));
        route::tap(&mut game, Action::HardDrop, 0);
        seen.extend(game.next().last());
    }
    assert_eq!([outlook("dealer=random", "", "").bag, outlook("", "", "TT").bag], [None, None]);
}

#[test]
fn it_gambles_only_on_a_field_with_no_garbage() {
    let outlooks = [("", ""), ("", "LLL......."), ("", "#########."), ("garbageEvery=5000", "")];
    assert_eq!(outlooks.map(|(rules, board)| outlook(rules, board, "").is_calm), [true, true, false, false]);
}

#[test]
fn it_chases_no_all_clear_that_pays_nothing_or_that_garbage_would_spoil() {
    let is_chased = |rules, waiting| {
        let rules = overrides(rules);
        let mut game =
            Game::new(Options { rules, ..options(Mode::Versus, "IIII....../IIII......", "OOO") }).unwrap();
        (0..waiting).for_each(|_| _ = game.input(Input::Garbage(1), 0));
        let outlook = Outlook::of(&game).unwrap();
        let mut duelist = Duelist::new(outlook.situation.turning);
        duelist.consider(outlook);
        !duelist.chase()
    };
    assert_eq!([is_chased("", 0), is_chased("", 1), is_chased("attack=classic", 0)], [true, false, false]);
}

#[test]
fn in_slices_it_plans_as_in_a_room_and_opens_with_an_all_clear() {
    let mut recorder =
        Recorder::new(Options { opponent: Some(CHAMPION), ..Options::new(Mode::Versus, 1) }).unwrap();
    for piece in 0..10 {
        let playback = Rc::new(Playback::new(&recorder.replay()).unwrap().into());
        let plan = finish(Opponent::new(playback, recorder.game().time()).unwrap());
        assert!(piece % 5 > 0 || plan.keys == decide(recorder.opponent().unwrap(), CHAMPION));
        plan.keys.iter().for_each(|&(time, action)| tap(&mut recorder, Side::Opponent, action, time.into()));
    }
    let opponent = recorder.opponent().unwrap();
    assert_eq!((opponent.position.tally.all_clears, opponent.time()), (1, 3330));
}
