//! The relay's connections to Redis.

use crate::{Refusal, RelayError};
use redis::aio::MultiplexedConnection;
use redis::io::tcp::TcpSettings;
use redis::{AsyncConnectionConfig, Client, IntoConnectionInfo, RedisResult, ScriptInvocation};
use std::future::Future;
use std::time::Duration;
use tokio::sync::Mutex;
use tokio::time::timeout;

/// Redis counts as down when it takes longer than this to answer.
pub const PATIENCE: Duration = Duration::from_secs(2);

pub struct Link {
    client: Client,
    /// The connection that all scripts share. It is dropped when it fails, and made again on demand.
    shared: Mutex<Option<MultiplexedConnection>>,
}

impl Link {
    /// Fails unless Redis answers now, so that a wrong URL is noticed at the start.
    pub async fn new(url: &str) -> Result<Link, RelayError> {
        let info = url
            .into_connection_info()
            .map_err(|_| RelayError::RedisUrl)?
            .set_tcp_settings(TcpSettings::default().set_nodelay(true));
        let password = info.redis_settings().password().map(str::to_owned);
        let link = Link {
            client: Client::open(info).map_err(|_| RelayError::RedisUrl)?,
            shared: Mutex::default(),
        };
        let mut cause = match timeout(PATIENCE, link.try_ping()).await {
            Ok(Ok(())) => return Ok(link),
            Ok(Err(error)) => error.to_string(),
            Err(_) => "it doesn't answer".to_owned(),
        };
        // A server that doesn't know a command quotes its arguments in the error.
        if let Some(password) = password.filter(|password| !password.is_empty()) {
            cause = cause.replace(&password, "***");
        }
        Err(RelayError::Redis(cause.replace(char::is_control, " ")))
    }

    /// A connection of the caller's own, for commands that block. It has no time limits.
    pub async fn connect(&self) -> RedisResult<MultiplexedConnection> {
        let config = AsyncConnectionConfig::new()
            .set_connection_timeout(None)
            .set_response_timeout(None);
        self.client
            .get_multiplexed_async_connection_with_config(&config)
            .await
    }

    pub async fn ping(&self) -> Result<(), Refusal> {
        self.attempt(self.try_ping()).await
    }

    pub async fn run(&self, script: &ScriptInvocation<'_>) -> Result<Vec<String>, Refusal> {
        self.attempt(async { script.invoke_async(&mut self.shared().await?).await })
            .await
    }

    async fn try_ping(&self) -> RedisResult<()> {
        redis::cmd("PING")
            .exec_async(&mut self.shared().await?)
            .await
    }

    async fn attempt<T>(
        &self,
        command: impl Future<Output = RedisResult<T>>,
    ) -> Result<T, Refusal> {
        let is_broken = match timeout(PATIENCE, command).await {
            Ok(Ok(answer)) => return Ok(answer),
            // An error with a code came from Redis itself, so the connection works.
            Ok(Err(error)) => error.code().is_none(),
            Err(_) => true,
        };
        // If the lock is taken, someone may be connecting, and this caller must not wait for that.
        if let (true, Ok(mut shared)) = (is_broken, self.shared.try_lock()) {
            *shared = None;
        }
        Err(Refusal::Unavailable)
    }

    async fn shared(&self) -> RedisResult<MultiplexedConnection> {
        let mut shared = self.shared.lock().await;
        match &*shared {
            Some(connection) => Ok(connection.clone()),
            None => Ok(shared.insert(self.connect().await?).clone()),
        }
    }
}
