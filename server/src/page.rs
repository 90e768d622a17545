//! Serves the built game, with its element told of these rooms.

use std::path::{Path, PathBuf};

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, Response};
use axum::routing::get;
use tower_http::compression::CompressionLayer;
use tower_http::cors::{Any, CorsLayer};
use tower_http::services::ServeDir;

/// For the game's own pages. The hash is of their Try again button, which works when no script has come. A link can name
/// a replay on any site, and a room can be on another process. Any site may frame them.
const POLICY: &str = "default-src 'self'; connect-src * ws: wss:; object-src 'none'; base-uri 'self'; \
    script-src 'self' 'wasm-unsafe-eval' 'unsafe-hashes' 'sha256-59A4B8iCxkRztsobcYAhYEVa/LPOWUgaYVDCUAQoh8Q='";
const FOR_GOOD: &str = "public, max-age=31536000, immutable";

/// The folder that was named, or else the `dist` that is nearest above this program or in the working folder.
pub fn find(named: Option<PathBuf>) -> Result<PathBuf, String> {
    let has_game =
        |folder: &PathBuf| folder.join("index.html").is_file() && folder.join("fourfall.js").is_file();
    let program = std::env::current_exe().unwrap_or_default();
    let nearest = || program.ancestors().map(|folder| folder.join("dist")).find(has_game);
    let folder = named.or_else(nearest).unwrap_or_else(|| "dist".into());
    if has_game(&folder) {
        Ok(folder)
    } else {
        Err(format!("--page: there is no built game in {}", folder.display()))
    }
}

pub fn router(folder: &Path) -> Router {
    let file = folder.join("index.html");
    let index = get(async move || {
        let html = tokio::fs::read_to_string(&file).await.map_err(|_| StatusCode::NOT_FOUND)?;
        Ok::<_, StatusCode>(Html(html.replacen("<fourfall-game", r#"<fourfall-game server="./""#, 1)))
    });
    Router::new()
        .route("/", index.clone())
        .route("/index.html", index)
        .fallback_service(ServeDir::new(folder).precompressed_br().precompressed_gzip())
        .layer(middleware::from_fn(add_headers))
        .layer(CompressionLayer::new())
        // Other sites may load the element from here. The files are public, so no credentials are allowed or needed.
        .layer(CorsLayer::new().allow_origin(Any).vary([header::ACCEPT_ENCODING]))
}

/// Whether the build has put a hash of the file's content in its name, as in `main-0c9e562.js`.
fn is_hashed(path: &str) -> bool {
    let hash = path.rsplit_once('.').and_then(|(name, _)| name.rsplit_once('-')).map_or("", |(_, hash)| hash);
    (7..=8).contains(&hash.len()) && hash.bytes().all(|digit| digit.is_ascii_hexdigit())
}

async fn add_headers(request: Request, next: Next) -> Response {
    let path = request.uri().path().to_owned();
    let mut response = next.run(request).await;
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching = if is_found && is_hashed(&path) { FOR_GOOD } else { "no-cache" };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    if ["/", "/index.html", "/embed.html"].contains(&path.as_str()) {
        headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    }
    response
}
