//! Starts the relay and accepts its TCP connections.

use crate::address::{may_be_proxy, Address};
use crate::census::{Census, Permit};
use crate::guesses::Guesses;
use crate::site::Site;
use crate::store::Store;
use crate::{routes, Config, Limits, RelayError};
use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{service_fn, Service};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::future::{pending, Future};
use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio::time::{sleep, timeout};

const SWEEP_INTERVAL: Duration = Duration::from_secs(1);
const PAUSE_AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(50);
/// A connection that is not a WebSocket takes requests for this long, and then has as long again to
/// finish. That bounds a download that has stalled.
const HTTP_LIFETIME: Duration = Duration::from_secs(5 * 60);
const HTTP_BUFFER_BYTES: usize = 32 * 1024;

/// What all connections share.
pub struct Relay {
    pub store: Store,
    pub site: Option<Site>,
    pub websockets: Census,
    pub guesses: Guesses,
    pub limits: Limits,
}

/// The other end of a TCP connection, which may be a proxy.
pub struct Peer {
    pub ip: IpAddr,
    _permit: Permit,
}

/// Runs a relay on threads of its own, and blocks for as long as the process lives. It calls
/// `on_ready` with its address once clients can connect, and returns only if it can't start.
pub fn serve(config: Config, on_ready: impl FnOnce(SocketAddr)) -> Result<(), RelayError> {
    serve_until(config, on_ready, pending())
}

/// Like [`serve`], but returns when `stop` completes. Connections are then cut with no goodbye, as
/// if the process had been killed.
pub fn serve_until(
    config: Config,
    on_ready: impl FnOnce(SocketAddr),
    stop: impl Future<Output = ()>,
) -> Result<(), RelayError> {
    let runtime = Runtime::new().map_err(RelayError::Runtime)?;
    let relay = runtime.block_on(Relay::new(&config))?;
    let (listener, address) = runtime.block_on(listen(&config.listen))?;
    runtime.spawn(sweep(relay.clone()));
    runtime.spawn(accept(listener, relay));
    on_ready(address);
    runtime.block_on(stop);
    Ok(())
}

impl Relay {
    async fn new(config: &Config) -> Result<Arc<Relay>, RelayError> {
        let limits = config.limits;
        Ok(Arc::new(Relay {
            site: config.site.clone().map(Site::new).transpose()?,
            store: Store::new(config).await?,
            websockets: Census::new(limits.connections_per_address, limits.connections),
            guesses: Guesses::new(&limits),
            limits,
        }))
    }
}

async fn listen(address: &str) -> Result<(TcpListener, SocketAddr), RelayError> {
    let failure = |cause| RelayError::Listen {
        address: address.to_owned(),
        cause,
    };
    let listener = TcpListener::bind(address).await.map_err(failure)?;
    let bound = listener.local_addr().map_err(failure)?;
    Ok((listener, bound))
}

async fn sweep(relay: Arc<Relay>) {
    loop {
        sleep(SWEEP_INTERVAL).await;
        relay.guesses.sweep();
        relay.store.sweep().await;
    }
}

async fn accept(listener: TcpListener, relay: Arc<Relay>) {
    let limits = relay.limits;
    let router = routes::router(relay);
    // The margin above the limits on WebSockets is for loading the site, and for being told `busy`.
    let connections = Census::new(
        limits.connections_per_address.saturating_mul(2),
        limits.connections.saturating_mul(2),
    );
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            // The usual cause is a lack of file descriptors, which passes as connections close.
            sleep(PAUSE_AFTER_FAILED_ACCEPT).await;
            continue;
        };
        let ip = from.ip();
        let address = (!may_be_proxy(ip)).then(|| Address::new(ip));
        if let Ok(permit) = connections.admit(address) {
            let peer = Peer {
                ip,
                _permit: permit,
            };
            tokio::spawn(serve_http(stream, peer, router.clone(), limits.greeting));
        }
    }
}

/// Ends when the connection closes or becomes a WebSocket. A failure concerns only this client.
async fn serve_http(stream: TcpStream, peer: Peer, router: Router, time_for_headers: Duration) {
    let _ = stream.set_nodelay(true);
    let peer = Arc::new(peer);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(peer.clone());
        router.call(request)
    });
    let mut connection = pin!(http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(time_for_headers)
        .max_buf_size(HTTP_BUFFER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades());
    if timeout(HTTP_LIFETIME, &mut connection).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(HTTP_LIFETIME, connection).await;
    }
}
