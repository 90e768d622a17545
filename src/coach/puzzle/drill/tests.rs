use std::collections::BTreeSet;

use super::*;
use crate::coach::puzzle::Puzzle;
use crate::coach::puzzle::search::{Outcome, PATIENCE};
use crate::engine::piece::Footprint;
use crate::{Game, Input, Mode, Options, Status};

const TKI: &str = "...JJJ..../L..ZZJS.../LTTTZZSSOO/LLTIIIISOO";
const SLOT: &str = "...ZZ....I/S...ZZJJJI/SS.OOLLLJI/.S.OOL...I";
const PCO: &str = "LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT";
const DT_BAG: &str = "......T.../.....TTT.I/....SSZZ.I/OO.SSLJZZI/OO.LLLJJJI";
const DT: &str = "..S......I/..SS..Z..I/...S.ZZ..I/JJ.OOZTLLI/J..OOTTTLI/J...SSZZLI/OO.SSLJZZI/OO.LLLJJJI";

fn dealt(pages: &[&str], kind: Option<DrillKind>, seed: u32) -> DealtDrill {
    let drawing = Drawing { pages: pages.iter().map(|&page| page.into()).collect(), hold: None, kind };
    drawing.deal(Rotation::Srs, seed).unwrap()
}

fn grey(page: &str) -> String {
    page.replace(char::is_alphabetic, "#")
}

fn posed(board: &str, queue: &str, goal: &str, hold: Option<Piece>) -> Game {
    let (board, queue, goal) = (board.into(), queue.into(), goal.into());
    Game::new(Options { board, queue, goal, hold, ..Options::new(Mode::Puzzle, 0) }).unwrap()
}

/// Deals an opener, and checks that the engine can place each tile, and ends the game at the last or not at all.
fn built(pages: &[&str], seed: u32) -> DealtOpener {
    let DealtDrill::Opener(opener) = dealt(pages, None, seed) else { panic!("{pages:?} is no opener") };
    let mut game = posed(&opener.board, &opener.queue, &opener.goal, None);
    let mut whole = game.position.field;
    for tile in &opener.tiles {
        assert_eq!(game.status(), Status::Playing);
        let lowered = |y: i8| (0..y as usize).filter(|&y| !whole.is_full(y)).count() as i8;
        let cells = tile.cells.map(|(x, y)| game.on_screen((x, lowered(y))));
        let is_there = |place: &crate::Placement| Footprint::of(place.cells) == Footprint::of(cells);
        let place =
            game.placements().into_iter().filter(is_there).max_by_key(|place| (place.spin, !place.hold));
        game.input(Input::Place(place.expect("keys reach the tile")), 0).unwrap();
        whole.place(tile.cells, tile.piece);
    }
    assert_eq!(game.status(), if opener.ends_on_shape { Status::Playing } else { Status::Won });
    opener
}

fn is_bags(queue: &str) -> bool {
    queue.as_bytes().chunks(7).all(|bag| BTreeSet::from_iter(bag).len() == bag.len())
}

#[test]
fn a_coloured_page_is_dealt_many_real_bags_and_is_mirrored_only_if_it_must_be() {
    let deals: Vec<_> = (0..40).map(|seed| built(&[TKI], seed)).collect();
    assert!(deals.iter().all(|deal| is_bags(&deal.queue) && deal.tiles.len() == 7));
    assert!(BTreeSet::from_iter(deals.iter().map(|deal| &deal.queue)).len() > 35);
    assert!(deals.iter().any(|deal| deal.is_mirrored) && deals.iter().any(|deal| deal.goal == "spin:2"));
    for deal in deals.iter().filter(|deal| deal.is_mirrored) {
        let puzzle = Puzzle::of(&posed("", &deal.queue, "spin:2", None)).unwrap();
        assert_eq!(puzzle.build(&TKI.replace('T', "1")).unwrap(), None);
    }
}

#[test]
fn empty_slots_are_finished_with_their_spins() {
    for seed in 0..5 {
        let (slot, dt) = (built(&[SLOT], seed), built(&[DT], seed));
        assert_eq!((slot.tiles.len(), dt.tiles.len(), &*dt.goal), (7, 15, "attack:11"));
        assert!(is_bags(&dt.queue));
    }
}

#[test]
fn a_bag_that_clears_nothing_ends_on_its_shape() {
    let opener = built(&[DT_BAG], 1);
    assert!(opener.ends_on_shape);
    assert_eq!((opener.tiles.len(), opener.queue.len()), (7, 8));
}

#[test]
fn pages_go_on_from_each_other_in_colour_or_in_grey() {
    let second = "..S......I/..SS..Z..I/...S.ZZ..I/JJ.OOZ#LLI/J..OO###L#/J...####L#/##.#######/##.#######";
    assert_eq!(built(&[DT_BAG, &grey(DT_BAG), second], 1).tiles.len(), 15);
    assert_eq!(built(&["", DT_BAG, DT], 1).tiles.len(), 15);
    // The T-spin between these two is left out, and its rows are gone.
    assert_eq!(built(&[SLOT, ".....OO.../...##OO..#/.#.###...#"], 1).tiles.len(), 8);
    let alone = built(&[second], 1);
    assert_eq!((alone.board, alone.is_mirrored), (grey(DT_BAG), false));
}

#[test]
fn pages_of_one_piece_each_need_not_come_from_bags() {
    let pages = ["IIII......", "IIIIIIII..", "........OO/IIIIIIIIOO", "IIII....OO"];
    let opener = built(&pages, 1);
    assert_eq!((opener.tiles.len(), is_bags(&opener.queue)), (4, false));
    let squares = built(&["OOOOOOOOOO/OOOOOOOOOO"], 1);
    assert_eq!((&*squares.queue, &*squares.goal), ("OOOOOO", "allClear"));
}

#[test]
fn pages_that_do_not_go_on_are_other_ways_to_build_it() {
    let other = "...SZZ..../L..SSZZ.../LTTTSJJJOO/LLTIIIIJOO";
    let pictures = BTreeSet::from_iter((0..12).map(|seed| built(&[TKI, other], seed).picture));
    assert_eq!(pictures, BTreeSet::from([TKI.into(), other.into()]));
    let stacked = format!("{TKI}/........../{other}");
    assert_eq!(BTreeSet::from_iter((0..12).map(|seed| built(&[&stacked], seed).picture)), pictures);
}

#[test]
fn an_opener_stops_before_a_page_that_cannot_be_built() {
    assert_eq!(built(&[DT_BAG, &format!("OO......../OO......../{DT_BAG}")], 1).tiles.len(), 7);
}

#[test]
fn a_grey_shape_is_coloured_so_that_its_t_spins() {
    for seed in 0..3 {
        let opener = built(&[&grey(TKI)], seed);
        assert!(opener.picture.contains("TTT") && opener.board.is_empty() && is_bags(&opener.queue));
    }
}

#[test]
fn a_setup_is_dealt_queues_that_clear_it() {
    for (page, kind) in [(PCO, Some(DrillKind::AllClear)), (&grey(PCO), None)] {
        let DealtDrill::AllClear(deal) = dealt(&[page], kind, 3) else { panic!("{page} is no all clear") };
        let puzzle = Puzzle::of(&posed(&deal.board, &deal.queue, "allClear", deal.hold)).unwrap();
        assert!(matches!(puzzle.outcome(PATIENCE), Outcome::Solved(_)));
        if kind.is_some() {
            let chance = serde_json::json!(deal.chance);
            assert_eq!(
                (deal.hold, &chance["solved"], &chance["all"]),
                (Some(Piece::I), &711.into(), &840.into())
            );
        }
    }
}

#[test]
fn a_solution_stands_for_the_board_that_it_clears() {
    // The row of the I is cleared first, so the O is drawn in two parts.
    let DealtDrill::AllClear(deal) = dealt(&["########OO/######IIII/########OO"], None, 1) else { panic!() };
    assert_eq!(deal.board, "########../######..../########..");
}

#[test]
fn what_can_be_no_drill_says_why() {
    let rows = |row: &str, count: usize| vec![row; count].join("/");
    for (page, kind, expected) in [
        ("", None, Obstacle::Blank),
        ("TTT.......", Some(DrillKind::Opener), Obstacle::NoPieces),
        ("IIII....../..........", None, Obstacle::Unbuildable),
        (&rows("OOOOOOOOOO", 18), None, Obstacle::TooLong),
        (&rows("#########.", 7), None, Obstacle::TooHigh),
        ("###.......", None, Obstacle::Uneven),
        ("#.#.#.#.##", Some(DrillKind::Opener), Obstacle::NoPieces),
        (&rows("###.##.###/##.####.##", 3), None, Obstacle::NoAllClear),
    ] {
        assert!(
            matches!(dealt(&[page], kind, 1), DealtDrill::Refused { obstacle } if obstacle == expected),
            "{page}"
        );
    }
}
