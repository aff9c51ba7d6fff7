//! Whose each file of a class's download is, by its name alone. Where the names allow two
//! readings, the download is refused: a mark in the wrong row is worse than none.

mod by_hand;
mod dates;
mod names;
mod sites;

use std::collections::BTreeMap;

/// A download, with every file but clutter in exactly one place.
#[derive(Debug)]
pub struct Class {
    /// Sorted by name.
    pub students: Vec<Student>,
    /// The paths of files that belong to no student.
    pub nobodys: Vec<String>,
}

/// One row of the report.
#[derive(Debug, Default)]
pub struct Student {
    /// Unique within the class.
    pub name: String,
    /// The course site's.
    pub id: Option<String>,
    /// Only Canvas's names tell.
    pub is_late: bool,
    /// What the site's bulk upload needs a feedback page to be called.
    pub upload: Option<String>,
    /// Those of the last attempt.
    pub files: Vec<File>,
    /// The names of the files of earlier attempts, which are left out.
    pub earlier: Vec<String>,
}

/// One of a student's files.
#[derive(Debug)]
pub struct File {
    /// Among the paths of the download.
    pub place: usize,
    /// As the student called it, without the site's prefix and the student's folder.
    pub name: String,
}

/// Whether it is a source file that may hold a class.
pub fn is_java(path: &str) -> bool {
    has_ending(path, &[".java"]) && !path.ends_with("-info.java")
}

/// Whether it is an archive of the kind that is read.
pub fn is_zip(path: &str) -> bool {
    has_ending(path, &[".zip"])
}

/// Whether it is an archive of any other kind.
pub fn is_unread_archive(path: &str) -> bool {
    let endings = [
        ".7z", ".bz2", ".gz", ".jar", ".rar", ".tar", ".tbz2", ".tgz", ".txz", ".xz", ".zipx",
        ".zst",
    ];
    has_ending(path, &endings)
}

/// What an archiver, a system or an editor has added.
pub fn is_clutter(path: &str) -> bool {
    let is_added = |part: &str| {
        part.starts_with('.') && part != ".." && part != "."
            || ["__MACOSX", "Thumbs.db", "desktop.ini", "index.html"].contains(&part)
    };
    path.split('/').any(is_added)
}

/// Whether the `name` in a file's name looks like a group's, and not like a person's.
pub fn may_be_a_group(name: &str) -> bool {
    let (name, words) = (
        name.to_lowercase(),
        ["team", "group", "grup", "groep", "equip", "équip"],
    );
    name.contains(|sign: char| sign.is_ascii_digit())
        || words.iter().any(|word| name.contains(word))
}

fn has_ending(path: &str, endings: &[&str]) -> bool {
    let path = path.to_lowercase();
    endings.iter().any(|ending| path.ends_with(ending))
}

/// Shares out the `paths`, in which a folder's ends with `/`. An error has the cause and the fix.
pub fn students(paths: &[String]) -> Result<Class, String> {
    let all = paths.iter().map(String::as_str).enumerate();
    let mut level = entries(all.filter(|(_, path)| !is_clutter(path)));
    let mut strays = Vec::new();
    while let Some(inside) = unwrapped(&level)? {
        strays.extend(level.into_iter().filter(|entry| !entry.is_folder));
        level = inside;
    }
    let mut students = match sites::site_of(&level) {
        Some(site) => site.students(level, &mut strays)?,
        None => by_hand::students(level, &mut strays)?,
    };
    students.sort_by_cached_key(|student| student.name.to_lowercase());
    let stray_files = strays.iter().flat_map(|entry| entry.files(""));
    let nobodys = stray_files.map(|file| paths[file.place].clone()).collect();
    Ok(Class { students, nobodys })
}

/// What is inside, if `level` is only a folder that was zipped around the class.
fn unwrapped<'a>(level: &[Entry<'a>]) -> Result<Option<Vec<Entry<'a>>>, String> {
    let [folder] = works(level)[..] else {
        return Ok(None);
    };
    if !folder.is_folder {
        return Ok(None);
    }
    let inside = folder.inside();
    let is_wrapper = sites::site_of(level).is_none()
        && (sites::site_of(&inside).is_some() || by_hand::are_students(folder.name, &inside)?);
    Ok(is_wrapper.then_some(inside))
}

/// A file, or a folder with all that is in it.
struct Entry<'a> {
    name: &'a str,
    is_folder: bool,
    /// Each path's place, and what follows the entry's name in it.
    contents: Vec<(usize, &'a str)>,
}

fn entries<'a>(paths: impl Iterator<Item = (usize, &'a str)>) -> Vec<Entry<'a>> {
    let mut found = BTreeMap::<_, Vec<_>>::new();
    for (place, path) in paths.filter(|(_, path)| !path.is_empty()) {
        let (name, rest) = path.split_once('/').unwrap_or((path, ""));
        let contents = found.entry((name, path.contains('/'))).or_default();
        contents.push((place, rest));
    }
    let entry = |((name, is_folder), contents)| Entry {
        name,
        is_folder,
        contents,
    };
    found.into_iter().map(entry).collect()
}

fn works<'a, 'b>(level: &'b [Entry<'a>]) -> Vec<&'b Entry<'a>> {
    level.iter().filter(|entry| entry.is_work()).collect()
}

impl<'a> Entry<'a> {
    /// Whether it may hold a program.
    fn is_work(&self) -> bool {
        self.is_folder || is_java(self.name) || is_zip(self.name) || is_unread_archive(self.name)
    }

    fn inside(&self) -> Vec<Entry<'a>> {
        entries(self.contents.iter().copied())
    }

    /// Its files, when the student's part of its name is `own_name`, which may be empty.
    fn files(&self, own_name: &str) -> Vec<File> {
        let file = |&(place, rest): &(usize, &str)| {
            let name = match (own_name, rest) {
                (_, "") if self.is_folder => return None,
                ("", "") => self.name.to_owned(),
                ("", name) | (name, "") => name.to_owned(),
                _ => format!("{own_name}/{rest}"),
            };
            (!name.ends_with('/')).then_some(File { place, name })
        };
        self.contents.iter().filter_map(file).collect()
    }
}

/// The first two items that have the same key.
fn clash<T: Copy, K: Ord>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(T) -> K,
) -> Option<(T, T)> {
    let mut seen = BTreeMap::new();
    let mut items = items.into_iter();
    items.find_map(|item| Some((seen.insert(key(item), item)?, item)))
}
