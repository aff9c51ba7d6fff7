"""Measures oddsbox beside its peers and prints Markdown tables. Start it with bench/run."""

import base64
import contextlib
import json
import os
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

TARGET = Path(sys.argv[1]).resolve()
ROOT = Path(__file__).parent.parent
PEERS = ROOT / "bench" / "peers"
ODDSBOX = str(TARGET / "release" / "oddsbox")
STATIC = str(TARGET / "programs" / "x86_64-unknown-linux-gnu" / "dist" / "oddsbox")
JAVA = ["java", "-cp", str(TARGET / "peers"), "Simulate"]
PAGE = ["node", str(ROOT / "web" / "tests" / "bench.js")]
EXAMPLES = {
    "dice": ROOT / "examples" / "DiceGame.java",
    "guess": ROOT / "examples" / "GuessingGame.java",
    "random": ROOT / "examples" / "RandomGame.java",
}

# The contestants take turns, so that a slow spell of the machine hits them all.
ROUNDS = 5
# About a second's work for a peer. Ours get more, to run about as long.
PEER_GAMES = {"dice": 10_000_000, "guess": 80_000_000, "random": 25_000_000}
KERNEL_FACTORS = {"avx512": 12, "avx2": 6, "sse4.2": 3, "scalar": 2}


def output(command: Sequence[str]) -> Any:
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def oddsbox(arguments: str) -> list[str]:
    return [ODDSBOX, *arguments.split()]


def seconds(command: Sequence[str], answers: bytes = b"") -> float:
    """The whole process, from its start to its exit."""
    quiet = subprocess.DEVNULL
    start = time.perf_counter()
    subprocess.run(command, input=answers, stdout=quiet, stderr=quiet, check=True)
    return time.perf_counter() - start


def medians(rounds: Sequence[Sequence[float]]) -> list[float]:
    """Of each contestant, over the rounds."""
    return [statistics.median(column) for column in zip(*rounds, strict=True)]


def milliseconds(command: Sequence[str], runs: int = ROUNDS) -> float:
    return 1000 * statistics.median(seconds(command) for _ in range(runs))


def megabytes(command: Sequence[str]) -> float:
    """The peak of resident memory."""
    run = subprocess.run(["/usr/bin/time", "-f", "%M", *command], capture_output=True, check=True)
    return int(run.stderr.split()[-1]) * 1024 / 1e6


def tree_kibibytes(root: int) -> int:
    """The resident memory, right now, of a process and all its descendants."""
    listing = subprocess.check_output(["ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "rss="])
    processes = [tuple(map(int, line.split())) for line in listing.splitlines()]
    sizes = {pid: size for pid, _, size in processes}

    def total(top: int) -> int:
        return sizes.get(top, 0) + sum(total(pid) for pid, parent, _ in processes if parent == top)

    return total(root)


def tree_megabytes(command: Sequence[str]) -> float:
    """The peak of all its processes together. Sampled, as `time` knows only the largest one."""
    peak, quiet = 0, subprocess.DEVNULL
    with subprocess.Popen(command, stdout=quiet, stderr=quiet) as process:
        while process.poll() is None:
            peak = max(peak, tree_kibibytes(process.pid))
            time.sleep(0.1)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return peak * 1024 / 1e6


def table(title: str, heading: str, rows: Iterable[Sequence[str]]) -> None:
    print(f"\n## {title}\n\n| {heading} |\n|{'---|' * (heading.count('|') + 1)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def simulation(game: str, games: int, threads: int = 1, kernel: str = "auto") -> list[str]:
    flags = f"--games {games} --threads {threads} --kernel {kernel}"
    return oddsbox(f"simulate {game} {flags} --seed 42 --format json")


def available_kernels() -> list[str]:
    def runs(kernel: str) -> bool:
        command = simulation("dice", 1, kernel=kernel)
        return subprocess.run(command, capture_output=True, check=False).returncode == 0

    return list(filter(runs, KERNEL_FACTORS))


def check_counts(game: str, kernels: list[str]) -> None:
    games = 3_000_001
    java = output([*JAVA, game, "same", str(games), "42"])
    for kernel in kernels:
        ours = output(simulation(game, games, threads=2, kernel=kernel))
        histogram = [value["count"] for value in ours["distribution"]["values"]]
        outcomes = ours["outcomes"].items()
        if histogram != java["histogram"][-len(histogram) :] or any(
            outcome["count"] != java[name] for name, outcome in outcomes
        ):
            sys.exit(f"{game} with {kernel}: the counts are not Java's")


def speed_row(game: str, kernels: list[str]) -> list[str]:
    games = PEER_GAMES[game]
    peers = [[*JAVA, game, "fast"], [sys.executable, str(PEERS / "simulate.py"), game]]

    def one_round() -> list[float]:
        rates = [games / output([*peer, str(games), "42"])["seconds"] for peer in peers]
        for kernel in kernels:
            more = games * KERNEL_FACTORS[kernel]
            rates.append(more / seconds(simulation(game, more, kernel=kernel)))
        return rates

    rounds = [one_round() for _ in range(ROUNDS)]
    typical = medians(rounds)
    cells = [f"{rate / 1e6:,.1f}" for rate in typical]
    for column in range(len(peers), len(cells)):
        ratios = [rates[column] / max(rates[: len(peers)]) for rates in rounds]
        ratio = typical[column] / max(typical[: len(peers)])
        cells[column] += f", **{ratio:.1f}x** ({min(ratios):.1f} to {max(ratios):.1f})"
    return [game, *cells]


def scaling_row(game: str, fastest_kernel: str) -> list[str]:
    games = PEER_GAMES[game] * KERNEL_FACTORS[fastest_kernel]
    commands = [simulation(game, games), simulation(game, games, 2), simulation(game, games * 4, 2)]

    def two_processes() -> float:
        """As the seconds for one lot of games: what the machine's two cores can do at best."""
        with ThreadPoolExecutor() as pool:
            return 1 / sum(1 / took for took in pool.map(seconds, [commands[0]] * 2))

    rounds = [[*map(seconds, commands), two_processes()] for _ in range(ROUNDS)]
    one, two, longer, apart = medians(rounds)
    ratios = [f"{ratio:.2f}x" for ratio in (one / two, one / apart, longer / two)]
    memory = [f"{megabytes(simulation(game, count, 2)):.1f}" for count in (1000, 10**9)]
    return [game, *ratios, f"{two * 1e9 / games:.1f}", *memory]


def simulate() -> None:
    kernels = available_kernels()
    for game in PEER_GAMES:
        check_counts(game, kernels)
    print(f"The counts of {', '.join(kernels)} are Java's.")
    table(
        "Million games a second on one thread, and the ratio to the faster peer",
        " | ".join(["game", "Java", "NumPy", *kernels]),
        (speed_row(game, kernels) for game in PEER_GAMES),
    )
    table(
        "Threads, games and memory",
        "game | speed of 2 threads | of 2 processes | time for 4x the games"
        " | seconds a billion, 2 threads | MB at 1,000 games | MB at a billion",
        (scaling_row(game, kernels[0]) for game in PEER_GAMES),
    )
    crowded = (f"simulate guess --threads {threads}" for threads in (2, 1024))
    table("More threads than cores", "command | ms | MB", map(cost_row, crowded))


def icepool_row(rounds: int) -> list[str]:
    ours = oddsbox(f"odds dice --rounds {rounds} --format json")
    theirs = [sys.executable, str(PEERS / "dice_odds.py"), str(rounds)]
    results = [output(theirs) for _ in range(ROUNDS)]
    if results[0]["fraction"] != output(ours)["outcomes"]["player"]["fraction"]:
        sys.exit(f"{rounds} rounds: the fraction is not icepool's")
    own, whole = milliseconds(ours, runs=51), milliseconds(theirs)
    computing = 1000 * statistics.median(result["seconds"] for result in results)
    start_up = milliseconds(oddsbox("--version"), runs=51)
    times = [f"{ms:.1f}" for ms in (own, start_up, whole, computing)]
    return [str(rounds), *times, f"**{whole / own:.0f}x**"]


def cost_row(arguments: str) -> list[str]:
    command = oddsbox(arguments)
    return [f"`{arguments}`", f"{milliseconds(command):,.1f}", f"{megabytes(command):.1f}"]


def odds() -> None:
    cases = [
        "guess",
        "random",
        "dice --rounds 10000 --sides 1000 --format json",
        "guess --max 1000000000 --guesses 100",
        "random --turns 25",
        "random --turns 100 --max-points 25",
    ]
    table("Exact odds", "command | ms | MB", (cost_row(f"odds {case}") for case in cases))
    table(
        "Dice odds beside icepool, in ms",
        "rounds | oddsbox | of which start-up | icepool | of which computing | ratio",
        map(icepool_row, [25, 250]),
    )


def play_row(arguments: str, answers: bytes, homes: list[Path]) -> list[str]:
    def play_in(home: Path) -> float:
        os.environ["ODDSBOX_HOME"] = str(home)
        return seconds(oddsbox(f"play {arguments}"), answers)

    rounds = [list(map(play_in, homes)) for _ in range(21)]
    return [f"`play {arguments}`", *(f"{1000 * took:.1f}" for took in medians(rounds))]


def history() -> None:
    plays = {"dice": b"", "guess --max 1": b"0\n1\nq\n", "random": b"Ada\ny\ny\nn\nn\n"}
    with tempfile.TemporaryDirectory() as folder:
        new, full = Path(folder) / "new", Path(folder) / "full"
        os.environ["ODDSBOX_HOME"] = str(full)
        for arguments, answers in list(plays.items()) * 100:
            seconds(oddsbox(f"play {arguments}"), answers)
        file = full / "history.jsonl"
        played = [json.loads(line) for line in file.read_text().splitlines()]

        def store(count: int) -> None:
            games = (played[index % len(played)] | {"id": index + 1} for index in range(count))
            file.write_text("".join(json.dumps(game) + "\n" for game in games))

        store(1_000_000)
        streamed = ["stats", "replay", "history --last 1"]
        table("With a million games stored", "command | ms | MB", map(cost_row, streamed))
        store(100_000)
        commands = ["stats", "history", "history --format json", "history --format csv"]
        table("With 100,000 games stored", "command | ms | MB", map(cost_row, commands))
        table(
            "A whole game with piped answers, recorded, in ms",
            "command | with a new history | with 100,000 games stored",
            (play_row(*play, [new, full]) for play in plays.items()),
        )


def result_code(number: int) -> str:
    """Of a Dice Game with this seed, in the format that docs/data.md gives."""
    content = struct.pack("<BBBqB", 1, 0, 0, number, 0)
    letters = base64.b32encode(content + struct.pack("<I", zlib.crc32(content)))
    return "ODDS1-" + letters.decode().rstrip("=")


def lessons() -> None:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, count in [("100k.txt", 100_000), ("1M.txt", 1_000_000)]:
            Path(name).write_text("".join(f"Ada: {result_code(seed)}\n" for seed in range(count)))
        commands = [
            "compare random --vary bonus=0..100",
            "advise random --turn 2 --player 50 --computer 50 --plot map.svg",
            "pool 100k.txt",
            "pool 1M.txt",
        ]
        table("Lessons", "command | ms | MB", map(cost_row, commands))


def worker_row(game: str) -> list[str]:
    games = PEER_GAMES[game]

    def one_round() -> list[float]:
        java = games / output([*JAVA, game, "fast", str(games), "42"])["seconds"]
        return [java, output([*PAGE, game, str(6 * games)])]

    java, ours = medians([one_round() for _ in range(ROUNDS)])
    return [game, f"{ours / 1e6:.1f}", f"**{ours / java:.1f}x**"]


def page() -> None:
    runs = [output(PAGE) for _ in range(ROUNDS)]
    rows = [[name, f"{statistics.median(run[name] for run in runs):,.0f}"] for name in runs[0]]
    table("The page in Chromium", "measure | value", rows)
    heading = "game | million games a second | ratio to native Java"
    table("One worker", heading, map(worker_row, PEER_GAMES))


def live() -> None:
    os.environ["ODDSBOX_BUILD"] = "release"
    with tempfile.NamedTemporaryFile("w") as codes:
        codes.writelines(result_code(seed) + "\n" for seed in range(100_000))
        codes.flush()
        measured = output(["node", str(ROOT / "web" / "tests" / "bench-class.js"), codes.name])
    rows = ([name, f"{value:,.0f}"] for name, value in measured.items())
    table("A live class of 500 phones and 100,000 games", "measure | value", rows)


def beside_javac(command: Sequence[str], source: Path, runs: int) -> list[float]:
    """The seconds of the command, and of javac alone on the source."""
    with tempfile.TemporaryDirectory() as classes:
        javac = ["javac", "-d", classes, str(source)]
        return medians([[seconds(command), seconds(javac)] for _ in range(runs)])


def submission_row(game: str, source: Path) -> list[str]:
    ours, javac = beside_javac([*oddsbox(f"check {game}"), str(source)], source, runs=11)
    return [game, f"{ours:.2f}", f"{javac:.2f}", f"**{ours / javac:.2f}x**"]


@contextlib.contextmanager
def dice_class(students: int) -> Iterator[list[str]]:
    """The command that marks a class of this size."""
    solutions = sorted(ROOT.glob("tests/java/*/dice/*"))
    with tempfile.TemporaryDirectory() as folder:
        for number in range(students):
            shutil.copytree(solutions[number % len(solutions)], Path(folder) / f"student{number}")
        yield [*oddsbox("check dice --jobs 2 --class"), folder]


def class_time_row(students: int) -> list[str]:
    with dice_class(students) as command:
        ours, javac = beside_javac(command, EXAMPLES["dice"], runs=3)
    compiling = students * javac
    return [str(students), f"{ours:.1f}", f"{compiling:.1f}", f"**{ours / compiling:.2f}x**"]


def class_memory_row(students: int) -> list[str]:
    with dice_class(students) as command:
        return [str(students), f"{tree_megabytes(command):,.0f}"]


def out_row(students: int) -> list[str]:
    with dice_class(students) as command, tempfile.TemporaryDirectory() as out:
        commands = [command, [*command, "--out", out]]
        plain, saving = medians([list(map(seconds, commands)) for _ in range(3)])
    return [str(students), f"{plain:.1f}", f"{saving:.1f}", f"**{saving / plain:.2f}x**"]


def report_row(students: int) -> list[str]:
    with dice_class(students) as command, tempfile.TemporaryDirectory() as out:
        seconds([*command, "--out", out])
        report = Path(out) / "report.html"
        took = statistics.median(output([*PAGE, "report", str(report)]) for _ in range(ROUNDS))
        return [str(students), f"{report.stat().st_size / 1e6:.1f}", f"{took:,.0f}"]


def desk_row(students: int) -> list[str]:
    with dice_class(students) as command, tempfile.TemporaryDirectory() as out:
        seconds([*command, "--out", out])
        script = ["node", "web/tests/bench-desk.js", command[0], out]
        times = subprocess.run(script, check=True, capture_output=True, text=True).stdout
        return [str(students), *times.split()]


def marks() -> None:
    table(
        "Saving the marks, in seconds", "students | `check` | with `--out` | ratio", [out_row(60)]
    )
    table("The report in Chromium", "students | MB | ms to open", [report_row(300)])
    table("The desk in Chromium", "students | ms to open | ms to confirm", [desk_row(300)])


def check() -> None:
    table(
        "Marking one submission, in seconds",
        "game | `check` | `javac` alone | ratio",
        map(submission_row, EXAMPLES, EXAMPLES.values()),
    )
    table(
        "Marking a class of Dice Games, two at a time, in seconds",
        "students | `check` | `javac` once for each | ratio",
        map(class_time_row, [60]),
    )
    table(
        "Peak memory of a class, all processes together",
        "students | MB",
        map(class_memory_row, [30, 300]),
    )


def static_row(arguments: str, runs: int) -> list[str]:
    commands = [[program, *arguments.split()] for program in (STATIC, ODDSBOX)]
    static, usual = medians([[seconds(command) for command in commands] for _ in range(runs)])
    return [f"`{arguments}`", f"**{static / usual:.2f}x**"]


def static() -> None:
    simulations = [
        f"simulate {game} --games 5e7 --threads {threads}"
        for game in ("dice", "random")
        for threads in (1, 2)
    ]
    rows = [*(static_row(arguments, 7) for arguments in simulations), static_row("odds random", 51)]
    table("The static Linux program", "command | time, as a ratio to the usual build", rows)


def main() -> None:
    known = (simulate, odds, history, lessons, page, live, check, marks, static)
    parts = {part.__name__: part for part in known}
    names = sys.argv[2:] or list(parts)
    if not set(names) <= set(parts):
        sys.exit(f"The parts are {', '.join(parts)}.")
    for name in names:
        parts[name]()


if __name__ == "__main__":
    main()
