//! The pages at a short link's address.

use std::sync::LazyLock;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use fourfall::competition::Preview;
use html_escape::encode_double_quoted_attribute as escaped;
use sha2::{Digest, Sha256};

use super::picture::{HEIGHT, WIDTH};
use super::words;

/// A chat runs no script, so it stays and reads the tags. A browser goes on, and leaves no entry for Back to land on.
const SCRIPT: &str = "location.replace(document.links[0].href)";
const STYLE: &str = "html{height:100%;background:linear-gradient(#120f2e 30%,#7d2068) #120f2e;color:#f6f3ff;\
    font:18px/1.5 system-ui,sans-serif}body{display:grid;place-content:center;min-height:100%;margin:0}\
    main{max-width:30em;padding:1em;text-align:center;overflow-wrap:anywhere}h1{font-size:1.6em;line-height:1.2}\
    a{display:inline-block;padding:.6em 1.4em;border-radius:12px;background:#ffc94d;color:#1c1503;font-weight:700;\
    text-decoration:none}a:focus-visible{outline:3px solid #f6f3ff;outline-offset:3px}";

/// The pages' content security policy. It lets them have that script and that style, and fetch nothing.
pub static POLICY: LazyLock<String> = LazyLock::new(|| {
    let [script, style] = [SCRIPT, STYLE].map(|text| BASE64_STANDARD.encode(Sha256::digest(text)));
    format!("default-src 'none'; base-uri 'none'; script-src 'sha256-{script}'; style-src 'sha256-{style}'")
});

/// `title` is text, and the others are markup.
fn page(title: &str, head: &str, body: &str) -> String {
    let title = escaped(title);
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
        <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
        <meta name=\"robots\" content=\"noindex\">\n<title>{title} · Fourfall</title>\n{head}\
        <style>{STYLE}</style>\n</head>\n<body>\n<main>\n<h1>{title}</h1>\n{body}\n</main>\n</body>\n</html>\n"
    )
}

/// `address` is the link's own, in full, and `target` is the game's page with the replay in its fragment. The tags come
/// before that, since a chat may read only the start of a long page.
pub fn of_link(preview: &Preview, at: Option<u32>, address: &str, target: &str) -> String {
    let (title, invitation) = (words::title(preview), words::invitation(preview, at));
    let description = format!("{} · {invitation}", words::figures(preview));
    let (image, alt) = (format!("{address}.png"), format!("The field in a game of {}", words::game(preview)));
    let tags = [
        ("og:type", "website"),
        ("og:site_name", "Fourfall"),
        ("og:url", address),
        ("og:title", &title),
        ("og:description", &description),
        ("og:image", &image),
        ("og:image:type", "image/png"),
        ("og:image:width", &WIDTH.to_string()),
        ("og:image:height", &HEIGHT.to_string()),
        ("og:image:alt", &alt),
        ("twitter:card", "summary_large_image"),
        ("twitter:title", &title),
        ("twitter:description", &description),
        ("twitter:image", &image),
        ("twitter:image:alt", &alt),
        ("theme-color", "#120f2e"),
    ];
    let tag = |(name, content): (&str, &str)| {
        let attribute = if name.starts_with("og:") { "property" } else { "name" };
        format!("<meta {attribute}=\"{name}\" content=\"{}\">\n", escaped(content))
    };
    let body = format!("<a href=\"{}\">Open the game</a>\n<script>{SCRIPT}</script>", escaped(target));
    page(&title, &tags.map(tag).concat(), &body)
}

/// Says why a link leads nowhere. `home` is the game's page, if the server has one.
pub fn of_fault(title: &str, advice: &str, home: Option<&str>) -> String {
    let link = home.map(|home| format!("\n<a href=\"{}\">Play Fourfall</a>", escaped(home)));
    page(title, "", &format!("<p>{}</p>{}", escaped(advice), link.unwrap_or_default()))
}
