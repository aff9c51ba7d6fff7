// The desk: one verdict, its evidence beside the source, and the teacher's decision.
/* global $, marks, students, rows, score, decide, isDecided, isOpen, isUnsaved, isStorageWorking,
   loadDecisions, saveDecisions, element, drawSign, drawOverview */
/* exported start */

const desk = $("dialog");
const tabs = [...desk.querySelectorAll("nav button")];
const KEYS = { p: "#pass", f: "#fail", u: "#undo", b: "#back" };
/** The marks that were shown, of which the last is on the desk. */
const trail = [];
const current = () => trail.at(-1);

function show(mark) {
  if (mark !== current()) trail.push(mark);
  const { work } = mark.student;
  const finding = work.children[mark.place].cloneNode(true);
  $("#student").textContent = mark.student.row.cells[0].textContent;
  $("#demand").replaceChildren(element("code", {}, mark.id), ": ", mark.demand);
  $("#finding").replaceChildren(finding);
  $("#source").replaceChildren(work.lastElementChild.cloneNode(true));
  $("#comment").value = mark.decision.comment;
  drawDesk();
  if (!desk.open) desk.showModal();
  // A screen reader starts from the name, and no key is typed into a field.
  if (!tabs.includes(document.activeElement)) $("#student").focus();

  const [source, line] = [$("#source"), document.getElementById(finding.dataset.line)];
  line?.classList.add("here");
  const depth = line && line.getBoundingClientRect().top - source.getBoundingClientRect().top;
  source.scrollTop += line ? depth - source.clientHeight / 3 : -source.scrollTop;
  $("#evidence").scrollTop = 0;
}

function nextOpen() {
  const after = marks.indexOf(current()) + 1;
  const others = marks.slice(after).concat(marks.slice(0, after));
  return others.find((mark) => isOpen(mark) && !(desk.open && mark === current()));
}

function drawDesk() {
  const { student, decision } = current();
  const { total, most, open, heldBy } = score(student);
  const remarks = [heldBy && `${heldBy} must pass`, open && `${open} open`].filter(Boolean);
  $("#score").textContent = [`${total} of ${most} points`, ...remarks].join("; ");
  student.marks.forEach((mark, place) => {
    drawSign(tabs[place].firstChild, mark);
    tabs[place].ariaCurrent = mark === current();
  });
  for (const verdict of ["pass", "fail"]) {
    $(`#${verdict}`).ariaPressed = decision.verdict === verdict;
    $(`#${verdict}-all`).disabled = !student.marks.some(isOpen);
  }
  $("#undo").disabled = !isDecided(current());
  $("#back").disabled = trail.length < 2;
  $("#next span").textContent = nextOpen() ? `Next of ${marks.filter(isOpen).length} open` : "Done";
  if (document.activeElement.disabled) $("#student").focus();
}

function change(some, decision) {
  some.forEach((mark) => decide(mark, decision));
  drawDesk();
  drawOverview([current().student]);
}

function goOn() {
  const next = nextOpen();
  if (next) return show(next);
  desk.close();
  $("#save").focus();
}

function undo() {
  $("#comment").value = "";
  change([current()], { verdict: null, comment: "" });
}

function onKey(event) {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.target === $("#comment")) {
    if (key !== "enter" || event.shiftKey) return;
    goOn();
  } else if (key === "n") goOn();
  else if (desk.open && key === "c") $("#comment").focus();
  else if (desk.open && key in KEYS) $(KEYS[key] + (event.shiftKey ? "-all" : ""))?.click();
  else return;
  event.preventDefault();
}

/** A name opens what is open, or else the first fault. */
function onTable({ target }) {
  const cell = target.closest("th, td");
  if (!cell) return;
  const own = students[rows.indexOf(cell.parentElement)].marks;
  const pressed = own[cell.cellIndex - (cell.parentElement.cells.length - own.length)];
  show(pressed ?? own.find(isOpen) ?? own.find(({ found }) => found === "fail") ?? own[0]);
}

function start() {
  const refresh = () => (loadDecisions(), drawOverview());
  for (const verdict of ["pass", "fail"]) {
    $(`#${verdict}`).onclick = () => change([current()], { verdict });
    $(`#${verdict}-all`).onclick = () =>
      change(current().student.marks.filter(isOpen), { verdict });
  }
  tabs.forEach((tab, place) => (tab.onclick = () => show(current().student.marks[place])));
  $("#comment").oninput = ({ target }) => change([current()], { comment: target.value.trim() });
  $("#undo").onclick = undo;
  $("#back").onclick = () => (trail.pop(), show(current()));
  $("#next").onclick = $("#start").onclick = goOn;
  $("#close").onclick = () => desk.close();
  $("#save").onclick = () => (saveDecisions(), drawOverview([]));
  $("tbody").onclick = onTable;
  addEventListener("keydown", onKey);
  // The same report may be open in another tab.
  addEventListener("storage", refresh);
  addEventListener("beforeunload", (event) => {
    if (!isStorageWorking && marks.some(isUnsaved)) event.preventDefault();
  });
  refresh();
}
