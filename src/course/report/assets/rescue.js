// Offers, as a file, the decisions that an earlier report kept in this browser. It changes nothing.
"use strict";

const PREFIX = "oddsbox.1.decision.";
const offer = document.querySelector("#rescue");
const { assignment, columns, formulaSigns } = JSON.parse(offer.dataset.for);

function cell(text) {
  const safe = formulaSigns.includes(text.trimStart()[0]) ? `'${text.trimStart()}` : text;
  return `"${safe.replaceAll('"', '""')}"`;
}

const rows = Object.entries(localStorage)
  .filter(([key]) => key.startsWith(PREFIX))
  .flatMap(([key, value]) => {
    const [game, title, name, fingerprint, id] = JSON.parse(key.slice(PREFIX.length));
    const { verdict, comment } = JSON.parse(value).decision;
    const isWanted = game === assignment[0] && title === assignment[1] && (verdict || comment);
    return isWanted ? [[name, id, verdict ?? "", comment ?? "", fingerprint, ""]] : [];
  });
const text = [columns, ...rows].map((row) => row.map(cell).join(",") + "\r\n").join("");
offer.querySelector("a").href = URL.createObjectURL(new Blob(["\uFEFF", text]));
offer.hidden = rows.length === 0;
