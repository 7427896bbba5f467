//! The disk, and what needs a real one: links, permissions, fixtures and games that run at once.

mod migration;
mod saves;

use std::fs;
use std::path::Path;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tempfile::tempdir;

use super::Disk;
use crate::game::files::{Memory, Storage, tree};

/// So the tests that use the one say something of the other. No temporary file is left, either.
#[test]
fn the_storage_in_memory_does_as_the_disk_does() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..12 {
        let (folder, memory) = (tempdir().unwrap(), Memory::with(&[]));
        for turn in 0..12 {
            let names =
                [(); 2].map(|()| *["a", "b", "a/a", "a/b", "b/a"].choose(&mut rng).unwrap());
            let operation = rng.random_range(0..5);
            let apply = |storage: &dyn Storage, root: &Path| {
                let [path, other] = names.map(|name| root.join(name));
                let result = match operation {
                    0 => storage.create(&path, &[turn]),
                    1 => storage.replace(&path, &[turn]),
                    2 => storage.create_folder(&path, &[("b".into(), turn.to_string().into())]),
                    3 if !other.starts_with(&path) => storage.rename(&path, &other),
                    _ => storage.remove(&path),
                };
                (result.is_ok(), tree(storage, root))
            };
            assert_eq!(apply(&Disk, folder.path()), apply(&memory, &Memory::path("")));
        }
        for (storage, root) in
            [(&Disk as &dyn Storage, folder.path()), (&memory, &Memory::path(""))]
        {
            let lock = || storage.lock(&root.join("locks/1"), Duration::ZERO).unwrap();
            assert!(lock().is_some_and(|_held| lock().is_none()));
        }
    }
}

#[cfg(unix)]
mod links {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use safewalk::{Direction, Text};

    use super::*;
    use crate::game::files::{Input, Listing, level_file};
    use crate::game::workshop::{Change, PackFolder};

    #[test]
    fn saving_keeps_a_link_and_the_permissions() {
        let folder = tempdir().unwrap();
        let (real, link) = (folder.path().join("real.bay"), folder.path().join("link.bay"));
        fs::write(&real, "..").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&real, &link).unwrap();
        let file = Input::from_file(&Disk, &link).unwrap().origin.file.unwrap();
        level_file::save(&Disk, &file, ".#\n", level_file::Replace::IfSeen).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&real).unwrap(), ".#\n");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    fn a_link_back_up_the_pack_is_named_and_not_followed() {
        let folder = tempdir().unwrap();
        Disk.create(&folder.path().join("a/1.bay"), b"..").unwrap();
        symlink("..", folder.path().join("a/up")).unwrap();
        let listing = Listing::of(&Disk, folder.path());
        let errors = listing.inputs(&Disk).map(|(_, input)| input.err().map(|it| it.first_cause()));
        assert_eq!(Vec::from_iter(errors), [None, Some("this link leads in a circle".to_owned())]);
    }

    #[test]
    fn what_is_hidden_and_a_broken_link_to_no_level_are_no_part_of_a_pack() {
        let folder = tempdir().unwrap();
        let pack = PackFolder::new(folder.path().into(), Text::default());
        for name in ["1-a.bay", "._1-a.bay", ".git/1.bay", "2-b/.DS_Store", "__MACOSX/._1-a.bay"] {
            Disk.create(&pack.path.join(name), b"..").unwrap();
        }
        for link in [".#1-a.bay", "2-b/.#chapter.txt", "notes.txt"] {
            symlink("nowhere", pack.path.join(link)).unwrap();
        }
        symlink(".", pack.path.join(".loop")).unwrap();
        let outline = pack.clone().read(&Disk);
        let paths = Vec::from_iter(outline.rows().iter().map(|row| &row.path));
        assert_eq!(paths, ["", "1-a.bay", "2-b"].map(Path::new));
        assert_eq!(pack.code(&Disk, "".as_ref(), &Text::new("Pack")).unwrap().1, 1);

        symlink("nowhere", pack.path.join("3-lost.bay")).unwrap();
        assert!(pack.code(&Disk, "".as_ref(), &Text::new("Pack")).is_err());
    }

    #[test]
    fn a_relative_link_is_reordered_but_not_moved_to_where_it_would_dangle() {
        let folder = tempdir().unwrap();
        let pack = folder.path();
        for (name, text) in [(".lib/x.bay", "."), ("1-a/1.bay", ".."), ("3-b.bay", "...")] {
            Disk.create(&pack.join(name), text.as_bytes()).unwrap();
        }
        symlink(".lib/x.bay", pack.join("2-x.bay")).unwrap();
        let shift = |way| {
            let folder = PackFolder::new(pack.into(), Text::default());
            let outline = folder.clone().read(&Disk);
            let plan =
                outline.plan(outline.index_of("2-x.bay".as_ref()).unwrap(), Change::Shift(way));
            folder.carry_out(&Disk, &plan.unwrap())
        };
        let before = tree(&Disk, pack);
        assert!(shift(Direction::Up).unwrap_err().contains("lead nowhere"));
        assert_eq!(tree(&Disk, pack), before);
        shift(Direction::Down).unwrap();
        assert_eq!(fs::read_to_string(pack.join("3-x.bay")).unwrap(), ".");
    }
}
