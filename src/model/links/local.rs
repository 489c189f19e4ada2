//! Links that cannot usefully be shared.

use std::net::IpAddr;

/// Whether an address, as a browser writes it, names a place on this computer and so opens on no other.
pub fn is_local(link: &str) -> bool {
    let Some((scheme, rest)) = link.split_once("://") else { return false };
    let authority = rest.split('/').next().unwrap_or_default();
    let host = match authority.strip_prefix('[') {
        Some(bracketed) => bracketed.split(']').next(),
        None => authority.split(':').next(),
    };
    let host = host.unwrap_or_default();
    !scheme.starts_with("http")
        || host.rsplit('.').next() == Some("localhost")
        || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback() || address.is_unspecified())
}
