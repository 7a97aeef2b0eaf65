//! A server's address, as people type or paste it.

use std::fmt;
use std::str::FromStr;

use http::Uri;

/// Where a server is, with the code or personal key that followed `#`, if any.
///
/// It displays as the bare address, with no secret.
#[derive(Clone, PartialEq, Eq)]
pub struct Link {
    pub(crate) secure: bool,
    /// In brackets if it is an IPv6 address.
    host: String,
    pub(crate) port: u16,
    /// Empty, or with a leading slash and no trailing one.
    path: String,
    pub(crate) key: Option<String>,
    code: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error(
        "write the server's address, as in http://192.168.1.20:{}",
        Link::DEFAULT_PORT
    )]
    Malformed,
    #[error("the address must begin with http:// or https://")]
    Scheme,
    #[error("that is the organiser's link: open it in a browser, and give it to nobody")]
    Organiser,
}

impl Link {
    /// Where `inarow serve` listens, and so what an address with no scheme and no port means.
    pub const DEFAULT_PORT: u16 = 7878;

    /// Whether it is a personal link, which signs in with no name given.
    pub fn is_personal(&self) -> bool {
        self.key.is_some()
    }

    /// The game or competition code that it carries.
    pub fn code(&self) -> Option<&str> {
        self.code.as_deref()
    }

    pub(crate) fn bare_host(&self) -> &str {
        self.host.trim_matches(['[', ']'])
    }

    pub(crate) fn socket_url(&self) -> String {
        format!("{}/ws", self.to_string().replacen("http", "ws", 1))
    }
}

const fn usual_port(secure: bool) -> u16 {
    if secure { 443 } else { 80 }
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Link, LinkError> {
        let text = text.trim().trim_matches(['<', '>', '"']);
        let (address, fragment) = text.split_once('#').unwrap_or((text, ""));
        let (scheme, rest) = address.split_once("://").unwrap_or(("", address));
        let secure = match scheme.to_ascii_lowercase().as_str() {
            "" | "http" | "ws" => false,
            "https" | "wss" => true,
            _ => return Err(LinkError::Scheme),
        };
        let uri = format!("http://{rest}").parse::<Uri>();
        let uri = uri.map_err(|_| LinkError::Malformed)?;
        let host = uri.host().filter(|host| !host.is_empty());
        let host = host.ok_or(LinkError::Malformed)?;
        let port = match uri.port_u16() {
            Some(port) => port,
            None if uri.authority().is_some_and(|all| all != host) => {
                return Err(LinkError::Malformed);
            }
            None if scheme.is_empty() => Link::DEFAULT_PORT,
            None => usual_port(secure),
        };
        let path = uri.path().trim_end_matches('/');
        if path.ends_with("/organiser") {
            return Err(LinkError::Organiser);
        }
        let page = ["/ws", "/competition"].map(|page| path.strip_suffix(page));
        let field = |name: &str| {
            let mut pairs = fragment.split('&').filter_map(|pair| pair.split_once('='));
            Some(pairs.find(|pair| pair.0 == name)?.1.to_owned())
        };
        Ok(Link {
            secure,
            host: host.to_ascii_lowercase(),
            port,
            path: page.into_iter().flatten().next().unwrap_or(path).to_owned(),
            key: field("key"),
            code: field("code"),
        })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scheme = if self.secure { "https" } else { "http" };
        write!(f, "{scheme}://{}", self.host)?;
        if self.port != usual_port(self.secure) {
            write!(f, ":{}", self.port)?;
        }
        f.write_str(&self.path)
    }
}

impl fmt::Debug for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_addresses_as_typed() {
        for (text, socket) in [
            (" 192.168.1.20 ", "ws://192.168.1.20:7878/ws"),
            ("HTTP://Example.org/", "ws://example.org/ws"),
            (
                "https://example.org/cup/#key=ab",
                "wss://example.org/cup/ws",
            ),
            ("wss://example.org:8443/ws", "wss://example.org:8443/ws"),
            ("[::1]:9/competition?id=2", "ws://[::1]:9/ws"),
        ] {
            assert_eq!(text.parse::<Link>().unwrap().socket_url(), socket);
        }
    }

    #[test]
    fn keeps_the_key_and_never_shows_it() {
        let link: Link = "http://host:1/#code=ABC&key=secret".parse().unwrap();
        assert_eq!(
            (link.key.as_deref(), link.code()),
            (Some("secret"), Some("ABC"))
        );
        assert_eq!(format!("{link} {link:?}"), "http://host:1 http://host:1");
    }

    #[test]
    fn refuses_what_is_no_server() {
        for (text, error) in [
            ("", LinkError::Malformed),
            ("two words", LinkError::Malformed),
            ("host:99999", LinkError::Malformed),
            ("ftp://host", LinkError::Scheme),
            ("http://host/organiser#secret", LinkError::Organiser),
        ] {
            assert_eq!(text.parse::<Link>(), Err(error), "{text}");
        }
    }
}
