//! The host against plain `java`. The tests need a JDK, so only `.ci/run` runs them.

mod walls;

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use oddsbox::check::run::{Detail, Draw, Ending, Event};
use walkdir::WalkDir;

use super::*;

const TYPED: [&str; 3] = ["7", "Ada", "yes"];

fn sources_in(folder: &str, depth: usize) -> Vec<PathBuf> {
    let walker = WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).max_depth(depth);
    let paths = walker.into_iter().map(|entry| entry.unwrap().into_path());
    paths
        .filter(|path| path.extension().is_some_and(|ending| ending == "java"))
        .collect()
}

/// `.ci/test-java` names each version in turn. The test program cannot raise the second wall, so it is off here.
fn jdk() -> Jdk {
    Jdk::new(std::env::var_os("TEST_JDK").map(PathBuf::from)).unwrap()
}

fn file(name: &str, text: &str) -> JavaFile {
    JavaFile {
        name: format!("{name}.java"),
        text: text.to_owned(),
        is_garbled: false,
    }
}

fn built<'a>(jdk: &'a Jdk, name: &str, text: &str) -> Box<dyn Program + 'a> {
    let (source, program) = jdk.build(&[&file(name, text)]).unwrap();
    assert!(
        source.errors.is_empty() && source.uses.is_empty(),
        "{name}: {source:?}"
    );
    program
}

/// What it prints, and whether it throws.
fn in_the_host(jdk: &Jdk, name: &str, text: &str, draw: impl Fn(Draw) -> String) -> (String, bool) {
    let mut program = built(jdk, name, text);
    // The second run must find nothing of the first.
    let [first, second] = [Detail::Plain, Detail::Traced].map(|detail| {
        let (mut printed, mut typed) = (String::new(), TYPED.iter());
        let ending = program.run(name, detail, &mut |event| match event {
            Event::Printed(text) => {
                printed += &text;
                None
            }
            Event::Question(_) => typed.next().map(ToString::to_string),
            Event::Draw(call) => Some(draw(call.kind)),
            _ => None,
        });
        assert!(
            matches!(ending, Ending::Finished | Ending::Crashed { .. }),
            "{name}: {ending:?}"
        );
        (printed, ending != Ending::Finished)
    });
    assert_eq!(first, second, "{text}");
    first
}

fn tool(jdk: &Jdk, name: &str, folder: &Path) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(jdk.java().unwrap().program.with_file_name(name));
    command
        .current_dir(folder)
        .timeout(Duration::from_secs(120));
    command
}

fn version(jdk: &Jdk) -> u32 {
    let text = "class V { public static void main(String[] a) { System.out.print(Runtime.version().feature()); } }";
    in_the_host(jdk, "V", text, |_| String::new())
        .0
        .parse()
        .unwrap()
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it on 11 and 25 too"]
fn a_program_without_chance_prints_and_ends_as_in_plain_java() {
    let (jdk, classes) = (jdk(), TempDir::new().unwrap());
    let programs = sources_in("tests/java/plain", if version(&jdk) >= 25 { 2 } else { 1 });
    assert!(programs.len() > 20);
    tool(&jdk, "javac", classes.path())
        .args(["-encoding", "UTF-8", "-d", "."])
        .args(&programs)
        .assert()
        .success();
    for path in programs {
        let (name, folder) = (
            path.file_stem().unwrap().to_str().unwrap(),
            TempDir::new().unwrap(),
        );
        let plain = tool(&jdk, "java", folder.path())
            .args([
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
                "-Duser.language=en",
                "-Duser.country=US",
                "-cp",
            ])
            .args([classes.path().as_os_str(), name.as_ref()])
            .write_stdin(TYPED.join("\n") + "\n")
            .output()
            .unwrap();
        let throws = String::from_utf8_lossy(&plain.stderr).contains("Exception in thread");
        let hosted = in_the_host(&jdk, name, &fs::read_to_string(&path).unwrap(), |_| {
            String::new()
        });
        assert_eq!(
            hosted,
            (String::from_utf8(plain.stdout).unwrap(), throws),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it on 11 and 25 too"]
fn a_timer_or_a_thread_is_refused_by_name() {
    let jdk = jdk();
    for (statement, name) in [
        ("new Timer();", "a timer (java.util.Timer)"),
        ("new Timer() {};", "a timer (java.util.Timer)"),
        (
            "new javax.swing.Timer(1, null);",
            "a timer (javax.swing.Timer)",
        ),
        (
            "new Thread() {}.start();",
            "a thread (java.lang.Thread.start)",
        ),
        (
            "List.of(1).parallelStream();",
            "a thread (java.util.Collection.parallelStream)",
        ),
        (
            "java.util.concurrent.Executors.newCachedThreadPool();",
            "a thread (java.util.concurrent.Executors.newCachedThreadPool)",
        ),
    ] {
        let (source, _) = jdk.build(&[&file("P", &printing(statement))]).unwrap();
        assert_eq!(source.uses, [name]);
    }
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it on 11 and 25 too"]
fn a_pause_only_sets_the_clock_forward() {
    let text = printing(
        "try { long start = System.currentTimeMillis(); Thread.sleep(3_600_000); \
         java.util.concurrent.TimeUnit.HOURS.sleep(1); synchronized (r) { r.wait(3_600_000); } \
         System.out.print((System.currentTimeMillis() - start) / 60_000); } catch (InterruptedException e) {}",
    );
    let (printed, _) = in_the_host(&jdk(), "P", &text, |_| String::new());
    assert_eq!(printed, "180");
}

/// Each call with the least and the most that the JDK documents for it, and the first Java that has it.
const RANGES: [(&str, [f64; 2], u32); 32] = {
    const INT: [f64; 2] = [i32::MIN as f64, i32::MAX as f64];
    const LONG: [f64; 2] = [i64::MIN as f64, i64::MAX as f64];
    [
        ("r.nextInt()", INT, 11),
        ("r.nextInt(6)", [0., 5.], 11),
        ("r.nextInt(-3, 4)", [-3., 3.], 17),
        ("r.nextLong()", LONG, 11),
        ("r.nextLong(5_000_000_000L)", [0., 4_999_999_999.], 17),
        ("r.nextLong(1, 5_000_000_000L)", [1., 4_999_999_999.], 17),
        ("r.nextBoolean() ? 1 : 0", [0., 1.], 11),
        ("r.nextDouble()", [0., 1.], 11),
        ("r.nextDouble(6)", [0., 6.], 17),
        ("r.nextDouble(1, 7)", [1., 7.], 17),
        ("r.nextFloat()", [0., 1.], 11),
        ("(int) r.nextFloat(6)", [0., 5.], 17),
        ("(int) r.nextFloat(1, 7)", [1., 6.], 17),
        ("Math.signum(r.nextGaussian())", [-1., 1.], 11),
        ("Math.signum(r.nextGaussian(5, 2) - 5)", [-1., 1.], 17),
        ("Math.signum(r.nextExponential())", [0., 1.], 17),
        ("r.ints().findFirst().getAsInt()", INT, 11),
        ("r.ints(1).sum()", INT, 11),
        ("r.ints(1, 7).iterator().next()", [1., 6.], 11),
        ("r.ints(2, 1, 7).sum()", [2., 12.], 11),
        ("r.longs().findFirst().getAsLong()", LONG, 11),
        ("r.longs(1).sum()", LONG, 11),
        ("r.longs(1, 7).limit(2).sum()", [2., 12.], 11),
        ("r.longs(3, 1, 7).sum()", [3., 18.], 11),
        ("r.doubles().limit(2).sum()", [0., 2.], 11),
        ("r.doubles(3).sum()", [0., 3.], 11),
        ("r.doubles(1, 7).limit(1).sum()", [1., 7.], 11),
        ("r.doubles(2, 1, 7).sum()", [2., 14.], 11),
        (
            "r.equiDoubles(1, 7, true, false).limit(1).sum()",
            [1., 7.],
            22,
        ),
        ("Math.random() + StrictMath.random()", [0., 2.], 11),
        (
            "java.util.concurrent.ThreadLocalRandom.current().nextInt(1, 7) + new SplittableRandom().nextInt(2)",
            [1., 7.],
            11,
        ),
        ("bytes(new java.security.SecureRandom())", [-128., 127.], 11),
    ]
};

fn printing(statements: &str) -> String {
    format!(
        "import java.util.*; class P {{ static int bytes(Random r) {{ byte[] b = {{0}}; r.nextBytes(b); return b[0]; }} \
         public static void main(String[] a) throws Exception {{ Random r = new Random(); {statements} }} }}"
    )
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it on 11 and 25 too"]
fn every_way_to_draw_is_steered_over_its_documented_range() {
    let jdk = jdk();
    let version = version(&jdk);
    for (call, range, _) in RANGES.iter().filter(|way| way.2 <= version) {
        let text = printing(&format!("System.out.print({call});"));
        let whole = if call.to_lowercase().contains("long") {
            [i64::MIN, i64::MAX]
        } else {
            [i32::MIN, i32::MAX].map(i64::from)
        };
        for side in 0..2 {
            let (printed, _) = in_the_host(&jdk, "P", &text, |draw| match draw {
                Draw::Whole { low, end } => [low, end - 1][side].to_string(),
                Draw::Any => whole[side].to_string(),
                Draw::Fraction => [0.0, 1.0_f64.next_down()][side].to_string(),
            });
            assert!(
                (printed.parse::<f64>().unwrap() - range[side]).abs() < 1e-6,
                "{call} gave {printed}"
            );
        }
    }
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it on 11 and 25 too"]
fn a_shuffle_can_bring_each_item_to_each_place() {
    let jdk = jdk();
    let text = printing(
        "var list = Arrays.asList('a', 'b', 'c', 'd'); Collections.shuffle(list); Collections.shuffle(list, r); \
         list.forEach(System.out::print);",
    );
    let orders = [0, 1, 2, 3].map(|pick| in_the_host(&jdk, "P", &text, |_| pick.to_string()).0);
    let seen: BTreeSet<_> = orders
        .iter()
        .flat_map(|order| order.char_indices())
        .collect();
    assert_eq!(seen.len(), 16, "{orders:?}");
}
