//! Builds complete links and hands them to the player.

use crate::context::{Context, Request};
use crate::language::Text;
use crate::settings::site_address_in;

/// Some browsers can't open a link that is longer than this.
const LONGEST_LINK: usize = 60_000;

impl Context {
    /// The address of the web version. It comes from the page itself, or else from the player's setting, or else from
    /// `STACKWELL_SITE` at build time.
    pub fn site_address(&self) -> Option<&str> {
        let from_setting = || site_address_in(&self.store.settings().sharing.site_address);
        let from_build = || site_address_in(option_env!("STACKWELL_SITE")?);
        self.system
            .page_url
            .as_deref()
            .or_else(from_setting)
            .or_else(from_build)
    }

    fn uses_share_sheet(&self) -> bool {
        self.system.can_share && self.touch_scheme().is_some()
    }

    /// The words for a button that calls `share_link`.
    pub fn share_label(&self) -> Text {
        if self.uses_share_sheet() {
            Text::ShareLink
        } else {
            Text::CopyLink
        }
    }

    /// Hands a link to the system's share sheet on a phone, and copies it to the clipboard elsewhere.
    pub fn share_link(&mut self, fragment: &str) {
        let address = self.site_address();
        let notice = if address.is_some() {
            Text::LinkCopied
        } else {
            Text::FragmentCopied
        };
        let link = format!("{}#{fragment}", address.unwrap_or_default());
        self.share_whole_link(link, notice);
    }

    /// `notice` is shown if the link goes to the clipboard.
    pub fn share_whole_link(&mut self, link: String, notice: Text) {
        if link.len() > LONGEST_LINK {
            self.notify(Text::TooLongForLink, &[]);
        } else if self.uses_share_sheet() {
            // A browser that refuses to share the link copies it instead, and then this notice is shown.
            self.copied_notice = notice;
            self.request(Request::Share(link));
        } else {
            self.copy(link, notice);
        }
    }
}
