//! `oddsbox class` on loopback, spoken to as its page does.

use std::fs;
use std::io::{self, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::Command;

use serde_json::{Value, json};

use crate::support::{DEADLINE, Home, Piped};

const START: &str = "class --host 127.0.0.1 --port 0 --no-open";
/// Another test may have taken the port meanwhile.
const RESUME: &str = "class --resume --port 0 --no-open";
/// The assignment's example, in which the user wins 13 rounds and the computer 11.
const EXAMPLE: &str = "ODDS1-AEAQADIIAAAAAAAAAAACFKKUAM";

struct Class {
    program: Piped,
    host: String,
    secret: String,
}

impl Class {
    fn start(command: Command) -> Self {
        let mut program = Piped::start(command);
        program.read_past("Students: http://");
        let host = program.read_past("/\n").replace("/\n", "");
        let teacher = program.read_past("\n");
        let secret = teacher.strip_prefix(&format!("Teacher: http://{host}/#/teach/"));
        let secret = secret.unwrap().trim().to_owned();
        Self {
            program,
            host,
            secret,
        }
    }

    fn connect(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(DEADLINE)).unwrap();
        stream.set_write_timeout(Some(DEADLINE)).unwrap();
        let request = request.replace("HOST", &self.host).replace('\n', "\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    /// The status and the body.
    fn send(&self, request: &str) -> (u16, String) {
        let stream = self.connect(request);
        // The server may have hung up already.
        let _ = stream.shutdown(Shutdown::Write);
        let answer = io::read_to_string(stream).unwrap();
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), body.to_owned())
    }

    fn post(&self, path: &str, headers: &str, body: &Value) -> (u16, String) {
        let length = body.to_string().len();
        self.send(&format!(
            "POST {path} HTTP/1.1\nHost: HOST\n{headers}Content-Length: {length}\n\n{body}"
        ))
    }

    fn order(&self, order: Value) -> Value {
        let headers = format!(
            "Authorization: Bearer {}\nOrigin: http://HOST\n",
            self.secret
        );
        let (_, body) = self.post("/teach", &headers, &order);
        body.parse().expect(&body)
    }

    fn board(&self) -> Value {
        self.order(json!({"look": null}))
    }

    fn call(&self, phone: u32, games: &[Value]) -> (u16, String) {
        self.post("/play", "", &json!({"phone": phone, "games": games}))
    }

    fn hand_in(&self, phone: u32, round: u32, code: &str) -> Value {
        let class = &self.board()["round"]["class"];
        let (_, body) = self.call(
            phone,
            &[json!({"class": class, "round": round, "code": code})],
        );
        body.parse::<Value>().expect(&body)["receipts"][0].take()
    }
}

/// Of a Dice Game, in the format of docs/data.md.
fn code(seed: u32) -> String {
    let mut bytes = [&[1, 0, 0][..], &u64::from(seed).to_le_bytes(), &[0]].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("ODDS1-{}", data_encoding::BASE32_NOPAD.encode(&bytes))
}

fn file(home: &Home) -> String {
    let last: Value = home.read("classes/last.json").parse().unwrap();
    format!("classes/{}", last["file"].as_str().unwrap())
}

#[test]
fn a_game_is_in_the_file_before_its_receipt_and_counts_once_across_a_kill() {
    let home = Home::new();
    let class = Class::start(home.command(START));
    for phone in [1, 1, 2] {
        assert_eq!(class.hand_in(phone, 1, EXAMPLE), "counted");
        assert_eq!(home.read(&file(&home)).matches(EXAMPLE).count(), 1);
    }
    let board = class.board();
    assert!(board["joined"] == 2 && board["results"]["trace"] == json!([[1, 1]]));
    class.program.kill();

    let resumed = Class::start(home.command(RESUME));
    assert_eq!(resumed.secret, class.secret);
    for code in [EXAMPLE, &code(1)] {
        assert_eq!(resumed.hand_in(1, 1, code), "counted");
    }
    assert_eq!(resumed.board()["games"], 2);
    let pooled = home.run(&format!("pool {}", file(&home)), "");
    assert_eq!(pooled.says(&["2 games played"]).stderr, "");
    assert!(!home.read(&file(&home)).contains(&class.secret));
}

#[test]
fn an_earlier_class_gets_its_unsent_games_and_can_be_taken_up_and_pooled_by_round() {
    let home = Home::new();
    let first = Class::start(home.command(START));
    first.hand_in(1, 1, EXAMPLE);
    let id = first.order(json!({"start": ["dice", {}]}))["round"]["class"].take();
    first.program.kill();
    fs::rename(home.path(&file(&home)), home.path("classes/monday.txt")).unwrap();

    let second = Class::start(home.command(START));
    let (_, answer) = second.call(1, &[json!({"class": id, "round": 2, "code": code(1)})]);
    assert!(answer.contains("counted") && second.board()["games"] == 0);
    second.program.kill();

    let again =
        Class::start(home.command(&START.replace("class", "class --resume classes/monday.txt")));
    assert!(again.board()["round"]["class"] == id && again.board()["games"] == 1);
    let pooled = home.run("pool classes/monday.txt", "");
    assert_eq!(
        pooled.says(&["Round 1", "Round 2"]).times("1 game played"),
        2
    );
}

#[test]
fn a_late_game_counts_in_its_own_round_and_hidden_results_stay_on_the_server() {
    let home = Home::new();
    let class = Class::start(home.command(START));
    class.order(json!({"start": ["guess", {"max": 100}]}));
    assert_eq!(class.order(json!({"hide": true}))["results"], Value::Null);
    assert!(
        class
            .call(1, &[])
            .1
            .contains(r#""number":2,"rules":["guess",{"guesses":5,"max":100,"min":0}]"#)
    );
    for (round, code, why) in [
        (2, EXAMPLE, "rules are not those"),
        (3, EXAMPLE, "another class"),
        (0, EXAMPLE, "another class"),
        (1, &EXAMPLE[..20], "cut short"),
    ] {
        let receipt = class.hand_in(1, round, code);
        assert!(receipt["refused"].as_str().unwrap().contains(why));
    }
    assert_eq!(class.hand_in(1, 1, EXAMPLE), "counted");
    class.program.kill();

    // The first command again, with --resume added.
    let class = Class::start(home.command(&RESUME.replace("class", "class dice")));
    let (present, first) = (class.board(), class.order(json!({"look": 1})));
    assert!(present["round"]["number"] == 2 && present["games"] == 0);
    assert!(first["games"] == 1 && first["results"].is_null());
}

#[test]
fn only_the_teacher_steers_and_nothing_else_is_given_out() {
    let home = Home::new();
    let class = Class::start(home.command(START));
    let (status, page) = class.send("GET /?from=chat HTTP/1.1\nHost: HOST\n\n");
    assert!(status == 200 && page.contains("connect-src 'self'") && !page.contains(&class.secret));

    let right = format!("Authorization: Bearer {}\n", class.secret);
    for (headers, why) in [
        ("", "only the teacher"),
        ("Authorization: Bearer \n", "only the teacher"),
        (&right.replace('\n', "0\n"), "only the teacher"),
        (
            &format!("{right}Origin: http://other.example\n"),
            "another site",
        ),
        (&format!("{right}Origin: null\n"), "another site"),
    ] {
        let (status, body) = class.post("/teach", headers, &json!({"hide": true}));
        assert!(status == 403 && body.contains(why), "{headers}: {body}");
    }
    assert!(class.board()["results"].is_object());

    for (request, status) in [
        ("GET /classes/last.json HTTP/1.1\nHost: HOST\n\n", 404),
        ("GET /../classes/last.json HTTP/1.1\nHost: HOST\n\n", 404),
        ("GET /teach HTTP/1.1\nHost: HOST\n\n", 405),
        ("GET / HTTP/1.1\nHost: other.example\n\n", 403),
        ("GET / HTTP/1.1\nHost: 127.0.0.1.other.example\n\n", 403),
        ("GET / HTTP/1.0\n\n", 403),
    ] {
        assert_eq!(class.send(request).0, status, "{request}");
    }
}

#[test]
fn a_wrong_cut_or_huge_request_is_refused() {
    let home = Home::new();
    let class = Class::start(home.command(START));
    let post = |rest: &str| format!("POST /play HTTP/1.1\nHost: HOST\n{rest}");
    let long = "x".repeat(20_000);
    for (request, status, why) in [
        ("hello there\n\n".to_owned(), 400, ""),
        (post("Content-Le"), 400, "cut short"),
        (post("Content-Length: 50\n\n{"), 400, "cut short"),
        (post("Content-Length: 2\n\n{}"), 400, "missing field"),
        (post("Content-Length: 9000000000\n\n"), 413, "16384 bytes"),
        (
            post(&format!(
                "Transfer-Encoding: chunked\n\n4E20\n{long}\n0\n\n"
            )),
            413,
            "16384 bytes",
        ),
        (post(&format!("Padding: {long}{long}\n\n")), 431, ""),
    ] {
        let answer = class.send(&request);
        assert!(answer.0 == status && answer.1.contains(why), "{answer:?}");
    }
    let game = json!({"class": 0, "round": 1, "code": EXAMPLE});
    assert_eq!(class.call(1, &vec![game; 11]).0, 413);
    assert_eq!(class.board()["games"], 0);
}

#[test]
fn a_stalled_or_flooding_phone_costs_only_itself() {
    let home = Home::new();
    let class = Class::start(home.command(START));
    let stalls = [
        "",
        "POST /play HTTP/1.1\nHost: HOST\nContent-Length: 9\n\n",
        "GET / HTTP/1.1\nHost: HOST\n\n",
    ];
    let stalled = Vec::from_iter(stalls.repeat(20).iter().map(|start| class.connect(start)));
    assert!((0..5000).any(|_| class.call(1, &[]).0 == 429));
    assert_eq!(class.hand_in(2, 1, EXAMPLE), "counted");
    drop(stalled);
}

#[test]
fn a_request_that_stalls_in_its_head_or_its_body_is_ended() {
    let home = Home::new();
    let class = Class::start(home.command(START));
    let [in_head, in_body] = ["", "Content-Length: 9\n\n"]
        .map(|rest| class.connect(&format!("POST /play HTTP/1.1\nHost: HOST\n{rest}")));
    let answer = io::read_to_string(in_body).unwrap();
    assert!(answer.starts_with("HTTP/1.1 408") && answer.contains("took too long"));
    assert_eq!(io::read_to_string(in_head).unwrap(), "");
}

#[test]
#[cfg(target_os = "linux")]
fn past_a_thousand_connections_the_oldest_gives_way() {
    use nix::sys::resource::{Resource::RLIMIT_NOFILE, getrlimit, setrlimit};
    let (_, most_files) = getrlimit(RLIMIT_NOFILE).unwrap();
    setrlimit(RLIMIT_NOFILE, most_files, most_files).unwrap();

    let home = Home::new();
    let class = Class::start(home.command(START));
    // Its timeout would be answered with a refusal, and giving way is silent.
    let oldest = class.connect("POST /play HTTP/1.1\nHost: HOST\nContent-Length: 9\n\n");
    let stalled = Vec::from_iter((0..1000).map(|_| class.connect("")));
    assert_eq!(class.hand_in(1, 1, EXAMPLE), "counted");
    let answer = io::read_to_string(oldest).map_err(|error| error.kind());
    assert!(
        matches!(
            answer.as_deref(),
            Ok("") | Err(io::ErrorKind::ConnectionReset)
        ),
        "{answer:?}"
    );
    drop(stalled);
}

#[test]
#[cfg(unix)]
fn both_sides_hear_of_a_full_disk_and_the_game_counts_afterwards() {
    let home = Home::new();
    let class = Class::start(home.script(&format!("ulimit -f 1; exec \"$0\" {START}")));
    let mut receipts = (0..100).map(|seed| (seed, class.hand_in(seed, 1, &code(seed))));
    let (seed, receipt) = receipts.find(|(_, receipt)| receipt != "counted").unwrap();
    assert!(receipt["later"].as_str().unwrap().contains("cannot save"));
    let board = class.board();
    assert!(board["games"] == seed && board["trouble"].as_str().unwrap().contains("Make room"));
    class.program.kill();

    let class = Class::start(home.command(RESUME));
    assert_eq!(class.hand_in(1, 1, &code(seed)), "counted");
    assert_eq!(class.board()["games"], seed + 1);
}

/// Never edit these fixtures: every release must read them.
#[test]
fn a_class_of_format_1_is_taken_up_even_after_an_editor_and_a_cut_line() {
    let home = Home::new();
    fs::create_dir(home.path("classes")).unwrap();
    home.write(
        "classes/last.json",
        include_str!("../fixtures/class-v1.json"),
    );
    let games = include_str!("../fixtures/class-v1.txt").replace('\n', "\r\n");
    home.write(&file(&home), format!("\u{FEFF}{games}\r\n1 ODDS1-AEA"));
    let class = Class::start(home.command(RESUME));
    assert_eq!(class.secret, "0123456789abcdef".repeat(2));
    assert_eq!(class.hand_in(1, 1, &code(1)), "counted");
    let board = class.order(json!({"look": 1}));
    assert!(board["games"] == 3 && board["rounds"] == 2 && board["results"].is_object());
    let stderr = class.program.kill();
    assert!(stderr.contains("starting with line 8") && stderr.contains("2 games so far"));
}

#[test]
fn a_port_in_use_gives_way_unless_it_was_asked_for() {
    let home = Home::new();
    home.run(RESUME, "").fails(1, "no class to take up");
    // Whoever else has it keeps it just as busy.
    let _usual = TcpListener::bind("127.0.0.1:7777");
    let class = Class::start(home.command("class --host localhost --no-open"));
    let port = class.host.strip_prefix("127.0.0.1:").unwrap();
    assert!(port.parse::<u16>().unwrap() > 7777);
    home.run(&START.replace("--port 0", &format!("--port {port}")), "")
        .fails(1, &format!("port {port} is in use"));
    home.run("class --resume --no-open", "")
        .fails(1, "still running");
    home.run("class --host my-laptop", "")
        .fails(2, "give an IP address");
}
