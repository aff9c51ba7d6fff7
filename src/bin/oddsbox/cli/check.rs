//! `oddsbox check`.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{ArgMatches, Args, Command, FromArgMatches, ValueEnum};
use encoding_rs::Encoding;
use oddsbox::app::catalog::GameKind;
use oddsbox::app::numbers;

use super::handout::{RuleFlags, with_checkable_rules};
use super::{Task, ending_in, games};

#[derive(Args)]
pub struct CheckOptions {
    /// One submission: .java files, a folder or a zip
    #[arg(value_name = "PATH", required_unless_present = "class")]
    pub paths: Vec<PathBuf>,
    /// A whole class: a folder, or the download from Canvas, Moodle, Blackboard or Brightspace
    #[arg(long, value_name = "FOLDER_OR_ZIP", conflicts_with = "paths")]
    pub class: Option<PathBuf>,
    /// How many submissions to run at once [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| numbers::in_range(text, 1..=64))]
    pub jobs: Option<u64>,
    /// Your own handout, from `oddsbox assignment new`, in place of the rules' flags
    #[arg(long, value_name = "FILE.toml")]
    pub assignment: Option<PathBuf>,
    #[command(flatten)]
    pub java: JavaOptions,
    /// Print the whole run behind this requirement's verdict, with the draws and the answers marked
    #[arg(long, value_name = "ID", conflicts_with_all = ["class", "format"])]
    pub show: Option<String>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub format: MarksFormat,
    /// Save the marks, a report and a feedback page for each student here, for `oddsbox desk`
    #[arg(long, value_name = "FOLDER")]
    pub out: Option<PathBuf>,
    /// Verdicts and comments to add to those in --out
    #[arg(long, value_name = "FILE.csv")]
    pub decisions: Option<PathBuf>,
    /// Canvas's export or Moodle's grading worksheet, to fill in and save in --out
    #[arg(long, value_name = "FILE.csv", requires_all = ["class", "out"])]
    pub gradebook: Option<PathBuf>,
    /// The gradebook's column [default: the assignment's title; in Moodle, Grade]
    #[arg(long, value_name = "HEADING", requires = "gradebook")]
    pub column: Option<String>,
    /// Save only the teacher's report, with the evidence for every verdict
    #[arg(long, value_name = "FILE.html", value_parser = PathBufValueParser::new().try_map(ending_in("html")))]
    pub report: Option<PathBuf>,
}

#[derive(Args)]
pub struct DeskOptions {
    /// The folder of `oddsbox check --out`
    pub folder: PathBuf,
    /// The port to listen on [default: any free one]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    /// Do not open the desk in a browser
    #[arg(long)]
    pub no_open: bool,
    /// The JDK that marks a mended copy [default: the newest that is found]
    #[arg(long, value_name = "PATH")]
    pub jdk: Option<PathBuf>,
}

#[derive(Args)]
pub struct JavaOptions {
    /// The sources' encoding, as in Cp1252, GBK or Shift_JIS
    #[arg(long, value_name = "NAME", default_value = "UTF-8", value_parser = encoding)]
    pub encoding: &'static Encoding,
    /// The JDK's folder [default: the newest in JAVA_HOME, on PATH, or where IDEs and installers put one]
    #[arg(long, value_name = "PATH")]
    pub jdk: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum MarksFormat {
    #[default]
    Text,
    Json,
    Csv,
    Gradescope,
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or(
        "use a name such as UTF-8, Cp1252, ISO-8859-2, Cp1251, GBK, Big5, Shift_JIS or EUC-KR",
    )
}

const CAUTION: &str = "check runs the programs walled off from your files and the network, and under limits. \
                       It needs a JDK, 11 or later, and exits 3 if a requirement fails.";

pub fn command() -> Command {
    let check = Command::new("check")
        .about("Mark a Java solution of a game's assignment, or a whole class's");
    let example = |game: GameKind| {
        let (name, class) = (game.name(), game.class_name());
        format!(
            "  oddsbox check {name} {class}.java\n  oddsbox check {name} --class submissions.zip --out marks"
        )
    };
    let check = check
        .subcommand_required(true)
        .arg_required_else_help(true)
        .before_help(CAUTION);
    games::add_to(check, example, |game, command| {
        CheckOptions::augment_args(with_checkable_rules(game, command)).before_help(CAUTION)
    })
}

pub fn task(matches: &ArgMatches) -> Result<Task, clap::Error> {
    let (flags, matches) = RuleFlags::from(matches)?;
    let options = CheckOptions::from_arg_matches(matches)?;
    if let (Some(_), Some((rule, _))) = (&options.assignment, flags.given.first()) {
        let fix = format!(
            "the assignment file has the rules, so leave --{rule} out, and set {rule} there"
        );
        return Err(clap::Error::raw(ErrorKind::ArgumentConflict, fix));
    }
    flags.assignment()?;
    if options.class.is_some() && options.format == MarksFormat::Gradescope {
        let fix = "Gradescope takes one submission's results, so leave --class out";
        return Err(clap::Error::raw(ErrorKind::ArgumentConflict, fix));
    }
    Ok(Task::Check(flags, options))
}
