// The class's marks, and the teacher's decisions about them: in this browser, and as decisions.csv.
/* exported $, marks, students, requirements, signs, state, score, decide, isDecided, isNew, isUnsaved,
   loadDecisions, saveDecisions, isStorageWorking */
"use strict";

const $ = (selector) => document.querySelector(selector);
const data = JSON.parse($("main").dataset.class);
const { students, requirements, signs } = data;
const marks = students.flatMap((student) =>
  student.marks.map((mark, place) =>
    Object.assign(mark, requirements[place], { student, place, decision: mark.marked }),
  ),
);
let isStorageWorking = true;

const same = (a, b) => a?.verdict === b?.verdict && a?.comment === b?.comment;
const isDecided = ({ decision }) => Boolean(decision.verdict || decision.comment);
/** Whether the run that made this page did not know of the decision. */
const isNew = (mark) => !same(mark.decision, mark.marked);
const isUnsaved = (mark) => !same(mark.decision, mark.saved ?? mark.marked);

/** As `overruled` in decisions.rs. */
function state(mark) {
  const blocker = mark.student.marks.find((other) => other.id === mark.blockedBy);
  return mark.decision.verdict ?? (blocker && state(blocker) !== "fail" ? "unsure" : mark.found);
}

/** As `Score::of` in score.rs. */
function score(student) {
  const having = (...states) => student.marks.filter((mark) => states.includes(state(mark)));
  const sum = (some) => some.reduce((total, mark) => total + mark.points, 0) / 1000;
  const [lost, doubted] = [having("fail", "blocked"), having("unsure")].map((some) =>
    some.find((mark) => mark.mustPass),
  );
  return {
    heldBy: (lost ?? doubted)?.id,
    total: lost || doubted ? 0 : sum(having("pass")),
    open: lost ? 0 : sum(doubted ? having("pass", "unsure") : having("unsure")),
    most: sum(student.marks),
  };
}

/** With the fingerprint, so that a decision never reaches other work. */
const storageKey = ({ student, id }) =>
  "oddsbox.1.decision." +
  JSON.stringify([...data.assignment, student.name, student.fingerprint, id]);

function withStorage(work) {
  try {
    work(localStorage);
  } catch {
    isStorageWorking = false;
  }
}

function store(mark) {
  const { decision, marked, saved } = mark;
  withStorage((storage) =>
    storage.setItem(storageKey(mark), JSON.stringify({ decision, marked, saved })),
  );
}

function decide(mark, change) {
  mark.decision = { ...mark.decision, ...change };
  store(mark);
}

function loadDecisions() {
  withStorage((storage) => {
    for (const mark of marks) {
      const stored = JSON.parse(storage.getItem(storageKey(mark)));
      // Otherwise the file was edited since, and the file wins.
      if (same(stored?.marked, mark.marked)) mark.saved = stored.saved;
      else if (!same(stored?.saved, mark.marked)) continue;
      mark.decision = stored.decision;
    }
  });
}

function cell(text) {
  const safe = data.formulaSigns.includes(text.trimStart()[0]) ? `'${text.trimStart()}` : text;
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

function saveDecisions() {
  const rows = marks
    .filter(isDecided)
    .map(({ student, id, decision: { verdict, comment } }) => [
      student.name,
      id,
      verdict ?? "",
      comment,
      student.fingerprint,
    ]);
  const text = [data.columns, ...rows].map((row) => row.map(cell).join(",") + "\r\n").join("");
  // Excel takes a file for UTF-8 only by its byte-order mark, which plain ASCII does not need.
  const parts = /\P{ASCII}/u.test(text) ? ["\uFEFF", text] : [text];
  const href = URL.createObjectURL(new Blob(parts, { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: "decisions.csv" }).click();
  for (const mark of marks.filter(isUnsaved)) {
    mark.saved = mark.decision;
    store(mark);
  }
}
