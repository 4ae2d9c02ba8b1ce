/** Plots the Grundy values of the game that the visitor types. */

import { element, show } from "./page.js";

const canvas = element("plot", HTMLCanvasElement);
/** @type {Worker | undefined} */
let worker;
let values = new Uint32Array();

function draw() {
  const [width, height, scale] = [canvas.clientWidth, canvas.clientHeight, devicePixelRatio];
  [canvas.width, canvas.height] = [width * scale, height * scale];
  const pen = canvas.getContext("2d");
  if (!pen || values.length === 0) return;
  pen.scale(scale, scale);

  const style = getComputedStyle(canvas);
  const largest = values.reduce((most, value) => Math.max(most, value), 1);
  const [left, right, top, bottom] = [44, width - 8, 10, height - 26];
  const dot = Math.min(Math.max((right - left) / values.length, 1) * 1.5, 6);
  values.forEach((value, heap) => {
    const x = left + ((right - left) * heap) / Math.max(values.length - 1, 1);
    const y = bottom - ((bottom - top) * value) / largest;
    pen.fillStyle = value === 0 ? style.borderTopColor : style.outlineColor;
    pen.fillRect(x - dot / 2, y - dot / 2, dot, dot);
  });

  [pen.fillStyle, pen.font, pen.textBaseline, pen.textAlign] = [
    style.color,
    "12px system-ui",
    "middle",
    "right",
  ];
  pen.fillText(`${largest}`, left - 10, top);
  pen.fillText("0", left - 10, bottom);
  pen.fillText(`heap ${values.length - 1}`, right, height - 8);
  pen.textAlign = "left";
  pen.fillText("heap 0", left, height - 8);
}

/** @param {string} message */
function fail(message) {
  show("explore-error", message);
  show("summary", "");
}

/** A new question ends the work on the last one. */
function ask() {
  worker?.terminate();
  const [rule, count] = ["rule", "count"].map((id) => element(id, HTMLInputElement).value);
  values = new Uint32Array();
  draw();
  show("explore-error", "");
  show("summary", "Working…");
  worker = new Worker(`worker.js?${new URLSearchParams({ rule, count })}`, { type: "module" });
  worker.addEventListener("error", () => fail("The solver could not be started."));
  worker.addEventListener("message", ({ data }) => {
    if (data.error) return fail(data.error);
    values = data.values;
    draw();
    show(
      "summary",
      `The first ${values.length} values of ${rule}. ${data.period ?? "Looking for a period…"}`,
    );
  });
}

element("explore", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  ask();
});
new ResizeObserver(draw).observe(canvas);
ask();
