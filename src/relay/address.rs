//! Whom a connection counts against.

use axum::http::HeaderMap;
use std::fmt;
use std::net::{IpAddr, Ipv6Addr};

/// An IPv4 address, or an IPv6 /64, since one household has a whole /64 to choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl Address {
    pub fn new(ip: IpAddr) -> Address {
        match ip.to_canonical() {
            IpAddr::V6(ip) => {
                let network = ip.to_bits() & (u128::MAX << 64);
                Address(Ipv6Addr::from_bits(network).into())
            }
            ip => Address(ip),
        }
    }

    /// The address of whoever made a request that arrived from `peer`.
    pub fn of_client(peer: IpAddr, headers: &HeaderMap) -> Address {
        match forwarded_for(headers) {
            Some(client) if may_be_proxy(peer) => Address::new(client),
            _ => Address::new(peer),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// Only a proxy on this machine is believed about who its clients are.
pub fn may_be_proxy(peer: IpAddr) -> bool {
    peer.to_canonical().is_loopback()
}

/// The proxy writes the last address of the header. The client could have invented the others.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let header = headers.get_all("x-forwarded-for").iter().next_back()?;
    let last = header.as_bytes().rsplit(|&byte| byte == b',').next()?;
    std::str::from_utf8(last).ok()?.trim().parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client(peer: &str, forwarded: &[&str]) -> String {
        let mut headers = HeaderMap::new();
        for value in forwarded {
            headers.append("x-forwarded-for", value.parse().unwrap());
        }
        Address::of_client(peer.parse().unwrap(), &headers).to_string()
    }

    #[test]
    fn only_a_loopback_peer_can_name_its_client() {
        assert_eq!(client("192.0.2.1", &["192.0.2.9"]), "192.0.2.1");
        for proxy in ["127.0.0.1", "::1", "::ffff:127.0.0.1"] {
            assert_eq!(client(proxy, &["192.0.2.9"]), "192.0.2.9");
        }
    }

    #[test]
    fn only_the_last_forwarded_address_counts() {
        let invented = ["192.0.2.7", "192.0.2.8, 192.0.2.9"];
        assert_eq!(client("127.0.0.1", &invented), "192.0.2.9");
        assert_eq!(client("127.0.0.1", &["192.0.2.8, junk"]), "127.0.0.1");
    }

    #[test]
    fn ipv6_counts_by_network_and_mapped_ipv4_as_itself() {
        assert_eq!(client("2001:db8:1:2:3:4:5:6", &[]), "2001:db8:1:2::");
        assert_eq!(client("::ffff:192.0.2.1", &[]), "192.0.2.1");
    }
}
