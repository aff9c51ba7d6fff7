// What is shorter to ask of the browser in its own language. src/browser.rs declares it.

const workers = [];
let hasWorkers = true;

function startWorker() {
  const source = ["bindings", "worker"].map((id) => document.getElementById(id).textContent);
  const worker = new Worker(URL.createObjectURL(new Blob(source, { type: "text/javascript" })));
  const waiting = [];
  worker.onmessage = ({ data }) => waiting.shift().resolve(data);
  worker.onerror = (event) => {
    event.preventDefault();
    hasWorkers = false;
    for (const { reject } of waiting.splice(0)) reject();
  };
  worker.postMessage(host.module);
  return (job) =>
    new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      worker.postMessage(job);
    });
}

let lastSlice = Promise.resolve();

// One job after the other, with a frame between any two slices.
function inSlices(job) {
  return (lastSlice = lastSlice.then(async () => {
    const work = new wasm_bindgen.Work(job);
    let result;
    let milliseconds = 0;
    while (result === undefined) {
      await new Promise((resolve) => setTimeout(resolve, 5));
      const start = performance.now();
      while (result === undefined && performance.now() - start < 15) result = work.step();
      milliseconds += performance.now() - start;
    }
    work.free();
    return [result, milliseconds];
  }));
}

function download(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const host = {
  async work(job, worker) {
    try {
      if (hasWorkers) return await (workers[worker] ??= startWorker())(job);
    } catch {
      hasWorkers = false;
    }
    return inSlices(job);
  },

  save: (name, text) => download(name, new Blob([text], { type: "application/octet-stream" })),

  async savePng(name, svg) {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await image.decode();
    const [width, height] = [2 * image.width, 2 * image.height];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d").drawImage(image, 0, 0, width, height);
    canvas.toBlob((blob) => download(name, blob));
  },

  async copy(text) {
    if (navigator.clipboard) return navigator.clipboard.writeText(text);
    // A live class is on plain HTTP, where only the older way works.
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    if (!isCopied) throw new Error("the browser has refused");
  },

  // Unlike `file.text()`, this honours a byte-order mark.
  readText: (file) =>
    new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result);
      reader.onerror = reject;
      reader.readAsText(file);
    }),

  // A phone's keyboard would cover the game, so a field gets the focus only beside a real one.
  focusDefault() {
    const hasKeyboard = matchMedia("(pointer: fine)").matches;
    const control = document.querySelector(`${hasKeyboard ? "" : "button"}[data-default]`);
    (control ?? document.querySelector("h1"))?.focus({ preventScroll: true });
  },

  showPossible() {
    const cells = [...document.querySelectorAll(".numbers:not(.few) [data-possible]")];
    const middle = cells[Math.floor(cells.length / 2)];
    const scene = middle?.closest(".scene");
    const range = cells.map((cell) => cell.textContent).join() + scene?.clientHeight;
    if (!scene || scene.dataset.range === range) return;
    scene.dataset.range = range;
    const parts = [middle, scene, scene.querySelector("h2")];
    const [cell, frame, heading] = parts.map((part) => part.getBoundingClientRect());
    scene.scrollTop += (cell.top + cell.bottom - heading.bottom - frame.bottom) / 2;
  },

  fail(title, advice, detail) {
    const element = (tag, textContent) =>
      Object.assign(document.createElement(tag), { textContent });
    const notice = Object.assign(element("main"), { className: "notice" });
    const restart = element("button", "Start again");
    restart.onclick = () => {
      location.hash = "#/";
      location.reload();
    };
    notice.append(element("h1", title), element("p", advice), element("pre", detail), restart);
    document.body.replaceChildren(notice);
    restart.focus();
  },
};

const answerField = () => document.querySelector("input[data-default]");

// A game's buttons leave the focus in its field, so that typing can go on.
document.addEventListener("mousedown", (event) => {
  const isTyping = document.activeElement === answerField();
  if (isTyping && event.target.closest(".stage button")) event.preventDefault();
});

// The second half of a double tap does nothing where the first has put something else under the finger.
let lastTap;
document.addEventListener(
  "click",
  (event) => {
    const { clientX: x, clientY: y, timeStamp, detail, target } = event;
    const isSecondHalf =
      detail > 0 &&
      timeStamp - lastTap?.timeStamp < 450 &&
      Math.hypot(x - lastTap.x, y - lastTap.y) < 24 &&
      (lastTap.isOnce || lastTap.screen !== document.title);
    if (isSecondHalf) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      lastTap = { x, y, timeStamp, screen: document.title, isOnce: target.closest("[data-once]") };
    }
  },
  { capture: true },
);

// A held key answers once, a digit goes to the field, and a letter presses the button that lists it.
document.addEventListener(
  "keydown",
  (event) => {
    if (event.repeat && event.key === "Enter") {
      event.preventDefault();
      event.stopPropagation();
    }
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isHint = event.target.matches(".short [data-default]") && /^h$/i.test(event.key);
    if (event.repeat || isShortcut || (event.target.matches("input, textarea") && !isHint)) return;
    if (/^\d$/.test(event.key)) answerField()?.focus();
    const buttons = [...document.querySelectorAll("[aria-keyshortcuts]")];
    const keys = (button) => button.getAttribute("aria-keyshortcuts").split(" ");
    const button = buttons.find((button) => keys(button).includes(event.key.toUpperCase()));
    if (button) event.preventDefault();
    button?.click();
  },
  { capture: true },
);
