//! Shapes, kicks, and the placements that they add up to.

use std::collections::HashSet;

use super::*;
use crate::engine::field::{Block, Field, ROWS};
use crate::engine::moves::Space;
use crate::engine::piece::{Facing, Footprint, Turn};
use crate::engine::rules::{MODERN_SHAPES, Rules};
use crate::{Piece, Rotation};

/// Each turn's kicks after (0,0): for J, L, S, T and Z; for the I in srs; for the I in srs+.
const KICKS: &str = "\
    0R | -1,0 -1,1 0,-2 -1,-2    | -2,0 1,0 -2,-1 1,2 | 1,0 -2,0 -2,-1 1,2
    R0 | 1,0 1,-1 0,2 1,2        | 2,0 -1,0 2,1 -1,-2 | -1,0 2,0 -1,-2 2,1
    R2 | 1,0 1,-1 0,2 1,2        | -1,0 2,0 -1,2 2,-1 | -1,0 2,0 -1,2 2,-1
    2R | -1,0 -1,1 0,-2 -1,-2    | 1,0 -2,0 1,-2 -2,1 | -2,0 1,0 -2,1 1,-2
    2L | 1,0 1,1 0,-2 1,-2       | 2,0 -1,0 2,1 -1,-2 | 2,0 -1,0 2,1 -1,-2
    L2 | -1,0 -1,-1 0,2 -1,2     | -2,0 1,0 -2,-1 1,2 | 1,0 -2,0 1,2 -2,-1
    L0 | -1,0 -1,-1 0,2 -1,2     | 1,0 -2,0 1,-2 -2,1 | 1,0 -2,0 1,-2 -2,1
    0L | 1,0 1,1 0,-2 1,-2       | -1,0 2,0 -1,2 2,-1 | -1,0 2,0 2,-1 -1,2
    02 | 0,1 1,1 -1,1 1,0 -1,0   | 0,1                | 0,1
    20 | 0,-1 -1,-1 1,-1 -1,0 1,0 | 0,-1              | 0,-1
    RL | 1,0 1,2 1,1 0,2 0,1     | 1,0                | 1,0
    LR | -1,0 -1,2 -1,1 0,2 0,1  | -1,0               | -1,0";

fn space(field: &Field, rotation: Rotation) -> Space<'_> {
    const PLUS: Rules = Rules { rotation: Some(Rotation::SrsPlus), ..Rules::MODERN };
    Space { field, rules: if rotation == Rotation::Srs { &Rules::MODERN } else { &PLUS } }
}

fn solid_but_for(free: &[Point]) -> Field {
    let mut field = Field::new(10);
    for (x, y) in (0..10).flat_map(|x| (0..ROWS).map(move |y| (x, y))) {
        if !free.contains(&(x as i8, y as i8)) {
            field.set(x, y, Block::Garbage);
        }
    }
    field
}

/// Opens a hole for every pair of offsets, listed or not, and expects the first listed one that fits.
fn check_turn(rotation: Rotation, from: Pose, to: Facing, kicks: &[Point]) {
    let turn = [Turn::Clockwise, Turn::Half, Turn::Counter][(to as usize + 3 - from.facing as usize) % 4];
    let kicked = |&(dx, dy): &Point| Pose { facing: to, ..from }.moved(dx, dy);
    let nearby = (-3..=3).flat_map(|dx| (-3..=3).map(move |dy| (dx, dy)));
    let pairs = kicks.iter().flat_map(|&a| kicks.iter().map(move |&b| [a, b]));
    for pair in pairs.chain(nearby.map(|offset| [offset; 2])) {
        let free = pair.map(|offset| MODERN_SHAPES.cells(kicked(&offset))).concat();
        let fits = |at: &Pose| MODERN_SHAPES.cells(*at).iter().all(|cell| free.contains(cell));
        let turned = space(&solid_but_for(&free), rotation).turn(from, turn).map(|(at, _)| at);
        assert_eq!(turned, kicks.iter().map(kicked).find(fits), "{rotation:?} {from:?} to {to:?}, {pair:?}");
    }
}

#[test]
fn every_kick_is_tried_in_order_and_no_other() {
    assert_eq!(KICKS.lines().count(), 12);
    for line in KICKS.lines() {
        let columns: Vec<_> = line.split('|').map(str::trim).collect();
        let state = |i| Facing::ALL[b"0R2L".iter().position(|&s| s == columns[0].as_bytes()[i]).unwrap()];
        for (rotation, i_column) in [(Rotation::Srs, 2), (Rotation::SrsPlus, 3)] {
            for &piece in Piece::ALL {
                let listed = match piece {
                    Piece::O => "",
                    Piece::I => columns[i_column],
                    _ => columns[1],
                };
                let pairs = listed.split_whitespace().map(|pair| pair.split_once(',').unwrap());
                let mut kicks = vec![(0, 0)];
                kicks.extend(pairs.map(|(x, y)| (x.parse::<i8>().unwrap(), y.parse::<i8>().unwrap())));
                check_turn(rotation, Pose { piece, facing: state(0), x: 4, y: 10 }, state(1), &kicks);
            }
        }
    }
}

#[test]
fn pieces_spawn_and_turn_in_their_boxes() {
    // Columns 3 to 6 and rows 20 down to 17, after the fall at the spawn; then the three other states.
    for (piece, states) in [
        ("I", ["....|####|....|....", "..#.|..#.|..#.|..#.", "....|....|####|....", ".#..|.#..|.#..|.#.."]),
        ("O", [".##.|.##.|....|...."; 4]),
        ("T", [".#..|###.|....|....", ".#..|.##.|.#..|....", "....|###.|.#..|....", ".#..|##..|.#..|...."]),
        ("L", ["..#.|###.|....|....", ".#..|.#..|.##.|....", "....|###.|#...|....", "##..|.#..|.#..|...."]),
        ("J", ["#...|###.|....|....", ".##.|.#..|.#..|....", "....|###.|..#.|....", ".#..|.#..|##..|...."]),
        ("S", [".##.|##..|....|....", ".#..|.##.|..#.|....", "....|.##.|##..|....", "#...|##..|.#..|...."]),
        ("Z", ["##..|.##.|....|....", "..#.|.##.|.#..|....", "....|##..|.##.|....", ".#..|##..|#...|...."]),
    ] {
        for (keys, state) in [("", 0), ("x", 1), ("xx", 2), ("a", 2), ("z", 3), ("xxxx", 0)] {
            let cells = MODERN_SHAPES.cells(game(Mode::Zen, piece, "").taps(keys).at());
            let row = |y| (3..7).map(|x| if cells.contains(&(x, y)) { '#' } else { '.' }).collect::<String>();
            assert_eq!([20, 19, 18, 17].map(row).join("|"), states[state], "{piece} after {keys:?}");
        }
    }
}

#[test]
fn the_rotation_option_chooses_the_kicks() {
    // An upright I that is blocked in place, with a kick open on either side.
    for (rotation, x) in [(Rotation::Srs, 2), (Rotation::SrsPlus, 5)] {
        let board = rows(".....#....", 18);
        let mut game = Game::new(Options { rotation, ..options(Mode::Zen, "I", &board) }).unwrap();
        assert_eq!(game.taps("x").at().x, x);
    }
}

/// Adds the sequences of resting places that start on `field` to the count for each depth.
fn count(field: &Field, queue: &[Piece], counts: &mut [u64]) {
    let Some((&piece, queue)) = queue.split_first() else { return };
    let space = space(field, Rotation::Srs);
    let mut open = vec![Pose { piece, facing: Facing::North, x: 4, y: 19 }];
    let (mut seen, mut resting) = ([[[false; ROWS + 2]; 12]; 4], HashSet::new());
    while let Some(at) = open.pop() {
        if std::mem::replace(&mut seen[at.facing as usize][(at.x + 1) as usize][at.y as usize], true) {
            continue;
        }
        open.extend([(-1, 0), (1, 0), (0, -1)].iter().filter_map(|&(dx, dy)| space.step(at, dx, dy)));
        open.extend(
            [Turn::Clockwise, Turn::Counter].iter().filter_map(|&turn| Some(space.turn(at, turn)?.0)),
        );
        let cells = MODERN_SHAPES.cells(at);
        if space.step(at, 0, -1).is_none() && resting.insert(Footprint::of(cells)) {
            counts[0] += 1;
            let mut next = *field;
            next.place(cells, piece);
            next.clear_full_rows();
            count(&next, queue, &mut counts[1..]);
        }
    }
}

#[test]
fn placement_counts_match_the_published_ones() {
    use Piece::{I, J, L, O, T};
    for (queue, expected) in
        [([I, O, L, J], [17, 153, 5266, 188_374]), ([T, I, O, L], [34, 600, 5578, 201_082])]
    {
        let mut counts = [0; 4];
        count(&Field::new(10), &queue, &mut counts);
        assert_eq!(counts, expected);
    }
}
