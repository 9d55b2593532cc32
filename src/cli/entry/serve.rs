//! `serve`: runs the relay, and says where friends can find it.

use super::room_flags::ServeFlags;

#[derive(Debug, thiserror::Error)]
pub(super) enum ServeError {
    #[cfg(not(feature = "serve"))]
    #[error(
        "this build has no relay; make one that has with: cargo build --release --features serve"
    )]
    NotBuiltIn,
    #[cfg(feature = "serve")]
    #[error(transparent)]
    Relay(#[from] relay::RelayError),
}

#[cfg(not(feature = "serve"))]
pub(super) fn run(_flags: ServeFlags) -> Result<(), ServeError> {
    Err(ServeError::NotBuiltIn)
}

#[cfg(feature = "serve")]
pub(super) fn run(flags: ServeFlags) -> Result<(), ServeError> {
    let config = relay::Config {
        listen: flags.listen,
        site: flags.site,
        redis: flags.redis,
        limits: relay::Limits::default(),
    };
    Ok(relay::serve(config, print_addresses)?)
}

/// A relay that listens on every interface is known to friends by this machine's address on its network.
#[cfg(feature = "serve")]
fn print_addresses(listening: std::net::SocketAddr) {
    use crate::cli::commands::print;
    use std::net::{Ipv4Addr, SocketAddr};

    let mut addresses = Vec::new();
    if listening.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let on_network = interfaces
            .iter()
            .filter(|each| each.ip().is_ipv4() && !each.is_loopback());
        addresses.extend(on_network.map(|each| each.ip()));
        addresses.push(Ipv4Addr::LOCALHOST.into());
    } else {
        addresses.push(listening.ip());
    }
    for address in addresses {
        // The relay is of use even if nobody reads its output.
        let _ = print(format!(
            "http://{}/",
            SocketAddr::new(address, listening.port())
        ));
    }
}
