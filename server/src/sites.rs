//! Where the game's pages are, and what this server is called from outside. Short links need both.

use axum::http::HeaderMap;
use url::Url;

use crate::flags::Flags;

const LONGEST_PAGE: usize = 500;

pub struct Sites {
    /// What `--origin` names. `*` may be among them.
    origins: Vec<String>,
    /// This server serves the game.
    pub has_page: bool,
    public_url: Option<Url>,
    proxied: bool,
}

impl Sites {
    pub fn new(flags: &Flags) -> Self {
        let (origins, public_url) = (flags.origins.clone(), flags.public_url.clone());
        Self { origins, has_page: flags.page.is_some(), public_url, proxied: flags.proxied }
    }

    pub fn is_for_any(&self) -> bool {
        self.origins.iter().any(|each| each == "*")
    }

    /// `*` names no site, or else anyone could make a link that leads anywhere.
    fn names(&self, page: &Url) -> bool {
        self.origins.contains(&page.origin().ascii_serialization())
    }

    /// The server's address, with a slash at its end. Without `--public-url` it is only as true as the request's headers,
    /// so an answer that has it must never be cached.
    pub fn address(&self, headers: &HeaderMap) -> Option<Url> {
        // Each proxy on the way may add a value, and the first is the one that the client saw.
        let first = |name: &str| Some(headers.get(name)?.to_str().ok()?.split(',').next()?.trim());
        let forwarded = |name| first(name).filter(|_| self.proxied);
        self.public_url.clone().or_else(|| {
            let scheme = forwarded("x-forwarded-proto").filter(|&scheme| scheme == "https").unwrap_or("http");
            let host = forwarded("x-forwarded-host").or(first("host"))?;
            let mut address = Url::parse(&format!("{scheme}://{host}")).ok()?;
            address.set_path(forwarded("x-forwarded-prefix").unwrap_or_default());
            Some(as_folder(address))
        })
    }

    /// What to keep with a new link, given the page that asks for it. That is the page's address if its site is named, its
    /// path if it is on this server's host, or nothing for the server's own page. It is `None` if no page could be opened.
    pub fn page_to_keep(&self, asking: Option<&str>, headers: &HeaderMap) -> Option<String> {
        let asking =
            asking.and_then(|page| Url::parse(page).ok()).filter(|page| page.path().len() <= LONGEST_PAGE);
        let is_beside = |page: &Url| {
            // A browser would take a path that begins with two slashes for another host.
            self.address(headers).is_some_and(|own| own.host() == page.host())
                && page.path().starts_with('/')
                && !page.path().starts_with("//")
                && matches!(page.scheme(), "http" | "https")
        };
        match asking {
            // The query is left out, since a site's own redirects are steered by one.
            Some(page) if self.names(&page) && page.has_host() => {
                Some(page.origin().ascii_serialization() + page.path())
            }
            _ if self.has_page => Some(String::new()),
            Some(page) if is_beside(&page) => Some(page.path().into()),
            _ => None,
        }
    }

    /// The page that a link opens now, given what was kept with it. `home` leads to the server's own.
    pub fn page_to_open<'a>(&self, kept: &'a str, home: &'a str) -> Option<&'a str> {
        let is_allowed = kept.starts_with('/') || Url::parse(kept).is_ok_and(|page| self.names(&page));
        if is_allowed { Some(kept) } else { self.has_page.then_some(home) }
    }
}

/// With a slash at its end, and nothing but a scheme, a host, a port and a path.
pub fn as_folder(address: Url) -> Url {
    let folder =
        format!("{}{}/", address.origin().ascii_serialization(), address.path().trim_end_matches('/'));
    Url::parse(&folder).unwrap_or(address)
}
