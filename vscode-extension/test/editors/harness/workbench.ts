import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { FrameLocator, Locator, Page } from "playwright-core";
import { eventually } from "./waiting";

/** A step that is repeated until it works waits only this long each time. */
const ATTEMPT = { timeout: 5_000 };

type Severity = "error" | "warning" | "info";

/** What a user does and sees in VS Code. Only this class knows the workbench's selectors. */
export class Workbench {
  private file = "";

  constructor(
    readonly page: Page,
    private readonly workspace: string,
    readonly userData: string,
  ) {}

  async open(file: string): Promise<void> {
    await this.page.locator(".explorer-folders-view .monaco-list-row", { hasText: file }).dblclick();
    await this.page.locator(`.monaco-editor.focused[data-uri$="${file}"] .view-line`).first().waitFor();
    this.file = file;
  }

  async command(title: string): Promise<void> {
    await eventually(async () => {
      await this.press("Escape", "F1");
      await this.page.locator(".quick-input-box input").fill(`>${title}`, ATTEMPT);
      await this.page.locator(".quick-input-list .monaco-list-row", { hasText: title }).first().click(ATTEMPT);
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

  /** Puts the cursor in the first `word` of the visible line that holds `line`. */
  async click(line: string, word: string): Promise<void> {
    await this.page.mouse.click(...(await this.middleOf(line, word)));
  }

  /** Points at a word until its hover shows `expected`. */
  async hover(line: string, word: string, expected: RegExp): Promise<void> {
    await eventually(async () => {
      await this.pointAt(line, word);
      await this.expectHover(expected);
    });
  }

  /** Brings the mouse from outside the editor to a word, found as by `click`. */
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
    await this.press("Enter");
  }

  /** Opens the quick fixes at the cursor, whose first must be `title`. Enter applies it. */
  async showQuickFix(title: RegExp): Promise<void> {
    await this.choose("ControlOrMeta+.", this.page.locator(".action-widget .monaco-list-row.focused"), title);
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

  /** Waits until the open file, once saved, matches `expected`. */
  async expectText(expected: RegExp): Promise<void> {
    await eventually(async () => {
      await this.press("ControlOrMeta+s");
      assert.match(readFileSync(join(this.workspace, this.file), "utf8"), expected);
    });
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
    await eventually(async () => {
      assert.match(await this.page.locator(".quick-input-box input").inputValue(), expected);
      await this.press("Enter");
      await this.page.locator(".quick-input-widget").waitFor({ state: "hidden", ...ATTEMPT });
    });
  }

  /** The page inside the one open webview. */
  webview(): FrameLocator {
    return this.page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
  }

  /** Waits until the status bar shows this position or selection. */
  async expectCursor(expected: RegExp): Promise<void> {
    await this.page.locator(String.raw`#status\.editor\.selection`, { hasText: expected }).waitFor();
  }

  async chooseTheme(name: string): Promise<void> {
    await this.command("Preferences: Color Theme");
    await this.page.getByPlaceholder("Select Color Theme").fill(name);
    await this.pick("Select Color Theme", name);
  }

  squiggles(severity: Severity): Locator {
    return this.page.locator(`.monaco-editor .squiggly-${severity}`);
  }

  async clickSquiggle(severity: Severity): Promise<void> {
    // The text lies over the squiggle and takes the click.
    await this.squiggles(severity).first().click({ force: true });
  }

  /** Presses a notification's button. It looks in the list, since a toast hides itself after a while. */
  async answer(message: RegExp, button: string): Promise<void> {
    await this.command("Notifications: Show Notifications");
    const notification = this.page.locator(".notifications-center .notification-list-item", { hasText: message });
    await notification.getByRole("button", { name: button }).click();
  }

  /** The text of the extension's output channel. */
  log(): string {
    const logs = join(this.userData, "logs");
    const files = readdirSync(logs, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith("cqm.log"));
    return files.map((file) => readFileSync(join(logs, file), "utf8")).join("");
  }

  async screenshot(name: string): Promise<void> {
    await this.page.screenshot({ path: `target/screenshots/${name}.png` });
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
    return eventually(() =>
      row.evaluate((element, word): [number, number] => {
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
      }, word),
    );
  }
}
