//! Plain HTTP: the site and the health check.

use crate::support::{beside_another_room, config, Relay};
use stackwell_relay::{Config, Limits};
use std::fs;
use tempfile::TempDir;

/// A relay that serves the folder `site`, beside which lie files that it must not serve.
fn relay_with_site() -> (Relay, TempDir) {
    let folder = TempDir::new().unwrap();
    for (name, text) in [
        ("site/index.html", "title"),
        ("site/game.wasm", "game"),
        ("site/page.js", "script"),
        ("site/more/index.html", "more"),
        ("site/more/two words.json", "words"),
        ("site-private/index.html", "secret"),
        ("secret.txt", "secret"),
    ] {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let relay = Relay::start(Config {
        site: Some(folder.path().join("site")),
        ..config(None, Limits::default())
    });
    (relay, folder)
}

#[test]
fn files_have_their_types_and_are_revalidated() {
    let (relay, _folder) = relay_with_site();
    for (path, mime, text) in [
        ("/?room=BCDFGH", "text/html", "title"),
        ("/game.wasm", "application/wasm", "game"),
        ("/page.js", "text/javascript", "script"),
        ("/more/", "text/html", "more"),
        ("/more/two%20words.json", "application/json", "words"),
    ] {
        let response = relay.get(path);
        assert_eq!((response.status, &*response.body), (200, text));
        assert_eq!(response.header("content-type"), Some(mime));
        assert_eq!(response.header("cache-control"), Some("no-cache"));
        let modified = response.header("last-modified").unwrap();
        let again = relay.get_with(path, &format!("If-Modified-Since: {modified}"));
        assert_eq!(again.status, 304);
    }
    assert_eq!(relay.get("/missing").status, 404);
}

#[test]
fn paths_outside_the_site_are_refused() {
    let (relay, folder) = relay_with_site();
    let secret = folder.path().join("secret.txt");
    let absolute = secret.to_str().unwrap().as_bytes();
    let absolute = percent_encoding::percent_encode(absolute, percent_encoding::NON_ALPHANUMERIC);
    beside_another_room(&relay, || {
        for path in [
            "/../secret.txt",
            "/more/../../secret.txt",
            "/%2e%2e/secret.txt",
            "/..%2fsecret.txt",
            "/..%5csecret.txt",
            "/../site-private/",
            "/index.html%00",
            "/%ff",
            &format!("/{absolute}"),
        ] {
            assert_eq!(relay.get(path).status, 404, "{path}");
        }
    });
}

#[cfg(unix)]
#[test]
fn only_links_that_stay_inside_the_site_are_followed() {
    let (relay, folder) = relay_with_site();
    let site = folder.path().join("site");
    fs::create_dir(site.join("linked")).unwrap();
    for (link, target) in [
        ("inside.js", "page.js"),
        ("file.txt", "../secret.txt"),
        ("folder", "../site-private"),
        ("linked/index.html", "../../secret.txt"),
    ] {
        std::os::unix::fs::symlink(target, site.join(link)).unwrap();
    }
    beside_another_room(&relay, || {
        assert_eq!(relay.get("/inside.js").body, "script");
        for path in ["/file.txt", "/folder/", "/folder/index.html", "/linked/"] {
            assert_eq!(relay.get(path).status, 404, "{path}");
        }
    });
}

#[test]
fn with_no_site_the_relay_says_what_it_is() {
    let relay = Relay::start(config(None, Limits::default()));
    assert_eq!(relay.get("/").body, "This is a Stackwell relay.\n");
    assert_eq!(relay.get("/Cargo.toml").status, 404);
    assert_eq!(relay.get("/health").status, 200);
    assert_eq!(relay.get("/ws").status, 400);
}
