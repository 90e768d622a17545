//! What becomes of a reader's facts. Each reader has tests of its own.

use super::played::Played;
use super::{game, moves};
use crate::coach::review_json;
use crate::engine::notation::write_board;
use crate::engine::ranking::series_of;
use crate::engine::source::{Fact, Imported, Locked, Site};
use crate::{Action, ErrorKind, Game, Input, Mode, Options, Piece, Recorder, Side, Spin, Status, verify};

pub(crate) fn square(x: i8, y: i8) -> Locked {
    let cells = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
    Locked { piece: Piece::O, cells, spin: Spin::None, hold: false, attack: 0, sent: 0 }
}

/// A versus game of squares, with a fact every 100 ms.
fn played(name: &str, facts: impl IntoIterator<Item = Fact>) -> Played {
    Played {
        round: 1,
        name: name.into(),
        options: Options::new(Mode::Versus, 0),
        queue: vec![Piece::O; 40],
        facts: (1..).map(|count| count * 100).zip(facts).collect(),
        exact: true,
    }
}

/// The first player's replay of a match between two such games.
pub(crate) fn match_of(own: Vec<Fact>, rival: Vec<Fact>) -> Vec<u8> {
    game(Site::Tetrio, &[played("ada", own), played("bo", rival)], 0).unwrap().replay
}

fn alone(played: &Played) -> Game {
    verify(&played.replay(Site::Tetrio, None).unwrap()).unwrap()
}

#[test]
fn garbage_rises_with_its_holes_in_order_and_stops_waiting() {
    let rises = [Fact::Rise { hole: 9, rows: 2 }, Fact::Rise { hole: 4, rows: 1 }];
    let played = played("ada", [Fact::Waiting(5), Fact::Lock(square(0, 0)), rises[0], rises[1]]);
    let game = alone(&played);
    assert_eq!(write_board(&game.position.field), "OO......../OO......../#########./#########./####.#####");
    assert_eq!((game.waiting_garbage(), &moves(&played)[0].garbage), (2, &vec![9, 9, 4]));
}

#[test]
fn the_attack_and_the_score_are_those_stated() {
    let floor = [0, 2, 4, 6].map(|x| Fact::Lock(square(x, 0)));
    let last = [Fact::Lock(Locked { attack: 17, sent: 3, ..square(8, 0) }), Fact::Score(12_345)];
    let mut game = alone(&played("ada", floor.into_iter().chain(last)));
    assert_eq!(
        (game.lines(), game.position.tally.attack, game.take_attack(), game.score()),
        (2, 17, 3, 12_345)
    );
}

#[test]
fn only_its_last_fact_ends_it() {
    let tower = || (0..13).map(|level| Fact::Lock(square(4, 2 * level)));
    let mut blitz = played("ada", tower());
    blitz.options = Options::new(Mode::Ultra, 0);
    blitz.facts.push((130_000, Fact::Lock(square(0, 0))));
    let game = alone(&blitz);
    assert_eq!((game.status(), game.pieces()), (Status::Playing, 14));
    for (won, status) in [(true, Status::Won), (false, Status::Over)] {
        assert_eq!(alone(&played("ada", tower().chain([Fact::End { won }]))).status(), status);
    }
}

#[test]
fn a_fact_that_cannot_be_true_is_refused() {
    let wrong = [
        Fact::Lock(square(0, 1)),
        Fact::Lock(square(9, 0)),
        Fact::Lock(square(-1, 0)),
        Fact::Lock(square(126, 126)),
        Fact::Lock(Locked { piece: Piece::T, ..square(0, 0) }),
        Fact::Lock(Locked { cells: [(0, 0), (1, 0), (2, 0), (3, 0)], ..square(0, 0) }),
        Fact::Lock(Locked { cells: [(0, 0), (1, 0), (0, 1), (9, 9)], ..square(0, 0) }),
        Fact::Rise { hole: 10, rows: 1 },
        Fact::Rise { hole: 0, rows: 0 },
        Fact::Rise { hole: 0, rows: 41 },
    ];
    for fact in wrong {
        assert!(played("ada", [fact]).replay(Site::Tetrio, None).is_err(), "{fact:?}");
    }
}

#[test]
fn garbage_pushes_the_top_of_a_full_field_out() {
    let facts = [Fact::Lock(square(0, 0)), Fact::Rise { hole: 9, rows: 36 }, Fact::Rise { hole: 4, rows: 3 }];
    let expected = [vec!["OO........"], vec!["#########."; 36], vec!["####.#####"; 3]].concat();
    assert_eq!(write_board(&alone(&played("ada", facts)).position.field), expected.join("/"));
}

#[test]
fn an_ordinary_game_takes_no_fact_and_an_imported_one_no_key() {
    let mut ordinary = Game::new(Options::new(Mode::Ultra, 1)).unwrap();
    assert!(ordinary.input(Input::Imported(Imported(Fact::Score(9))), 0).is_err());
    let mut imported = Recorder::from_replay(&played("ada", []).replay(Site::Jstris, None).unwrap()).unwrap();
    assert_eq!(imported.input(Side::Player, Input::Press(Action::HardDrop), 10), Ok(false));
}

#[test]
fn it_is_never_ranked_even_with_no_piece() {
    let mut ultra = played("ada", [Fact::Score(999_999), Fact::End { won: true }]);
    (ultra.options, ultra.queue) = (Options::new(Mode::Ultra, 0), Vec::new());
    assert!(!alone(&ultra).is_ranked());
}

#[test]
fn a_match_has_both_sides_each_with_its_own_end() {
    let rival = vec![Fact::Lock(square(0, 0)), Fact::Lock(square(2, 0)), Fact::End { won: true }];
    let replay = match_of(vec![Fact::End { won: false }], rival);
    let recorder = Recorder::from_replay(&replay).unwrap();
    let [own, rival] =
        [recorder.game(), recorder.opponent().unwrap()].map(|game| (game.status(), game.pieces()));
    assert_eq!((own, rival), ((Status::Over, 0), (Status::Won, 2)));
    assert_eq!(recorder.replay(), replay);
}

#[test]
fn a_rival_with_other_pieces_or_an_inexact_game_is_left_out() {
    let others =
        [Played { queue: vec![Piece::T], ..played("bo", []) }, Played { exact: false, ..played("bo", []) }];
    for rival in others {
        let replay = game(Site::Tetrio, &[played("ada", []), rival], 0).unwrap().replay;
        assert!(Recorder::from_replay(&replay).unwrap().opponent().is_none());
    }
}

#[test]
fn an_inexact_game_is_not_reviewed() {
    let facts = [Fact::Lock(square(0, 0)), Fact::End { won: true }];
    let review = |exact| {
        review_json(&Played { exact, ..played("ada", facts) }.replay(Site::Tetrio, None).unwrap(), None)
    };
    assert!(review(true).is_ok());
    let error = review(false).unwrap_err();
    assert!(error.kind() == ErrorKind::Invalid && error.to_string().contains("figures that its file states"));
}

#[test]
fn a_date_that_no_game_can_have_is_left_out() {
    let file = include_str!("../../tests/samples/imports/match.ttrm");
    let year = &file[file.find("\"ts\":\"").unwrap()..][..10];
    let date = |text: &str| super::import(text.as_bytes()).unwrap().date;
    assert!(date(file).is_some());
    assert_eq!(date(&file.replace(year, "\"ts\":\"9999")), None);
}

#[test]
fn a_players_games_of_one_mode_are_one_series_whatever_their_name_and_rules() {
    let mut custom = played("a:b=c", []);
    custom.options.rules.previews = Some(3);
    let variant = alone(&custom).options().variant();
    assert_eq!(variant, "imported:tetrio:a b c:versus:previews=3");
    assert_eq!(series_of(&variant), "imported:tetrio:a b c:versus");
    assert_eq!(Options::of_variant(&variant).unwrap().variant(), variant);
}
