//! The programs that a test starts on loopback. Each is killed when it is dropped.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Running {
    pub fn start(command: &mut Command) -> Running {
        let child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn();
        Running(child.unwrap_or_else(|cause| panic!("{:?}: {cause}", command.get_program())))
    }

    pub fn read_line(&mut self) -> String {
        let mut line = String::new();
        // With a buffer of one byte, nothing past the line is taken from the pipe.
        let mut output = BufReader::with_capacity(1, self.0.stdout.as_mut().unwrap());
        output.read_line(&mut line).unwrap();
        line.trim().to_string()
    }

    /// Waits for its end, and returns its exit code and what it wrote to standard error.
    pub fn finish(&mut self) -> (i32, String) {
        until("the program's end", || self.0.try_wait().unwrap().is_some());
        let mut errors = String::new();
        self.0
            .stderr
            .take()
            .unwrap()
            .read_to_string(&mut errors)
            .unwrap();
        (self.0.wait().unwrap().code().unwrap(), errors)
    }
}

pub fn until(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(300);
    while !holds() {
        assert!(Instant::now() < deadline, "timed out waiting for {what}");
        sleep(Duration::from_millis(50));
    }
}

pub fn stackwell() -> Command {
    Command::new(env!("CARGO_BIN_EXE_stackwell"))
}

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port()
}

fn wait_for_port(port: u16) {
    until("a server", || {
        TcpStream::connect(("127.0.0.1", port)).is_ok()
    });
}

/// Returns the relay and its address.
pub fn relay(arguments: &[&str]) -> (Running, String) {
    let mut relay = Running::start(
        stackwell()
            .args(["serve", "--listen", "127.0.0.1:0"])
            .args(arguments),
    );
    let address = relay.read_line();
    assert!(address.starts_with("http://127.0.0.1:"), "{address}");
    (relay, address)
}

/// Returns the server and its URL.
pub fn redis(folder: &Path) -> (Running, String) {
    let port = free_port();
    let mut command = Command::new("redis-server");
    command.args([
        "--bind",
        "127.0.0.1",
        "--save",
        "",
        "--port",
        &port.to_string(),
    ]);
    let server = Running::start(command.current_dir(folder));
    wait_for_port(port);
    (server, format!("redis://127.0.0.1:{port}"))
}

pub struct Caddy {
    _server: Running,
    pub address: String,
    /// The certificate of Caddy's own authority, which nothing else trusts.
    pub root: PathBuf,
}

/// Puts TLS in front of these relays. A connection goes to the first of them that answers.
pub fn caddy(folder: &Path, relays: &[&str]) -> Caddy {
    let port = free_port();
    let upstreams: Vec<&str> = relays
        .iter()
        .map(|relay| relay.trim_end_matches('/'))
        .collect();
    let config = folder.join("Caddyfile");
    fs::write(&config, include_str!("Caddyfile")).unwrap();
    let mut command = Command::new("caddy");
    command.args(["run", "--config"]).arg(&config);
    command
        .env("PORT", port.to_string())
        .env("RELAYS", upstreams.join(" "));
    for name in ["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"] {
        command.env(name, folder);
    }
    let server = Running::start(&mut command);
    let certificate = folder.join("caddy/certificates/local/localhost/localhost.crt");
    until("Caddy's certificate", || certificate.exists());
    wait_for_port(port);
    // Caddy loads a certificate a moment after writing it.
    sleep(Duration::from_secs(1));
    Caddy {
        _server: server,
        address: format!("https://localhost:{port}/"),
        root: folder.join("caddy/pki/authorities/local/root.crt"),
    }
}
