//! A relay on threads of the test's own process.

use super::client::{Client, Connection};
use super::{RedisServer, PATIENCE};
use stackwell_relay::{serve_until, Config, Limits};
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use tokio::sync::oneshot;

/// Dropping it cuts its connections, as killing its process would.
pub struct Relay {
    pub address: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

pub struct Response {
    pub status: u16,
    head: String,
    pub body: String,
}

pub fn config(redis: Option<&RedisServer>, limits: Limits) -> Config {
    Config {
        listen: "127.0.0.1:0".to_owned(),
        site: None,
        redis: redis.map(RedisServer::url),
        limits,
    }
}

impl Relay {
    pub fn start(config: Config) -> Relay {
        let (ready, address) = mpsc::channel();
        let (stop, stopped) = oneshot::channel();
        let thread = thread::spawn(move || {
            let on_ready = |address| ready.send(address).unwrap();
            let stopped = async { stopped.await.unwrap_or_default() };
            serve_until(config, on_ready, stopped).unwrap();
        });
        Relay {
            address: address.recv().expect("the relay did not start"),
            running: Some((stop, thread)),
        }
    }

    pub fn connect(&self) -> Connection {
        self.connect_from("192.0.2.1")
    }

    /// Connects on loopback, as a proxy would for a client with this address.
    pub fn connect_from(&self, client: &str) -> Connection {
        Connection::new(self.tcp(), client)
    }

    pub fn open(&self) -> Client {
        self.connect().open()
    }

    /// Opens a room with two seats, both of which have read its log so far.
    pub fn duel(&self) -> (Client, Client) {
        let mut host = self.open();
        let mut guest = self.connect().join(&host.code);
        host.expect(&["0 came", "1 came"]);
        guest.expect(&["0 came", "1 came"]);
        (host, guest)
    }

    /// Why a new connection that starts with this line is refused.
    #[track_caller]
    pub fn refusal(&self, line: &str) -> String {
        self.connect().refusal_of(line)
    }

    pub fn tcp(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    pub fn get(&self, path: &str) -> Response {
        self.get_with(path, "Accept: */*")
    }

    /// The request is written out here, because an HTTP client would tidy the path.
    pub fn get_with(&self, path: &str, header: &str) -> Response {
        let mut stream = self.tcp();
        let request = format!(
            "GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n{header}\r\n\r\n"
        );
        stream.write_all(request.as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        Response {
            status: head.split(' ').nth(1).unwrap().parse().unwrap(),
            head: head.to_owned(),
            body: body.to_owned(),
        }
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

impl Response {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.head
            .lines()
            .find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}
