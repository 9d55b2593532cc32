//! Effects show what happened, and never get in the way.

use super::*;
use crate::geometry::{rect, Rect};
use crate::ui::theme::{Color, PALETTE};
use crate::view::layout::Layout;
use engine::rules::piece::Piece;
use macroquad::models::Vertex;
use serde_json::{json, Value};

const INTO_LEFT_COLUMN: [K; 6] = [K::Z, K::Left, K::Left, K::Left, K::Left, K::Space];
/// A piece and its ghost have eight blocks, of two quads each.
const QUADS_OF_PIECE_AND_GHOST: usize = 16;

fn after_quad(replay: Value, change: impl Fn(&mut Options)) -> Rig {
    let mut rig = playing_from(&replay.to_string());
    rig.set(change);
    rig.tap(&INTO_LEFT_COLUMN);
    assert_eq!(rig.game().lines(), 4);
    rig
}

/// Four rows of S blocks go, and the Z blocks above them come down.
fn green_under_red(mode: &str) -> Value {
    let board = [[".ZZZZZZZZZ"; 3].as_slice(), &[".SSSSSSSSS"; 4]].concat();
    json!({"mode": mode, "start": {"board": board, "queue": "IT"}})
}

fn bounds(quad: &[Vertex]) -> Rect {
    let places = || quad.iter().map(|corner| corner.position);
    let least = places().reduce(|a, b| a.min(b)).unwrap();
    let most = places().reduce(|a, b| a.max(b)).unwrap();
    rect(least.x, least.y, most.x - least.x, most.y - least.y)
}

fn is_tilted(quad: &[Vertex]) -> bool {
    quad[0].position.y != quad[1].position.y
}

fn tilted_colors(rig: &Rig) -> Vec<Color> {
    let quads = rig.app.canvas.vertices.chunks(4);
    quads
        .filter(|quad| is_tilted(quad))
        .map(|quad| Color(quad[0].color))
        .collect()
}

fn shard_colors(rig: &Rig) -> Vec<Color> {
    // The backdrop's pieces are tilted too, but nearly clear.
    let mut colors = tilted_colors(rig);
    colors.retain(|color| color.0[3] > 100);
    colors
}

fn first_well(rig: &Rig) -> Rect {
    let needs = rig.app.context.layout_needs(rig.match_state().setup());
    Layout::new(rig.screen, needs).fields[0].well
}

fn sky(rig: &Rig) -> [u8; 4] {
    let lower_left_corner = 3;
    rig.app.canvas.vertices[lower_left_corner].color
}

#[test]
fn cleared_cells_burst_in_their_own_colours_with_or_without_a_clear_delay() {
    for mode in ["sprint", "marathon", "cascade"] {
        let mut rig = after_quad(green_under_red(mode), |_| {});
        rig.wait(200.0);
        let colors = shard_colors(&rig);
        assert!(colors.len() >= 40, "{mode}: {} shards", colors.len());
        // Those of S and of I have more green than red, and those of Z would not.
        assert!(
            colors.iter().all(|Color([red, green, ..])| green > red),
            "{mode}"
        );
        rig.wait(1000.0);
        assert_eq!(shard_colors(&rig), []);
    }
}

#[test]
fn nothing_is_drawn_over_the_piece_or_its_ghost() {
    let start = json!({"board": vec![".SSSSSSSSS"; 4], "queue": "IT"});
    let perfect_clear = json!({"mode": "sprint", "start": start});
    let attack = json!({"mode": "versus", "opponent": {"bot_level": 1}, "start": start});
    for replay in [perfect_clear, attack] {
        // On the phone, the callouts lie over the well.
        for screen in [screen(1280, 720, 1.0), screen(320, 568, 2.0)] {
            let mut rig = after_quad(replay.clone(), |_| {});
            rig.screen = screen;
            for _ in 0..40 {
                rig.frame(30.0);
                let scale = rig.app.canvas.pixels.per_point;
                let well = first_well(&rig);
                let well = rect(
                    well.x * scale,
                    well.y * scale,
                    well.w * scale,
                    well.h * scale,
                );
                let middle = well.inset(well.w / 5.0, -well.h / 10.0);
                let quads = rig.app.canvas.vertices.chunks(4);
                let over_well: Vec<_> = quads
                    .filter(|quad| bounds(quad).overlap(middle).is_some())
                    .collect();
                let last = &over_well[over_well.len() - QUADS_OF_PIECE_AND_GHOST..];
                let is_violet = |quad: &&[Vertex]| {
                    let [red, green, blue, _] = quad[0].color;
                    blue > red && red > green
                };
                assert!(last.iter().all(is_violet));
                assert_eq!(Color(last[8][0].color), PALETTE[Piece::T.kind()]);
            }
        }
    }
}

#[test]
fn with_effects_off_or_reduced_motion_nothing_flies_or_shakes_and_the_words_remain() {
    let changes: [fn(&mut Options); 2] = [
        |options| options.effects = 0,
        |options| options.reduced_motion = Some(true),
    ];
    for change in changes {
        let mut rig = after_quad(green_under_red("ultra"), change);
        let well = first_well(&rig);
        for _ in 0..20 {
            rig.assert_shows("Quad");
            rig.assert_shows("+800");
            assert_eq!(tilted_colors(&rig), []);
            let mut quads = rig.app.canvas.vertices.chunks(4).map(bounds);
            assert!(
                quads.any(|quad| quad.y == well.y && quad.w == well.w + 1.0),
                "the well has moved"
            );
            rig.frame(16.0);
        }
    }
}

#[test]
fn back_to_back_is_counted_until_a_plain_clear_ends_it() {
    let replay =
        json!({"mode": "ultra", "start": {"board": vec![".SSSSSSSSS"; 13], "queue": "IIII"}});
    let mut rig = after_quad(replay, |_| {});
    assert!(!rig.shows("Back-to-back"));
    for count in ["Back-to-back ×1", "Back-to-back ×2"] {
        rig.wait(1500.0);
        rig.tap(&INTO_LEFT_COLUMN);
        rig.assert_shows(count);
    }
    rig.wait(1500.0);
    rig.assert_shows("Back-to-back ×2");
    rig.tap(&INTO_LEFT_COLUMN);
    assert_eq!(rig.game().lines(), 13);
    assert!(!rig.shows("Back-to-back"));
}

#[test]
fn each_level_has_another_sky_than_the_last_and_15_than_the_first() {
    let skies: Vec<_> = (1..=15)
        .map(|level| {
            sky(&playing_from(
                &json!({"mode": "marathon", "level": level}).to_string(),
            ))
        })
        .collect();
    assert!(skies.windows(2).all(|pair| pair[0] != pair[1]));
    assert_ne!(skies[0], skies[14]);
}

#[test]
fn the_losers_stack_collapses_in_each_round() {
    let mut rig =
        playing_from(r#"{"mode": "versus", "opponent": {"bot_level": 1, "first_to": 3}}"#);
    for _round in 0..2 {
        while rig.match_state().round_winner().is_none() {
            rig.frame(100.0);
            rig.tap(&[K::Space]);
        }
        rig.wait(450.0);
        assert!(shard_colors(&rig).len() > 20);
        rig.wait(1000.0);
        assert_eq!(shard_colors(&rig), []);
        rig.wait(2200.0);
    }
    assert_eq!(rig.match_state().round(), 2);
}
