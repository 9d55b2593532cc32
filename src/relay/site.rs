//! Serves the files of the built site, and no others.

use crate::RelayError;
use axum::extract::Request;
use axum::http::header::{HeaderValue, CACHE_CONTROL, X_CONTENT_TYPE_OPTIONS};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use percent_encoding::percent_decode_str;
use std::path::{Component, Path, PathBuf};
use tokio::fs;
use tower_http::services::ServeDir;

pub struct Site {
    folder: PathBuf,
}

impl Site {
    pub fn new(folder: PathBuf) -> Result<Site, RelayError> {
        match folder.read_dir() {
            Ok(_) => Ok(Site { folder }),
            Err(cause) => Err(RelayError::Site { folder, cause }),
        }
    }

    pub async fn answer(&self, request: Request) -> Response {
        if self.find(request.uri().path()).await.is_none() {
            return StatusCode::NOT_FOUND.into_response();
        }
        let Ok(mut response) = ServeDir::new(&self.folder).try_call(request).await else {
            return StatusCode::INTERNAL_SERVER_ERROR.into_response();
        };
        let headers = response.headers_mut();
        // Browsers ask again each time, so that everyone in a room has the same build.
        headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
        headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
        response.into_response()
    }

    /// The file that a URL's path names, if it is really inside the folder. `ServeDir` alone would
    /// follow a symbolic link out of it.
    async fn find(&self, url_path: &str) -> Option<PathBuf> {
        let decoded = percent_decode_str(url_path).decode_utf8().ok()?;
        let relative = Path::new(decoded.strip_prefix('/')?);
        let is_name = |part| matches!(part, Component::Normal(_));
        if !relative.components().all(is_name) {
            return None;
        }
        // The folder is resolved each time, since it may be a link that a new release moves.
        let folder = fs::canonicalize(&self.folder).await.ok()?;
        let mut path = folder.join(relative);
        if fs::metadata(&path).await.ok()?.is_dir() {
            path.push("index.html");
        }
        let file = fs::canonicalize(path).await.ok()?;
        let is_file = fs::metadata(&file).await.ok()?.is_file();
        (is_file && file.starts_with(folder)).then_some(file)
    }
}
