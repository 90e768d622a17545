//! Letters made of blocks, five high, as the word mark's are.

pub const HEIGHT: usize = 5;

/// Its rows from the top. Small letters are drawn as capitals, and a sign that isn't here as a space.
fn rows_of(sign: char) -> &'static str {
    match sign.to_ascii_uppercase() {
        'A' => "### #.# ### #.# #.#",
        'B' => "##. #.# ##. #.# ##.",
        'C' => "### #.. #.. #.. ###",
        'D' => "##. #.# #.# #.# ##.",
        'E' => "### #.. ##. #.. ###",
        'F' => "### #.. ##. #.. #..",
        'G' => "#### #... #.## #..# ####",
        'H' => "#.# #.# ### #.# #.#",
        'I' => "### .#. .#. .#. ###",
        'J' => "..# ..# ..# #.# ###",
        'K' => "#..# #.#. ##.. #.#. #..#",
        'L' => "#.. #.. #.. #.. ###",
        'M' => "#...# ##.## #.#.# #...# #...#",
        'N' => "#..# ##.# #.## #..# #..#",
        'O' | '0' => "### #.# #.# #.# ###",
        'P' => "### #.# ### #.. #..",
        'Q' => "###. #.#. #.#. #.#. ####",
        'R' => "### #.# ##. #.# #.#",
        'S' => ".## #.. ### ..# ##.",
        'T' => "### .#. .#. .#. .#.",
        'U' => "#.# #.# #.# #.# ###",
        'V' => "#.# #.# #.# #.# .#.",
        'W' => "#...# #...# #.#.# ##.## #...#",
        'X' => "#.# #.# .#. #.# #.#",
        'Y' => "#.# #.# ### .#. .#.",
        'Z' => "### ..# .#. #.. ###",
        '1' => ".#. ##. .#. .#. ###",
        '2' => "### ..# ### #.. ###",
        '3' => "### ..# .## ..# ###",
        '4' => "#.# #.# ### ..# ..#",
        '5' => "### #.. ### ..# ###",
        '6' => "### #.. ### #.# ###",
        '7' => "### ..# ..# ..# ..#",
        '8' => "### #.# ### #.# ###",
        '9' => "### #.# ### ..# ###",
        ':' => ". # . # .",
        '.' => ". . . . #",
        ',' => ". . . . # #",
        '·' => ". . # . .",
        '-' => ".. .. ## .. ..",
        '?' => "### ..# .## ... .#.",
        _ => ".",
    }
}

fn width_of(sign: char) -> usize {
    rows_of(sign).split(' ').next().map_or(0, str::len)
}

/// In blocks, with a gap of one between letters.
pub fn width(text: &str) -> usize {
    text.chars().map(|sign| width_of(sign) + 1).sum::<usize>().saturating_sub(1)
}

/// Each block of a line of text, as which letter it is of, its column and its row.
pub fn blocks(text: &str) -> Vec<(usize, usize, usize)> {
    let (mut blocks, mut left) = (Vec::new(), 0);
    for (letter, sign) in text.chars().enumerate() {
        for (row, marks) in rows_of(sign).split(' ').enumerate() {
            blocks.extend(marks.match_indices('#').map(|(column, _)| (letter, left + column, row)));
        }
        left += width_of(sign) + 1;
    }
    blocks
}
