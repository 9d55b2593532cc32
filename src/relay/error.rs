//! Why a relay could not start.

use std::io;
use std::path::PathBuf;

/// Why a relay could not start. Each message is one line, and none shows a Redis password.
#[derive(Debug, thiserror::Error)]
pub enum RelayError {
    /// The system refused the threads or files that the runtime needs.
    #[error("can't start the relay's threads: {0}")]
    Runtime(io::Error),
    /// The address is not valid, is not this machine's, or is taken.
    #[error("can't listen on {address}: {cause}")]
    Listen {
        /// The address as it was given.
        address: String,
        /// The system's reason.
        cause: io::Error,
    },
    /// The site's folder can't be read.
    #[error("can't serve the site in {}: {cause}", folder.display())]
    Site {
        /// The folder as it was given.
        folder: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },
    /// The Redis URL can't be understood, or asks for TLS.
    #[error("the Redis URL must look like redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE]")]
    RedisUrl,
    /// Redis did not answer, or refused the relay.
    #[error("can't use Redis: {0}")]
    Redis(String),
}
