//! Every saved item by its id, and the one rule that merges two copies of an item.
//!
//! The copy with the later revision counts, and two of the same revision are combined. A revision rises only when the
//! player takes something back: by deleting an item, by bringing a deleted one back, or by changing a mark on it.

use super::item::{Item, ItemId};
use std::collections::btree_map::Entry;
use std::collections::BTreeMap;

/// An item as one window or one file knows it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct ItemCopy {
    pub revision: u32,
    /// A deleted item stays listed, or an older file would bring it back.
    pub is_deleted: bool,
    pub item: Item,
}

impl ItemCopy {
    pub fn first(item: Item) -> ItemCopy {
        ItemCopy {
            revision: 0,
            is_deleted: false,
            item,
        }
    }

    fn merge(&mut self, other: ItemCopy) {
        if other.revision > self.revision {
            *self = other;
        } else if other.revision == self.revision {
            self.is_deleted |= other.is_deleted;
            self.item.combine(&other.item);
        }
    }
}

#[derive(Default)]
pub(super) struct Ledger {
    copies: BTreeMap<ItemId, ItemCopy>,
    /// The changes that this window has made and storage doesn't have yet, oldest first.
    pub unsaved: Vec<ItemCopy>,
}

impl Ledger {
    /// Every copy in the order of the ids, including the deleted ones.
    pub fn copies(&self) -> impl Iterator<Item = &ItemCopy> {
        self.copies.values()
    }

    /// Every item that isn't deleted, in the order of the ids.
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        let present = self.copies().filter(|copy| !copy.is_deleted);
        present.map(|copy| &copy.item)
    }

    pub fn get(&self, id: &ItemId) -> Option<&Item> {
        let copy = self.copies.get(id)?;
        (!copy.is_deleted).then_some(&copy.item)
    }

    /// Whether the item is here, or once was.
    pub fn knows(&self, id: &ItemId) -> bool {
        self.copies.contains_key(id)
    }

    /// Merges a copy that is already in storage.
    pub fn take_in(&mut self, copy: ItemCopy) {
        match self.copies.entry(copy.item.id()) {
            Entry::Vacant(place) => {
                place.insert(copy);
            }
            Entry::Occupied(known) => known.into_mut().merge(copy),
        }
    }

    /// Whether `add` would change anything.
    pub fn would_gain(&self, item: &Item) -> bool {
        let Some(known) = self.get(&item.id()) else {
            return true;
        };
        let mut combined = known.clone();
        combined.combine(item);
        combined != *known
    }

    /// Adds an item that the player has made or imported. If it was deleted before, it comes back.
    pub fn add(&mut self, item: Item) {
        if !self.would_gain(&item) {
            return;
        }
        match self.copies.get(&item.id()) {
            Some(known) if known.is_deleted => self.revise(item, false),
            Some(known) => self.record(ItemCopy {
                revision: known.revision,
                ..ItemCopy::first(item)
            }),
            None => self.record(ItemCopy::first(item)),
        }
    }

    /// Puts this copy in place of the known one, without combining them.
    pub fn replace(&mut self, item: Item) {
        self.revise(item, false);
    }

    pub fn delete(&mut self, item: Item) {
        self.revise(item, true);
    }

    fn revise(&mut self, item: Item, is_deleted: bool) {
        let known = self.copies.get(&item.id());
        let revision = known.map_or(0, |known| known.revision);
        self.record(ItemCopy {
            revision: revision.saturating_add(1),
            is_deleted,
            item,
        });
    }

    fn record(&mut self, copy: ItemCopy) {
        self.unsaved.push(copy.clone());
        self.take_in(copy);
    }
}
