//! The all-clear solver.

use oorandom::Rand32;

use super::*;
use crate::bot::{Board, Turning};
use crate::coach::{Chance, Query};
use crate::engine::notation::read_board;
use crate::{ErrorKind, Piece};

fn query<'a>(board: &'a str, queues: &'a str, lines: u32) -> Query<'a> {
    Query { board, queues, lines: Some(lines), hold: true, half_turns: false }
}

fn count(query: Query) -> (usize, usize) {
    let Chance { solved, all, .. } = query.solve().unwrap();
    (solved, all)
}

/// The counts are those that knewjade's solution-finder publishes.
#[test]
fn it_gives_the_known_counts() {
    let opener = query("XXX_____XX/XXX____XXX/XXX___XXXX/XXX____XXX", "I,*p4", 4);
    let cases = [
        (opener, (711, 840)),
        (Query { half_turns: true, ..opener }, (717, 840)),
        (query("XXXX____XX/XXXX___XXX/XXXX__XXXX/XXXX___XXX", "*p4", 4), (514, 840)),
        (query("XXXXXX____/XXXXXX____/XXXXXX____/XXXXXX____", "T,*p4", 4), (744, 840)),
        (query("_______XXX/________XX/XX____XXXX/XX_____XXX", "*p7", 4), (4374, 5040)),
        (query("_________X/___XX__XXX", "*p7", 3), (2368, 5040)),
        (query("XXXX_____X/XX______XX/XXX____XXX/XXX_____XX", "[OSZTLJ]p6", 4), (702, 720)),
    ];
    assert_eq!(cases.map(|(query, _)| count(query)), cases.map(|(_, counts)| counts));
}

/// Every move of every order, with nothing pruned or remembered.
fn by_brute_force(board: Board, lines: u32, queue: &[Piece], hold: bool) -> bool {
    let tries = |at: usize| {
        let (mut rest, mut moves) = (queue.to_vec(), Vec::new());
        Turning::default().places(&board, rest.remove(at), |placed| moves.push(placed));
        moves.into_iter().filter(|placed| Board(placed.columns()).height() <= lines).any(|placed| {
            let mut next = board;
            let rows = next.lock(placed);
            by_brute_force(next, lines - u32::from(rows), &rest, hold)
        })
    };
    lines == 0 || (0..queue.len().min(1 + usize::from(hold))).any(tries)
}

#[test]
fn it_agrees_with_brute_force_and_its_solutions_can_be_played() {
    let (mut dice, mut answers) = (Rand32::new(13), [0, 0]);
    for _ in 0..1500 {
        // A ragged shaft of sixteen cells.
        let (lines, hold, left) = (dice.rand_range(3..7), dice.rand_range(0..4) > 0, dice.rand_range(1..5));
        let mut spans = vec![left + 2..left + 3; lines as usize];
        while spans.iter().map(|span| span.len()).sum::<usize>() < 16 {
            let Some(span) = spans.get_mut(dice.rand_range(0..lines) as usize).filter(|span| span.len() < 9)
            else {
                continue;
            };
            if span.start > 0 && dice.rand_range(0..2) == 0 || span.end == 10 {
                span.start -= 1
            } else {
                span.end += 1
            }
        }
        let row = |span: &std::ops::Range<u32>| {
            (0..10).map(|x| if span.contains(&x) { '.' } else { '#' }).collect()
        };
        let board = spans.iter().map(row).collect::<Vec<String>>().join("/");
        let pieces: Vec<_> = (0..5).map(|_| Piece::ALL[dice.rand_range(0..7) as usize]).collect();
        let queue: String = pieces.iter().map(|piece| piece.name()).collect();

        let solution = Query { hold, ..query(&board, &queue, lines) }.solve().unwrap().solution;
        let expected = by_brute_force(Board::of(&read_board(&board, 10).unwrap()), lines, &pieces, hold);
        assert_eq!(solution.is_some(), expected, "{board} {queue} {hold}");
        answers[usize::from(expected)] += 1;
        let Some(solution) = solution else { continue };
        let mut recorder = played(Mode::Zen, &board, &queue, "");
        for placed in solution.moves {
            // A T's place may be one that it can reach only as a spin.
            let moves = situation(&recorder).moves();
            make(&mut recorder, moves.into_iter().find(|other| other.cells() == placed.cells()).unwrap());
        }
        assert!(situation(&recorder).board.is_empty() && !solution.picture.contains('.'), "{board} {queue}");
    }
    assert!(answers.iter().all(|&count| count > 100), "{answers:?}");
}

#[test]
fn it_solves_six_empty_rows() {
    let solution = query("", "TIOLJSZ OTSZLIJ TL", 6).solve().unwrap().solution.unwrap();
    assert_eq!((solution.moves.len(), solution.picture.split('/').count()), (15, 6));
}

#[test]
fn patterns_stand_for_their_queues() {
    let all = |queues| count(query("XXXXXX____/XXXXXX____", queues, 2)).1;
    let cases = [
        ("tio", 1),
        (" T , I,\u{3000}O ", 1),
        ("[OSZ]p2,T", 6),
        ("[OSZ]!", 6),
        ("[^T]P2", 30),
        ("**", 49),
        ("OO;II\r\nOO\n", 2),
        // Two pieces fill it, so only three of a queue matter.
        ("*!,*!,*!", 210),
    ];
    assert_eq!(cases.map(|(queues, _)| all(queues)), cases.map(|(_, all)| all));
}

#[test]
fn full_rows_count_among_the_lines() {
    assert_eq!(count(query("XXXXXX____/XXXXXXXXXX", "*", 2)), (1, 7));
}

#[test]
fn a_query_that_makes_no_sense_is_told_why() {
    let cases = [
        ("", "*p7", 7, "lines must be from 1 to 6, not 7"),
        ("XXX_______", "*p7", 2, "board has 17 empty cells in 2 lines"),
        ("X_________/X_________/X_________", "*p7", 2, "board is 3 rows high, and lines is only 2"),
        ("XXXXXXXXXX", "T", 1, "board is full already"),
        ("XXXX", "T", 1, "board row 1 has 4 cells"),
        ("", "*p4", 2, "queues has only 4 of the 5 pieces that the board needs"),
        ("", " , ", 2, "queues has no pieces"),
        ("", "TQ", 2, "queues has \"Q\""),
        ("", "*p8", 2, "p needs 1 to 7"),
        ("", "[SZ]p", 2, "p needs 1 to 2"),
        ("", "[SZ", 2, "a [ with no ]"),
        ("", "[]", 2, "a set with no pieces"),
        ("", "[SS]", 2, "S twice"),
    ];
    for (board, queues, lines, expected) in cases {
        let error = query(board, queues, lines).solve().unwrap_err();
        assert!(error.kind() == ErrorKind::Invalid && error.to_string().contains(expected), "{error}");
    }
}

#[test]
fn a_query_that_is_too_large_is_refused() {
    let errors = [query("", "*p7,*p7,*p2", 6).solve(), query("", "TIOL,*p7", 4).solve_in(1000)];
    for (error, cause) in
        errors.map(Result::unwrap_err).into_iter().zip(["more than 1000000", "of 5040 queues"])
    {
        assert!(error.kind() == ErrorKind::TooLarge && error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn any_pattern_is_read_or_refused_by_name() {
    let words = ["T", "i", "*", "*p3", "[OSZ]", "[^T]", "[", "]", "p", "2", "9", "!", ",", ";", "\n", "é"];
    let mut dice = Rand32::new(5);
    for _ in 0..2000 {
        let count = dice.rand_range(0..6);
        let text: String =
            (0..count).map(|_| words[dice.rand_range(0..words.len() as u32) as usize]).collect();
        crate::bot::solver::check_pattern(text.as_bytes());
    }
}

#[test]
fn a_board_is_read_as_people_keep_it() {
    let rows = "XXXX____XX\nXXXX___XXX\nXXXX__XXXX\nXXXX___XXX";
    let wide: String = rows
        .chars()
        .map(|letter| match letter {
            'X' => 'Ｘ',
            '_' => '＿',
            _ => letter,
        })
        .collect();
    for board in [
        format!("4\n{rows}\n"),
        format!("\u{feff}4\r{}\r", rows.replace('\n', "\r")),
        format!(
            "##########\n# The usual opener\n#\n4 # rows\n#comment\n{rows} # the floor\n#XXXX______\n# XX_______X"
        ),
        format!("4\n#------\n{rows} #TODO\n##########\n#TODO"),
        format!("４\n{wide}"),
        format!("4\n{}", rows.replace('X', "#")),
        rows.replace('X', "# ").replace('_', ". "),
        rows.replace('X', "#").replace('\n', " "),
        "# from a guide\nhttps://example.com/?v115@9gD8DeF8CeG8BeH8CeC8JeAgH#english.js".into(),
    ] {
        assert_eq!(count(Query { lines: None, ..query(&board, "*p4", 0) }), (514, 840), "{board}");
    }
    for slip in ["####..Q###", "####..###"] {
        assert!(
            query(slip, "*p4", 4).solve().unwrap_err().to_string().starts_with("board row 1 has"),
            "{slip}"
        );
    }
}

#[test]
fn a_drawing_in_hashes_loses_no_row_to_a_comment() {
    for board in
        ["|#  #######|\n|#  #######|\n+----------+", "# .. #######\n# .. #######", "#..#######/#..#######"]
    {
        assert_eq!(count(query(board, "O", 2)), (1, 1), "{board}");
    }
}

#[test]
fn a_stated_height_counts_unless_another_is_asked_for() {
    // The fumen has the same two rows, and the comment `2 -p OO`.
    for board in ["2\nXXXXXX____\nXXXXXX____", "v115@RhF8DeF8NeAgWLAyno2ANI98Aw2qBA"] {
        assert_eq!(count(Query { lines: None, ..query(board, "OO", 0) }), (1, 1), "{board}");
        assert!(query(board, "OO", 4).solve().unwrap_err().to_string().contains("of the 7 pieces"));
    }
}

#[test]
fn a_pattern_is_read_as_people_keep_it() {
    let counted = |queues| count(query("XXXX____XX/XXXX___XXX/XXXX__XXXX/XXXX___XXX", queues, 4));
    for (kept, clean) in [
        ("# every order\n'*p4' # of four", "*p4"),
        ("\"I, *p3\"", "I,*p3"),
        ("I,*p3\rT,*p3\r", "I,*p3;T,*p3"),
        ("＊ｐ４", "*p4"),
        ("#Q=[](Z)ILJTOS", "ZILJTOS"),
        ("#Q=[T](Z)IL;a caption", "TZIL"),
    ] {
        assert_eq!(counted(kept), counted(clean), "{kept}");
    }
}
