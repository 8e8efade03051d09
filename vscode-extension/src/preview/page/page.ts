// Runs in the preview's webview.
import type { FromPage, PageState, ToPage } from "../messages";
import { Search } from "./search";
import { Viewport } from "./viewport";

declare function acquireVsCodeApi(): { postMessage(message: FromPage): void; setState(state: PageState): void };

const ZOOM_STEP = 1.25;

const extension = acquireVsCodeApi();
const [canvas, views, failure] = [part("canvas"), part("views"), part("failure")];
const viewport = new Viewport(canvas, (zoom) => (part("zoom").textContent = `${Math.round(zoom * 100)}%`));
const search = new Search(part("search") as HTMLInputElement, part("matches"), canvas, (box) => {
  viewport.bringIntoView(box);
});
let shown = "";
let shownSubject: string | undefined;

function part(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) {
    throw new Error(`The page has no #${id}`);
  }
  return element;
}

function receive(message: ToPage): void {
  showFailure(message.kind === "failure" ? message.message : "");
  if (message.kind === "failure") {
    return;
  }
  const { state, svg: text } = message;
  extension.setState(state);
  showViews(message.views, state.view);
  const svg = text === shown ? null : new DOMParser().parseFromString(text, "image/svg+xml").querySelector("svg");
  if (svg && state.subject !== undefined && state.subject === shownSubject && !svg.querySelector(".box")) {
    // The last rows stay while their statement is half typed. The lines below the title say what is wrong.
    const lines = [...svg.querySelectorAll(":scope > text")].slice(1);
    showFailure(lines.map((line) => line.textContent).join(" "));
  } else if (svg) {
    [shown, shownSubject] = [text, state.subject];
    viewport.show(svg, state);
    search.mark();
  }
}

/** Dims the picture, which is out of date, and says why. An empty reason undoes that. */
function showFailure(reason: string): void {
  failure.textContent = reason;
  failure.hidden = reason === "";
  canvas.classList.toggle("stale", reason !== "");
}

/** The buttons are kept while they are right, so that the keyboard's focus stays on them. */
function showViews(names: readonly string[], current: string): void {
  if (views.textContent !== names.join("")) {
    views.replaceChildren(...names.map(viewButton));
  }
  for (const button of views.querySelectorAll("button")) {
    button.ariaPressed = String(button.textContent === current);
  }
}

function viewButton(view: string): HTMLElement {
  const button = document.createElement("button");
  button.textContent = view;
  button.addEventListener("click", () => {
    extension.postMessage({ kind: "view", view });
  });
  return button;
}

const buttons: Record<string, () => void> = {
  in: () => {
    viewport.zoomTo(viewport.zoom * ZOOM_STEP);
  },
  out: () => {
    viewport.zoomTo(viewport.zoom / ZOOM_STEP);
  },
  zoom: () => {
    viewport.zoomTo(1);
  },
  fit: () => {
    viewport.fit();
  },
  export: () => {
    extension.postMessage({ kind: "export" });
  },
};
for (const [id, action] of Object.entries(buttons)) {
  part(id).addEventListener("click", action);
}

canvas.addEventListener("click", ({ target }) => {
  const place = (target as Element).closest<SVGElement>("[data-place]")?.dataset.place;
  if (place !== undefined && !viewport.wasDragged) {
    extension.postMessage({ kind: "reveal", place: Number(place) });
  }
});
window.addEventListener("message", ({ data }: MessageEvent<ToPage>) => {
  receive(data);
});
// The border box does not change when scroll bars come and go, so a new layout never asks for another.
new ResizeObserver(() => {
  extension.postMessage({ kind: "size", width: canvas.offsetWidth, height: canvas.offsetHeight });
}).observe(canvas, { box: "border-box" });
