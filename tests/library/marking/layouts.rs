//! Whose each file of a class's download is. The names are made as the course sites make them.

use std::collections::BTreeSet;

use oddsbox::course::layout::{Class, Student, is_unread_archive, students};
use proptest::prelude::*;

use crate::support::seeded;

fn read(paths: &str) -> Result<Class, String> {
    students(&Vec::from_iter(paths.split('|').map(String::from)))
}

/// As `name #id late: files -earlier`.
fn row(student: &Student) -> String {
    let id = student
        .id
        .as_ref()
        .map_or(String::new(), |id| format!(" #{id}"));
    let late = if student.is_late { " late" } else { "" };
    let files = student.files.iter().map(|file| format!(" {}", file.name));
    let earlier = student.earlier.iter().map(|name| format!(" -{name}"));
    format!(
        "{}{id}{late}:{}",
        student.name,
        String::from_iter(files.chain(earlier))
    )
}

/// The rows are followed by nobody's files, each after a `?`.
fn assert_rows(cases: &[(&str, &str)]) {
    for (paths, expected) in cases {
        let class = read(paths).unwrap_or_else(|cause| panic!("{paths}: {cause}"));
        let nobodys = class.nobodys.iter().map(|path| format!("?{path}"));
        let rows = Vec::from_iter(class.students.iter().map(row).chain(nobodys));
        assert_eq!(rows.join("|"), *expected);
    }
}

#[test]
fn a_class_made_by_hand_has_a_row_for_each_folder_archive_or_file() {
    assert_rows(&[
        (
            "ada/|ada/src/|ada/src/Dice.java|Bo.zip|cy.java|di.tar.gz|empty/|.DS_Store",
            "ada: src/Dice.java|Bo: Bo.zip|cy: cy.java|di: di.tar.gz|empty:",
        ),
        (
            "ada.java|ada.pdf|bo.docx|README.txt|marks.csv",
            "ada: ada.java ada.pdf|bo: bo.docx|?README.txt|?marks.csv",
        ),
        (
            "Dice_ada.java|Dice_bo.java",
            "Dice_ada: Dice_ada.java|Dice_bo: Dice_bo.java",
        ),
        (
            "li_an.java|li_bo.java",
            "li_an: li_an.java|li_bo: li_bo.java",
        ),
    ]);
}

#[test]
fn folders_around_the_class_are_taken_off_but_not_the_only_students() {
    assert_rows(&[
        (
            "class/|class/ada.java|class/bo.java",
            "ada: ada.java|bo: bo.java",
        ),
        ("class/Ada.java|class/Bo.java", "Ada: Ada.java|Bo: Bo.java"),
        (
            "fall/lab7/ada/src/A.java|fall/lab7/bo/src/A.java|fall/marks.csv|__MACOSX/fall/._x",
            "ada: src/A.java|bo: src/A.java|?fall/marks.csv",
        ),
        ("fall/lab7/kingada_17_900_A.java", "kingada #17: A.java"),
        ("ada/Dice.java|ada/Die.java", "ada: Dice.java Die.java"),
        (
            "ada/src/Cup.java|ada/bin/Cup.class",
            "ada: src/Cup.java bin/Cup.class",
        ),
    ]);
}

#[test]
fn canvas_gives_ids_and_lateness() {
    assert_rows(&[
        (
            "kingada_LATE_17_900_Die.java|kingada_LATE_17_901_Game_Program.java|kingada_18_902_a.pdf|team2_19_text.html|marks.csv",
            "kingada (17) #17 late: Die.java Game_Program.java|kingada (18) #18: a.pdf|team2 #19: team2_19_text.html|?marks.csv",
        ),
        (
            "anon_Ab3xZ_900_Dice.java|anon_Ab3xZ_901_Die.java|LATE_anon_q9RtK_902_Dice.java",
            "anon_Ab3xZ #Ab3xZ: Dice.java Die.java|anon_q9RtK #q9RtK late: Dice.java",
        ),
        (
            "libo_4017_900_20261234_Dice.java",
            "libo #4017: 20261234_Dice.java",
        ),
    ]);
}

#[test]
fn moodle_joins_a_students_folders_and_parts_namesakes() {
    assert_rows(&[
        (
            "Ada King_7_assignsubmission_file/src/A.java|Ada King_7_assignsubmission_onlinetext/onlinetext.html|Ada King_9_assignsubmission_file_/A.java|李波_8_assignsubmission_file_My_Dice.java",
            "Ada King (7) #7: src/A.java onlinetext.html|Ada King (9) #9: A.java|李波 #8: My_Dice.java",
        ),
        (
            "Team A_3_assignsubmission_file/A.java|Default group_assignsubmission_file/A.java",
            "Default group: A.java|Team A #3: A.java",
        ),
    ]);
}

#[test]
fn blackboard_parts_the_title_from_the_user_name() {
    assert_rows(&[
        (
            "Dice_a_smith_attempt_2026-10-05-14-03-59_A.java|Dice_j_smith_attempt_2026-10-06-09-00-00_A.java",
            "a_smith #a_smith: A.java|j_smith #j_smith: A.java",
        ),
        (
            "Lab_1_ak_attempt_2026-10-05-14-03-59_A.java|Lab_1_ak_attempt_2026-10-06-09-00-00_B.java|Lab_1_bl_attempt_2026-10-05-14-03-59.txt",
            "ak #ak: B.java -A.java|bl #bl: Lab_1_bl_attempt_2026-10-05-14-03-59.txt",
        ),
        (
            "Dés_ak_Tentative_2026-10-05-14-03-59_A.java",
            "ak #ak: A.java",
        ),
        (
            "Dice_a_smith_attempt_2026-10-05-14-03-59_A.java",
            "Dice_a_smith: A.java",
        ),
    ]);
}

#[test]
fn brightspace_gives_the_last_attempt_by_date_and_not_by_alphabet() {
    assert_rows(&[
        (
            "39-25 - Ada King - Sep 24, 2026 926 PM - Dice.java|39-25 - Ada King - Sep 24, 2026 926 PM - Die - Copy.java|index.html",
            "Ada King #39: Dice.java Die - Copy.java",
        ),
        (
            "39-25 - Ada - Sep 30, 2026 926 PM/A.java|39-25 - Ada - Oct 1, 2026 1205 AM/B.java|39-25 - Ada - Oct 1, 2026 105 AM/C.java",
            "Ada #39: C.java -B.java -A.java",
        ),
        (
            "39-25 - Ada - 1 May 2026 1100 AM/A.java|39-25 - Ada - 1 May 2026 100 PM/B.java",
            "Ada #39: B.java -A.java",
        ),
        (
            "39-25 - Zoé Roy-Li - 24 août 2026 21h26/A.java",
            "Zoé Roy-Li #39: A.java",
        ),
    ]);
}

#[test]
fn attempts_are_put_in_order_however_their_time_is_written() {
    for (earlier, later) in [
        ("24 September 2026 9h26", "24 September 2026 21h05"),
        ("24. Sept. 2026 9_26", "24. Sept. 2026 10_05"),
        ("24 Sep 2026 9.26", "24 Sep 2026 10.05"),
        ("Sep 24, 2026 926AM", "Sep 24, 2026 105PM"),
        ("Sep 24, 2026 12-26 AM", "Sep 24, 2026 1-05 AM"),
        ("Sep 24, 2026 926 a.m.", "Sep 24, 2026 105 p.m."),
        ("Sep 24, 2026 9-26-59 AM", "Sep 24, 2026 10-26-01 AM"),
        ("Sep 24, 2026 926\u{202F}AM", "Sep 24, 2026 105\u{202F}PM"),
        ("2026-09-24 926", "2026-09-24 1005"),
    ] {
        let paths = format!("39-25 - Ada - {earlier}/A.java|39-25 - Ada - {later}/B.java");
        assert_rows(&[(&paths, "Ada #39: B.java -A.java")]);
    }
}

#[test]
fn a_time_with_an_unknown_word_for_the_afternoon_is_refused() {
    for date in ["24 Sep 2026 105 p. m.", "2026-09-24 오후 105"] {
        let paths = format!("39-25 - Ada - 24 Sep 2026 926/A.java|39-25 - Ada - {date}/B.java");
        assert!(
            read(&paths).unwrap_err().contains("cannot be read"),
            "{date}"
        );
    }
}

#[test]
fn two_readings_are_refused_with_the_cause() {
    let (one_or_two, mixed) = ("one student's or two", "two downloads");
    for (paths, cause) in [
        ("ada.java|ada/Dice.java", one_or_two),
        ("ada.zip|ada (1).zip", one_or_two),
        ("ada/A.java|Ada/A.java", one_or_two),
        ("ada_Dice.java|ada_Cup.java|bo_Dice.java", one_or_two),
        ("DiceGame.java|Die.java", one_or_two),
        (
            "Ada King_7_Abgabe_Datei/A.java|Ada King_7_Abgabe_Text/a.html",
            one_or_two,
        ),
        ("src/Dice.java|bin/Dice.class", "leave --class out"),
        ("x/Ada.java|x/Cup.java", "or a whole class"),
        ("period1/ada/A.java|period2/bo/A.java", "several students"),
        (
            "a/li_17_900_A.java|a/wu_18_901_A.java|b/ng_19_902_A.java",
            "several students",
        ),
        ("li_17_900_A.java|cy.zip", "cy.zip is not named as Canvas"),
        (
            "li_17_900_A.java|Bo Li_8_assignsubmission_file/A.java",
            "may be anyone's",
        ),
        ("lee_2_1700_90210_A.java", "which number"),
        ("lab_1_1001_ada.zip|lab_1_1002_bo.zip", "which number"),
        ("cs_1_2026_ada.java|cs_1_2026_bo.java", "which number"),
        ("li_17_900_A.java|li_LATE_17_950_A.java", mixed),
        (
            "Lab_1_ak_attempt_2026-10-05-14-03-59.txt|Lab_2_ak_attempt_2026-10-06-14-03-59.txt",
            mixed,
        ),
        (
            "Dice_ak_attempt_2026-10-05-14-03-59.txt|Guess_bl_attempt_2026-10-06-14-03-59.txt",
            mixed,
        ),
        (
            "39-25 - Ada - May 1, 2026 926 PM/|40-26 - Bo - May 1, 2026 926 PM/",
            mixed,
        ),
        (
            "A_1_assignsubmission_file/|B_2_assignsubmission_file/|A_3_assignsubmission_file/|B_4_assignsubmission_file/",
            mixed,
        ),
        (
            "39-25 - Zoé - 24 août 2026 2126/|39-25 - Zoé - 2 août 2026 2126/",
            "cannot be read",
        ),
    ] {
        let refusal = read(paths).expect_err(paths);
        assert!(refusal.contains(cause), "{paths}: {refusal}");
    }
}

#[test]
fn other_archives_than_zip_are_known_as_unread() {
    assert!(
        ["a.tar.gz", "a.TGZ", "a.rar", "a.7z", "a.jar"]
            .into_iter()
            .all(is_unread_archive)
    );
    assert!(
        !["a.zip", "a.java", "star"]
            .into_iter()
            .any(is_unread_archive)
    );
}

const LAYOUTS: usize = 8;

/// The path of the file of the student with this `number`.
fn path(layout: usize, name: &str, number: usize, file: &str, upload: usize) -> String {
    let (id, late) = (4000 + number, ["", "LATE_"][number % 2]);
    match layout {
        0 => format!("{name}/{file}"),
        1 => format!("{name}_{late}{id}_{upload}_{file}"),
        2 => format!("{late}anon_x{id}_{upload}_{file}"),
        3 => format!("{name}_{id}_assignsubmission_file/{file}"),
        4 => format!("{name}_{id}_assignsubmission_file_{file}"),
        5 => format!("Lab_1_{name}_attempt_2026-10-05-14-03-59_{file}"),
        6 => format!("{id}-77 - {name} - Oct 5, 2026 203 PM/{file}"),
        _ => format!("{id}-77 - {name} - Oct 5, 2026 203 PM - {file}"),
    }
}

/// Each student hands in the same two files, so the file at `place` is student `place / 2`'s.
fn rows_are_the_students(
    layout: usize,
    wrapper: &str,
    names: &BTreeSet<String>,
    file: &str,
) -> Result<bool, String> {
    let mut paths = Vec::new();
    for (number, name) in names.iter().enumerate() {
        for file in ["Dice.java", file] {
            paths
                .push(wrapper.to_owned() + &path(layout, name, number, file, 90_000 + paths.len()));
        }
    }
    let rows = students(&paths)?.students;
    let owners = |row: &Student| Vec::from_iter(row.files.iter().map(|file| file.place / 2));
    let mut found = Vec::from_iter(rows.iter().map(owners));
    found.sort();
    let row_names = BTreeSet::from_iter(rows.iter().map(|row| &row.name));
    Ok(row_names.len() == names.len()
        && found
            .into_iter()
            .eq((0..names.len()).map(|number| vec![number; 2])))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_students_merge_and_none_is_split_whatever_their_names(
        layout in 0..LAYOUTS,
        wrapper in "(fall/(lab7/)?)?",
        names in prop::collection::btree_set("(a|A|li|é|_|_| |-| - |2|400|LATE|anon|attempt|Dice){1,4}", 1..5),
        file in "(Die|_|123| - |attempt|_17_900_){1,3}\\.java",
    ) {
        prop_assert_ne!(rows_are_the_students(layout, &wrapper, &names, &file), Ok(false));
    }

    #[test]
    fn an_ordinary_class_is_not_refused(
        layout in 0..LAYOUTS,
        wrapper in "(fall/(lab7/)?)?",
        names in prop::collection::btree_set("(ada|bo|zoé|j)(_| |\\.|)(king|li|o'neil|roy-wu)[0-9]?", 1..8),
        file in "(Die|Game_Program|Dice - Copy)\\.java",
    ) {
        prop_assert_eq!(rows_are_the_students(layout, &wrapper, &names, &file), Ok(true));
    }
}

/// By Canvas's `infer_comment_context_from_filename` and Moodle's `is_valid_filename_for_import`.
#[test]
fn a_feedback_page_is_named_as_the_bulk_upload_needs() {
    for (path, expected) in [
        (
            "leeann_LATE_4711_90210_linked.java",
            Some("leeann_4711_90210_feedback.html"),
        ),
        (
            "team_2_1700_90210_A.java",
            Some("team2_1700_90210_feedback.html"),
        ),
        (
            "LATE_anon_aB3xZ_90210_A.java",
            Some("anon_aB3xZ_90210_feedback.html"),
        ),
        ("leeann_4711_text.html", None),
        (
            "Ann Lee_31_assignsubmission_file/A.java",
            Some("Ann Lee_31_assignsubmission_file_feedback.html"),
        ),
    ] {
        assert_eq!(read(path).unwrap().students[0].upload.as_deref(), expected);
    }
}
