//! What each action does. Those that belong to one page or one scene are passed on to it.

use super::action::Action;
use super::context::Request;
use super::pages::handling::Trial;
use super::pages::replay::ReplayPage;
use super::pages::review::ReviewPage;
use super::pages::{knobs, panels, Page, LIST_LENGTH};
use super::{App, Playing, Stage, Transition};
use crate::app::settings::TouchScheme;
use crate::app::sound::Sound;

use crate::app::view::names;
use crate::game::mode::Mode;
use crate::replay::Replay;
use std::rc::Rc;

impl App {
    pub(super) fn dispatch(&mut self, scene: &mut dyn Stage, action: Action) -> Option<Transition> {
        let repeats = self.repeats();
        let context = &mut self.context;
        match action {
            Action::Back if !self.layers.pages.is_empty() => self.close(),
            Action::Quit => context.requests.push_back(Request::Quit),

            Action::OpenModes => self.open(Page::Modes),
            Action::ChooseMode(mode) if panels::for_mode(mode).is_some() => {
                self.open(Page::Setup(mode))
            }
            Action::ChooseMode(mode) | Action::Play(mode) => {
                context.change_options(&|options| options.mode = mode);
                return Some(Transition::Play(Playing::new_game(context, mode)));
            }
            Action::Continue => {
                return Some(Transition::Play(Playing::resume(
                    context,
                    context.store.unfinished()?.clone(),
                )))
            }

            Action::OpenSettings => self.open(Page::Settings),
            Action::OpenPanel(panel) => self.open(Page::Panel(panel)),
            Action::OpenHandling => {
                let trial = Trial::new(context);
                self.open(Page::Handling(Box::new(trial)));
            }
            Action::OpenKeys(key_set) => self.open(Page::Keys(key_set)),
            Action::Rebind(command) => {
                let Some(&mut Page::Keys(key_set)) = self.layers.top() else {
                    return None;
                };
                let page = Page::capture(context, key_set, command);
                self.open(page);
            }
            Action::Turn(knob, twist) => {
                knobs::turn(context, knob, twist, repeats);
                context.play(Sound::Menu);
            }
            Action::ChooseButtons(buttons) => {
                let scheme = if buttons {
                    TouchScheme::Buttons
                } else {
                    TouchScheme::Gestures
                };
                context.change_options(&|options| {
                    (options.touch_scheme, options.controls_shown) = (scheme, false)
                });
                self.close();
            }
            Action::ExportData => {
                let (name, text) = ("stackwell-data.json".into(), context.store.export());
                context.requests.push_back(Request::Export { name, text });
            }
            Action::ImportFile => context.requests.push_back(Request::PickFile),
            Action::Paste => context.requests.push_back(Request::Paste),

            Action::OpenRecords => {
                let mode = Some(context.options().mode)
                    .filter(|&mode| mode != Mode::Practice)
                    .unwrap_or(Mode::Marathon);
                let table = context.table(mode);
                self.open(Page::Records(table));
            }
            Action::OpenReplays => self.open(Page::Replays(LIST_LENGTH)),
            Action::OpenGame(index) => {
                let entry = context.store.records().0.get(index)?.clone();
                match context.store.load_replay(&entry) {
                    Ok(replay) => self.open(Page::Replay(ReplayPage {
                        replay: Rc::new(replay),
                        entry,
                        is_in_viewer: false,
                    })),
                    Err(cause) => context.cannot_open(&cause),
                }
            }
            Action::OpenReplayMenu => {
                self.open(Page::Replay(ReplayPage::in_viewer(scene.replay()?)))
            }
            Action::Watch => {
                return Some(Transition::Visit(Playing::watch(
                    (*self.subject(scene)?).clone(),
                )))
            }
            Action::OpenReview => match ReviewPage::new(&*self.subject(scene)?) {
                Ok(review) => self.open(Page::Review(Box::new(review))),
                Err(why_not) => self.context.notify(names::why_no_review(why_not), &[]),
            },
            Action::Retry => {
                let Page::Review(review) = self.layers.top()? else {
                    return None;
                };
                let (start, aim) = review.retry()?;
                return Some(Transition::Visit(Playing::practice(
                    context,
                    start,
                    Some(aim),
                )));
            }
            Action::PlayFumen => {
                let Page::Fumen(fumen) = self.layers.top()? else {
                    return None;
                };
                let start = fumen.start();
                self.close();
                return Some(self.practice_from(start));
            }
            _ if self
                .layers
                .top()
                .is_some_and(|page| page.act(context, action)) => {}
            _ => return scene.act(self, action),
        }
        None
    }

    /// The replay that the top page, or else the scene, is about.
    fn subject(&mut self, scene: &dyn Stage) -> Option<Rc<Replay>> {
        match self.layers.top() {
            Some(Page::Replay(page)) => Some(page.replay.clone()),
            _ => scene.replay(),
        }
    }
}
