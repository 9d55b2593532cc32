//! A `redis-server` that belongs to one test.

use super::eventually;
use std::fs;
use std::net::TcpListener;
use std::process::{Child, Command};
use tempfile::TempDir;

pub struct RedisServer {
    process: Child,
    folder: TempDir,
    pub port: u16,
}

const PASSWORD: &str = "right-password";

impl RedisServer {
    pub fn start() -> RedisServer {
        // Something else may take the port between finding it free and starting the server.
        (0..5)
            .find_map(|_| RedisServer::try_port(free_port()))
            .expect("redis-server exits as soon as it starts")
    }

    pub fn try_port(port: u16) -> Option<RedisServer> {
        let folder = TempDir::new().unwrap();
        let process = Command::new("redis-server")
            .args(["--bind", "127.0.0.1", "--port", &port.to_string()])
            .args(["--requirepass", PASSWORD, "--save", "", "--logfile", "log"])
            .current_dir(folder.path())
            .spawn()
            .expect("this test needs redis-server on the PATH");
        let mut server = RedisServer {
            process,
            folder,
            port,
        };
        eventually("redis-server starts or exits", || {
            server.is_ready() || server.process.try_wait().unwrap().is_some()
        });
        server.is_ready().then_some(server)
    }

    pub fn url(&self) -> String {
        format!("redis://:{PASSWORD}@127.0.0.1:{}", self.port)
    }

    pub fn run<T: redis::FromRedisValue>(&self, words: &[&str]) -> T {
        let mut client = redis::Client::open(self.url()).unwrap();
        let mut command = redis::cmd(words[0]);
        command.arg(&words[1..]).query(&mut client).unwrap()
    }

    pub fn keys(&self) -> Vec<String> {
        self.run(&["KEYS", "*"])
    }

    fn is_ready(&self) -> bool {
        fs::read_to_string(self.folder.path().join("log"))
            .is_ok_and(|log| log.contains("Ready to accept connections"))
    }
}

impl Drop for RedisServer {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn free_port() -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.local_addr().unwrap().port()
}
