//! The programs among a student's files: each file with a `main`, and the files that it needs.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::files::{JavaFile, Outline};
use crate::check::read::{is_in, pattern};

/// How many programs are made of one `main`, if several files offer a class that it needs.
const MOST_VARIANTS: usize = 4;
/// What people and file managers call a copy, in several languages.
const COPY: &str = "copy copies backup backups bak bkp old older orig original previous prev archive draft drafts \
                    unused kopie copia copie cópia kopia kopya копия 副本 コピー 복사본";

static NO_CODE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"(?s)//[^\n]*|/\*.*?(\*/|$)|""".*?("""|$)|"(\\.|[^"\\\n])*"?|'(\\.|[^'\\\n])*'?"#)
});
static MAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bvoid\s+main\s*\("));
static HUMP: LazyLock<Regex> = LazyLock::new(|| pattern(r"([a-z])([A-Z])"));

/// A file, and what is needed to tell its part in a program.
pub struct Unit<'a> {
    pub file: &'a JavaFile,
    outline: Outline,
    words: BTreeSet<String>,
    has_main: bool,
}

impl<'a> Unit<'a> {
    pub fn new(file: &'a JavaFile, outline: Outline) -> Self {
        let code = NO_CODE.replace_all(&file.text, " ");
        let words = code.split(|letter: char| !letter.is_alphanumeric() && !"_$".contains(letter));
        Self {
            file,
            outline,
            words: words.map(str::to_owned).collect(),
            has_main: MAIN.is_match(&code),
        }
    }

    /// How many words of its path are in the `list`.
    pub fn is_called(&self, list: &str) -> usize {
        let path = HUMP.replace_all(&self.file.name, "$1 $2").to_lowercase();
        let words = path.split(|letter: char| !letter.is_alphabetic());
        words.filter(|word| is_in(word, list)).count()
    }

    pub fn signs_of_a_copy(&self) -> usize {
        self.is_called(COPY)
    }

    pub fn uses_chance(&self) -> bool {
        let is_chance = |word: &String| word.to_lowercase().contains("random") || word == "shuffle";
        self.words.iter().any(is_chance)
    }

    pub fn declares(&self, class: &str) -> bool {
        self.outline.classes.iter().any(|own| own == class)
    }

    pub fn shares_a_class_with(&self, other: &Self) -> bool {
        self.outline
            .classes
            .iter()
            .any(|class| other.declares(class))
    }

    /// The class of `other` that this file names and can see, if there is one.
    fn needs<'b>(&self, other: &'b Self) -> Option<&'b str> {
        let package = &other.outline.package;
        let is_imported =
            !package.is_empty() && package.split('.').all(|part| self.words.contains(part));
        let is_named =
            |class: &&String| self.words.contains(*class) && !self.outline.names.contains(class);
        let class = other.outline.classes.iter().find(is_named)?;
        (*package == self.outline.package || is_imported).then_some(class)
    }

    /// How far `other` is from this file, first by signs of a copy and then by folders. The nearest is likeliest to
    /// belong with it.
    fn distance_to(&self, other: &Self) -> (usize, usize) {
        let [own, theirs] = [self, other].map(|unit| Vec::from_iter(unit.file.name.split('/')));
        let shared = own.iter().zip(&theirs).take_while(|(a, b)| a == b).count();
        let copy = other
            .signs_of_a_copy()
            .saturating_sub(self.signs_of_a_copy());
        (copy, own.len() + theirs.len() - 2 * shared)
    }
}

/// One program's files, as indices into the units. The file to start comes first.
pub type Project = Vec<usize>;

/// Every program that can be made of the `units`. If no file has a `main`, each is taken as a possible start.
pub fn all(units: &[Unit]) -> Vec<Project> {
    let has_main = units.iter().any(|unit| unit.has_main);
    let needs: Vec<_> = units.iter().map(|unit| needs_of(unit, units)).collect();
    let roots = (0..units.len()).filter(|&root| units[root].has_main || !has_main);
    roots
        .flat_map(|root| grown_from(root, &needs, units))
        .collect()
}

/// For each class that `unit` names, the likeliest files that have it.
fn needs_of(unit: &Unit, units: &[Unit]) -> Vec<Vec<usize>> {
    let offers: Vec<_> = (0..units.len())
        .filter_map(|place| {
            Some((
                unit.needs(&units[place])?,
                unit.distance_to(&units[place]),
                place,
            ))
        })
        .collect();
    let classes: BTreeSet<&str> = offers.iter().map(|offer| offer.0).collect();
    let nearest = |class| {
        let offers = offers.iter().filter(move |offer| offer.0 == class);
        let least = offers.clone().map(|offer| offer.1).min();
        offers
            .filter(|offer| Some(offer.1) == least)
            .map(|offer| offer.2)
            .collect()
    };
    classes.into_iter().map(nearest).collect()
}

fn grown_from(root: usize, needs: &[Vec<Vec<usize>>], units: &[Unit]) -> Vec<Project> {
    let (mut whole, mut growing) = (Vec::new(), vec![(vec![root], 0)]);
    while whole.len() < MOST_VARIANTS
        && let Some((project, done)) = growing.pop()
    {
        let Some(&next) = project.get(done) else {
            whole.push(project);
            continue;
        };
        let is_met = |offers: &[usize]| {
            let offer = &units[offers[0]];
            project.iter().any(|&place| {
                units[place].outline.package == offer.outline.package
                    && units[place].shares_a_class_with(offer)
            })
        };
        match needs[next].iter().find(|offers| !is_met(offers)) {
            Some(offers) => growing.extend(
                offers
                    .iter()
                    .rev()
                    .map(|&offer| ([&project[..], &[offer]].concat(), done)),
            ),
            None => growing.push((project, done + 1)),
        }
    }
    whole
}
