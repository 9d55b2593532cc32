//! Answers HTTP requests.

use crate::address::Address;
use crate::greeting::greet;
use crate::server::{Peer, Relay};
use crate::socket::Socket;
use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::header::CACHE_CONTROL;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use std::sync::Arc;

pub fn router(relay: Arc<Relay>) -> Router {
    Router::new()
        .route("/ws", get(websocket))
        .route("/health", get(health))
        .fallback(get(site))
        .with_state(relay)
}

async fn websocket(
    State(relay): State<Arc<Relay>>,
    Extension(peer): Extension<Arc<Peer>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let address = Address::of_client(peer.ip, &headers);
    Socket::configure(upgrade, &relay.limits).on_upgrade(move |websocket| async move {
        greet(Socket::new(websocket, &relay.limits), address, &relay).await;
        // The TCP connection is counted until here.
        drop(peer);
    })
}

async fn health(State(relay): State<Arc<Relay>>) -> impl IntoResponse {
    let (status, text) = if relay.store.is_healthy().await {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "Redis is down.\n")
    };
    (status, [(CACHE_CONTROL, "no-store")], text)
}

async fn site(State(relay): State<Arc<Relay>>, request: Request) -> Response {
    match &relay.site {
        Some(site) => site.answer(request).await,
        None if request.uri().path() == "/" => "This is a Stackwell relay.\n".into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
