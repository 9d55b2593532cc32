//! Keeps a copy of a room's stream in memory, for as long as this relay has clients in the room.

use super::link::{Link, PATIENCE};
use crate::log::{Budget, Event, Log};
use crate::{lock, Refusal};
use redis::aio::MultiplexedConnection;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::sync::watch;
use tokio::time::timeout;

/// How long one read waits for new entries.
const WAIT: Duration = Duration::from_secs(1);
const ENTRIES_PER_READ: usize = 1024;

/// A stream ID, then the names and values of the fields `ms`, `seat` and `event`.
type StreamEntry = (String, (String, u64, String, u64, String, String));

pub struct Mirrors {
    by_room_id: Mutex<HashMap<String, watch::Sender<Log>>>,
    link: Arc<Link>,
    budget: Arc<Budget>,
}

impl Mirrors {
    pub fn new(link: Arc<Link>, budget: Arc<Budget>) -> Arc<Mirrors> {
        Arc::new(Mirrors {
            by_room_id: Mutex::default(),
            link,
            budget,
        })
    }

    pub fn subscribe(self: &Arc<Self>, room_id: &str) -> watch::Receiver<Log> {
        let mut by_room_id = lock(&self.by_room_id);
        if let Some(log) = by_room_id.get(room_id) {
            return log.subscribe();
        }
        let (log, reader) = watch::channel(Log::new(self.budget.clone()));
        by_room_id.insert(room_id.to_owned(), log.clone());
        tokio::spawn(self.clone().follow(room_id.to_owned(), log));
        reader
    }

    async fn follow(self: Arc<Self>, room_id: String, log: watch::Sender<Log>) {
        if let Err(refusal) = self.copy_while_read(&room_id, &log).await {
            lock(&self.by_room_id).remove(&room_id);
            log.send_modify(|log| log.ending = Some(refusal));
        }
    }

    async fn copy_while_read(
        &self,
        room_id: &str,
        log: &watch::Sender<Log>,
    ) -> Result<(), Refusal> {
        let Ok(Ok(mut connection)) = timeout(PATIENCE, self.link.connect()).await else {
            return Err(Refusal::Unavailable);
        };
        let key = format!("stackwell:log:{room_id}");
        while !self.forget_if_unread(room_id, log) {
            let length = log.borrow().length();
            let entries = read_from(&mut connection, &key, length).await?;
            let mut copied = Ok(());
            log.send_if_modified(|log| {
                copied = entries.iter().try_for_each(|entry| self.copy(entry, log));
                log.length() > length
            });
            copied?;
        }
        Ok(())
    }

    fn copy(&self, entry: &StreamEntry, log: &mut Log) -> Result<(), Refusal> {
        let (_, (_, ms, _, seat, _, event)) = entry;
        let event = Event::read(event).ok_or(Refusal::Unavailable)?;
        self.budget.check(event)?;
        log.push(*ms, *seat, event);
        Ok(())
    }

    /// Readers are counted under the lock, so that none can subscribe to a copy that has stopped.
    fn forget_if_unread(&self, room_id: &str, log: &watch::Sender<Log>) -> bool {
        let mut by_room_id = lock(&self.by_room_id);
        let is_unread = log.is_closed();
        if is_unread {
            by_room_id.remove(room_id);
        }
        is_unread
    }
}

/// The entries from `index` on, or none if none come for a while.
async fn read_from(
    connection: &mut MultiplexedConnection,
    key: &str,
    index: usize,
) -> Result<Vec<StreamEntry>, Refusal> {
    let mut command = redis::cmd("XREAD");
    command.arg("COUNT").arg(ENTRIES_PER_READ);
    command.arg("BLOCK").arg(WAIT.as_millis() as u64);
    command.arg("STREAMS").arg(key).arg(format!("0-{index}"));
    let answer = command.query_async::<Vec<(String, Vec<StreamEntry>)>>(connection);
    let Ok(Ok(streams)) = timeout(WAIT + PATIENCE, answer).await else {
        return Err(Refusal::Unavailable);
    };
    Ok(streams
        .into_iter()
        .flat_map(|(_, entries)| entries)
        .collect())
}
