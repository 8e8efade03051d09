/** Finds the boxes of a picture whose text holds what the user types, and dims the others. Enter goes to the next. */
export class Search {
  private matches: Element[] = [];
  private current = 0;

  constructor(
    private readonly input: HTMLInputElement,
    private readonly count: HTMLElement,
    private readonly canvas: HTMLElement,
    private readonly bringIntoView: (box: Element) => void,
  ) {
    input.addEventListener("input", () => {
      this.go(0);
    });
    input.addEventListener("keydown", ({ key, shiftKey }) => {
      if (key === "Enter") {
        this.go(this.current + (shiftKey ? -1 : 1));
      }
    });
    window.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "f" && (ctrlKey || metaKey)) {
        input.select();
      }
    });
  }

  /** Marks the matches in the picture that is now shown, and does not scroll. */
  mark(): void {
    const wanted = this.input.value.trim().toLowerCase();
    const boxes = [...this.canvas.querySelectorAll(".box")];
    const firstHit = (box: Element) =>
      [...box.querySelectorAll("text")].findIndex((text) => text.textContent.toLowerCase().includes(wanted));
    // A box that matches in its title comes before one that matches further down.
    this.matches = wanted ? boxes.filter((box) => firstHit(box) >= 0).sort((a, b) => firstHit(a) - firstHit(b)) : [];
    const total = this.matches.length;
    this.current = total === 0 ? 0 : (this.current + total) % total;
    for (const box of boxes) {
      box.classList.toggle("dimmed", wanted !== "" && !this.matches.includes(box));
      box.classList.toggle("found", box === this.matches[this.current]);
    }
    this.count.textContent = !wanted ? "" : total === 0 ? "No results" : `${this.current + 1} of ${total}`;
  }

  private go(index: number): void {
    this.current = index;
    this.mark();
    const box = this.matches[this.current];
    if (box) {
      this.bringIntoView(box);
    }
  }
}
