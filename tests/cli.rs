//! The native command, run as a user runs it.

#![cfg(not(target_arch = "wasm32"))]

use std::io::Write;
use std::process::{Command, Stdio};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use fourfall::{Action, Input, Mode, Options, Recorder, Side};
use serde_json::{Value, json};

const COMMAND: &str = env!("CARGO_BIN_EXE_fourfall");

/// The exit code and the standard output.
fn run(arguments: &[&str], input: &[u8]) -> (i32, String) {
    let mut command = Command::new(COMMAND);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    // It may refuse its input without reading all of it.
    _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn verify(input: &[u8]) -> (i32, Value) {
    let (code, output) = run(&["verify", "-"], input);
    (code, serde_json::from_str(&output).unwrap())
}

fn replay() -> Vec<u8> {
    let mut recorder = Recorder::new(Options::new(Mode::Sprint, 7)).unwrap();
    recorder.input(Side::Player, Input::Press(Action::HardDrop), 250).unwrap();
    recorder.replay()
}

/// The bot's answers to these lines, after its `info`.
fn talk(lines: &[String]) -> Vec<Value> {
    let (code, output) = run(&["tbp"], (lines.join("\n") + "\n").as_bytes());
    let mut answers = output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    assert_eq!((code, &answers.next().unwrap()["type"]), (0, &json!("info")));
    answers.collect()
}

/// `rows` are from the floor up.
fn start(queue: &[&str], rows: &[&str]) -> String {
    let cell = |y: usize, x: usize| rows.get(y).filter(|row| row.as_bytes()[x] == b'#').map(|_| "G");
    let board: Vec<Vec<_>> = (0..40).map(|y| (0..10).map(|x| cell(y, x)).collect()).collect();
    json!({"type": "start", "hold": null, "queue": queue, "combo": 0, "back_to_back": false, "board": board})
        .to_string()
}

fn play(piece: &str, orientation: &str, x: i64, y: i64) -> String {
    let location = json!({"type": piece, "orientation": orientation, "x": x, "y": y});
    json!({"type": "play", "move": {"location": location, "spin": "none"}}).to_string()
}

fn message(kind: &str) -> String {
    json!({ "type": kind }).to_string()
}

#[test]
fn verify_takes_lower_limits() {
    for (limit, code) in [("--max-time=250", 0), ("--max-time=249", 1), ("--max-bytes=12", 1)] {
        let (exit, output) = run(&["verify", limit, "-"], &replay());
        assert_eq!((exit, output.contains("tooLarge")), (code, code == 1), "{limit}");
    }
}

#[test]
fn verify_takes_bytes_a_code_a_link_and_a_file() {
    let (bytes, code) = (replay(), BASE64_URL_SAFE_NO_PAD.encode(replay()));
    let expected: Value = serde_json::from_str(&fourfall::verify(&bytes).unwrap().result_json()).unwrap();
    assert_eq!(expected["pieces"], 1);
    let wrapped = format!("\u{feff} {}\r\n{}\n", &code[..9], &code[9..]);
    let link = format!("https://example.com/play/?lang=en#replay={code}&t=5\n");
    let mailed: Vec<_> =
        format!("\u{feff}> **{link}**\nBye").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [&bytes, code.as_bytes(), wrapped.as_bytes(), link.as_bytes(), &mailed] {
        assert_eq!(verify(input), (0, expected.clone()));
    }
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/game.replay");
    std::fs::write(path, bytes).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&run(&["verify", path], b"").1).unwrap(), expected);
}

#[test]
fn verify_names_what_is_wrong() {
    let (bytes, code) = (replay(), BASE64_URL_SAFE_NO_PAD.encode(replay()));
    let mut altered = bytes.clone();
    altered[14] ^= 1;
    let cases: [(&[u8], _); 7] = [
        (b"", "notAReplay"),
        (b"a shopping list!", "notAReplay"),
        (&bytes[..bytes.len() - 1], "cutShort"),
        (&code.as_bytes()[..21], "cutShort"),
        (&code.as_bytes()[..22], "cutShort"),
        (&altered, "altered"),
        (&vec![b'A'; 7 << 20], "tooLarge"),
    ];
    for (input, kind) in cases {
        let (code, answer) = verify(input);
        assert_eq!((code, answer["error"].as_str(), answer["message"].is_string()), (1, Some(kind), true));
    }
    let (code, output) = run(&["verify", concat!(env!("CARGO_TARGET_TMPDIR"), "/missing")], b"");
    assert_eq!((code, output.contains("\"unreadable\"")), (1, true));
}

#[test]
fn perft_prints_the_count_first() {
    let (code, output) = run(&["perft", "IOL"], b"");
    assert_eq!((code, output.lines().next()), (0, Some("5266")));
    assert_eq!(run(&["perft", "IOX"], b""), (1, String::new()));
}

#[test]
fn tbp_suggests_a_spin_in_the_protocols_coordinates() {
    let position = start(&["T"], &["####.#####", "###...####", "####......"]);
    let answers = talk(&[message("rules"), position, message("suggest"), message("quit"), message("rules")]);
    let location = json!({"type": "T", "orientation": "south", "x": 4, "y": 1});
    assert_eq!((answers.len(), &answers[0]["type"]), (2, &json!("ready")));
    assert_eq!(answers[1]["moves"][0], json!({"location": location, "spin": "full"}));
}

#[test]
fn tbp_follows_plays_in_any_orientation_with_a_hold() {
    let new_piece = json!({"type": "new_piece", "piece": "O"}).to_string();
    let position = start(&["O", "I", "I"], &[]);
    let lines = [position, play("I", "south", 2, 0), play("O", "west", 9, 0), new_piece, message("suggest")];
    let answers = talk(&lines);
    assert_eq!(answers.len(), 1);
    let pieces = answers[0]["moves"].as_array().unwrap().iter().map(|found| &found["location"]["type"]);
    assert!(pieces.clone().count() > 0 && pieces.into_iter().all(|piece| piece == "I" || piece == "O"));
}

#[test]
fn tbp_logs_bad_input_and_goes_on_without_an_error() {
    let bad = [
        play("T", "north", 4, 0),
        "{".into(),
        "[1]".into(),
        "x".repeat(2 << 20),
        message("start"),
        start(&["Q"], &[]),
        start(&["T"], &["##########"]),
        start(&["T"], &[]).replace("[null,", "["),
        json!({"type": "new_piece", "piece": 3}).to_string(),
    ];
    let bad_plays = [
        play("T", "north", 4, 9),
        play("T", "east", 127, -128),
        play("T", "up", 4, 0),
        play("Z", "north", 4, 0),
    ];
    let lines =
        [&bad[..], &[start(&["T"], &[]), message("unheard_of")], &bad_plays, &[message("suggest")]].concat();
    let answers = talk(&lines);
    assert_eq!((answers.len(), &answers[0]["moves"][0]["location"]["type"]), (1, &json!("T")));

    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/bad-input");
    std::fs::write(path, lines.join("\n")).unwrap();
    let input = std::fs::File::open(path).unwrap();
    let log = Command::new(COMMAND).arg("tbp").stdin(input).output().unwrap().stderr;
    assert_eq!(String::from_utf8(log).unwrap().lines().count(), bad.len() + bad_plays.len());
}

#[test]
fn tbp_has_no_move_without_a_position() {
    let lines = [message("suggest"), start(&["T"], &[]), message("stop"), message("suggest")];
    assert_eq!(talk(&lines), vec![json!({"type": "suggestion", "moves": []}); 2]);
}

#[test]
fn tbp_has_no_move_for_the_game_before_a_refused_start() {
    for refused in [start(&["I"], &["##########"]), start(&["Q"], &[]), message("start")] {
        assert_eq!(talk(&[start(&["T"], &[]), refused, message("suggest")])[0]["moves"], json!([]));
    }
}

#[test]
fn tbp_has_no_move_without_a_piece() {
    assert_eq!(talk(&[start(&[], &[]), message("suggest")])[0]["moves"], json!([]));
}

#[test]
fn duel_plays_one_bot_or_two() {
    let bot = format!("'{COMMAND}' tbp");
    let (code, solo) = run(&["duel", &bot, "--games", "1", "--pieces", "30", "--millis", "1"], b"");
    assert!(code == 0 && solo.contains("30 pieces") && solo.contains("0 lost"), "{solo}");
    let (code, duel) = run(&["duel", &bot, &bot, "--games", "2", "--pieces", "12", "--millis", "1"], b"");
    assert!(code == 0 && duel.contains("wins 0 to 0, 2 drawn"), "{duel}");
}

#[test]
fn duel_gives_the_second_bot_its_own_time() {
    let (bot, began) = (format!("'{COMMAND}' tbp"), std::time::Instant::now());
    let times = ["--millis", "0", "--second-millis", "400"];
    assert_eq!(run(&[&["duel", &bot, &bot, "--games", "1", "--pieces", "3"], &times[..]].concat(), b"").0, 0);
    assert!(began.elapsed().as_millis() >= 1200);
    assert_eq!(run(&["duel", &bot, "--second-millis", "1"], b"").0, 2);
}

#[test]
#[cfg(unix)]
fn duel_sends_a_row_of_garbage_every_so_many_pieces() {
    // The bot's input is copied to the duel's standard error. Garbage reaches a bot as a new `start`.
    let bot = shlex::try_join(["sh", "-c", &format!("tee /dev/stderr | '{COMMAND}' tbp")]).unwrap();
    let starts = |flags: &[&str]| {
        let duel = ["duel", &bot, "--games", "1", "--pieces", "4", "--millis", "1"];
        let output = Command::new(COMMAND).args(duel).args(flags).output().unwrap();
        String::from_utf8(output.stderr).unwrap().matches(r#""type":"start""#).count()
    };
    assert_eq!([starts(&[]), starts(&["--garbage-every", "2"])], [1, 2]);
}

#[test]
fn duel_refuses_a_command_that_is_no_bot() {
    assert_eq!(run(&["duel", &format!("'{COMMAND}' perft I")], b"").0, 1);
    assert_eq!(run(&["duel", ""], b"").0, 1);
}

/// A duel of no games, which leaves its bot suspended. The bot greets, and then runs `script`.
#[cfg(unix)]
fn duel_with_script(script: &str) -> std::process::Output {
    let info = json!({"type": "info", "name": "Script", "version": "1", "author": "", "features": []});
    let script = format!("echo '{info}'; read rules; echo '{}'; {script}", message("ready"));
    let bot = shlex::try_join(["sh", "-c", &script]).unwrap();
    Command::new(COMMAND).args(["duel", &bot, "--games", "0"]).output().unwrap()
}

#[test]
#[cfg(unix)]
fn duel_wakes_a_bot_to_tell_it_to_quit_and_waits_for_it() {
    let output = duel_with_script(r#"read last; sleep 0.2; echo "$last" >&2"#);
    assert!(output.status.success());
    assert_eq!(String::from_utf8(output.stderr).unwrap().trim(), message("quit"));
}

#[test]
#[cfg(unix)]
fn duel_kills_a_bot_that_will_not_quit() {
    let began = std::time::Instant::now();
    // The bot shares the duel's standard error, so this returns only when both have gone.
    assert!(duel_with_script("exec sleep 60").status.success());
    assert!(began.elapsed().as_secs() < 30);
}

#[test]
fn review_lists_every_mistake_of_a_replay_in_any_text() {
    let mut recorder = Recorder::new(Options::new(Mode::Marathon, 7)).unwrap();
    for input in [Input::Press(Action::HardDrop), Input::Release(Action::HardDrop)].repeat(30) {
        recorder.input(Side::Player, input, 250).unwrap();
    }
    let review = |arguments: &[&str], input: &[u8]| {
        let (code, output) = run(&[&["review", "-"], arguments].concat(), input);
        (code, serde_json::from_str::<Value>(&output).unwrap())
    };
    let (code, found) = review(&[], &recorder.replay());
    let mistakes = found["mistakes"].as_array().unwrap();
    assert!(code == 0 && mistakes.len() > 5 && found["accuracy"].as_u64() < Some(30), "{found}");
    let last = &mistakes[mistakes.len() - 1];
    assert_eq!([&mistakes[1]["reason"], &last["reason"], &last["severity"]], ["hole", "topOut", "blunder"]);
    let message = format!("look: {}\n", BASE64_URL_SAFE_NO_PAD.encode(recorder.replay()));
    assert_eq!(review(&[], message.as_bytes()), (0, found));
    assert_eq!(review(&["--style", "spins"], &replay()).1["style"], "spins");
    for (arguments, input, error) in
        [(&["--style", "wild"][..], &replay()[..], "invalid"), (&[], b"hello", "notAReplay")]
    {
        let (code, refusal) = review(arguments, input);
        assert_eq!((code, &refusal["error"]), (1, &json!(error)));
    }
}

#[test]
fn solve_prints_the_count_and_then_a_solution() {
    let board = "XXX_____XX/XXX____XXX/XXX___XXXX/XXX____XXX";
    let solve = |arguments: &[&str], input: &str| {
        run(&[&["solve", "--lines", "4"], arguments].concat(), input.as_bytes())
    };
    let (code, output) = solve(&["--board", board, "--queues", "I,*p4"], "");
    let lines: Vec<_> = output.lines().collect();
    assert_eq!((code, &lines[..2], lines.len()), (0, &["711/840", "84.64% of the queues"][..], 7));
    assert_eq!(solve(&["--board", "-", "--queues", "I,*p4"], &board.replace('/', "\r\n")).1, output);
    assert!(
        solve(&["--board", board, "--queues", "-", "--half-turns"], "I,*p4\n").1.starts_with("717/840\n")
    );
    assert!(solve(&["--board", board, "--queues", "OOOO", "--no-hold"], "").1.starts_with("0/1\n"));
    for refused in [&["--queues", "*p7,*p7"][..], &["--board", "-", "--queues", "-"]] {
        assert_eq!(solve(refused, ""), (1, String::new()));
    }
}

#[test]
fn solve_reads_a_field_file_and_a_pattern_file() {
    let [field, patterns] =
        ["field.txt", "patterns.txt"].map(|name| format!("{}/{name}", env!("CARGO_TARGET_TMPDIR")));
    std::fs::write(&field, "# two rows\r\n2\r\nXXXXXX____\r\nXXXXXX____\r\n").unwrap();
    std::fs::write(
        &patterns,
        "\u{feff}OO\rSZ\r".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    )
    .unwrap();
    let (code, output) = run(&["solve", "--board-file", &field, "--queues-file", &patterns], b"");
    assert_eq!((code, output.lines().next()), (0, Some("1/2")));
    assert_eq!(run(&["solve", "--queues", "-"], &b"*p4\n".repeat(4 << 20)), (1, String::new()));
}

fn import(input: &[u8]) -> (i32, Value) {
    let (code, output) = run(&["import", "-"], input);
    (code, serde_json::from_str(&output).unwrap())
}

const IMPORTED_MATCH: &[u8] = include_bytes!("samples/imports/match.ttrm");

#[test]
fn import_gives_each_game_as_a_replay_that_verify_and_review_take() {
    let (code, imported) = import(IMPORTED_MATCH);
    let games = imported["games"].as_array().unwrap();
    let order: Vec<_> =
        games.iter().map(|game| format!("{} {} {}", game["round"], game["name"], game["exact"])).collect();
    assert_eq!((code, &imported["source"], order.len()), (0, &json!("tetrio"), 6));
    assert_eq!(order[..3], [r#"1 "ada" true"#, r#"1 "bo" true"#, r#"2 "ada" true"#]);
    for game in games {
        let (code, moves) = (game["replay"].as_str().unwrap().as_bytes(), game["moves"].as_array().unwrap());
        let (_, result) = verify(code);
        assert_eq!((&result["pieces"], &result["ranked"]), (&json!(moves.len()), &json!(false)));
        assert_eq!(result["options"]["source"]["name"], game["name"]);
        assert!(
            moves[0]["cells"].as_array().unwrap().iter().any(|cell| cell[1] == 0),
            "rows count from the floor"
        );
    }
    let review: Value =
        serde_json::from_str(&run(&["review", "-"], games[0]["replay"].as_str().unwrap().as_bytes()).1)
            .unwrap();
    assert_eq!(review["pieces"], games[0]["moves"].as_array().unwrap().len());
}

#[test]
fn import_names_what_it_cannot_read_and_verify_points_to_it() {
    for (input, kind) in
        [(&IMPORTED_MATCH[..9000], "cutShort"), (b"https://tetr.io/#R:0123456789ab", "notAReplay")]
    {
        let (code, answer) = import(input);
        assert_eq!((code, &answer["error"]), (1, &json!(kind)));
    }
    assert!(verify(IMPORTED_MATCH).1["message"].as_str().unwrap().contains("fourfall import"));
}
