//! Carrying its owner's work from one copy of a pack into another. A file is left behind only if it
//! is as it was received, or the new copy has the same.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::contents::{Contents, Edition, Item};
use super::pairing::pairs;
use crate::game::levels::{Chapters, names};

/// The side road for the owner's files that have no place in the new copy.
const SIDE_ROAD: &str = "your-copy";
pub const SIDE_ROAD_TITLE: &str = "From your copy";

/// What becomes of a file of the kept pack.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fate {
    /// Nothing in it is the owner's.
    Replaced,
    /// Only the owner has changed it, so it stands in for the new copy's item at this index.
    Edited(usize),
    Added,
    /// The author has changed or removed it too, or there is no telling who has.
    SetAside,
}

/// The fate of each item of `own`. `received` is what it was when it came, if that is known.
pub fn fates(received: Option<&Edition>, own: &Edition, incoming: &Edition) -> Vec<Fate> {
    let base = &received.unwrap_or(own).items;
    let (to_base, to_incoming) = (pairs(&own.items, base), pairs(base, &incoming.items));
    let contents = |items: &[Item]| HashSet::<_>::from_iter(items.iter().map(|it| it.contents));
    let brought = &contents(&incoming.items) - &contents(base);
    let fate = |(item, origin): (&Item, Option<usize>)| {
        let next = origin.and_then(|origin| to_incoming[origin]);
        let (was, will_be) =
            (origin.map(|it| base[it].contents), next.map(|it| incoming.items[it].contents));
        match next {
            _ if will_be == Some(item.contents) => Fate::Replaced,
            _ if item.is_level() && brought.contains(&item.contents) => Fate::Replaced,
            _ if received.is_none() => Fate::SetAside,
            _ if was == Some(item.contents) => Fate::Replaced,
            _ if was.is_none() => Fate::Added,
            // A chapter can have only one title, and the owner has chosen it.
            Some(next) if was == will_be || !item.is_level() => Fate::Edited(next),
            _ => Fate::SetAside,
        }
    };
    own.items.iter().zip(to_base).map(fate).collect()
}

/// `incoming`, with the files of `own` that `fates` keeps.
pub fn merged(own: Contents, fates: &[Fate], incoming: Contents) -> Contents {
    let folders = Folders::of(&own.edition, &incoming.edition);
    let mut files = incoming.into_files();
    // Some file systems do not tell capitals from small letters.
    let key = |path: &Path| path.as_os_str().to_ascii_lowercase();
    let mut taken = HashSet::<_>::from_iter(files.iter().map(|(path, _)| key(path)));
    let mut has_side_road = false;
    for ((item, bytes), fate) in own.edition.items.iter().zip(own.bytes).zip(fates) {
        let name = item.path.file_name().unwrap_or_default();
        let wanted = match *fate {
            Fate::Replaced => continue,
            Fate::Edited(index) => {
                files[index].1 = bytes;
                continue;
            }
            Fate::Added => folders.for_item(item).join(name),
            Fate::SetAside if item.is_level() => {
                has_side_road = true;
                Path::new(SIDE_ROAD).join(name)
            }
            Fate::SetAside => {
                Path::new(SIDE_ROAD).join(format!("chapter-{}.txt", item.contents.hex()))
            }
        };
        let path = names::first_free(&wanted, |it| taken.contains(&key(it)));
        taken.insert(key(&path));
        files.push((path, bytes));
    }
    let sign = Path::new(SIDE_ROAD).join(Chapters::FILE);
    if has_side_road && !taken.contains(&key(&sign)) {
        files.push((sign, format!("title: {SIDE_ROAD_TITLE}\nroad: side\n").into_bytes()));
    }
    Contents::new(files)
}

/// Where the chapters of one copy are in another, whose author may have renumbered or renamed them.
struct Folders {
    /// By their names without the numbers.
    named: HashMap<String, Vec<PathBuf>>,
    /// Where the first level of each has gone.
    followed: HashMap<PathBuf, PathBuf>,
}

impl Folders {
    fn of(own: &Edition, incoming: &Edition) -> Self {
        let mut named = HashMap::<_, Vec<_>>::new();
        for item in &incoming.items {
            let namesakes = named.entry(item.chapter().to_string()).or_default();
            namesakes.push(folder_of(item).to_owned());
            namesakes.dedup();
        }
        let paired = own.items.iter().zip(pairs(&own.items, &incoming.items)).rev();
        let followed = paired.filter(|(item, _)| item.is_level()).filter_map(|(item, pair)| {
            Some((folder_of(item).to_owned(), folder_of(&incoming.items[pair?]).to_owned()))
        });
        Self { named, followed: followed.collect() }
    }

    /// The folder for a file of the first copy.
    fn for_item<'a>(&'a self, item: &'a Item) -> &'a Path {
        let own = folder_of(item);
        let other = match self.named.get(&*item.chapter()) {
            Some(namesakes) if namesakes.iter().any(|path| path == own) => None,
            Some(namesakes) => namesakes.first(),
            None => self.followed.get(own),
        };
        other.map_or(own, PathBuf::as_path)
    }
}

fn folder_of(item: &Item) -> &Path {
    item.path.parent().unwrap_or(&item.path)
}
