//! Which of a student's programs is the work. Where that stays open, so does every verdict that depends on it.

use anyhow::Result;

use super::files::{Compiler, JavaFile, LeftOut, Outline, Reason, Work};
use super::project::{self, Project, Unit};
use crate::check::advise::notes;
use crate::check::examine::{Examined, examine, unmarked};
use crate::check::handout::Handout;
use crate::check::mark::{Mark, Verdict};
use crate::check::rules::Numbers;
use crate::wording::{listed, printable};

/// Far more programs than one course's folder has that could be taken for the same game.
const MOST_PROGRAMS: usize = 24;

/// One `main` with its files, marked.
struct Candidate {
    project: Project,
    main: Option<String>,
    found: Examined,
    notes: Vec<String>,
}

impl Candidate {
    fn compiles(&self) -> bool {
        self.found.marks[0].verdict == Verdict::Pass
    }

    /// Whether the program plays this game at all, however faultily.
    fn is_the_game(&self) -> bool {
        !self.found.own_rules.is_empty()
    }

    /// Whether this program starts the `other`, as a driver class starts a game class that has a `main` of its own.
    fn starts(&self, other: &Self) -> bool {
        self.project.contains(&other.project[0]) && !other.project.contains(&self.project[0])
    }
}

/// The program that counts, and its marks.
#[derive(Default)]
pub struct Checked {
    /// The class that was started.
    pub main: Option<String>,
    pub files: Vec<JavaFile>,
    pub left_out: Vec<LeftOut>,
    pub marks: Vec<Mark>,
    /// What is worth mending, but costs no points.
    pub notes: Vec<String>,
    /// The rules that the program goes by, under their flags' names.
    pub own_rules: Numbers,
}

/// Picks the program that counts from a student's `work`, and marks it. `work` must have at least one file.
pub fn check_work(handout: &Handout, work: &Work, compiler: &dyn Compiler) -> Result<Checked> {
    let files: Vec<&JavaFile> = work.files.iter().collect();
    let outlines = match files[..] {
        [only] if !only.text.contains("junit") => vec![Outline::default()],
        _ => compiler.outline(&files)?,
    };
    let (tests, others): (Vec<_>, Vec<_>) = files
        .into_iter()
        .zip(outlines)
        .partition(|(_, outline)| outline.is_test);
    anyhow::ensure!(
        !others.is_empty(),
        "its only Java files are {}",
        Reason::Test
    );
    let units = Vec::from_iter(
        others
            .into_iter()
            .map(|(file, outline)| Unit::new(file, outline)),
    );
    let mut candidates = Vec::new();
    for project in worth_running(handout, &units)? {
        candidates.extend(marked(handout, project, &units, compiler)?);
    }
    let contenders = contenders(handout, candidates, &units);

    let chosen = &contenders[0];
    let mut left_out = work.left_out.clone();
    left_out.extend(tests.iter().map(|(file, _)| Reason::Test.of(&file.name)));
    for (place, unit) in units.iter().enumerate() {
        let is_copy = chosen
            .project
            .iter()
            .any(|&used| units[used].shares_a_class_with(unit));
        if !chosen.project.contains(&place) {
            left_out.push(
                if is_copy {
                    Reason::Copy
                } else {
                    Reason::Unused
                }
                .of(&unit.file.name),
            );
        }
    }
    Ok(Checked {
        main: chosen.main.clone(),
        files: chosen
            .project
            .iter()
            .map(|&place| units[place].file.clone())
            .collect(),
        left_out,
        marks: agreed(&contenders, &units),
        notes: chosen.notes.clone(),
        own_rules: chosen.found.own_rules.clone(),
    })
}

/// Keeps only the items for which `is_better` holds, unless it holds for none.
fn prefer<T>(items: &mut Vec<T>, is_better: impl Fn(&T) -> bool) {
    if items.iter().any(&is_better) {
        items.retain(is_better);
    }
}

fn worth_running(handout: &Handout, units: &[Unit]) -> Result<Vec<Project>> {
    let mut projects = project::all(units);
    let is_named = |project: &Project| units[project[0]].declares(&handout.game().class_name());
    prefer(&mut projects, |project| {
        is_named(project) || project.iter().any(|&place| units[place].uses_chance())
    });
    let signs = |project: &Project| units[project[0]].signs_of_a_copy();
    let fewest = projects.iter().map(signs).min();
    projects.retain(|project| Some(signs(project)) == fewest);

    projects.sort_by_key(|project| (!is_named(project), units[project[0]].file.name.len()));
    let texts =
        |project: &Project| Vec::from_iter(project.iter().map(|&place| &units[place].file.text));
    let mut distinct: Vec<Project> = Vec::new();
    for project in projects {
        if distinct
            .iter()
            .all(|earlier| texts(earlier) != texts(&project))
        {
            distinct.push(project);
        }
        anyhow::ensure!(
            distinct.len() <= MOST_PROGRAMS,
            "it holds more than {MOST_PROGRAMS} programs that could be the game, so check the right one's files alone"
        );
    }
    Ok(distinct)
}

/// A candidate for each `main` of the project's first file.
fn marked(
    handout: &Handout,
    project: Project,
    units: &[Unit],
    compiler: &dyn Compiler,
) -> Result<Vec<Candidate>> {
    let files: Vec<&JavaFile> = project.iter().map(|&place| units[place].file).collect();
    let (source, mut program) = compiler.build(&files)?;
    let garbled = files
        .iter()
        .find(|file| file.is_garbled && !source.errors.is_empty());
    let mut mains: Vec<_> = source
        .mains
        .iter()
        .filter(|main| main.place.file == files[0].name)
        .map(Some)
        .collect();
    if mains.is_empty() {
        mains.push(None);
    }
    let candidate = |main| Candidate {
        project: project.clone(),
        found: match garbled {
            Some(file) => Examined {
                marks: unmarked(
                    handout,
                    &format!(
                        "{} is saved in another encoding than it was read in, and does not compile as read. \
                         Name its encoding, as in `--encoding Cp1252`.",
                        file.name
                    ),
                ),
                ..Examined::default()
            },
            None => examine(handout, &source, main, &mut *program),
        },
        notes: notes(&source),
        main: main.map(|main| main.class.clone()),
    };
    Ok(mains.into_iter().map(candidate).collect())
}

/// The candidates that may be the work: at least one, and the likeliest first.
fn contenders(handout: &Handout, mut candidates: Vec<Candidate>, units: &[Unit]) -> Vec<Candidate> {
    let root = |candidate: &Candidate| &units[candidate.project[0]];
    let players: Vec<&Unit> = candidates
        .iter()
        .filter(|candidate| candidate.is_the_game())
        .map(root)
        .collect();
    // A broken version of the game may be the newer one.
    let is_version = |candidate: &Candidate| {
        players.iter().any(|player| {
            player.shares_a_class_with(root(candidate)) && !std::ptr::eq(*player, root(candidate))
        }) || !candidate.compiles() && root(candidate).declares(&handout.game().class_name())
    };
    prefer(&mut candidates, |candidate| {
        candidate.is_the_game() || is_version(candidate)
    });
    prefer(&mut candidates, |candidate| {
        root(candidate).is_called("test tests tester") == 0
    });
    let is_started: Vec<bool> = candidates
        .iter()
        .map(|inner| candidates.iter().any(|outer| outer.starts(inner)))
        .collect();
    let outermost = candidates
        .into_iter()
        .zip(is_started)
        .filter(|(_, is_started)| !is_started);
    outermost.map(|(candidate, _)| candidate).collect()
}

fn agreed(contenders: &[Candidate], units: &[Unit]) -> Vec<Mark> {
    let name = |candidate: &Candidate| {
        let is_own = |place: &&usize| {
            contenders
                .iter()
                .any(|other| !other.project.contains(place))
        };
        match candidate.project.iter().find(is_own) {
            Some(&place) => units[place].file.name.clone(),
            None => candidate.main.clone().unwrap_or_default(),
        }
    };
    let agree = |(place, mark): (usize, &Mark)| {
        if contenders
            .iter()
            .all(|other| other.found.marks[place].verdict == mark.verdict)
        {
            return mark.clone();
        }
        let verdicts = contenders
            .iter()
            .map(|other| format!("{} with {}", other.found.marks[place].verdict, name(other)));
        let message = format!(
            "It is not clear which program is the work, and this is {}. Check the right one's files alone.",
            listed(verdicts, "and")
        );
        Mark::new(mark.id, Verdict::Unsure, printable(&message))
    };
    contenders[0]
        .found
        .marks
        .iter()
        .enumerate()
        .map(agree)
        .collect()
}
