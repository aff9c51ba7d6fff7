//! Landlock for files, signals and TCP. It knows no other sockets and no file modes, so seccomp refuses those.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
    Scope, path_beneath_rules,
};
use nix::libc;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use walkdir::WalkDir;

const NEWEST: ABI = ABI::V6;
/// What a Java reads beside its own folder: libraries, fonts, chance, and the size of the machine.
const NEEDED: &str = "../host.jar /lib /lib64 /usr/lib /usr/lib64 /nix/store /gnu/store /etc/ld.so.cache \
    /etc/fonts /usr/share/fonts /usr/share/fontconfig /var/cache/fontconfig /dev/null /dev/random /dev/urandom \
    /proc/self /proc/stat /proc/cpuinfo /proc/meminfo /proc/cgroups /sys/devices/system/cpu /sys/fs/cgroup";
const REFUSED: &[libc::c_long] = &[
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_fchmodat,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
];

/// This process and all that it becomes, to the working folder and the JDK at `home`.
pub fn confine(home: &Path) -> Result<()> {
    let mut readable = Vec::from_iter(NEEDED.split(' ').map(PathBuf::from));
    // conda keeps the JDK's libraries around it, in lib/jvm/...
    readable.push(
        home.parent()
            .filter(|_| home.ends_with("lib/jvm"))
            .unwrap_or(home)
            .into(),
    );
    // Debian and Fedora link its settings to /etc.
    let inside = ["conf", "lib"]
        .into_iter()
        .flat_map(|folder| WalkDir::new(home.join(folder)));
    readable.extend(
        inside
            .flatten()
            .filter(|entry| entry.path_is_symlink())
            .map(|link| link.into_path()),
    );

    let special = AccessFs::Execute
        | AccessFs::MakeSym
        | AccessFs::MakeSock
        | AccessFs::MakeChar
        | AccessFs::MakeBlock;
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(NEWEST))?
        .handle_access(AccessNet::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?
        .add_rules(path_beneath_rules(
            ["."],
            AccessFs::from_all(NEWEST) & !special,
        ))?
        .restrict_self()?;
    ensure!(
        status.ruleset != RulesetStatus::NotEnforced,
        "this system has no Landlock"
    );

    #[allow(
        clippy::useless_conversion,
        reason = "a long has 32 bits on some systems"
    )]
    let filter = SeccompFilter::new(
        REFUSED
            .iter()
            .map(|&call| (call.into(), Vec::new()))
            .collect(),
        SeccompAction::Allow,
        SeccompAction::Errno(libc::EACCES as u32),
        std::env::consts::ARCH.try_into()?,
    )?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
