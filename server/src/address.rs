//! Who a request is from, as far as limits are concerned.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;

/// An IPv4 address, or an IPv6 /64. One home or phone has a whole /64, and can use any address in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(whole) => Ipv6Addr::from_bits(whole.to_bits() >> 64 << 64).into(),
            whole => whole,
        })
    }
}

impl Address {
    /// The last address in `X-Forwarded-For` is the one that our own proxy added. Some proxies add its port too.
    pub fn forwarded(headers: &HeaderMap) -> Option<Self> {
        let header = headers.get_all("x-forwarded-for").iter().next_back()?.as_bytes();
        let last = str::from_utf8(header.rsplit(|&byte| byte == b',').next()?).ok()?.trim();
        let with_port = last.parse().ok().map(|both: SocketAddr| both.ip());
        with_port.or_else(|| last.trim_matches(['[', ']']).parse().ok()).map(Self::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn forwarded(header: &'static str) -> Address {
        let headers = [("x-forwarded-for".try_into().unwrap(), header.try_into().unwrap())];
        Address::forwarded(&HeaderMap::from_iter(headers)).unwrap()
    }

    #[test]
    fn one_client_has_one_address_however_it_is_written() {
        for same in ["192.0.2.1:5001", "::ffff:192.0.2.1", "198.51.100.7, 192.0.2.1"] {
            assert_eq!(forwarded(same), forwarded("192.0.2.1"), "{same}");
        }
        for same in ["2001:db8:0:1:a:b:c:d", "[2001:DB8:0:1::2]", "[2001:db8:0:1::3]:443"] {
            assert_eq!(forwarded(same), forwarded("2001:db8:0:1::1"), "{same}");
        }
        assert_ne!(forwarded("192.0.2.2"), forwarded("192.0.2.1"));
        assert_ne!(forwarded("2001:db8:0:2::1"), forwarded("2001:db8:0:1::1"));
    }
}
