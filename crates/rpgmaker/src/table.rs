//! The entries of one data file, by id.

use std::sync::Arc;

use joute_files::fold;

/// An entry's number in the editor, which is its position in its file. No entry has 0.
pub type Id = u32;

pub trait Named {
    /// It is empty for a blank entry.
    fn name(&self) -> &str;
}

/// Clones share their entries until one is changed.
#[derive(Clone, Debug)]
pub struct Table<T>(Arc<Vec<Option<Arc<T>>>>);

impl<T> Table<T> {
    pub(crate) fn new(entries: Vec<Option<Arc<T>>>) -> Self {
        Self(Arc::new(entries))
    }

    #[inline]
    pub fn get(&self, id: Id) -> Option<&T> {
        self.0.get(id as usize)?.as_deref()
    }

    pub(crate) fn shared(&self, id: Id) -> Option<Arc<T>> {
        self.0.get(id as usize)?.clone()
    }

    pub fn get_mut(&mut self, id: Id) -> Option<&mut T>
    where
        T: Clone,
    {
        Arc::make_mut(&mut self.0).get_mut(id as usize)?.as_mut().map(Arc::make_mut)
    }

    /// Blank entries are among them.
    pub fn iter(&self) -> impl Iterator<Item = (Id, &T)> {
        (0..).zip(self.0.iter()).filter_map(|(id, entry)| Some((id, entry.as_deref()?)))
    }
}

impl<T: Named> Table<T> {
    /// It is empty if there is no such entry.
    pub fn name(&self, id: Id) -> &str {
        self.get(id).map_or("", T::name)
    }

    /// The entries that have this name, whatever its case and accents.
    pub fn named(&self, name: &str) -> Vec<Id> {
        let name = fold(name);
        self.iter().filter(|(_, entry)| fold(entry.name()) == name).map(|(id, _)| id).collect()
    }
}
