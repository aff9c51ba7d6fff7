// Shows the screens that oddsbox sends, and passes on what the teacher does. It keeps no decision itself.
"use strict";

const $ = (selector) => document.querySelector(selector);
const PAUSE_IN_TYPING = 500;

let view = history.state ?? {};
const earlierViews = [];
/** For each step, the request that undoes it. */
const undoing = [];
/** Steps run one after the other, so that a quick key acts on the screen that it was meant for. */
let steps = Promise.resolve();
/** What is typed for a field that is still on its way. */
let typedAhead = null;
let failedStep = null;
let timer;

const editedFields = () =>
  [...document.querySelectorAll("[data-field]")].filter((it) => it.value !== it.defaultValue);
const copies = () => [...document.querySelectorAll(".code")];
const hasEditedCopy = () => copies().some((it) => it.value !== it.defaultValue.replace(/\r/g, ""));

function say(text, isProblem = false) {
  $("#status").textContent = text;
  $("#status").classList.toggle("problem", isProblem);
}

function queue(step) {
  steps = steps.then(step).then(
    () => ($("#retry").hidden = !failedStep),
    (error) => {
      [failedStep, typedAhead] = [step, null];
      $("#retry").hidden = false;
      say(error.message, true);
    },
  );
}

async function send(request, isUndoing = false) {
  const isChange = Object.keys(request).some((key) => key !== "view");
  const failure = isChange ? "Not saved" : "Not shown";
  const body = JSON.stringify({ view, ...request });
  const response = await fetch(location.pathname, { method: "POST", body }).catch(() => {
    throw new Error(`${failure}: oddsbox desk has stopped. Start it again, and open its address.`);
  });
  if (!response.ok) throw new Error(`${failure}: ${await response.text()}`);
  const answer = await response.json();
  if (answer.undo && !isUndoing) undoing.push({ ...answer.undo, view });
  $("#undo").disabled = undoing.length === 0;
  failedStep = null;
  const saved = isUndoing ? "Undone." : "Saved.";
  say([isChange && saved, answer.problem].filter(Boolean).join(" "), Boolean(answer.problem));
  return answer;
}

function show(answer) {
  const isSame = JSON.stringify(answer.view) === JSON.stringify(view) && $("h1");
  const [focused, edited] = [document.activeElement, isSame ? editedFields() : []];
  const { selectionStart, selectionEnd } = focused;
  const scrolled = $("#source")?.scrollTop;
  view = answer.view;
  history.replaceState(view, "");
  $("main").innerHTML = answer.html;
  document.body.classList.toggle("one", Boolean(view.student));
  for (const field of edited) document.getElementById(field.id).value = field.value;

  const again = document.getElementById(focused.id);
  if (isSame || focused.closest("nav")) again?.focus({ preventScroll: true });
  else $("#top").focus();
  if (isSame && selectionStart != null) again?.setSelectionRange(selectionStart, selectionEnd);
  const line = $(".source [id]");
  line?.classList.add("here");
  if (isSame) $("#source")?.scrollTo(0, scrolled);
  else if (line) $("#source").scrollTop = line.offsetTop - $("#source").clientHeight / 3;
  if (view.is_mending) goToLine($(".code[data-line]") ?? $(".code"));
}

function goToLine(copy) {
  const lines = copy.value.split("\n");
  const number = Number(copy.dataset.line ?? 1);
  const end = lines.slice(0, number).join("\n").length;
  copy.focus();
  copy.setSelectionRange(end, end);
  copy.scrollTop = (copy.scrollHeight * number) / lines.length - copy.clientHeight / 3;
}

/** Only the score is refreshed, since she may be typing on, or about to click. */
async function saveFields() {
  for (const field of editedFields()) {
    const [[order], { value, defaultValue }] = [JSON.parse(field.dataset.field), field];
    if (order.part.comment) order.part.comment = { text: value, was: defaultValue };
    else order.part.grade.points = value;
    const { html } = await send({ orders: [order] });
    const typed = field.value;
    field.defaultValue = value;
    if (field.value !== typed) field.value = typed;
    const screen = new DOMParser().parseFromString(html, "text/html");
    $("#score").textContent = screen.querySelector("#score").textContent;
  }
}

async function act(control) {
  const { view: wanted, orders, points, mend, then, displaced } = control.dataset;
  await saveFields();
  if (!mend && hasEditedCopy() && !confirm("Drop your edit of the copy?")) return;
  if (control.id === "undo" && undoing.length > 0) {
    show(await send(undoing.at(-1), true));
    undoing.pop();
    $("#undo").disabled = undoing.length === 0;
  } else if (control.id === "back") {
    show(await send({ view: earlierViews.pop() ?? {} }));
  } else if (wanted) {
    const answer = await send({ view: JSON.parse(wanted) });
    if (!view.is_mending) earlierViews.push(view);
    show(answer);
  } else if (orders) {
    const all = JSON.parse(orders);
    const typed = points && document.getElementById(points).value.trim();
    if (typed === "") return say("Type the points that they get.", true);
    if (typed) all.forEach((order) => (order.part.grade.points = typed));
    show(await send({ orders: all }));
  } else if (mend) {
    say("Marking the copy…");
    const texts = copies().map((copy) => copy.value);
    const request = { student: view.student, fingerprint: mend, texts };
    show(await send({ mend: request, view: { ...JSON.parse(then), row: null } }));
  } else if (displaced) {
    show(await send({ put_back: displaced === "true" }));
  }
}

async function refresh() {
  await saveFields();
  if (hasEditedCopy()) return;
  const status = $("#status").textContent;
  const answer = await send({});
  if (status === "Saved." && !answer.problem) say(status);
  show(answer);
}

function press(key) {
  const control = $(`[data-key="${key}"]`);
  if (!control?.dataset.field) {
    if (key === "KeyC" || key === "KeyS") typedAhead = null;
    return control && act(control);
  }
  control.focus();
  if (control.id === "points") control.select();
  else control.setSelectionRange(control.value.length, control.value.length);
  if (typedAhead) document.execCommand("insertText", false, typedAhead);
  typedAhead = null;
}

addEventListener("click", ({ target }) => {
  const control = target.closest("button, [data-view]");
  if (control?.id === "retry") queue(failedStep);
  else if (control) queue(() => act(control));
});

addEventListener("keydown", (event) => {
  const { target, key, code, shiftKey } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (target.matches("input, textarea")) {
    // Enter stays in the field, so that no letter after it can mark anyone.
    if (key === "Enter" && target.id === "everyone") queue(() => act($("#give")));
    else if (key === "Enter" && target.id === "points") queue(refresh);
    else if (key === "Escape") {
      ($("#mark") ?? $("#top")).focus();
      if (!view.is_mending) queue(refresh);
    }
    return;
  }
  if (typedAhead !== null) {
    event.preventDefault();
    if (key.length === 1) typedAhead += key;
    return;
  }
  // A Latin letter is what its key shows. On another layout, the key's place counts.
  const name = /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;
  if (!/^(Key[A-Z]|Escape)$/.test(name) || event.repeat) return;
  event.preventDefault();
  if (name === "KeyC" || name === "KeyS") typedAhead = "";
  queue(() => press(shiftKey && typedAhead === null ? `Shift${name}` : name));
});

addEventListener("input", ({ target }) => {
  if (!target.dataset.field) return;
  say("");
  clearTimeout(timer);
  if (target.id === "comment") timer = setTimeout(() => queue(saveFields), PAUSE_IN_TYPING);
});
addEventListener("change", ({ target }) => target.dataset.field && queue(saveFields));
addEventListener("beforeunload", (event) => {
  if (editedFields().length > 0 || hasEditedCopy()) event.preventDefault();
});
// Another tab or a spreadsheet may have been at work.
document.addEventListener("visibilitychange", () => document.hidden || queue(refresh));
queue(refresh);
