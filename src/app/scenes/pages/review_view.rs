//! The review page: accuracy, the position over the game, and one placement beside the better one.

use super::begin;
use super::review::{List, ReviewPage};
use crate::app::geometry::Rect;
use crate::app::language::{label, Text};
use crate::app::scenes::action::Action;
use crate::app::scenes::context::Context;
use crate::app::scenes::Ui;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::charts;
use crate::app::ui::menu::Target;
use crate::app::ui::text::pen;
use crate::app::ui::theme::{self, Color};
use crate::app::view::names;
use crate::app::view::well::{Look, WellGrid};
use crate::review::course::Step;
use crate::review::verdict::Grade;
use crate::review::Moment;
use crate::rules::board::{Board, HEIGHT, WIDTH};

/// The better placement and those that follow it.
const LINE_SHOWN: usize = 4;
const MOST_DOTS: usize = 150;

pub(super) fn draw(page: &ReviewPage, context: &Context, ui: Ui) -> Text {
    let Some((shown, index)) = page
        .tried
        .as_ref()
        .or(page.moment.as_ref())
        .zip(page.current())
    else {
        return draw_progress(page, context, ui);
    };
    let has_others = page.moves(page.list).len() > 1;
    let next_list = page.next_list();
    let footer = [
        (Text::Retry, Some(Action::Retry)),
        (
            [Text::KeyMoments, Text::AllMoves, Text::Finesse]
                [next_list.unwrap_or(page.list) as usize],
            next_list.map(|_| Action::NextMomentList),
        ),
        (Text::Previous, has_others.then_some(Action::StepMoment(-1))),
        (Text::NextOne, has_others.then_some(Action::StepMoment(1))),
    ];
    let mut sheet = begin(context, ui, Text::Review, (1040.0, Some(860.0)), &footer);
    let (unit, room) = (sheet.unit(), sheet.room_left());
    let is_wide = sheet.width() > 540.0 * unit && sheet.width() > room;
    let mut area = sheet.space(room.max(if is_wide { 226.0 } else { 420.0 } * unit));
    let mut words = if is_wide {
        area.cut_left(area.w * 0.45)
    } else {
        area.cut_top(230.0 * unit)
    };
    area.cut_left(if is_wide { 14.0 * unit } else { 0.0 });

    let is_roomy = words.h > 330.0 * unit;
    draw_summary(
        page,
        sheet.ui.canvas,
        words.cut_top(if is_roomy { 120.0 } else { 74.0 } * unit),
    );
    let verdict = words.cut_bottom(if is_roomy { 156.0 } else { 106.0 } * unit);
    let graph = words.inset(0.0, 3.0 * unit);
    let plot = graph.inset(10.0 * unit, 0.0);
    sheet.ui.menu.add(Target {
        slide: Some(Action::PickMoment),
        pointer_only: true,
        scrolls: true,
        ..Target::new(plot, None)
    });
    draw_graph(page, sheet.ui.canvas, graph, index);
    draw_verdict(page, sheet.ui.canvas, verdict, shown, index);
    draw_boards(page, sheet.ui.canvas, area, shown);
    sheet.end();
    Text::Review
}

fn draw_progress(page: &ReviewPage, context: &Context, ui: Ui) -> Text {
    let mut sheet = begin(context, ui, Text::Review, (420.0, None), &[]);
    let (done, total) = page.review.progress();
    if page.is_done {
        sheet.note(sheet.say(Text::NothingToReview), theme::QUIET);
    } else {
        sheet.note(
            &context.language().fill(Text::Grading, &[&done, &total]),
            theme::QUIET,
        );
        let bar = sheet.space(24.0 * sheet.unit());
        sheet
            .ui
            .canvas
            .progress_bar(bar, done as f32 / total.max(1) as f32, theme::ACCENT);
    }
    sheet.end();
    if page.is_done {
        Text::Review
    } else {
        Text::Reviewing
    }
}

fn draw_summary(page: &ReviewPage, canvas: &mut Canvas, mut area: Rect) {
    let unit = canvas.unit;
    let mut left = area.cut_left(area.w * 0.52);
    let mut caption = left.cut_bottom(30.0 * unit);
    canvas.text(
        &label!("{}%", page.review.accuracy()),
        left,
        pen(left.h * 0.85, theme::WHITE).centered(),
    );
    canvas.text(
        canvas.say(Text::Accuracy),
        caption.cut_top(15.0 * unit),
        pen(13.0 * unit, theme::BRIGHT).centered(),
    );
    canvas.text(
        canvas.say(names::aim(page.review.aim())),
        caption.inset(4.0 * unit, 0.0),
        pen(11.0 * unit, theme::QUIET).centered(),
    );
    for grade in [
        Grade::Best,
        Grade::Good,
        Grade::Inaccuracy,
        Grade::Mistake,
        Grade::Blunder,
    ] {
        let ((name, color), mut row) = (
            names::grade(grade),
            area.inset(8.0 * unit, 0.0).grid_cell(1, 5, grade as usize),
        );
        let size = (row.h * 0.82).min(15.0 * unit);
        canvas.dot(row.cut_left(14.0 * unit).center(), 4.0 * unit, color);
        canvas.text(
            &label!("{}", page.grades[grade as usize]),
            row.cut_right(28.0 * unit),
            pen(size, theme::BRIGHT).right(),
        );
        canvas.text(
            canvas.say(name),
            row.inset(2.0 * unit, 0.0),
            pen(size, theme::QUIET),
        );
    }
}

/// How good the position was after each move, with a dot for each mistake.
fn draw_graph(page: &ReviewPage, canvas: &mut Canvas, area: Rect, current: usize) {
    let (unit, count) = (canvas.unit, page.moves(List::AllMoves).len());
    canvas.rounded(area, 8.0 * unit, theme::WELL);
    let mut plot = area.inset(10.0 * unit, 7.0 * unit);
    if area.h > 80.0 * unit {
        canvas.text(
            canvas.say(Text::PositionOverGame),
            plot.cut_top(18.0 * unit),
            pen(12.0 * unit, theme::QUIET),
        );
    }
    let point = |index: usize| {
        (
            index as f32 / (count - 1).max(1) as f32,
            f32::from(page.review.move_at(index).verdict.health) / 100.0,
        )
    };
    let (x, _) = charts::place(plot, point(current));
    canvas.fill(
        Rect {
            x,
            w: canvas.hairline(),
            ..plot
        }
        .snapped(),
        theme::FRAME,
    );
    canvas.curve(plot, count, &point, theme::QUIET);
    let grade = |index: usize| page.review.move_at(index).verdict.grade;
    let mistakes = (0..count)
        .filter(|&index| count <= 10 * MOST_DOTS && grade(index) >= Grade::Mistake)
        .take(MOST_DOTS);
    for index in mistakes.chain(page.moves(List::KeyMoments).iter().copied()) {
        canvas.dot(
            charts::place(plot, point(index)),
            3.0 * unit,
            names::grade(grade(index)).1,
        );
    }
    canvas.dot(
        charts::place(plot, point(current)),
        6.0 * unit,
        theme::WHITE,
    );
    canvas.dot(
        charts::place(plot, point(current)),
        4.0 * unit,
        names::grade(grade(current)).1,
    );
}

fn draw_verdict(page: &ReviewPage, canvas: &mut Canvas, area: Rect, shown: &Moment, index: usize) {
    let (language, played) = (canvas.style.language, page.review.move_at(index));
    let unit = canvas.unit
        * if area.h > 150.0 * canvas.unit {
            1.35
        } else {
            1.0
        };
    canvas.rounded(area, 8.0 * canvas.unit, theme::PANEL);
    let mut area = area.inset(10.0 * unit, 6.0 * unit);
    let kind = [Text::KeyMomentOf, Text::MoveOf, Text::FaultOf][page.list as usize];
    let mut line = area.cut_top(18.0 * unit);
    let used = canvas.text(
        &language.clock(played.locked_ms, 0),
        line,
        pen(12.0 * unit, theme::QUIET).right(),
    );
    line.cut_right(used + 8.0 * unit);
    canvas.text(
        &language.fill(kind, &[&(page.place + 1), &page.moves(page.list).len()]),
        line,
        pen(12.0 * unit, theme::QUIET),
    );

    let (name, color) = names::grade(shown.verdict.grade);
    let prefix = if page.tried.is_some() {
        format!("{}: ", language.say(Text::YourNewTry))
    } else {
        String::new()
    };
    canvas.text(
        &format!("{prefix}{}", language.say(name)),
        area.cut_top(24.0 * unit),
        pen(19.0 * unit, color),
    );
    let sound = if shown.verdict.grade == Grade::Best {
        Text::NothingBetter
    } else {
        Text::SoundChoice
    };
    let finesse = played
        .finesse
        .filter(|finesse| finesse.faults > 0 && page.tried.is_none());
    if let Some(finesse) = finesse {
        let mut row = area.cut_bottom(28.0 * unit);
        let caps = row.cut_right(((finesse.shortest().len() + 1) as f32 * row.h).min(row.w * 0.4));
        canvas.key_caps(caps, finesse.shortest());
        canvas.text(
            &language.fill(Text::ShorterKeys, &[&finesse.faults]),
            row.inset(unit, 0.0),
            pen(13.0 * unit, theme::WARNING),
        );
    }
    let reason = language.say(shown.verdict.reason.map_or(sound, names::reason));
    if area.h > 40.0 * unit {
        canvas.paragraph(reason, area, pen(15.0 * unit, theme::BRIGHT));
    } else {
        canvas.text(
            reason,
            area.cut_top(20.0 * unit),
            pen(15.0 * unit, theme::BRIGHT),
        );
    }
}

fn draw_boards(page: &ReviewPage, canvas: &mut Canvas, mut area: Rect, shown: &Moment) {
    let unit = canvas.unit;
    draw_queue(canvas, area.cut_top(34.0 * unit), shown);
    let line = &shown.better[..shown.better.len().min(LINE_SHOWN)];
    let tops = [&[shown.played][..], line].map(|steps| {
        as_if_uncleared(&shown.board, steps)
            .iter()
            .map(|&(_, _, y)| y + 2)
            .max()
    });
    let top = tops
        .into_iter()
        .flatten()
        .max()
        .unwrap_or(0)
        .max(shown.board.height() + 1);
    let yours = if page.tried.is_some() {
        Text::YourNewTry
    } else {
        Text::YourMove
    };
    let theirs = match shown.verdict.grade {
        Grade::Best => Text::HowItGoesOn,
        Grade::Good => Text::AnotherWay,
        _ => Text::Better,
    };
    let sides = [
        (
            yours,
            &[shown.played][..],
            names::grade(shown.verdict.grade).1,
        ),
        (theirs, line, theme::ACCENT),
    ];
    for (side, (title, steps, color)) in sides.into_iter().enumerate() {
        let mut half = area.grid_cell(2, 1, side).inset(6.0 * unit, 2.0 * unit);
        let caption = half.cut_top(22.0 * unit);
        let rows = top.max(((half.h / (half.w / 10.0).floor().max(1.0)) as usize).min(20));
        let mut grid = WellGrid::fitted(half, rows);
        grid.area.y = half.y.round();
        let holds = steps
            .first()
            .filter(|step| step.holds)
            .map_or(String::new(), |_| {
                format!(" ({})", canvas.say(Text::AfterHold))
            });
        canvas.text(
            &format!("{}{holds}", canvas.say(title)),
            caption,
            pen(14.0 * unit, color).centered(),
        );
        draw_line(canvas, grid, &shown.board, steps, color);
    }
}

/// What the player could see: the hold, the falling piece and the previews.
fn draw_queue(canvas: &mut Canvas, area: Rect, shown: &Moment) {
    let unit = canvas.unit;
    let mut row = area.centered(area.w.min(440.0 * unit), area.h);
    let slot = row.w / 10.0;
    let queue: Vec<_> = [shown.current]
        .into_iter()
        .chain(shown.previews)
        .map(Some)
        .collect();
    for (title, pieces) in [(Text::Hold, &[shown.hold][..]), (Text::Queue, &queue)] {
        canvas.text(
            canvas.say(title),
            row.cut_left(1.45 * slot).inset(3.0 * unit, 0.0),
            pen(12.0 * unit, theme::QUIET).right(),
        );
        for piece in pieces {
            let area = row.cut_left(slot);
            match piece {
                Some(piece) => canvas.preview(
                    piece.matrix(0),
                    piece.kind(),
                    area,
                    slot / 4.4,
                    Look::Active,
                ),
                None => drop(canvas.text("-", area, pen(12.0 * unit, theme::QUIET).centered())),
            }
        }
    }
}

/// The first step stands out, and the later ones are numbered. Rows that clear are faded, since a later
/// piece may lie on both sides of one.
fn draw_line(canvas: &mut Canvas, grid: WellGrid, board: &Board, steps: &[Step], color: Color) {
    canvas.well(grid, theme::FRAME);
    canvas.stack(grid, board, &|_, y| (y as f32, Look::Grey));
    let (cells, mut numbered) = (as_if_uncleared(board, steps), 0);
    for (y, row) in board.rows().iter().enumerate() {
        if row.count_ones() as usize + cells.iter().filter(|cell| cell.2 == y).count() == WIDTH {
            canvas.fill(grid.row_at(y as f32), theme::WELL.faded(0.62));
        }
    }
    for (step, x, y) in cells {
        let cell = grid.cell_at(x.into(), y as f32);
        canvas.block(
            cell,
            steps[step].location.piece.kind(),
            if step == 0 { Look::Active } else { Look::Ghost },
        );
        if std::mem::replace(&mut numbered, step) != step && grid.cell >= 11.0 * canvas.unit {
            canvas.text(
                &label!("{}", step + 1),
                cell,
                pen(grid.cell * 0.8, theme::BRIGHT).centered(),
            );
        }
    }
    steps
        .first()
        .into_iter()
        .for_each(|step| canvas.piece_outline(grid, step.location, color.mixed(theme::WHITE, 0.6)));
}

/// Each step's cells on the first board, as if cleared rows stayed in: the step's number, then x and y.
fn as_if_uncleared(board: &Board, steps: &[Step]) -> Vec<(usize, i8, usize)> {
    let (mut board, mut cells) = (board.clone(), Vec::new());
    let mut first_rows: Vec<usize> = (0..2 * HEIGHT).collect();
    for (number, step) in steps.iter().enumerate() {
        cells.extend(
            step.location
                .cells()
                .map(|(x, y)| (number, x, first_rows[y as usize])),
        );
        board.place(step.location);
        let (full, mut row) = (board.full_rows(), 0..);
        first_rows.retain(|_| {
            row.next()
                .is_some_and(|y| y >= HEIGHT || full >> y & 1 == 0)
        });
        board.remove_rows(full);
    }
    cells
}
