//! A client that checks the protocol's promises on everything that it reads.

use super::PATIENCE;
use std::collections::VecDeque;
use std::net::TcpStream;
use std::time::Instant;
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

/// A WebSocket, with or without a seat.
pub struct Connection {
    pub socket: WebSocket<TcpStream>,
    lines: VecDeque<String>,
    pub frames_read: usize,
}

/// A connection that has been welcomed.
pub struct Client {
    pub connection: Connection,
    pub code: String,
    pub seat: u64,
    pub token: String,
    pub said: u64,
    pub length: u64,
    pub now: u64,
    pub next_index: u64,
    pub latest_time: u64,
}

impl Connection {
    pub fn new(stream: TcpStream, forwarded_for: &str) -> Connection {
        let url = format!("ws://{}/ws", stream.peer_addr().unwrap());
        let mut request = url.into_client_request().unwrap();
        let headers = request.headers_mut();
        headers.insert("x-forwarded-for", forwarded_for.parse().unwrap());
        Connection {
            socket: tungstenite::client(request, stream).unwrap().0,
            lines: VecDeque::new(),
            frames_read: 0,
        }
    }

    pub fn send(&mut self, line: &str) {
        self.socket.send(Message::text(line)).unwrap();
    }

    /// The next line, or `None` if the relay closes cleanly.
    #[track_caller]
    pub fn line(&mut self) -> Option<String> {
        while self.lines.is_empty() {
            match self.socket.read().expect("no frame came") {
                Message::Text(frame) => {
                    assert!(frame.len() <= 64 * 1024);
                    self.frames_read += 1;
                    self.lines.extend(frame.split('\n').map(str::to_owned));
                }
                Message::Close(_) => {
                    let _ = self.socket.flush();
                    return None;
                }
                other => assert!(other.is_ping() || other.is_pong()),
            }
        }
        self.lines.pop_front()
    }

    /// Skips to the refusal, checks that the connection then closes, and returns the reason.
    #[track_caller]
    pub fn refusal(&mut self) -> String {
        let started = Instant::now();
        loop {
            assert!(started.elapsed() < PATIENCE, "no refusal came");
            let line = self.line().expect("closed with no refusal");
            assert!(!line.starts_with("welcome"), "welcomed, and not refused");
            if let Some(reason) = line.strip_prefix("refused ") {
                assert_eq!(self.line(), None);
                return reason.to_owned();
            }
        }
    }

    #[track_caller]
    pub fn refusal_of(&mut self, line: &str) -> String {
        self.send(line);
        self.refusal()
    }

    pub fn gets_a_seat(mut self, line: &str) -> bool {
        self.send(line);
        self.line().unwrap().starts_with("welcome ")
    }

    #[track_caller]
    pub fn open(self) -> Client {
        self.enter("open 1 v1", 0)
    }

    #[track_caller]
    pub fn join(self, code: &str) -> Client {
        self.join_from(code, 0)
    }

    #[track_caller]
    pub fn join_from(self, code: &str, from: u64) -> Client {
        self.enter(&format!("join 1 v1 {code} {from}"), from)
    }

    /// Resumes a client's seat, from the first entry that it has not read.
    #[track_caller]
    pub fn resume(self, old: &Client) -> Client {
        let mut client = self.enter(&old.resume_line(), old.next_index);
        client.latest_time = old.latest_time;
        client
    }

    #[track_caller]
    fn enter(mut self, line: &str, from: u64) -> Client {
        self.send(line);
        let welcome = self.line().unwrap();
        let words: Vec<&str> = welcome.split(' ').collect();
        let ["welcome", code, seat, token, said, length, now] = words[..] else {
            panic!("not a welcome: {welcome}");
        };
        Client {
            connection: self,
            code: code.to_owned(),
            seat: seat.parse().unwrap(),
            token: token.to_owned(),
            said: said.parse().unwrap(),
            length: length.parse().unwrap(),
            now: now.parse().unwrap(),
            next_index: from,
            latest_time: 0,
        }
    }
}

impl Client {
    pub fn say(&mut self, payload: &str) {
        self.said += 1;
        let line = format!("say {} {payload}", self.said);
        self.connection.send(&line);
    }

    pub fn leave(&mut self) {
        self.connection.send("leave");
        while let Some(line) = self.connection.line() {
            assert!(!line.starts_with("refused"), "{line}");
        }
    }

    /// Cuts the connection with no WebSocket close, as a lost network would.
    pub fn cut(&mut self) {
        let stream = self.connection.socket.get_ref();
        stream.shutdown(std::net::Shutdown::Both).unwrap();
    }

    pub fn join_line(&self) -> String {
        format!("join 1 v1 {} 0", self.code)
    }

    pub fn resume_line(&self) -> String {
        format!("join 1 v1 {} {} {}", self.code, self.next_index, self.token)
    }

    /// The next line, which if it is an entry is cut down to its seat and what follows.
    #[track_caller]
    pub fn line(&mut self) -> String {
        let line = self.connection.line().expect("the relay closed");
        assert!(!line.contains(&self.token));
        match line.splitn(4, ' ').collect::<Vec<_>>()[..] {
            ["entry", index, ms, rest] => {
                assert_eq!(index, self.next_index.to_string(), "a gap or a repeat");
                self.next_index += 1;
                self.note_time(ms);
                return rest.to_owned();
            }
            ["time", now] => self.note_time(now),
            _ => {}
        }
        line
    }

    /// The next line that is not a `time`.
    #[track_caller]
    pub fn news(&mut self) -> String {
        let started = Instant::now();
        loop {
            assert!(started.elapsed() < PATIENCE, "nothing came but the time");
            let line = self.line();
            if !line.starts_with("time ") {
                return line;
            }
        }
    }

    #[track_caller]
    pub fn expect(&mut self, lines: &[&str]) {
        for line in lines {
            assert_eq!(self.news(), *line);
        }
    }

    #[track_caller]
    fn note_time(&mut self, time: &str) {
        let time = time.parse().unwrap();
        assert!(time >= self.latest_time, "time went back");
        self.latest_time = time;
    }
}
