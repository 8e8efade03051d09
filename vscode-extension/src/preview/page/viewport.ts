// Zooming and panning in the diagram preview's page.
import type { PageState } from "../messages";

const [LEAST_ZOOM, MOST_ZOOM] = [0.05, 4];
/** A first look fits the width, unless that makes the text too small to read. */
const LEAST_FIRST_ZOOM = 0.6;
/** The data view also shrinks to fit the height, but only this far. */
const LEAST_ROWS_ZOOM = 0.8;
/** A press that moves further than this drags the picture, and is no click. */
const CLICK_SLACK = 4;

/** Zooms and pans a picture. A new version of the picture takes the old one's zoom and position. */
export class Viewport {
  zoom = 1;
  wasDragged = false;
  private svg: SVGSVGElement | undefined;
  private subject = "";
  private slice = "";
  private isFitted = false;
  private view = "";
  /** What the user chose, by view. */
  private readonly zooms = new Map<string, number>();

  constructor(
    private readonly canvas: HTMLElement,
    private readonly onZoom: (zoom: number) => void,
  ) {
    this.zoomByWheel();
    this.panByDragging();
  }

  show(svg: SVGSVGElement, state: PageState): void {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.canvas;
    const subject = state.subject ?? state.source;
    const isSame = state.view === this.view && subject === this.subject;
    const keepsPlace = isSame || (state.view === this.view && state.subject === undefined);
    const { width, height } = svg.viewBox.baseVal;
    const fitsHeight = state.subject === undefined ? 1 : Math.max(LEAST_ROWS_ZOOM, clientHeight / height);
    const firstZoom = Math.max(LEAST_FIRST_ZOOM, Math.min(1, clientWidth / width, fitsHeight));
    this.isFitted &&= state.view === this.view;
    [this.svg, this.subject, this.view] = [svg, subject, state.view];
    // Rows grow and shrink with every column, so the data view keeps fitting itself until the user zooms.
    this.resize(isSame && state.subject === undefined ? this.zoom : (this.zooms.get(state.view) ?? firstZoom));
    this.canvas.replaceChildren(svg);
    this.canvas.scrollTo(keepsPlace ? scrollLeft : 0, keepsPlace ? scrollTop : 0);
    if (this.isFitted) {
      this.fit();
    } else if (state.subject !== undefined) {
      this.showSlice(svg);
    }
  }

  /** In a narrow window the partitions are stacked, so the one that the query reads may be out of sight. */
  private showSlice(svg: SVGSVGElement): void {
    const read = svg.querySelector(".box:has(g > path.fill-query)");
    const slice = read?.textContent ?? "";
    if (read && slice !== this.slice) {
      const [box, view] = [read.getBoundingClientRect(), this.canvas.getBoundingClientRect()];
      // Scrolls just far enough to show the end of the box, but never past its start.
      const shift = (start: number, overhang: number) => Math.min(start, Math.max(0, overhang));
      this.canvas.scrollBy(shift(box.left - view.left, box.right - view.right), shift(box.top - view.top, box.bottom - view.bottom));
    }
    this.slice = slice;
  }

  /** Centres a part of the picture, at a size that can be read. */
  bringIntoView(part: Element): void {
    if (this.zoom < LEAST_FIRST_ZOOM) {
      this.zoomTo(LEAST_FIRST_ZOOM);
    }
    // `scrollIntoView` would also scroll the frames around the page.
    const [box, view] = [part.getBoundingClientRect(), this.canvas.getBoundingClientRect()];
    this.canvas.scrollBy((box.left + box.right - view.left - view.right) / 2, (box.top + box.bottom - view.top - view.bottom) / 2);
  }

  /** What is at (x, y) of the canvas stays there. */
  zoomTo(wanted: number, x = this.canvas.clientWidth / 2, y = this.canvas.clientHeight / 2): void {
    const { scrollLeft, scrollTop } = this.canvas;
    const zoom = Math.min(MOST_ZOOM, Math.max(LEAST_ZOOM, wanted));
    const ratio = zoom / this.zoom;
    this.isFitted = false;
    this.zooms.set(this.view, zoom);
    this.resize(zoom);
    this.canvas.scrollTo((scrollLeft + x) * ratio - x, (scrollTop + y) * ratio - y);
  }

  /** Shows the whole picture, and each new version of it too, until the user zooms. */
  fit(): void {
    if (this.svg) {
      const { width, height } = this.svg.viewBox.baseVal;
      this.zoomTo(Math.min(this.canvas.offsetWidth / width, this.canvas.offsetHeight / height));
      this.isFitted = true;
    }
  }

  private resize(zoom: number): void {
    this.zoom = zoom;
    this.svg?.setAttribute("width", String(Math.floor(this.svg.viewBox.baseVal.width * zoom)));
    this.svg?.setAttribute("height", String(Math.floor(this.svg.viewBox.baseVal.height * zoom)));
    this.onZoom(zoom);
  }

  /** A pinch on a touchpad arrives as the wheel with Ctrl. */
  private zoomByWheel(): void {
    const onWheel = (event: WheelEvent) => {
      if (event.ctrlKey || event.metaKey) {
        event.preventDefault();
        const { left, top } = this.canvas.getBoundingClientRect();
        this.zoomTo(this.zoom * Math.exp(-event.deltaY / 400), event.clientX - left, event.clientY - top);
      }
    };
    this.canvas.addEventListener("wheel", onWheel, { passive: false });
  }

  private panByDragging(): void {
    let grip: { x: number; y: number; left: number; top: number } | undefined;
    this.canvas.addEventListener("pointerdown", ({ clientX, clientY }) => {
      grip = { x: clientX, y: clientY, left: this.canvas.scrollLeft, top: this.canvas.scrollTop };
      this.wasDragged = false;
    });
    this.canvas.addEventListener("pointermove", ({ buttons, clientX, clientY }) => {
      if (grip && buttons === 1) {
        this.wasDragged ||= Math.hypot(clientX - grip.x, clientY - grip.y) > CLICK_SLACK;
        this.canvas.scrollTo(grip.left + grip.x - clientX, grip.top + grip.y - clientY);
      }
    });
  }
}
