//! Making whole links, and handing them to the player.

use super::context::{Context, Request};
use super::language::Text;
use super::settings::site_address_in;

/// Browsers open longer ones, but not all of them.
const LONGEST_LINK: usize = 60_000;

impl Context {
    /// Where the web version is: by the page itself, the player's setting, or `STACKWELL_SITE` at build time.
    pub fn site_address(&self) -> Option<&str> {
        let from_setting = || site_address_in(&self.store.settings().sharing.site_address);
        let from_build = || site_address_in(option_env!("STACKWELL_SITE")?);
        self.system
            .page_url
            .as_deref()
            .or_else(from_setting)
            .or_else(from_build)
    }

    pub fn uses_share_sheet(&self) -> bool {
        self.system.can_share && self.touch_scheme().is_some()
    }

    /// Through the system's share sheet on a phone, and otherwise by the clipboard.
    pub fn share_link(&mut self, fragment: &str) {
        let address = self.site_address();
        let notice = if address.is_some() {
            Text::LinkCopied
        } else {
            Text::FragmentCopied
        };
        let link = format!("{}#{fragment}", address.unwrap_or_default());
        if link.len() > LONGEST_LINK {
            self.notify(Text::TooLongForLink, &[]);
        } else if self.uses_share_sheet() {
            // A browser that refuses to share copies it instead.
            self.copied_notice = notice;
            self.request(Request::Share(link));
        } else {
            self.copy(link, notice);
        }
    }
}
