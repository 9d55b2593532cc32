//! A live game follows its seats, whichever well the person has.

use super::game::LiveGame;
use super::kind::Kind;
use super::seat::Seat;
use crate::context::Request;
use crate::dev::{Memory, Rig};
use crate::sound::Sound;
use crate::view::field::FieldPhase;
use crate::view::layout::Layout;
use engine::game::button::Button;
use engine::game::mode::Mode;
use engine::replay::recording::Recording;

#[test]
fn a_person_in_the_second_well_plays_hears_and_sees_that_well_as_their_own() {
    let mut rig = Rig::new(Memory::default(), 7);
    let context = &mut rig.app.context;
    let recording = Recording::new(context.new_setup(Mode::Versus));
    let seats = vec![Seat::Recording(Default::default()), Seat::Person];
    let mut live = LiveGame::with_seats(context, recording, Kind::Ordinary, seats);
    live.run_to(context, 0.0);
    live.run_to(context, 2000.0);
    context.requests.clear();

    live.people.persons[0].set(Button::HardDrop, true);
    live.apply_peoples_presses(context);
    live.run_to(context, 2900.0);

    let pieces = live.match_state().games().iter().map(|game| game.pieces());
    assert_eq!(pieces.collect::<Vec<_>>(), [0, 1]);
    assert_eq!(live.game().pieces(), 1);
    let is_drop =
        |request: &Request| matches!(request, Request::Sound(cue) if cue.sound == Sound::HardDrop);
    assert!(context.requests.iter().any(is_drop));

    // Without ghosts, only a locked piece puts a block on a floor.
    let canvas = &mut rig.app.canvas;
    context.clear_canvas(canvas);
    canvas.style.ghost = 0.0;
    let layout = Layout::new(context.screen, live.layout_needs(context));
    live.view
        .draw(canvas, &layout, live.match_state(), FieldPhase::Started, 0);
    let has_block_on_floor = layout.fields.map(|field| {
        let mut well = field.well;
        let floor = well.cut_bottom(field.cell).inset(2.0, 0.5);
        let mut corners = canvas
            .vertices
            .iter()
            .map(|vertex| (vertex.position.x, vertex.position.y));
        corners.any(|corner| floor.contains(corner))
    });
    assert_eq!(has_block_on_floor, [true, false]);
}
