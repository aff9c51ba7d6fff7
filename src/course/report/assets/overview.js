// The page behind the desk: what needs a look, the scores and the decisions.
/* global $, marks, students, signs, state, score, isDecided, isNew, isUnsaved, isStorageWorking, show */
/* exported rows, isOpen, element, drawSign, drawOverview */

const rows = [...$("tbody").rows];
const templates = document.querySelectorAll("template");
students.forEach((student, place) =>
  Object.assign(student, { row: rows[place], work: templates[place].content }),
);

const isOpen = (mark) => state(mark) === "unsure";
const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** Texts among the `children` stay text. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function drawSign(sign, mark) {
  sign.className = `sign ${state(mark)}${isDecided(mark) ? " decided" : ""}`;
  sign.role = "img";
  sign.ariaLabel = state(mark);
  sign.textContent = signs[state(mark)];
}

function drawRow(student) {
  const [, points, open, ...cells] = student.row.cells;
  const now = score(student);
  points.textContent = `${now.total} of ${now.most}`;
  open.textContent = now.open || "";
  student.marks.forEach((mark, place) => drawSign(cells[place].firstChild, mark));
}

function item(mark, ...content) {
  const name = element("button", { className: "name" }, mark.student.name);
  name.onclick = () => show(mark);
  return element("li", {}, name, element("span", {}, ...content));
}

function openItem({ marks, work }) {
  const open = marks.filter(isOpen);
  if (open.length === 0) return [];
  const ids = open.length === marks.length ? "everything" : open.map(({ id }) => id).join(", ");
  const why = work.children[open[0].place].children[1]?.textContent ?? "";
  return item(open[0], element("code", {}, ids), ": ", element("span", { className: "weak" }, why));
}

function decidedItem(mark) {
  const { verdict, comment } = mark.decision;
  const words = [verdict, comment].filter(Boolean).join(". ");
  return item(mark, element("code", {}, mark.id), ": ", words);
}

function statusText() {
  const [fresh, unsaved] = [isNew, isUnsaved].map((is) => marks.filter(is).length);
  const risk = isStorageWorking ? "" : " This browser forgets them on a reload.";
  if (unsaved) return `${count(unsaved, "decision")} to save.${risk}`;
  return fresh ? "Saved. Run check again, with --decisions and that file." : "";
}

function drawOverview(changed = students) {
  changed.forEach(drawRow);
  const [open, decided] = [isOpen, isDecided].map((is) => marks.filter(is));
  $("#queue").replaceChildren(...students.flatMap(openItem));
  $("#start").hidden = open.length === 0;
  $("#start").replaceChildren(
    `Look at ${count(open.length, "open verdict")} `,
    element("kbd", {}, "N"),
  );
  $("#none-open").hidden = open.length > 0;
  $("#decided").hidden = decided.length === 0;
  $("#decided ul").replaceChildren(...decided.map(decidedItem));
  $("#status").textContent = statusText();
  $("#save").classList.toggle("primary", marks.some(isUnsaved));
}
