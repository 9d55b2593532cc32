//! The two servers. Each runs in a child process, so that its CPU time and memory are its own.

use axum::extract::ws::{WebSocket, WebSocketUpgrade};
use axum::routing::get;
use axum::serve::ListenerExt;
use axum::Router;
use stackwell_relay::{serve, Config, Limits};
use std::io::{self, BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{self, Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

/// The unit of the times in `/proc/PID/stat`.
const CLOCK_TICK: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Relay,
    Echo,
}

pub struct Server {
    child: Child,
    pub address: SocketAddr,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Kind::Relay => "relay",
            Kind::Echo => "echo",
        }
    }
}

impl Server {
    pub fn start(kind: Kind) -> Server {
        let mut child = Command::new(env::current_exe().unwrap())
            .arg(kind.name())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut line = String::new();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        output.read_line(&mut line).unwrap();
        let address = line.trim().parse().unwrap();
        Server { child, address }
    }

    /// User and system time together, of all its threads.
    pub fn cpu_time(&self) -> Duration {
        let stat = self.read_proc("stat");
        let (_, after_name) = stat.rsplit_once(") ").unwrap();
        let user_and_system = after_name.split(' ').skip(11).take(2);
        user_and_system
            .map(|ticks| CLOCK_TICK * ticks.parse().unwrap())
            .sum()
    }

    pub fn peak_resident_megabytes(&self) -> f64 {
        let status = self.read_proc("status");
        let (_, after_name) = status.split_once("VmHWM:").unwrap();
        let kibibytes = after_name.split_whitespace().next().unwrap();
        kibibytes.parse::<f64>().unwrap() * 1024.0 / 1e6
    }

    fn read_proc(&self, name: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{name}", self.child.id())).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // Waiting closes the child's input, and that ends it.
        self.child.wait().unwrap();
    }
}

/// The child's whole life. It prints its address, and serves until its input closes.
pub fn run(kind: Kind) {
    thread::spawn(|| {
        let _ = io::stdin().read_line(&mut String::new());
        process::exit(0);
    });
    match kind {
        Kind::Relay => run_relay(),
        Kind::Echo => run_echo(),
    }
}

fn run_relay() {
    let config = Config {
        listen: "127.0.0.1:0".to_owned(),
        site: None,
        redis: None,
        limits: Limits::default(),
    };
    serve(config, |address| println!("{address}")).unwrap();
}

/// It has the relay's runtime, buffer sizes and `TCP_NODELAY`, and nothing else.
#[tokio::main]
async fn run_echo() {
    let upgrade = |upgrade: WebSocketUpgrade| async {
        upgrade
            .read_buffer_size(1024)
            .write_buffer_size(0)
            .on_upgrade(echo)
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("{}", listener.local_addr().unwrap());
    let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
    let router = Router::new().route("/ws", get(upgrade));
    axum::serve(listener, router).await.unwrap();
}

async fn echo(mut socket: WebSocket) {
    while let Some(Ok(message)) = socket.recv().await {
        if socket.send(message).await.is_err() {
            return;
        }
    }
}
