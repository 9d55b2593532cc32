//! Positions and moves in the JSON of the Tetris Bot Protocol.

use crate::bot::position::{Position, FULL_BAG};
use crate::bot::shape::Placement;
use crate::rules::board::{HEIGHT, WIDTH};
use crate::rules::piece::{Location, Piece, TETROMINOES};
use crate::rules::scoring::Spin;
use serde_json::{json, Value};

const ORIENTATIONS: [&str; 4] = ["north", "east", "south", "west"];

/// The cell of the engine's matrix that the protocol calls the centre.
fn centre(piece: Piece, facing: usize) -> (i8, i8) {
    match piece {
        Piece::I => [(1, 2), (2, 2), (2, 1), (1, 1)][facing],
        Piece::O => [(0, 0), (0, 1), (1, 1), (1, 0)][facing],
        _ => (1, 1),
    }
}

pub(crate) fn read_piece(value: &Value) -> Result<Piece, String> {
    let letter = value.as_str().and_then(|text| text.parse().ok());
    letter
        .and_then(Piece::from_letter)
        .ok_or_else(|| format!("{value} is not one of the pieces I O T S Z J L"))
}

fn read_pieces(value: &Value, name: &str) -> Result<Vec<Piece>, String> {
    value
        .as_array()
        .ok_or_else(|| format!("{name} is not a list"))?
        .iter()
        .map(read_piece)
        .collect()
}

pub(crate) fn write_move(placement: Placement) -> Value {
    let Location {
        piece,
        facing,
        x,
        y,
    } = placement.location();
    let (orientation, (dx, dy)) = (
        ORIENTATIONS[usize::from(facing)],
        centre(piece, facing.into()),
    );
    let location =
        json!({"type": piece.letter(), "orientation": orientation, "x": x + dx, "y": y + dy});
    json!({"location": location, "spin": placement.spin.id()})
}

/// A move that lies inside the well. It may still overlap blocks or hang in the air.
pub(crate) fn read_move(value: &Value) -> Result<Placement, String> {
    let place = &value["location"];
    let piece = read_piece(&place["type"])?;
    let facing = ORIENTATIONS
        .iter()
        .position(|&name| place["orientation"] == name);
    let facing = facing.ok_or("the orientation is not north, east, south or west")?;
    let spin = [Spin::None, Spin::Mini, Spin::Full]
        .into_iter()
        .find(|spin| value["spin"] == spin.id());
    let spin = spin.ok_or("the spin is not none, mini or full")?;
    let coordinate = |name: &str| {
        place[name]
            .as_u64()
            .filter(|&at| at < HEIGHT as u64)
            .map(|at| at as i8)
    };
    let (dx, dy) = centre(piece, facing);
    let is_inside = |(x, y)| (0..WIDTH as i8).contains(&x) && (0..HEIGHT as i8).contains(&y);
    coordinate("x")
        .zip(coordinate("y"))
        .map(|(x, y)| Location {
            piece,
            facing: facing as u8,
            x: x - dx,
            y: y - dy,
        })
        .filter(|location| location.cells().all(is_inside))
        .map(|location| Placement::at(location, spin))
        .ok_or_else(|| "x and y don't put the piece inside the well".into())
}

pub(crate) fn write_start(position: &Position) -> Value {
    let cell = |x: usize, y: usize| (position.stack.columns.0[x] >> y & 1 == 1).then_some('G');
    let board: Vec<Vec<_>> = (0..HEIGHT)
        .map(|y| (0..WIDTH).map(|x| cell(x, y)).collect())
        .collect();
    let in_bag = |piece: &Piece| position.bag.unwrap_or(FULL_BAG) >> piece.kind() & 1 == 1;
    let bag: Vec<_> = TETROMINOES
        .into_iter()
        .filter(in_bag)
        .map(Piece::letter)
        .collect();
    json!({
        "type": "start",
        "board": board,
        "queue": position.queue.iter().map(|piece| piece.letter()).collect::<Vec<_>>(),
        "hold": position.hold.map(Piece::letter),
        "combo": position.stack.combo,
        "back_to_back": position.stack.back_to_back,
        "randomizer": {"type": "seven_bag", "bag_state": bag},
    })
}

/// A board may leave out its empty top rows.
pub(crate) fn read_start(start: &Value) -> Result<Position, String> {
    let mut position = Position::new(&read_pieces(&start["queue"], "the queue")?);
    let rows = start["board"]
        .as_array()
        .filter(|rows| rows.len() <= HEIGHT);
    for (y, row) in rows
        .ok_or("the board is not a list of at most 40 rows")?
        .iter()
        .enumerate()
    {
        let cells = row.as_array().filter(|cells| cells.len() == WIDTH);
        let cells =
            cells.ok_or_else(|| format!("row {y} of the board is not a list of 10 cells"))?;
        for (column, cell) in position.stack.columns.0.iter_mut().zip(cells) {
            *column |= u64::from(!cell.is_null()) << y;
        }
    }
    position.hold = Some(&start["hold"])
        .filter(|hold| !hold.is_null())
        .map(read_piece)
        .transpose()?;
    position.stack.combo = start["combo"].as_u64().unwrap_or(0).min(u8::MAX.into()) as u8;
    position.stack.back_to_back = start["back_to_back"] == true;
    if start["randomizer"]["type"] == "seven_bag" {
        let pieces = read_pieces(&start["randomizer"]["bag_state"], "bag_state")?;
        let bag = pieces.iter().fold(0, |bag, piece| bag | 1 << piece.kind());
        position.bag = Some(if bag == 0 { FULL_BAG } else { bag });
    }
    Ok(position)
}
