// Drives VS Code's window as a user does, with the keyboard and the mouse.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { FrameLocator, Locator, Page } from "playwright-core";
import { eventually } from "./waiting";

/** A step that is repeated until it works waits only this long each time. */
const ATTEMPT = { timeout: 5_000 };

/** The time between two keys, and the time that a person leaves the suggestion list to open. */
const KEY_MS = 15;
const LIST_MS = 400;

/** What a user does and sees in VS Code. Only this class knows the workbench's selectors. */
export class Workbench {
  private file = "";

  constructor(
    readonly page: Page,
    private readonly workspace: string,
    readonly userData: string,
  ) {}

  async open(file: string): Promise<void> {
    // A workbench that is still starting may take the focus away again.
    await eventually(async () => {
      await this.page.locator(".explorer-folders-view .monaco-list-row", { hasText: file }).dblclick(ATTEMPT);
      await this.page.locator(`.monaco-editor.focused[data-uri$="${file}"] .view-line`).first().waitFor(ATTEMPT);
    });
    this.file = file;
  }

  async command(title: string): Promise<void> {
    await eventually(async () => {
      await this.press("Escape", "F1");
      await this.page.locator(".quick-input-box input").fill(`>${title}`, ATTEMPT);
      // Until the list is filtered, which highlights the matches, a row may change under the mouse.
      const match = { hasText: title, has: this.page.locator(".highlight") };
      await this.page.locator(".quick-input-list .monaco-list-row", match).first().click(ATTEMPT);
    });
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  async type(text: string): Promise<void> {
    await this.page.keyboard.type(text);
  }

  /**
   * Types as a person does: key by key, leaving indentation to the editor, and slowly enough for the suggestion list to
   * open before each Enter. After the lines in `listedAfter`, the list must open, however long that takes.
   */
  async typeLines(text: string, listedAfter: readonly string[] = []): Promise<void> {
    const list = this.page.locator(".suggest-widget.visible .monaco-list-row.focused");
    for (const line of text.trimEnd().split("\n")) {
      await this.page.keyboard.type(line.trimStart(), { delay: KEY_MS });
      if (listedAfter.includes(line.trim())) {
        await list.waitFor();
      } else if (/\w$/.test(line)) {
        await this.page.waitForTimeout(LIST_MS);
      }
      await this.press("Enter");
    }
  }

  /** The code lens with this title, directly above the visible line that holds `line`. */
  lensAbove(line: string, title: string): Promise<Locator> {
    const lenses = this.page.locator(".codelens-decoration a:visible").getByText(title, { exact: true });
    return eventually(async () => {
      const row = await this.page.locator(".editor-instance .view-line", { hasText: line }).boundingBox(ATTEMPT);
      const bottoms = await lenses.evaluateAll((links) => links.map((link) => link.getBoundingClientRect().bottom));
      const index = bottoms.findIndex((bottom) => row && Math.abs(bottom - row.y) < row.height / 2);
      assert.ok(index >= 0, `There is no "${title}" above "${line}".`);
      return lenses.nth(index);
    });
  }

  /** Opens a step of the walkthrough that is on the screen, and returns its button. */
  async walkthroughButton(step: string, button: string): Promise<Locator> {
    const item = this.page.locator(".getting-started-step", { hasText: step });
    const found = item.getByRole("button", { name: button, exact: true });
    await eventually(async () => {
      await item.locator(".step-title").click(ATTEMPT);
      await found.waitFor(ATTEMPT);
    });
    return found;
  }

  /** The title of the front tab of each editor group, from left to right. */
  frontTabs(): Promise<string[]> {
    return this.page.locator(".editor-group-container .tab.active .label-name").allTextContents();
  }

  /**
   * Puts the cursor just inside the first `text` of the open file, which must be saved and in the first editor group.
   * It goes by line and column, since a lens or a hint that comes late would move the text from under the mouse.
   */
  async goTo(text: string): Promise<void> {
    const saved = this.savedText();
    assert.ok(saved.includes(text), saved);
    const lines = saved.slice(0, saved.indexOf(text) + 1).split("\n");
    const [line, column] = [lines.length, (lines.at(-1) ?? "").length + 1];
    await eventually(async () => {
      await this.command("View: Focus First Editor Group");
      await this.press("F1");
      await this.page.locator(".quick-input-box input").fill(`:${line}:${column}`, ATTEMPT);
      await this.page.locator(".quick-input-list .monaco-list-row", { hasText: `Go to line ${line} ` }).click(ATTEMPT);
      await this.expectCursor(new RegExp(`Ln ${line}, Col ${column}\\b`));
    });
  }

  /** Points at a word until its hover shows `expected`. */
  async hover(line: string, word: string, expected: RegExp): Promise<void> {
    await eventually(async () => {
      await this.pointAt(line, word);
      await this.expectHover(expected);
    });
  }

  /** Brings the mouse from outside the editor to the first `word` of the visible line that holds `line`. */
  async pointAt(line: string, word: string): Promise<void> {
    // VS Code asks again only once the mouse has left. Its hidden hover lies at (0, 0), so going there is not leaving.
    await this.page.locator(".part.statusbar").hover(ATTEMPT);
    await this.page.mouse.move(...(await this.middleOf(line, word)));
  }

  async expectHover(expected: RegExp): Promise<void> {
    await this.page.locator(".monaco-hover:visible", { hasText: expected }).waitFor(ATTEMPT);
  }

  /** Accepts the first completion, which must be `label`. */
  async complete(label: RegExp): Promise<void> {
    await this.choose(
      "Control+Space",
      this.page.locator(".suggest-widget .monaco-list-row.focused .label-name"),
      label,
    );
    await this.press("Tab");
  }

  /** Opens the quick fixes at the cursor, whose first must be `title`. Enter applies it. */
  async showQuickFix(title: RegExp): Promise<void> {
    await this.choose("ControlOrMeta+.", this.page.locator(".action-widget .monaco-list-row.focused"), title);
  }

  /** Waits, for one attempt's time, until the list of quick fixes is open with `title` first. */
  async expectQuickFix(title: RegExp): Promise<void> {
    await this.page.locator(".action-widget .monaco-list-row.focused", { hasText: title }).waitFor(ATTEMPT);
  }

  /** Waits until the status bar counts this many errors and warnings. */
  async expectCounts(errors: number, warnings: number): Promise<void> {
    const counts = new RegExp(`^\\s*${errors}\\s+${warnings}\\s*$`);
    await this.page.locator(String.raw`#status\.problems`, { hasText: counts }).waitFor();
  }

  /** Waits until the Problems panel's rows, one a line, satisfy `check`. */
  async expectProblems(check: (rows: string) => void): Promise<void> {
    const panel = this.page.locator(".markers-panel");
    if (!(await panel.isVisible())) {
      await this.command("Problems: Focus on Problems View");
      await panel.waitFor();
      await this.command("View: Focus Active Editor Group");
    }
    await eventually(async () => {
      check((await panel.locator(".monaco-list-row").allTextContents()).join("\n"));
    });
  }

  /**
   * Waits until the open file, once saved, is exactly `typed` but for its indentation, which `typeLines` does not type.
   * VS Code indents only while its highlighting keeps up with the keys, so on a busy machine that varies.
   */
  async expectTyped(typed: string): Promise<void> {
    const unindented = (text: string) => text.replace(/^ +/gm, "");
    await eventually(async () => {
      await this.press("ControlOrMeta+s");
      assert.equal(unindented(this.savedText()), unindented(typed));
    });
  }

  /** Waits until the open file, once saved, matches `expected`. */
  async expectText(expected: RegExp, patienceMs?: number): Promise<void> {
    await eventually(async () => {
      await this.press("ControlOrMeta+s");
      assert.match(this.savedText(), expected);
    }, patienceMs);
  }

  /** Waits until the visible text of the last editor group, with its inlay hints, matches `expected`. */
  async expectShown(expected: RegExp): Promise<void> {
    await eventually(async () => {
      const lines = this.page.locator(".editor-instance .view-lines").last().locator(".view-line");
      assert.match((await lines.allTextContents()).join("\n").replaceAll("\u00a0", " "), expected);
    });
  }

  /** The colour of a word in the visible line that holds `line`. */
  async colourOf(line: string | RegExp, word: string): Promise<string> {
    const row = this.page.locator(".editor-instance .view-line", { hasText: line });
    return row.locator("span span", { hasText: word }).evaluate((span) => getComputedStyle(span).color, {}, ATTEMPT);
  }

  /** Renames the name at the cursor. */
  async rename(name: string): Promise<void> {
    await eventually(async () => {
      await this.press("F2");
      await this.page.locator("input.rename-input:visible").fill(name, ATTEMPT);
    });
    await this.press("Enter");
  }

  /** Answers the quick pick that asks `question`. Where it takes several answers, it ticks them and confirms. */
  async pick(question: string, ...answers: string[]): Promise<void> {
    await this.page.getByPlaceholder(question).waitFor();
    const confirm = this.page.locator(".quick-input-widget").getByRole("button", { name: "OK" });
    const takesSeveral = await confirm.isVisible();
    for (const answer of answers) {
      await this.page.locator(".quick-input-list .label-name").getByText(answer, { exact: true }).click();
    }
    if (takesSeveral) {
      await confirm.click();
    }
  }

  /** Takes the file name that the save dialog suggests, which must match `expected`. */
  async acceptSave(expected: RegExp): Promise<void> {
    const input = this.page.locator(".quick-input-box input");
    await eventually(async () => {
      assert.match(await input.inputValue(), expected);
    });
    // The dialog passes over Enter while it is reading the folder. What it gives way to may have an input too.
    await eventually(async () => {
      if ((await input.isVisible()) && expected.test(await input.inputValue())) {
        await this.page.locator(".quick-input-widget").getByRole("button", { name: "OK" }).click(ATTEMPT);
        assert.fail("The dialog is still open.");
      }
    });
  }

  /** Answers the input box that asks `question`. */
  async enter(question: string, answer: string): Promise<void> {
    await this.page.locator(".quick-input-message", { hasText: question }).waitFor();
    await this.page.locator(".quick-input-box input").fill(answer);
    await this.press("Enter");
  }

  /** The page inside the extension's webview. The walkthrough has a webview too, which belongs to no extension. */
  webview(): FrameLocator {
    return this.page.frameLocator('iframe.webview.ready[src*="extensionId=cqm"]').frameLocator("#active-frame");
  }

  /** Waits, for one attempt's time, until the status bar shows this position or selection. */
  async expectCursor(expected: RegExp): Promise<void> {
    await this.page.locator(String.raw`#status\.editor\.selection`, { hasText: expected }).waitFor(ATTEMPT);
  }

  async chooseTheme(name: string): Promise<void> {
    await this.command("Preferences: Color Theme");
    await this.page.getByPlaceholder("Select Color Theme").fill(name);
    await this.pick("Select Color Theme", name);
    await this.page.locator(`.monaco-workbench[class*="${name.toLowerCase().replace(" ", "_")}"]`).waitFor();
  }

  async expectErrorSquiggle(): Promise<void> {
    await this.page.locator(".monaco-editor .squiggly-error").first().waitFor();
  }

  /** Waits for a notification. It looks in the list, since a toast hides itself after a while. */
  async notification(message: RegExp): Promise<Locator> {
    const notification = this.page.locator(".notifications-center .notification-list-item", { hasText: message });
    // The list closes when its last item goes.
    await eventually(async () => {
      await this.command("Notifications: Show Notifications");
      await notification.waitFor(ATTEMPT);
    });
    return notification;
  }

  async answer(message: RegExp, button: string): Promise<void> {
    await (await this.notification(message)).getByRole("button", { name: button }).click();
  }

  /** The text of the extension's output channel. */
  log(): string {
    const logs = join(this.userData, "logs");
    const files = readdirSync(logs, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith("cqm.log"));
    return files.map((file) => readFileSync(join(logs, file), "utf8")).join("");
  }

  /** Waits until the log, which reaches its file late, matches `expected`. Returns it. */
  expectLog(expected: RegExp): Promise<string> {
    return eventually(() => {
      const log = this.log();
      assert.match(log, expected);
      return log;
    });
  }

  async screenshot(name: string): Promise<void> {
    await this.page.screenshot({ path: `target/screenshots/${name}.png` });
  }

  private savedText(): string {
    return readFileSync(join(this.workspace, this.file), "utf8");
  }

  private async choose(key: string, focused: Locator, expected: RegExp): Promise<void> {
    await eventually(async () => {
      await this.press("Escape", key);
      assert.match(await focused.innerText(ATTEMPT), expected);
    });
  }

  /** A word may be any part of a highlighted token, so measure it as a range of text. */
  private async middleOf(line: string, word: string): Promise<[number, number]> {
    const row = this.page.locator(".editor-instance .view-line", { hasText: line });
    const middle = (element: Element, word: string): [number, number] => {
      const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        const start = texts.currentNode.nodeValue?.indexOf(word) ?? -1;
        if (start >= 0) {
          const range = document.createRange();
          range.setStart(texts.currentNode, start);
          range.setEnd(texts.currentNode, start + word.length);
          const box = range.getBoundingClientRect();
          return [box.x + box.width / 2, box.y + box.height / 2];
        }
      }
      throw new Error(`"${word}" is not in its line`);
    };
    return row.evaluate(middle, word, ATTEMPT);
  }
}
