//! The second wall: the operating system keeps a Java to its JDK and its own folder, and off the network.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::{Child, Command};

use anyhow::Result;

#[cfg(target_os = "linux")]
mod linux;

/// The first argument with which oddsbox walls itself in, and then becomes the Java that follows.
pub const ARGUMENT: &str = "--confined";

/// What stands, for the report.
pub const WALL: &str = if cfg!(target_os = "linux") {
    "Landlock and seccomp, which kept them to their own folders and off the network"
} else if cfg!(target_os = "macos") {
    "sandbox-exec, which kept them to their own folders and off the network"
} else {
    "a job object, which ends them with oddsbox but limits neither files nor network"
};

/// With nothing of our environment. It is to start in its own folder, which lies beside the host's jar.
pub fn command(java: &Path, folder: &Path, is_confined: bool) -> Result<Command> {
    let mut command = Command::new(java);
    if is_confined && cfg!(target_os = "linux") {
        command = Command::new(env::current_exe()?);
        command.arg(ARGUMENT).arg(java);
    } else if is_confined && cfg!(target_os = "macos") {
        command = Command::new("/usr/bin/sandbox-exec");
        let (home, folder) = (home_of(java), folder.canonicalize()?);
        for (name, path) in [
            ("JDK", home),
            ("OWN", &folder),
            ("JAR", &folder.with_file_name("host.jar")),
        ] {
            command.arg("-D").arg(format!("{name}={}", path.display()));
        }
        command
            .args(["-p", include_str!("confinement/macos.sb")])
            .arg(java);
    }
    // Windows cannot load its own libraries without this one.
    let needed = env::var_os("SystemRoot").map(|root| ("SystemRoot", root));
    command
        .env_clear()
        .envs(needed)
        .env("LC_ALL", "C.UTF-8")
        .current_dir(folder);
    Ok(command)
}

fn home_of(java: &Path) -> &Path {
    java.ancestors().nth(2).unwrap_or(java)
}

/// Returns only if the `arguments` are not for it, or with the reason why the wall cannot stand.
pub fn enter(arguments: &[OsString]) -> Result<()> {
    match arguments {
        #[cfg(target_os = "linux")]
        [_, first, java, rest @ ..] if first == ARGUMENT => {
            use std::os::unix::process::CommandExt;
            linux::confine(home_of(Path::new(java)))?;
            Err(Command::new(java).args(rest).exec().into())
        }
        _ => Ok(()),
    }
}

/// On Windows, the process ends when this is dropped, or when we end in any way.
pub struct Job(
    #[cfg(windows)]
    #[expect(dead_code)]
    win32job::Job,
);

impl Job {
    #[cfg(windows)]
    pub fn around(child: &Child) -> Result<Self> {
        use std::os::windows::io::AsRawHandle;
        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
        job.assign_process(child.as_raw_handle() as isize)?;
        Ok(Self(job))
    }

    #[cfg(not(windows))]
    pub fn around(_: &Child) -> Result<Self> {
        Ok(Self())
    }
}
