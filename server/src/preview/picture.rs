//! The picture of a game: its outcome in blocks on the left, and its field on the right, under the dark theme's sky.

use fourfall::Game;
use fourfall::competition::{Preview, Scene};

use super::canvas::{Canvas, Color, Shape, color, mixed};
use super::{letters, words};

pub const WIDTH: usize = 1200;
pub const HEIGHT: usize = 630;
const MARGIN: f32 = 64.0;
/// Where the fields stand, and the room that they have above that.
const FLOOR: f32 = 596.0;
const HEADROOM: f32 = 562.0;

const NIGHT: Color = color(0x120f2e);
const DUSK: Color = color(0x7d2068);
const WELL: Color = color(0x09071a);
const RIM: Color = color(0xd982c6);
const TEXT: Color = color(0xf6f3ff);
const MUTED: Color = color(0xcfc9ef);
const ACCENT: Color = color(0xffc94d);
const WHITE: Color = color(0xffffff);
const BLACK: Color = color(0);
/// By cell code, from 1.
const BLOCKS: [u32; 8] = [0x2fd8f0, 0xff9636, 0xffdb3d, 0xff5470, 0xbd6bff, 0x5488ff, 0x4fdf72, 0x77749b];
/// The cell code of each letter of the word mark.
const MARK: [u8; 8] = [4, 2, 3, 7, 1, 6, 5, 5];
/// Each range of hills, from the far one: its columns' heights, and its share of the dusk's colour.
const HILLS: [(&[u8], f32); 2] = [(b"56677865545567887765", 0.55), (b"45544455665544455444", 0.2)];

fn color_of(cell: u8) -> Option<Color> {
    BLOCKS.get(usize::from(cell & 15).checked_sub(1)?).copied().map(color)
}

/// Gives a PNG file. Its cost is bounded by the picture's size, whatever the game.
pub fn draw(preview: &Preview, at: Option<u32>) -> Result<Vec<u8>, png::EncodingError> {
    let mut canvas = sky();
    let mut right = WIDTH as f32 - MARGIN;
    if let Some(rival) = &preview.rival {
        right = field(&mut canvas, rival, right, (150.0, HEADROOM * 0.6)) - 32.0;
    } else {
        right -= 24.0;
    }
    let room = field(&mut canvas, &preview.scene, right, (340.0, HEADROOM)) - 56.0 - MARGIN;

    for (letter, column, row) in letters::blocks("FOURFALL") {
        let (x, y) = (MARGIN + 12.0 * column as f32, 56.0 + 12.0 * row as f32);
        canvas.fill(tile(x, y, 12.0), color_of(MARK[letter]).unwrap_or(TEXT), 1.0);
    }
    line(&mut canvas, &words::game(preview), (186.0, 7.0), room, TEXT);
    let outcome = words::outcome(preview);
    let size = fitted(&outcome, 26.0, room);
    let top = 316.0 - (size * letters::HEIGHT as f32 / 2.0).round();
    for (_, column, row) in letters::blocks(&outcome) {
        block(&mut canvas, MARGIN + size * column as f32, top + size * row as f32, size, ACCENT);
    }
    line(&mut canvas, &words::figures(preview), (420.0, 5.0), room, MUTED);
    line(&mut canvas, &words::invitation(preview, at), (577.0, 5.0), room, TEXT);
    canvas.png()
}

fn sky() -> Canvas {
    let mut canvas = Canvas::new(WIDTH, HEIGHT, |down| mixed(NIGHT, DUSK, (down * 1.15).min(1.0).powi(2)));
    for (heights, share) in HILLS {
        for (x, digit) in (0..WIDTH).step_by(20).zip(heights.iter().cycle()) {
            let height = 20.0 * f32::from(digit - b'0');
            canvas.fill(
                Shape::new(x as f32, HEIGHT as f32 - height, 20.0, height),
                mixed(NIGHT, DUSK, share),
                1.0,
            );
        }
    }
    canvas
}

/// The largest whole size of block, up to `most`, at which a text fits.
fn fitted(text: &str, most: f32, room: f32) -> f32 {
    (room / letters::width(text) as f32).floor().min(most)
}

/// Small text, whose blocks touch so that it can be read in a thumbnail.
fn line(canvas: &mut Canvas, text: &str, (top, most): (f32, f32), room: f32, color: Color) {
    let size = fitted(text, most, room);
    for (_, column, row) in letters::blocks(text) {
        canvas.fill(
            Shape::new(MARGIN + size * column as f32, top + size * row as f32, size, size),
            color,
            1.0,
        );
    }
}

/// A block's outline, in the cell whose top left corner is given.
fn tile(x: f32, y: f32, size: f32) -> Shape {
    Shape::new(x, y, size, size).grown(size * -0.03).rounded(size * 0.2)
}

/// A block as `www/core/paint/sprites.js` draws it.
fn block(canvas: &mut Canvas, x: f32, y: f32, size: f32, color: Color) {
    let whole = tile(x, y, size);
    canvas.fill(whole, mixed(color, BLACK, 0.33), 1.0);
    canvas.fill(Shape { height: size * 0.82, ..whole }, color, 1.0);
    let shine = Shape::new(x + size * 0.13, y + size * 0.12, size * 0.74, size * 0.3);
    canvas.fill(shine.rounded(size * 0.12), WHITE, 0.27);
}

/// Draws a field as large as fits in a room, with its right side at `right`. Gives where its left side is.
fn field(canvas: &mut Canvas, scene: &Scene, right: f32, room: (f32, f32)) -> f32 {
    let all_rows = scene.cells.chunks(scene.width);
    let empty_sky =
        all_rows.clone().take(scene.sky_rows).take_while(|row| row.iter().all(|&cell| cell == 0)).count();
    let (columns, rows) = (scene.width as f32, (all_rows.len() - empty_sky) as f32);
    let size = (room.0 / columns).min(room.1 / rows).floor().min(56.0);
    let (left, well_rows) = (right - size * columns, all_rows.len() - scene.sky_rows);
    let depth = size * well_rows as f32;
    let well = Shape::new(left, FLOOR - depth, size * columns, depth).rounded(5.0).grown(3.0);
    canvas.glow(well, 36.0, RIM, 0.4);
    canvas.fill(well.grown(3.0), RIM, 1.0);
    canvas.fill(well, WELL, 1.0);
    let grid = mixed(WELL, TEXT, 0.08);
    for column in 1..scene.width {
        canvas.fill(Shape::new(left + size * column as f32, FLOOR - depth, 1.0, depth), grid, 1.0);
    }
    for row in 1..well_rows {
        canvas.fill(Shape::new(left, FLOOR - size * row as f32, size * columns, 1.0), grid, 1.0);
    }
    let placed_rows = all_rows.rev().zip(1_u8..).map(|(cells, up)| (cells, FLOOR - size * f32::from(up)));
    // A full row is about to be cleared, and shines.
    let is_locked = |&cell: &u8| cell != 0 && cell & (Game::FALLING | Game::GHOST) == 0;
    for (_, y) in placed_rows.clone().filter(|(cells, _)| cells.iter().all(is_locked)) {
        let row = Shape::new(left, y, size * columns, size).rounded(size * 0.2).grown(2.0);
        canvas.glow(row, size, WHITE, 0.5);
        canvas.fill(row, WHITE, 1.0);
    }
    for (cells, y) in placed_rows {
        row_of_field(canvas, cells, left, y, size);
    }
    left
}

fn row_of_field(canvas: &mut Canvas, cells: &[u8], left: f32, y: f32, size: f32) {
    for (column, &cell) in cells.iter().enumerate() {
        let (x, Some(color)) = (left + size * column as f32, color_of(cell)) else { continue };
        if cell & Game::GHOST == 0 {
            block(canvas, x, y, size, color);
        } else {
            let outline = tile(x, y, size).grown(size * -0.03);
            canvas.fill(outline, color, 1.0);
            canvas.fill(outline.grown(size / -14.0), mixed(WELL, color, 0.16), 1.0);
        }
    }
}
