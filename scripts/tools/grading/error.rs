//! Why a measurement couldn't be made.

use engine::dev::synthetic::SyntheticError;
use stackwell::ReplayError;
use std::io;
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum GradingError {
    #[error(transparent)]
    Game(#[from] SyntheticError),
    #[error("--peer is empty")]
    EmptyPeerCommand,
    #[error("the peer could not be started: {0}")]
    PeerDidNotStart(io::Error),
    #[error("the peer can't be reached: {0}")]
    PeerUnreachable(io::Error),
    #[error("the peer quit")]
    PeerQuit,
    #[error("{}: {cause}", path.display())]
    BadKeptGame { path: PathBuf, cause: ReplayError },
    #[error("{}: {cause}", path.display())]
    CannotKeepGame { path: PathBuf, cause: io::Error },
}
