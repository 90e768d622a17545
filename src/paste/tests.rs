//! Text as it arrives.

use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};

use super::{Found, find, find_all, find_piece, fumen};
use crate::engine::notation::write_board;
use crate::{ErrorKind, Game, Mode, Options, verify};

const SPRINT: &[u8] = include_bytes!("../../tests/samples/replays/v1/sprint.fourfall");
const FUMEN: &str = "v115@HhhlHeC8CeH8AeE8JeAgH";

fn code() -> String {
    BASE64_URL_SAFE_NO_PAD.encode(SPRINT)
}

fn broken(text: &str, width: usize, gap: &str) -> String {
    text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(gap)
}

fn escaped(text: &str) -> String {
    let escape = |byte: u8| match byte.is_ascii_alphanumeric() {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    text.bytes().map(escape).collect()
}

fn wrappings(link: &str) -> Vec<String> {
    vec![
        link.to_owned(),
        format!("`{link}`"),
        format!("```text\n{link}\n```"),
        format!("**{link}**"),
        format!("||{link}||"),
        format!("見て「{link}」どう？"),
        format!("（{link}）。"),
        format!("“{link}”"),
        format!("<{link}>."),
        format!("Beat this: {link}, if you can!"),
        format!("> {link}\n\nSent from my phone"),
        format!("{link}\n-- \nA player\nhttps://example.org/?ref=mail"),
        format!("{link}\nThanks"),
        format!("On Monday you wrote:\r\n> > {}\r\n", broken(link, 40, "\r\n> > ")),
        format!("[{}...]({link})", &link[..link.len() - 2]),
        format!("[url={link}]my game[/url]"),
        format!("<a href=\"{}\">watch</a>", link.replace('&', "&amp;")),
        format!("<p>{}</p>", broken(link, 30, "<wbr>")),
        format!("<{link}|watch>"),
        link.replace('&', "&amp;amp;").replace('=', "&#x3D;"),
        link.replace('_', "\\_").replace('#', "\\#"),
        format!("{{\"text\": \"{}\\nbye\"}}", link.replace('/', "\\/").replace('&', "\\u0026")),
        broken(link, 7, "\u{200b}"),
        link.replace("--", "—"),
        broken(&link.replace('=', "=3D"), 75, "=\r\n") + "\r\nSo 1 + 1 =3D 2",
        format!("https://safe.example/?url={}&data=05%7C01&reserved=0", escaped(link)),
        format!("https://a.example/?q={}", escaped(&format!("https://b.example/?u={}", escaped(link)))),
        link.chars().map(|letter| char::from_u32(u32::from(letter) + 0xfee0).unwrap()).collect(),
    ]
}

fn fields(text: &str) -> String {
    let Some(Found::Fields(mut fields)) = find(text.as_bytes()) else { panic!("no options in {text}") };
    fields.sort();
    fields.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_replay_is_found_in_any_wrapping() {
    let link = format!("https://example.com/play/#replay={}", code());
    let others = [BASE64_STANDARD.encode(SPRINT), broken(&link, 70, "%20"), broken(&link, 35, " ")];
    for text in [wrappings(&link), wrappings(&code()), others.to_vec()].concat() {
        assert!(find(text.as_bytes()) == Some(Found::Replay(SPRINT.to_vec())), "{text}");
    }
}

#[test]
fn a_links_piece_is_found_in_any_wrapping() {
    let link = format!("https://example.com/play/#replay={}&at=123", code());
    let others = [link.replace("&at", "&a\n> t"), format!("#at=123&replay={}", code()), code() + "#at=123"];
    for text in [wrappings(&link), others.to_vec()].concat() {
        assert!(find(text.as_bytes()) == Some(Found::Replay(SPRINT.to_vec())), "{text}");
        assert_eq!(find_piece(text.as_bytes()), Some(123), "{text}");
    }
    assert_eq!(find_all(format!("Ann: {link}\nBo: {link}").as_bytes()).0, [SPRINT, SPRINT]);
}

#[test]
fn a_piece_is_a_number_in_the_replays_own_link() {
    for (text, piece) in [
        ("#replay=CODE&at=0", Some(0)),
        ("#replay=CODE&theme=dark&at=7.", Some(7)),
        ("embed.html?at=7&replay=CODE", Some(7)),
        ("#replay=games/one.fourfall&at=7", Some(7)),
        ("games/one.fourfall#at=7", Some(7)),
        ("#replay=CODE&at=99999999999999999999", Some(u32::MAX)),
        ("#replay=CODE&at=-3", None),
        ("#replay=CODE&at=soon", None),
        ("#replay=CODE&at=", None),
        ("#replay=CODE&seat=7", None),
        ("https://example.com/?at=7#replay=CODE", None),
        ("#replay=CODE and https://example.org/?x=1&at=7", None),
    ] {
        assert_eq!(find_piece(text.replace("CODE", &code()).as_bytes()), piece, "{text}");
    }
}

#[test]
fn a_replay_is_found_in_any_encoding() {
    let text = format!("voilà {}", code());
    let units = |mark: &str| format!("{mark}{text}").encode_utf16().collect::<Vec<_>>();
    for input in [
        SPRINT.to_vec(),
        format!("\u{feff}{text}").into_bytes(),
        text.chars().map(|letter| letter as u8).collect(),
        units("\u{feff}").into_iter().flat_map(u16::to_le_bytes).collect(),
        units("\u{feff}").into_iter().flat_map(u16::to_be_bytes).collect(),
        units("").into_iter().flat_map(u16::to_le_bytes).collect(),
    ] {
        assert!(find(&input) == Some(Found::Replay(SPRINT.to_vec())));
    }
}

#[test]
fn damage_is_told_by_its_kind_whatever_follows() {
    let (code, words) = (code(), "and a good many words after it ".repeat(40));
    let changed = format!("{}{}{}", &code[..99], if &code[99..100] == "A" { "B" } else { "A" }, &code[100..]);
    for (text, kind) in [
        (format!("{} {words}", &code[..code.len() - 40]), ErrorKind::CutShort),
        (format!("{}…\n{words}", &code[..9]), ErrorKind::CutShort),
        (format!("{}\n\n{words}", broken(&changed, 72, "\n> ")), ErrorKind::Altered),
    ] {
        let Some(Found::Replay(bytes)) = find(text.as_bytes()) else { panic!("no replay in {text}") };
        assert_eq!(verify(&bytes).err().map(|error| error.kind()), Some(kind), "{text}");
    }
}

#[test]
fn options_are_found_in_any_wrapping() {
    for (link, expected) in [
        ("https://example.com/#mode=sprint&seed=123", "mode=sprint seed=123"),
        ("https://example.com/game/embed.html?mode=sprint&seed=123", "mode=sprint seed=123"),
        (
            "https://example.com/?lang=ja#seed=7&mode=marathon&lines=endless",
            "lines=endless mode=marathon seed=7",
        ),
        (
            "https://example.com/#mode=zen&rules=width:4,hold:false&name=A+%26+B%2E",
            "mode=zen name=A & B. rules=width:4,hold:false",
        ),
        ("https://example.com/#mode=zen&caption=Turn+it%2C+twice%2E", "caption=Turn it, twice. mode=zen"),
    ] {
        for text in wrappings(link) {
            assert_eq!(fields(&text), expected, "{text}");
        }
    }
}

#[test]
fn a_wrapped_link_is_joined_wherever_it_broke() {
    for last in ["seed=123456", "queue=TIOL2JSZT", "board=XXXX__XXXX,XXXLL_XXXX"] {
        let link = format!("https://example.com/#mode=sprint&lines=40&{last}");
        for at in 1..link.len() {
            let text = format!("{}\n{}\n2 tries each", &link[..at], &link[at..]);
            assert_eq!(fields(&text), fields(&link), "{text}");
        }
    }
}

#[test]
fn the_next_line_of_a_chat_is_no_part_of_a_link() {
    for last in ["seed=123", "queue=TIO", "rules=width:6", "name=3D+tower"] {
        for line in ["10:32", "lol:)", "PS:", "100%", "Sis"] {
            let expected = format!("level=5 mode=ultra {}", last.replace('+', " "));
            assert_eq!(fields(&format!("#level=5&mode=ultra&{last}\n{line}")), expected);
        }
    }
}

#[test]
fn a_board_in_a_link_keeps_its_last_empty_cell() {
    for text in ["?board=XXXXXXXXX.", "?board=XXXXXXXXX_.", "(#board=XXXXXXXXX_)"] {
        assert_eq!(fields(text).replace('_', "."), "board=XXXXXXXXX.");
    }
}

#[test]
fn a_fumen_ends_where_its_pages_do() {
    let links = [format!("https://fumen.example/?{FUMEN}#english.js"), FUMEN.replace("v115", "?D115")];
    let others = [format!("{FUMEN} nice"), format!("{FUMEN}\nvh is short"), format!("?{FUMEN}&mode=view")];
    for text in links.iter().flat_map(|link| wrappings(link)).chain(others) {
        assert_eq!(fields(&text), format!("board={FUMEN}"), "{text}");
    }
}

#[test]
fn a_fumen_keeps_its_pluses_and_its_later_pages() {
    let (plus, pages) = ("v115@+gwwHeywIeA8aeAgH", "v115@vhCRQYFAooMDEPBAAA1uBAAA");
    for text in [plus.replace('+', " "), format!("{} so", plus.replace('+', "%2B"))] {
        assert_eq!(fields(&text), format!("board={plus}"));
    }
    assert_eq!(fields(&format!("{} see", broken(pages, 12, "?\n"))), format!("board={pages}"));
    assert_eq!(fields(&format!("embed.html?mode=ultra&board={plus}")), format!("board={plus} mode=ultra"));
}

#[test]
fn a_drawn_board_is_found_among_words() {
    for text in [
        "Where now?\n```\nGGGG__GGGG\nGGG___GGGG\n```\nThanks",
        "> |####..####|\n> |###...####|\n> +----------+",
        "0123456789\n1111001111/1110001111\n2026-12-25",
        "|XXXX  XXXX|\r\n|XXX   XXXX|\r\n------------",
        "⬜⬜⬜⬜⬛⬛⬜⬜⬜⬜\n⬜⬜⬜⬛\u{fe0f}⬛⬛⬜⬜⬜⬜",
        &"BBBB..BBBB\nBBB...BBBB".replace('B', ":brown_square:").replace('.', ":white_large_square:"),
    ] {
        let board = fields(text).replace("board=", "");
        let game = Game::new(Options { board, ..Options::new(Mode::Zen, 1) }).unwrap();
        assert_eq!(game.options().board, "####..####/###...####", "{text}");
    }
}

#[test]
fn an_empty_row_of_dashes_is_a_row() {
    assert_eq!(fields("X---------\n----------\nXXXX--XXXX"), "board=X.........\n..........\nXXXX..XXXX");
}

#[test]
fn other_text_holds_nothing() {
    for text in [
        "",
        "<b>hello</b>",
        "it is still lots",
        "N. E. Z. B. T.",
        "__________",
        "https://example.com/?level=3&name=x",
    ] {
        assert_eq!(find(text.as_bytes()), None, "{text}");
    }
}

#[test]
fn a_fumen_whose_last_run_is_too_long_is_whole() {
    let long = "v115@zgB8zhAtRpC8i0BtRpE8g0AtilD8ywglG8wwF8JeAg?H";
    assert_eq!(fields(&format!("see {long} here")), format!("board={}", long.replace('?', "")));
}

#[test]
fn a_fumen_may_have_twenty_thousand_pages() {
    let pages = |count: usize| format!("v115@{}", "vhAAgH".repeat(count));
    assert!(matches!(find(pages(20_000).as_bytes()), Some(Found::Fields(_))));
    assert_eq!(find(pages(20_001).as_bytes()), Some(Found::TooManyPages(20_000)));
}

#[test]
fn a_fumens_first_page_is_read_with_its_piece() {
    let board = |text| fumen::first_page(text).map(|page| write_board(&page.field));
    assert_eq!(board(FUMEN).as_deref(), Some("LL......../###...####/####.#####"));
    assert_eq!(board("v115@vhAVQJ").as_deref(), Some("....T...../...TTT...."));
    assert_eq!(board("v115@vhAVQ"), None);
}

#[test]
fn a_chat_is_cut_at_its_codes_and_keeps_tabs_and_joiners() {
    let (code, coder) = (code(), "👩\u{200d}💻");
    let chat = format!("{coder}\t{} - Dee\r\nBob: {}\nCy", broken(&code, 70, "\n"), &code[..200]);
    let (replays, texts) = find_all(chat.as_bytes());
    assert_eq!(texts, [&format!("{coder}\t"), " - Dee\nBob: ", "\nCy"]);
    assert_eq!((&replays[0][..], verify(&replays[1]).is_err()), (SPRINT, true));
}

#[test]
fn another_programs_files_codes_and_links_are_told_apart_from_ours() {
    let theirs = [
        r#"{"gamemode": "league", "options": {"seed": 5, "mode": "sprint"}}"#,
        "my best: N4IgxiBcoG5QzAGhAZwC4EM0FcVRAEYQBfZAEyhGKA",
        "https://tetr.io/#R:0123456789ab",
        "https://jstris.jezevec10.com/?play=1&mode=1",
    ];
    for text in theirs {
        assert_eq!(find(text.as_bytes()), Some(Found::Foreign), "{text}");
    }
    assert_eq!(find(format!("not tetr.io: {}", code()).as_bytes()), Some(Found::Replay(SPRINT.into())));
    for text in [
        format!("an opener for tetr.io {FUMEN}"),
        "https://a.example/#mode=sprint&name=tetr.io+style".into(),
        "saw this on tetr.io\nXXXX____XX\nXXXX___XXX".into(),
    ] {
        assert!(matches!(find(text.as_bytes()), Some(Found::Fields(_))), "{text}");
    }
}
