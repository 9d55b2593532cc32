//! The parts of a `.ttrm` or `.ttr` file that the importer reads. A file leaves out options that are at their default.

use serde::de::IgnoredAny;
use serde::Deserialize;

#[derive(Deserialize)]
pub(super) struct File {
    /// It is absent in a custom room.
    pub gamemode: Option<String>,
    /// When it was played, as in "2026-04-04T18:16:32.409Z".
    pub ts: Option<String>,
    #[serde(default)]
    pub users: Vec<User>,
    /// Old versions have `data` in its place.
    pub replay: Option<Body>,
}

#[derive(Deserialize)]
pub(super) struct User {
    pub username: Option<String>,
}

/// A match has `rounds`, each with its players. A solo game has the other fields.
#[derive(Deserialize)]
pub(super) struct Body {
    pub rounds: Option<Vec<Vec<Player>>>,
    #[serde(default)]
    pub events: Vec<Event>,
    pub options: Option<Options>,
    #[serde(default)]
    pub results: Results,
}

#[derive(Deserialize)]
pub(super) struct Player {
    pub username: Option<String>,
    #[serde(default)]
    pub alive: bool,
    pub replay: Body,
}

#[derive(Deserialize)]
#[serde(default)]
pub(super) struct Options {
    pub version: u32,
    pub seed: u64,
    pub no_szo: bool,
    pub boardwidth: u32,
    pub boardheight: u32,
    pub kickset: String,
    pub bagtype: String,
    pub spinbonuses: String,
    pub usebombs: bool,
    pub map: Option<IgnoredAny>,
    pub allow180: bool,
    pub objective_count: Option<u32>,
    pub handling: Handling,
    /// Gravity in rows a frame. After `gmargin` frames it grows by `gincrease` each second.
    pub g: f64,
    pub gmargin: u32,
    pub gincrease: f64,
    pub locktime: f64,
    pub lockresets: u32,
    pub garbagespeed: u32,
    pub garbagecap: f64,
    /// With "continuous", rows rise one by one, with `garbageare` frames between them. A clear holds them back for
    /// `garbagearebump` frames.
    pub garbageentry: String,
    pub garbageare: u32,
    pub garbagearebump: u32,
    pub passthrough: String,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            version: 0,
            seed: 0,
            no_szo: false,
            boardwidth: 10,
            boardheight: 20,
            kickset: "SRS+".into(),
            bagtype: "7-bag".into(),
            spinbonuses: "T-spins".into(),
            usebombs: false,
            map: None,
            allow180: true,
            objective_count: None,
            handling: Handling::default(),
            g: 0.02,
            gmargin: 0,
            gincrease: 0.0,
            locktime: 30.0,
            lockresets: 15,
            garbagespeed: 20,
            garbagecap: 8.0,
            garbageentry: "instant".into(),
            garbageare: 5,
            garbagearebump: 12,
            passthrough: "zero".into(),
        }
    }
}

/// Its times are in frames.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Handling {
    pub arr: f64,
    pub das: f64,
    pub dcd: f64,
    /// The soft drop factor.
    pub sdf: f64,
    /// Whether a hard drop is ignored just after a piece has locked by itself.
    pub safelock: bool,
    /// Whether releasing one direction empties the charge of the other.
    pub cancel: bool,
    /// Whether an instant soft drop comes between the steps of a slide.
    pub may20g: bool,
    /// With "hold", a rotation key that is down turns each new piece.
    pub irs: String,
    /// With "hold", a hold key that is down holds each new piece.
    pub ihs: String,
}

#[derive(Deserialize)]
pub(super) struct Event {
    pub frame: u32,
    #[serde(rename = "type")]
    pub kind: EventKind,
    #[serde(default)]
    pub data: EventData,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum EventKind {
    KeyDown,
    KeyUp,
    /// Something from the server, such as an attack.
    Ige,
    End,
    #[serde(other)]
    Other,
}

/// Each kind of event has a few of these fields.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct EventData {
    pub key: Option<Key>,
    /// How far into its frame a key came, from 0 to 0.9.
    pub subframe: f64,
    /// Whether a direction was charged before the game began.
    pub hoisted: bool,
    #[serde(rename = "type")]
    pub message: Option<Message>,
    #[serde(rename = "data")]
    pub attack: Option<Attack>,
    pub game: Option<Snapshot>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Key {
    MoveLeft,
    MoveRight,
    SoftDrop,
    HardDrop,
    #[serde(rename = "rotateCW")]
    RotateCw,
    #[serde(rename = "rotateCCW")]
    RotateCcw,
    Rotate180,
    Hold,
    #[serde(other)]
    Other,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Message {
    /// An attack has arrived, and can be cancelled.
    Interaction,
    /// The attack's wait begins.
    InteractionConfirm,
    #[serde(other)]
    Other,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub(super) struct Attack {
    #[serde(rename = "amt")]
    pub rows: u32,
    /// Each player numbers their attacks from 1.
    #[serde(rename = "iid")]
    pub number: u32,
    /// The number of the last attack that the sender had received.
    #[serde(rename = "ackiid")]
    pub last_received: u32,
}

#[derive(Deserialize)]
pub(super) struct Snapshot {
    /// Rows from the top down. A cell is a piece's letter, or "gb" for garbage.
    pub board: Vec<Vec<Option<String>>>,
}

#[derive(Default, Deserialize)]
pub(super) struct Results {
    pub stats: Option<Stats>,
}

#[derive(Deserialize)]
pub(super) struct Stats {
    pub piecesplaced: u32,
    pub lines: u32,
    #[serde(default)]
    pub garbage: GarbageStats,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct GarbageStats {
    pub attack: u32,
    pub sent: u32,
    pub cleared: u32,
}
