//! Every store keeps the same promises.

#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

use std::sync::Arc;

use joute_files::{Disk, Existing, Haste, Memory, Problem, Source, Store};

#[test]
fn a_file_is_replaced_or_removed_only_as_it_was_read() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let disk = |place: usize| Arc::new(Disk::within(folders[place].path().into()));
    let stores: [Arc<dyn Store>; 3] =
        [Arc::new(Memory::default()), disk(0), Arc::new(Memory::over(disk(1)))];
    for store in stores {
        let save = |text: &str, existing| {
            store.save("own/a.txt", text.as_bytes(), existing, Haste::Hurries)
        };
        store.create_folder("own").unwrap();
        let first = save("one", Existing::Keep).unwrap();
        assert_eq!(save("two", Existing::Keep), Err(Problem::FileExists));
        let stamp = store.open("own/a.txt").unwrap().stamp();
        assert_ne!(save("three", Existing::ReplaceIfStamped(stamp)).unwrap(), first);
        assert_eq!(save("four", Existing::ReplaceIfStamped(stamp)), Err(Problem::FileChanged));
        assert_eq!(store.remove("own/a.txt", Some(stamp)), Err(Problem::FileChanged));
        assert_eq!(store.list("own"), [("a.txt".to_owned(), store.version("own/a.txt").unwrap())]);
        assert_eq!(store.open("own/a.txt").unwrap().text(), "three");
        store.remove("own/a.txt", None).unwrap();
        assert_eq!(store.open("own/a.txt"), Err(Problem::FileNotFound { nearest: None }));
    }
}

#[test]
fn a_file_in_memory_hides_the_one_beneath() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.txt"), "disk").unwrap();
    let store = Memory::over(Arc::new(Disk::within(folder.path().into())))
        .with("a.txt", Source::from_text("a.txt", "memory"));
    assert_eq!(store.open("a.txt").unwrap().text(), "memory");
    store.save("a.txt", b"new", Existing::Replace, Haste::Waits).unwrap();
    assert_eq!(std::fs::read_to_string(folder.path().join("a.txt")).unwrap(), "disk");
}

#[test]
fn a_file_grows_in_place_until_somebody_else_writes() {
    let folder = tempfile::tempdir().unwrap();
    let (store, path) = (Disk::within(folder.path().into()), folder.path().join("list.json"));
    let seen = store.save("list.json", b"[1]", Existing::Keep, Haste::Hurries).unwrap().unwrap();
    let seen = store.insert("list.json", seen, ",2", "]").unwrap().unwrap();
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "[1,2]");
    std::fs::write(&path, "[theirs]").unwrap();
    assert_eq!(store.insert("list.json", seen, ",3", "]"), Ok(None));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "[theirs]");
}
