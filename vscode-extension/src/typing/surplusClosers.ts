// Finds closing brackets and quotes that appear twice, because the editor added one and the user typed it too.

/** One change to a text, as VS Code reports it. */
export interface Change {
  readonly rangeOffset: number;
  readonly rangeLength: number;
  readonly text: string;
}

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Comments, strings and quoted names, whose brackets do not count, and then the brackets that do. */
const TOKENS = /--.*|\/\/.*|\/\*[^]*?(?:\*\/|$)|\$\$[^]*?(?:\$\$|$)|'[^']*'?|"[^"\n]*"?|[()[\]{}]/g;

/**
 * Finds the closing brackets and quotes that the editor added, and that the user has now typed as well.
 *
 * VS Code lets the user type over the closer that it adds, but only until Enter is pressed between the pair. After
 * that, typing the `}` of an entity would leave two.
 */
export class SurplusClosers {
  /** What is still to be deleted. The user may go on typing before that happens, so these follow each change. */
  spans: readonly Span[] = [];

  /** `read` returns the text after the changes. It is called only when a closer was typed. */
  follow(changes: readonly Change[], read: () => string): void {
    for (const change of changes) {
      this.spans = this.spans.flatMap((span) => moved(span, change));
    }
    // Typing a closer can change the line's indentation too, in the same change or in one of its own.
    const [typed, ...others] = changes.filter(({ text }) => text.trim() !== "");
    if (typed && others.length === 0 && /^[ \t]*[)\]}']$/.test(typed.text)) {
      const growth = changes
        .filter(({ rangeOffset }) => rangeOffset < typed.rangeOffset)
        .reduce((sum, { text, rangeLength }) => sum + text.length - rangeLength, 0);
      const text = this.spans.reduce(blanked, read());
      const start = typed.rangeOffset + growth + typed.text.length;
      const end = start + text.slice(start).search(/\S/) + 1;
      if (end > start && text[end - 1] === text[start - 1] && isSurplus(text, start)) {
        this.spans = [...this.spans.filter((span) => span.start < start || span.end > end), { start, end }];
      }
    }
  }
}

/** A span that the change touches is forgotten: it has been deleted, or the user has taken it over. */
function moved(span: Span, { rangeOffset, rangeLength, text }: Change): Span[] {
  const growth = text.length - rangeLength;
  if (rangeOffset + rangeLength <= span.start) {
    return [{ start: span.start + growth, end: span.end + growth }];
  }
  return rangeOffset >= span.end ? [span] : [];
}

function blanked(text: string, { start, end }: Span): string {
  return text.slice(0, start) + " ".repeat(end - start) + text.slice(end);
}

/** True if the closer that ends at `cursor` closes something, and the closers that follow it are one too many. */
function isSurplus(text: string, cursor: number): boolean {
  let depth = 0;
  let last = { token: "", end: 0 };
  for (const { 0: token, index } of text.slice(0, cursor).matchAll(TOKENS)) {
    depth = Math.max(depth, 0) + ("([{".includes(token) ? 1 : ")]}".includes(token) ? -1 : 0);
    last = { token, end: index + token.length };
  }
  if (last.end !== cursor || depth < 0) {
    return false;
  }
  if (last.token.startsWith("'")) {
    return /^'[^]*\n[^]*'$/.test(last.token) && text[cursor] === "'";
  }
  const following = /^[\s)\]}]*/.exec(text.slice(cursor))?.[0] ?? "";
  return last.token.length === 1 && following.replace(/\s/g, "").length > depth;
}
