//! What a pack that has just come is to one that is kept, and what replacing that would do.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use safewalk::Text;

use super::contents::{Contents, Edition, Item};
use super::merge::{Fate, SIDE_ROAD_TITLE, fates};
use super::pairing::{is_rearranged, pairs};
use super::record::Record;
use crate::game::files::{Files, Listing, bundles};
use crate::game::levels::{Bundle, Chapters};
use crate::game::wording::counted;

/// The most names in a list, and the most characters of each.
const MOST_NAMED: usize = 3;
const LONGEST_NAME: usize = 24;

/// The closest comes last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kinship {
    Unrelated,
    /// Another pack with the same title.
    Namesake,
    /// A code has no date, so this may be newer or older.
    OtherCopy,
    /// A copy that the kept one has replaced.
    Older,
    /// The copy that was received, or the kept pack as it is now.
    Same,
}

#[derive(Debug, Clone)]
pub struct Comparison {
    /// Of the kept pack.
    pub folder: PathBuf,
    pub title: Text,
    pub kinship: Kinship,
    /// Sentences on how the new copy differs.
    pub changes: Vec<String>,
    /// Sentences on what replacing would do with the owner's own work.
    pub own_work: Vec<String>,
    /// How many maps they share.
    shared: usize,
}

impl Comparison {
    pub fn new(files: &dyn Files, folder: &Path, bundle: &Bundle) -> io::Result<Self> {
        let (own, incoming) =
            (&Contents::read(files, folder)?.edition, &Contents::of(bundle).edition);
        let record = Record::read(files, folder);
        let received = record.as_ref().map(|record| &record.edition);
        let base = received.unwrap_or(own);
        let title = match &*own.title {
            "" => Chapters::default().heading_of(folder),
            title => Text::new(title),
        };
        let bays = HashSet::<_>::from_iter(base.levels().filter_map(|it| it.bays));
        let shared = incoming.levels().filter(|it| it.bays.is_some_and(|it| bays.contains(&it)));
        let shared = shared.count();

        let is_as_kept = || {
            let kept = bundles::gather(files, &Listing::of(files, folder), &mut Vec::new(), |_| ());
            kept.or_titled(&title) == *bundle
        };
        let has_title = [&*title, &base.title].contains(&&*incoming.title);
        let kinship = match &record {
            Some(record) if record.edition == *incoming => Kinship::Same,
            _ if *title == incoming.title && is_as_kept() => Kinship::Same,
            Some(record) if record.earlier.contains(&incoming.fingerprint()) => Kinship::Older,
            _ if is_copy(base, incoming, has_title, shared) => Kinship::OtherCopy,
            _ if has_title => Kinship::Namesake,
            _ => Kinship::Unrelated,
        };

        Ok(Self {
            folder: folder.to_owned(),
            title,
            kinship,
            changes: changes(base, incoming),
            own_work: own_work(received, own, incoming),
            shared,
        })
    }

    pub(super) fn likeness(&self) -> (Kinship, usize) {
        (self.kinship, self.shared)
    }
}

/// Packs by different authors never are copies. Those with one title are if they share an author or
/// a level, and others if they share most of their maps.
fn is_copy(kept: &Edition, incoming: &Edition, has_title: bool, shared: usize) -> bool {
    let titles = HashSet::<_>::from_iter(kept.levels().map(|it| &it.title));
    let shares_a_title =
        incoming.levels().any(|it| !it.title.is_empty() && titles.contains(&it.title));
    let shares_an_author = !kept.authors.is_disjoint(&incoming.authors);
    let is_anonymous = kept.authors.is_empty() || incoming.authors.is_empty();
    let is_alike = has_title && (shares_an_author || shares_a_title || shared > 0)
        || 2 * shared > kept.levels().count().max(incoming.levels().count());
    is_alike && (shares_an_author || is_anonymous)
}

fn changes(base: &Edition, incoming: &Edition) -> Vec<String> {
    let pairs = pairs(&base.items, &incoming.items);
    let paired = HashSet::<_>::from_iter(pairs.iter().flatten().copied());
    let new = incoming.items.iter().enumerate().filter(|(index, _)| !paired.contains(index));
    let new = Vec::from_iter(new.map(|(_, item)| item));
    let (mut changed, mut removed) = (Vec::new(), Vec::new());
    for (item, pair) in base.items.iter().zip(&pairs) {
        match pair.map(|index| &incoming.items[index]) {
            None => removed.push(item),
            Some(next) if next.contents != item.contents => changed.push(next),
            Some(_) => {}
        }
    }
    let is_retitled = base.title != incoming.title;
    let has_other_words = changed.iter().any(|item| !item.is_level()) && !is_retitled;
    let is_moved = is_rearranged(&base.items, &incoming.items, &pairs);
    let authors = |edition: &Edition| match &edition.authors {
        none if none.is_empty() => "nobody named".to_owned(),
        names => listed(names.iter().map(|name| Text::new(name)).collect()),
    };
    let lines = [
        (base.authors != incoming.authors)
            .then(|| format!("It is by {}, and yours is by {}.", authors(incoming), authors(base))),
        is_retitled.then(|| format!("It is called {}.", incoming.title)),
        levels_line("New", &new),
        levels_line("Changed", &changed),
        levels_line("Removed", &removed),
        is_moved.then(|| "Its chapters or the order of its levels have changed.".to_owned()),
        has_other_words.then(|| "A chapter's title, line or road has changed.".to_owned()),
    ];
    let lines = Vec::from_iter(lines.into_iter().flatten());
    if lines.is_empty() { vec!["Its levels are the same.".to_owned()] } else { lines }
}

fn own_work(received: Option<&Edition>, own: &Edition, incoming: &Edition) -> Vec<String> {
    let fates = fates(received, own, incoming);
    let with = |is_wanted: fn(&Fate) -> bool| {
        let items = own.items.iter().zip(&fates);
        Vec::from_iter(items.filter_map(|(item, fate)| is_wanted(fate).then_some(item)))
    };
    let set_aside = with(|fate| *fate == Fate::SetAside);
    let road = format!("on the side road \"{SIDE_ROAD_TITLE}\"");
    let Some(received) = received else {
        let heading =
            format!("Yours has no record of your edits, so all that differs stays, {road}");
        return Vec::from_iter(levels_line(&heading, &set_aside));
    };
    let to_received = pairs(&own.items, &received.items);
    let left = HashSet::<_>::from_iter(to_received.iter().flatten().copied());
    let to_incoming = pairs(&received.items, &incoming.items);
    let returning = to_incoming.iter().enumerate().filter(|(index, _)| !left.contains(index));
    let returning = Vec::from_iter(returning.filter_map(|(_, it)| Some(&incoming.items[(*it)?])));
    let lines = [
        levels_line("Your edits stay", &with(|fate| matches!(fate, Fate::Edited(_)))),
        levels_line("Your own levels stay", &with(|fate| *fate == Fate::Added)),
        levels_line(
            &format!("The author changed or removed these, so yours stay {road}"),
            &set_aside,
        ),
        levels_line("What you deleted comes back", &returning),
        is_rearranged(&own.items, &received.items, &to_received)
            .then(|| "The levels that you moved go where this copy has them.".to_owned()),
    ];
    lines.into_iter().flatten().collect()
}

/// Such as `New: Dock, Cold aisle.`; `None` if `items` has no level.
fn levels_line(heading: &str, items: &[&Item]) -> Option<String> {
    let names = Vec::from_iter(items.iter().filter(|it| it.is_level()).map(|it| it.label()));
    (!names.is_empty()).then(|| format!("{heading}: {}.", listed(names)))
}

fn listed(names: Vec<Text>) -> String {
    let cut = |name: &Text| match name.char_indices().nth(LONGEST_NAME) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_string(),
    };
    let named = Vec::from_iter(names.iter().take(MOST_NAMED).map(cut)).join(", ");
    match names.len().saturating_sub(MOST_NAMED) {
        0 => named,
        more => format!("{named} and {}", counted(more, "other")),
    }
}
