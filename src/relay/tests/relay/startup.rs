//! What the operator is told when the relay can't start.

use crate::support::{config, RedisServer};
use stackwell_relay::{serve, Config, Limits};
use std::io::{Read, Write};
use std::net::TcpListener;
use std::thread;
use tempfile::TempDir;

fn failure(change: impl FnOnce(&mut Config)) -> String {
    let mut config = config(None, Limits::default());
    change(&mut config);
    let error = serve(config, |_| panic!("the relay started")).unwrap_err();
    assert!(!format!("{error} {error:?}").contains("hunter2"), "{error}");
    assert_eq!(error.to_string().lines().count(), 1);
    error.to_string()
}

#[test]
fn a_taken_or_invalid_address_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    for address in [taken.local_addr().unwrap().to_string(), "8787".to_owned()] {
        let message = failure(|config| config.listen = address.clone());
        assert!(message.starts_with(&format!("can't listen on {address}: ")));
    }
}

#[test]
fn a_missing_site_is_named() {
    let folder = TempDir::new().unwrap();
    let message = failure(|config| config.site = Some(folder.path().join("unbuilt")));
    assert!(message.contains("unbuilt"), "{message}");
}

#[test]
fn a_bad_redis_url_is_not_repeated() {
    for url in ["hunter2", "redis://:hunter2@127.0.0.1:port"] {
        let message = failure(|config| config.redis = Some(url.to_owned()));
        assert!(message.starts_with("the Redis URL must look like"));
    }
}

#[test]
fn a_password_that_the_server_quotes_is_hidden() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("redis://:hunter2@{}", listener.local_addr().unwrap());
    let server = thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        let mut buffer = [0; 1024];
        while let Ok(length @ 1..) = stream.read(&mut buffer) {
            let commands = String::from_utf8_lossy(&buffer[..length]);
            for command in commands.split('*').skip(1) {
                let is_ping = command.contains("PING");
                let answer = if is_ping { "-ERR hunter2?" } else { "+OK" };
                let _ = write!(stream, "{answer}\r\n");
            }
        }
    });
    let message = failure(|config| config.redis = Some(url));
    assert!(message.contains("***?"), "{message}");
    server.join().unwrap();
}

#[test]
#[ignore = "needs redis-server"]
fn a_wrong_redis_password_is_the_named_cause() {
    let redis = RedisServer::start();
    let url = format!("redis://:hunter2@127.0.0.1:{}", redis.port);
    let message = failure(|config| config.redis = Some(url));
    assert!(message.contains("password"), "{message}");
}
