//! A frame's three steps: read input, advance, draw. None of them touches a window.

use super::action::Action;
use super::context::{Context, Launch, Request, System};
use super::notices::Notices;
use super::pages::Page;
use super::{Playing, Reading, Stage, Transition, Ui};
use crate::app::geometry::rect;
use crate::app::input::{Devices, InputDevice, KeySource, Nav, Signal, SignalKind};
use crate::app::language::Text;
use crate::app::platform::{InputEvent, KeyCode, PointerPhase, RawInput, Screen, Storage};
use crate::app::sound::Sound;
use crate::app::store::Store;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::menu::Menu;
use crate::app::ui::metrics;
use crate::game::event::Lock;
use crate::rules::randomizer::Dice;
use std::collections::VecDeque;

/// A longer wait between two frames of a moving screen means that the game was stopped from outside.
const LONGEST_FRAME_MS: f64 = 1000.0;
const REPEAT_DELAY_MS: f64 = 350.0;
const REPEAT_INTERVAL_MS: f64 = 60.0;

/// A scene's own menu, and the pages that lie over it.
pub(super) struct Layers {
    scene_menu: Menu<Action>,
    pub pages: Vec<(Page, Menu<Action>)>,
}

impl Layers {
    fn new() -> Layers {
        Layers {
            scene_menu: Menu::new(),
            pages: Vec::new(),
        }
    }

    pub fn menu(&mut self) -> &mut Menu<Action> {
        self.pages
            .last_mut()
            .map_or(&mut self.scene_menu, |(_, menu)| menu)
    }

    pub fn top(&mut self) -> Option<&mut Page> {
        self.pages.last_mut().map(|(page, _)| page)
    }
}

/// A menu key or an arrow on screen that is being held.
#[derive(Clone, Copy)]
struct Repeat {
    key: Option<(KeySource, Nav)>,
    due_ms: f64,
    count: u32,
}

/// All that outlives a scene.
pub struct App {
    pub(crate) context: Context,
    pub(crate) canvas: Canvas,
    /// The name of what is on screen.
    pub(crate) showing: Text,
    pub(super) layers: Layers,
    /// The layers of the scenes that wait to be come back to.
    waiting: Vec<Layers>,
    /// The lock that ended a retry, for the review to grade.
    pub(super) retried: Option<Lock>,
    events: VecDeque<InputEvent>,
    repeat: Option<Repeat>,
    /// The menu's targets are no longer what is on screen.
    is_stale: bool,
}

impl App {
    /// Also returns the way to the first scene.
    pub fn new(mut launch: Launch, storage: Box<dyn Storage>, system: System) -> (App, Transition) {
        let (mode, replay, trouble) = (launch.mode, launch.replay.take(), launch.trouble.take());
        let mut context = Context {
            screen: Screen {
                width: 1.0,
                height: 1.0,
                scale: 1.0,
                insets: [0.0; 4],
            },
            now_ms: 0.0,
            date: 0,
            seeds: Dice::new(system.entropy),
            system,
            launch,
            store: Store::open(storage),
            devices: Devices::new(),
            requests: VecDeque::with_capacity(64),
            notices: Notices::default(),
            moving: false,
        };
        trouble
            .into_iter()
            .for_each(|cause| context.notices.add(cause));
        let first = match (replay, mode) {
            (Some(replay), _) => Transition::Play(Playing::watch(replay)),
            (_, Some(mode)) => Transition::Play(Playing::new_game(&mut context, mode)),
            _ => Transition::Leave,
        };
        let (canvas, layers, events) = (Canvas::new(), Layers::new(), VecDeque::with_capacity(64));
        let (showing, waiting) = (Text::Stackwell, Vec::new());
        (
            App {
                context,
                canvas,
                showing,
                layers,
                waiting,
                retried: None,
                events,
                repeat: None,
                is_stale: true,
            },
            first,
        )
    }

    pub(crate) fn begin_frame(
        &mut self,
        now_ms: f64,
        date: i64,
        screen: Screen,
        events: &mut Vec<InputEvent>,
    ) {
        let context = &mut self.context;
        if context.moving && now_ms - context.now_ms > LONGEST_FRAME_MS {
            // What was pressed at a frozen game must not reach the pause menu that opens now.
            events.retain(|event| {
                !matches!(
                    event.raw,
                    RawInput::Key { .. } | RawInput::Pad { .. } | RawInput::Touch { .. }
                )
            });
            events.insert(
                0,
                InputEvent {
                    at_ms: context.now_ms,
                    raw: RawInput::FocusLost,
                },
            );
        }
        self.is_stale |= screen != context.screen;
        (context.now_ms, context.date, context.screen, context.moving) =
            (now_ms, date.max(0) as u64, screen, false);
        self.events.extend(events.drain(..));
    }

    /// Takes the frame's input in order, and stops early at a transition so that the rest goes to the new scene.
    pub fn read_input(&mut self, scene: &mut dyn Stage) -> Option<Transition> {
        while let Some(event) = self.events.pop_front() {
            let tool = self.context.devices.last_used;
            let signal = self.context.devices.translate(event);
            self.is_stale |= tool != self.context.devices.last_used;
            let transition = signal.and_then(|signal| self.read(scene, signal));
            self.context.devices.finish_signal();
            if let Some(transition) = transition {
                return Some(self.prepare(transition));
            }
        }
        None
    }

    /// Runs the timers up to the frame's time.
    pub fn advance(&mut self, scene: &mut dyn Stage) -> Option<Transition> {
        let mut transition = self.repeat_held(scene).or_else(|| scene.advance(self));
        let retried = self
            .retried
            .take_if(|_| transition.is_none() && !self.layers.pages.is_empty());
        if let Some(action) = self
            .layers
            .top()
            .and_then(|page| page.advance(&mut self.context, retried))
        {
            transition = transition.or_else(|| self.act(scene, action));
        }
        self.context.tell_of_storage_problems();
        self.context.notices.advance(self.context.now_ms);
        self.context.moving |= self.layers.menu().glide();
        transition.map(|transition| self.prepare(transition))
    }

    /// Fills the canvas.
    pub fn draw(&mut self, scene: &mut dyn Stage) {
        let (context, canvas, screen) = (&self.context, &mut self.canvas, self.context.screen);
        // A first pass may find that the page has another height, or that the focus has to move.
        for _ in 0..3 {
            canvas.begin(
                rect(0.0, 0.0, screen.width, screen.height),
                metrics::unit(screen),
                context.style(),
            );
            self.layers
                .menu()
                .begin(canvas.unit, context.devices.last_used != InputDevice::Touch);
            self.showing = match self.layers.pages.last_mut() {
                Some((page, menu)) => page.draw(context, Ui { canvas, menu }),
                None => scene.draw(
                    context,
                    Ui {
                        canvas,
                        menu: &mut self.layers.scene_menu,
                    },
                ),
            };
            if !self.layers.menu().end() {
                break;
            }
        }
        context.notices.draw(canvas, context.area());
        self.is_stale = false;
    }

    pub(crate) fn notice(&self) -> Option<&str> {
        self.context.notices.current()
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.context.moving
            || self.context.notices.current().is_some()
            || self.canvas.needs_redraw()
    }

    pub(super) fn is_covered(&self) -> bool {
        !self.layers.pages.is_empty()
    }

    pub(super) fn is_visiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(super) fn open(&mut self, page: Page) {
        self.layers.menu().let_go();
        self.layers.pages.push((page, Menu::new()));
        (self.repeat, self.is_stale) = (None, true);
    }

    pub(super) fn close(&mut self) {
        self.layers.pages.pop();
        (self.repeat, self.is_stale) = (None, true);
    }

    /// How many times the key or arrow that is being held has repeated.
    pub(super) fn repeats(&self) -> u32 {
        self.repeat.map_or(0, |repeat| repeat.count)
    }

    /// Gives the next scene its own layers.
    fn prepare(&mut self, transition: Transition) -> Transition {
        let left = std::mem::replace(&mut self.layers, Layers::new());
        match transition {
            Transition::Visit(_) => self.waiting.push(left),
            Transition::Leave => self.layers = self.waiting.pop().unwrap_or_else(Layers::new),
            Transition::Play(_) | Transition::Over(_) => {}
        }
        (self.repeat, self.is_stale, self.context.moving) = (None, true, true);
        transition
    }

    fn read(&mut self, scene: &mut dyn Stage, signal: Signal) -> Option<Transition> {
        let is_for_menus = matches!(
            signal.kind,
            SignalKind::Key(_) | SignalKind::Pointer(_) | SignalKind::Wheel(_)
        );
        if is_for_menus && self.is_stale {
            self.draw(scene);
        }
        let reading = match self.layers.top().filter(|_| is_for_menus) {
            Some(page) => page.read(&mut self.context, &signal),
            None => scene.read(self, &signal),
        };
        let action = match (reading, signal.kind) {
            (Reading::Means(action), _) => Some(action),
            (_, SignalKind::Key(stroke)) if stroke.presses(KeyCode::F11) => {
                self.context
                    .change_options(&|options| options.fullscreen ^= true);
                None
            }
            (Reading::Used, _) => None,
            (_, SignalKind::Text(text)) => return self.take_text(&text),
            (_, SignalKind::File(bytes)) => return self.take_file(&bytes),
            (_, kind) => self.read_plainly(kind),
        };
        self.act(scene, action?)
    }

    fn read_plainly(&mut self, kind: SignalKind) -> Option<Action> {
        let due_ms = self.context.now_ms + REPEAT_DELAY_MS;
        match kind {
            SignalKind::Key(stroke) => {
                let nav = stroke.nav()?;
                self.repeat = Some(Repeat {
                    key: Some((stroke.source, nav)),
                    due_ms,
                    count: 0,
                });
                return if nav == Nav::Back {
                    Some(Action::Back)
                } else {
                    self.navigate(nav)
                };
            }
            SignalKind::Pointer(pointer) => {
                if pointer.phase == PointerPhase::Down {
                    self.repeat = Some(Repeat {
                        key: None,
                        due_ms,
                        count: 0,
                    });
                }
                return self.layers.menu().point(pointer);
            }
            SignalKind::Wheel(notches) => self
                .layers
                .menu()
                .scroll_by(notches * 54.0 * self.canvas.unit),
            SignalKind::Interrupted => self.layers.menu().let_go(),
            SignalKind::Returned => self.context.store.refresh(),
            SignalKind::Trouble(cause) => self.context.cannot_open(&cause.to_string()),
            SignalKind::Close => self.context.requests.push_back(Request::Quit),
            SignalKind::Text(_) | SignalKind::File(_) => {}
        }
        None
    }

    fn navigate(&mut self, nav: Nav) -> Option<Action> {
        self.is_stale = true;
        let action = self.layers.menu().navigate(nav);
        if action.is_none() && matches!(nav, Nav::Move(..)) {
            self.context.play(Sound::Menu);
        }
        action
    }

    fn repeat_held(&mut self, scene: &mut dyn Stage) -> Option<Transition> {
        let Repeat { key, due_ms, count } = self.repeat.take()?;
        let held_action = self.layers.menu().held_action();
        if !key.map_or(held_action.is_some(), |(source, _)| {
            self.context.devices.down().contains(&source)
        }) {
            return None;
        }
        self.context.moving = true;
        if self.context.now_ms < due_ms {
            self.repeat = Some(Repeat { key, due_ms, count });
            return None;
        }
        self.repeat = Some(Repeat {
            key,
            due_ms: self.context.now_ms + REPEAT_INTERVAL_MS,
            count: count + 1,
        });
        let action = key.map_or(held_action, |(_, nav)| self.navigate(nav));
        self.act(scene, action.filter(|action| action.repeats())?)
    }

    fn act(&mut self, scene: &mut dyn Stage, action: Action) -> Option<Transition> {
        self.is_stale = true;
        self.dispatch(scene, action)
    }
}
