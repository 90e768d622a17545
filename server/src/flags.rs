//! The command line.

use std::path::PathBuf;

use axum::http::Uri;
use clap::Parser;
use url::Url;

use crate::commands::Command;
use crate::database::Location;
use crate::directory::Directory;
use crate::limits::Limits;
use crate::sites::as_folder;

const USUAL_DATABASE: &str = "fourfall.sqlite";

/// Serves Fourfall's rooms, boards and contests, and its page.
#[derive(Parser)]
#[command(version)]
pub struct Flags {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// sqlite://PATH, which is made if it is missing, or postgres://… [default: sqlite://fourfall.sqlite]
    #[arg(long, global = true, value_name = "URL", env = "FOURFALL_DATABASE", hide_env_values = true)]
    pub database: Option<String>,
    /// 0 for any free one
    #[arg(long, env = "PORT", default_value_t = 4404, value_name = "N", overrides_with = "port")]
    pub port: u16,
    /// Listen on every address, not only on this machine's own
    #[arg(long)]
    pub lan: bool,
    /// Serve the game too, from that folder or else from the nearest dist/
    #[arg(long, value_name = "FOLDER", overrides_with = "page")]
    pub page: Option<Option<PathBuf>>,
    /// Let that site's pages use the rooms and the API; repeat it, or give *
    #[arg(long = "origin", value_name = "URL", value_parser = origin)]
    pub origins: Vec<String>,
    /// Take each client's address from X-Forwarded-For
    #[arg(long)]
    pub proxied: bool,
    /// The server's address in short links' previews, as https://example.com/fourfall/ [default: each request's own]
    #[arg(long, value_name = "URL", value_parser = public_url)]
    pub public_url: Option<Url>,
    /// Share rooms and the queue for a match with other processes
    #[arg(long, value_name = "URL")]
    pub redis: Option<String>,
    /// With --redis: how a browser reaches this process, as rooms.example.com/1
    #[arg(long, value_name = "ADDRESS")]
    public_address: Option<String>,
    #[arg(long = "limit", value_name = "NAME=N", help = format!("Change a limit: {}", Limits::names()))]
    limits: Vec<String>,
    /// Deal every round from this seed, for tests and benchmarks
    #[arg(long, value_name = "N", hide = true)]
    pub seed: Option<u32>,
}

/// A site's address, as a browser writes it in the `Origin` header.
fn origin(text: &str) -> Result<String, String> {
    if text == "*" {
        return Ok(text.into());
    }
    let written = |url: Uri| {
        let (scheme, host) = (url.scheme_str()?, url.host()?);
        let usual = [("http", 80), ("https", 443)].into_iter().find(|&(known, _)| known == scheme)?.1;
        let port = url.port_u16().filter(|&port| port != usual).map(|port| format!(":{port}"));
        Some(format!("{scheme}://{host}{}", port.unwrap_or_default()))
    };
    let url = text.trim().to_lowercase().parse().ok();
    url.and_then(written).ok_or_else(|| format!("an origin is as https://example.com, not {text}"))
}

fn public_url(text: &str) -> Result<Url, String> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.map(as_folder).ok_or_else(|| format!("an address is as https://example.com/fourfall/, not {text}"))
}

impl Flags {
    pub fn limits(&self) -> Result<Limits, String> {
        let mut limits = Limits::default();
        self.limits.iter().try_for_each(|text| limits.set(text))?;
        Ok(limits)
    }

    pub fn database_or_usual(&self) -> Result<Location, String> {
        let location =
            self.database.as_deref().map_or(Ok(Location::File(USUAL_DATABASE.into())), Location::read);
        location.map_err(|why| format!("--database: {why}"))
    }

    pub fn directory(&self) -> Result<Option<Directory>, String> {
        let Some(url) = &self.redis else { return Ok(None) };
        let address = self.public_address.as_deref().ok_or("--redis needs --public-address")?;
        // A page puts its own scheme before it.
        let address = address.split_once("://").map_or(address, |(_, rest)| rest);
        Directory::new(url, address.trim_end_matches('/')).map(Some)
    }
}

#[cfg(test)]
mod tests {
    use super::origin;

    #[test]
    fn an_origin_is_written_as_browsers_write_it() {
        for (typed, written) in [
            ("https://Example.com/", "https://example.com"),
            ("https://example.com:443/games/page.html", "https://example.com"),
            ("http://localhost:8080", "http://localhost:8080"),
            ("http://[::1]:80", "http://[::1]"),
        ] {
            assert_eq!(origin(typed).as_deref(), Ok(written));
        }
        assert!(["example.com", "ftp://example.com", ""].iter().all(|typed| origin(typed).is_err()));
    }
}
