import { type QuickPickItem, Range, TextEditorRevealType, type Uri, window } from "vscode";
import { reveal, toRange } from "../editors";
import type { LanguageServer } from "../server/languageServer";
import type { Answers, Field, Order, TableSource } from "../server/requests";

/** Asks what a query looks up by, sorts by and returns. The server derives the table. */
export async function newTable(server: LanguageServer, file: Uri): Promise<void> {
  const sources = await server.request("tableSources", file, {});
  if (sources.length === 0) {
    throw new Error("A new table is made from an entity or, in CQL, from another table. Declare one first.");
  }
  const answers = await interview(sources);
  if (!answers) {
    return;
  }
  const editor = await reveal(file);
  const edits = await server.request("newTable", file, { answers });
  const end = editor.document.lineCount - 1;
  await editor.edit((builder) => {
    for (const edit of edits) {
      builder.replace(toRange(edit.range), edit.newText);
    }
  });
  editor.revealRange(new Range(end, 0, editor.document.lineCount, 0), TextEditorRevealType.InCenter);
}

/** Undefined if the user leaves. */
async function interview(sources: readonly TableSource[]): Promise<Answers | undefined> {
  const items = sources.map((source) => ({ label: source.name, source }));
  const source = (await window.showQuickPick(items, question(1, "What does the query list?")))?.source;
  if (!source) {
    return undefined;
  }
  const keys = source.fields.filter((field) => field.canBeKey);
  const lookUp = await pickFields(keys, question(2, "What do you look up by?"));
  const order = lookUp && (await pickOrder(keys.filter((field) => !lookUp.includes(field.name))));
  const returned = order && (await pickFields(source.fields, question(4, "What do you return? Tick none for all.")));
  return lookUp && order && returned && { source: source.name, lookUp, order, returned };
}

function question(step: number, placeHolder: string) {
  return { title: `New table (${step}/4)`, placeHolder, ignoreFocusOut: true };
}

async function pickFields(fields: readonly Field[], asked: ReturnType<typeof question>): Promise<string[] | undefined> {
  const items = fields.map((field) => ({ label: field.name, description: field.type }));
  return (await window.showQuickPick(items, { ...asked, canPickMany: true }))?.map((item) => item.label);
}

/** One field at a time, since their order counts. */
async function pickOrder(fields: readonly Field[], chosen: Order[] = []): Promise<Order[] | undefined> {
  const items: (QuickPickItem & { order?: Order })[] = [{ label: chosen.length > 0 ? "Nothing more" : "Nothing" }];
  for (const { name, type } of fields) {
    items.push(
      { label: `${name} ascending`, description: type, order: { field: name, descending: false } },
      { label: `${name} descending`, description: type, order: { field: name, descending: true } },
    );
  }
  const item = await window.showQuickPick(items, question(3, chosen.length > 0 ? "Then by?" : "What do you sort by?"));
  if (!item?.order) {
    return item && chosen;
  }
  const rest = fields.filter((field) => field.name !== item.order?.field);
  return pickOrder(rest, [...chosen, item.order]);
}
