//! The receiving end of drag and drop (XDND), on a thread and a connection of its own.
//!
//! miniquad's takes only bare paths, reads files of any size within the frame, and never tells the other
//! program that the drop is over.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::errors::{ConnectError, ConnectionError, ReplyError, ReplyOrIdError};
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, Timestamp, Window, WindowClass,
    WindowWrapper,
};
use x11rb::protocol::Event;
use x11rb::rust_connection::RustConnection;
use x11rb::{COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT, NONE};

use super::uri_list;
use crate::platform::host::background::post_and_wake;
use crate::platform::host::files;
use crate::platform::RawInput;

/// The other program may be stopped, or gone.
const LONGEST_DATA_WAIT: Duration = Duration::from_secs(3);
const DATA_CHECK_INTERVAL: Duration = Duration::from_millis(5);
/// The most that is read of a property, in units of four bytes: 1 MiB.
const LONGEST_PROPERTY: u32 = 1 << 18;

x11rb::atom_manager! {
    DragAtoms: DragAtomsCookie {
        XdndEnter,
        XdndPosition,
        XdndStatus,
        XdndDrop,
        XdndFinished,
        XdndSelection,
        XdndTypeList,
        XdndActionCopy,
        UTF8_STRING,
        UriList: b"text/uri-list",
        PlainText: b"text/plain",
    }
}

/// A message to the game's window from the program that something is dragged from.
pub struct DragMessage {
    pub kind: Atom,
    pub game_window: Window,
    pub data: [u32; 5],
}

impl DragMessage {
    fn source(&self) -> Window {
        self.data[0]
    }

    /// The formats that an `XdndEnter` message lists. Returns `None` if there are more than the three that fit in it.
    fn offered_formats(&self) -> Option<&[Atom]> {
        let has_more = self.data[1] & 1 != 0;
        if has_more {
            return None;
        }
        Some(&self.data[2..])
    }

    /// The time that an `XdndDrop` message gives.
    fn drop_time(&self) -> Timestamp {
        self.data[2]
    }
}

#[derive(Debug, thiserror::Error)]
enum DragError {
    #[error(transparent)]
    CannotConnect(#[from] ConnectError),
    #[error(transparent)]
    CannotSend(#[from] ConnectionError),
    #[error(transparent)]
    Refused(#[from] ReplyError),
    #[error(transparent)]
    NoWindow(#[from] ReplyOrIdError),
}

/// If the thread can't start or connect, the game goes on without drops.
pub fn start_thread() -> Sender<DragMessage> {
    let (sender, messages) = mpsc::channel();
    let _ = thread::Builder::new()
        .name("drops".into())
        .spawn(move || answer_all(&messages));
    sender
}

fn answer_all(messages: &Receiver<DragMessage>) -> Result<(), DragError> {
    let mut target = DropTarget::connect()?;
    for message in messages {
        // A failure ends only this drag, as when the other program has closed.
        let _ = target.answer(&message);
    }
    Ok(())
}

struct DropTarget {
    connection: RustConnection,
    root: Window,
    atoms: DragAtoms,
    /// The format to ask for in the present drag. `None` refuses the drag.
    format: Option<Atom>,
}

impl DropTarget {
    fn connect() -> Result<Self, DragError> {
        let (connection, screen) = RustConnection::connect(None)?;
        let root = connection.setup().roots[screen].root;
        let atoms = DragAtoms::new(&connection)?.reply()?;
        Ok(Self {
            connection,
            root,
            atoms,
            format: None,
        })
    }

    fn answer(&mut self, message: &DragMessage) -> Result<(), DragError> {
        if message.kind == self.atoms.XdndEnter {
            self.format = None;
            self.format = self.best_format(message)?;
        } else if message.kind == self.atoms.XdndPosition {
            self.send_status(message)?;
        } else if message.kind == self.atoms.XdndDrop {
            let dropped = self.fetch(message)?;
            if let Some(bytes) = &dropped {
                open_dropped(bytes);
            }
            self.send_finished(message, dropped.is_some())?;
        }
        Ok(())
    }

    fn best_format(&self, enter: &DragMessage) -> Result<Option<Atom>, DragError> {
        let offered = match enter.offered_formats() {
            Some(formats) => formats.to_vec(),
            None => self.listed_formats(enter.source())?,
        };
        let atoms = &self.atoms;
        let wanted = [atoms.UriList, atoms.UTF8_STRING, atoms.PlainText];
        Ok(wanted.into_iter().find(|format| offered.contains(format)))
    }

    fn listed_formats(&self, source: Window) -> Result<Vec<Atom>, DragError> {
        let list = self.atoms.XdndTypeList;
        let reply = self
            .connection
            .get_property(false, source, list, AtomEnum::ATOM, 0, LONGEST_PROPERTY)?
            .reply()?;
        Ok(reply.value32().map(Vec::from_iter).unwrap_or_default())
    }

    /// `None` if the drag was refused, or the other program gives nothing in time.
    fn fetch(&self, drop: &DragMessage) -> Result<Option<Vec<u8>>, DragError> {
        let Some(format) = self.format else {
            return Ok(None);
        };
        // Each drop gets a window of its own, so that a late answer can't be mistaken for the next drop's.
        let inbox = self.hidden_window()?;
        let window = inbox.window();
        let selection = self.atoms.XdndSelection;
        let property = selection;
        self.connection
            .convert_selection(window, selection, format, property, drop.drop_time())?
            .check()?;
        if !self.wait_for_data(window)? {
            return Ok(None);
        }
        let reply = self
            .connection
            .get_property(false, window, property, AtomEnum::ANY, 0, LONGEST_PROPERTY)?
            .reply()?;
        Ok(reply.value8().map(Vec::from_iter))
    }

    /// The window is destroyed when its wrapper is dropped.
    fn hidden_window(&self) -> Result<WindowWrapper<&RustConnection>, ReplyOrIdError> {
        let corner = 0;
        let side = 1;
        let border = 0;
        WindowWrapper::create_window(
            &self.connection,
            COPY_DEPTH_FROM_PARENT,
            self.root,
            corner,
            corner,
            side,
            side,
            border,
            WindowClass::INPUT_ONLY,
            COPY_FROM_PARENT,
            &Default::default(),
        )
    }

    /// Returns whether the data arrived in time.
    fn wait_for_data(&self, inbox: Window) -> Result<bool, ConnectionError> {
        let start = Instant::now();
        while start.elapsed() < LONGEST_DATA_WAIT {
            match self.connection.poll_for_event()? {
                Some(Event::SelectionNotify(answer)) if answer.requestor == inbox => {
                    return Ok(answer.property != NONE);
                }
                Some(_) => {}
                None => thread::sleep(DATA_CHECK_INTERVAL),
            }
        }
        Ok(false)
    }

    fn send_status(&self, position: &DragMessage) -> Result<(), ReplyError> {
        let accepts = self.format.is_some();
        // An empty rectangle asks to be told of every move.
        let corner = 0;
        let size = 0;
        let action = self.action(accepts);
        let data = [position.game_window, accepts.into(), corner, size, action];
        self.send(position.source(), self.atoms.XdndStatus, data)
    }

    fn send_finished(&self, drop: &DragMessage, was_taken: bool) -> Result<(), ReplyError> {
        let action = self.action(was_taken);
        let data = [drop.game_window, was_taken.into(), action, 0, 0];
        self.send(drop.source(), self.atoms.XdndFinished, data)
    }

    /// The action is always a copy. After a move, a file manager would delete the file.
    fn action(&self, accepts: bool) -> Atom {
        if accepts {
            self.atoms.XdndActionCopy
        } else {
            NONE
        }
    }

    fn send(&self, source: Window, kind: Atom, data: [u32; 5]) -> Result<(), ReplyError> {
        let message = ClientMessageEvent::new(u32::BITS as u8, source, kind, data);
        self.connection
            .send_event(false, source, EventMask::NO_EVENT, message)?
            .check()
    }
}

/// Opens the files that a drop names. Anything else, such as text dragged from a browser, is opened as a link.
fn open_dropped(bytes: &[u8]) {
    let paths = uri_list::paths(bytes);
    if paths.is_empty() {
        let text = String::from_utf8_lossy(bytes);
        post_and_wake(RawInput::Link(text.into_owned()));
    } else {
        files::post_dropped(paths);
    }
}
