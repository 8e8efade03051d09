// The New Table command, which asks what a query needs and writes the table that serves it.
import { type QuickPickItem, type Uri, window, workspace } from "vscode";
import type * as protocol from "vscode-languageclient";
import { reveal } from "../editors";
import type { LanguageServer } from "../server/languageServer";
import type { Answers, Field, Order, TableSource } from "../server/requests";

/** Resolves to false if a table for these answers exists already, and rejects if no table can serve them. */
type Check = (answers: Answers) => Promise<boolean>;

/** Asks what a query looks up by, sorts by and returns. The server derives the table and decides where it goes. */
export async function newTable(server: LanguageServer, file: Uri): Promise<void> {
  const sources = await server.request("tableSources", file, {});
  if (sources.length === 0) {
    throw new Error(
      "There is nothing here to make a table from. In a model, declare an entity first. In CQL, create a table first, " +
        "or run New Table in the model that the tables come from.",
    );
  }
  const answers = await interview(sources, (answers) => server.request("checkTable", file, { answers }));
  if (answers) {
    const result = await server.request("newTable", file, { answers });
    await apply(server, Array.isArray(result) ? { changes: { [file.toString()]: result } } : result);
  }
}

/** Makes the edit, and shows the end of the file that got the table, which is the first. */
async function apply(server: LanguageServer, change: protocol.WorkspaceEdit): Promise<void> {
  const edit = await server.toWorkspaceEdit(change);
  if (!(await workspace.applyEdit(edit))) {
    throw new Error("The table could not be added, because a file has changed or cannot be edited.");
  }
  const [first] = edit.entries();
  if (first) {
    const editor = await reveal(first[0]);
    editor.revealRange(editor.document.lineAt(editor.document.lineCount - 1).range);
  }
}

/** Undefined if the user leaves. Each answer is checked at once, so that nobody answers questions in vain. */
async function interview(sources: readonly TableSource[], check: Check): Promise<Answers | undefined> {
  const items = sources.map((source) => ({ label: source.name, source }));
  const source = (await window.showQuickPick(items, question(1, "What does the query list?")))?.source;
  if (!source) {
    return undefined;
  }
  const keys = source.fields.filter((field) => field.canBeKey);
  // Returning one field leaves out the faults that only the last answer can bring.
  const least = { source: source.name, order: [], returned: source.fields.slice(0, 1).map((field) => field.name) };
  const lookUp = await untilPossible(
    () => pickFields(keys, question(2, "What do you look up by?")),
    (lookUp) => check({ ...least, lookUp }),
  );
  const order =
    lookUp &&
    (await pickOrder(
      keys.filter((field) => !lookUp.includes(field.name)),
      (order) => check({ ...least, lookUp, order }),
    ));
  if (!lookUp || !order) {
    return undefined;
  }
  const everything = { source: source.name, lookUp, order, returned: [] };
  // If a table with every field exists, no last answer can need another, and the server says which table it is.
  if (!(await check(everything).catch(() => true))) {
    return everything;
  }
  const returned = await pickFields(source.fields, question(4, "What do you return? Tick none for all."));
  return returned && { ...everything, returned };
}

/** Asks again, after saying why, for as long as the server refuses the answer. */
async function untilPossible<Answer>(
  ask: () => Thenable<Answer | undefined>,
  check: (answer: Answer) => Promise<unknown>,
): Promise<Answer | undefined> {
  const answer = await ask();
  try {
    if (answer !== undefined) {
      await check(answer);
    }
    return answer;
  } catch (refusal) {
    void window.showWarningMessage(refusal instanceof Error ? refusal.message : String(refusal));
    return untilPossible(ask, check);
  }
}

function question(step: number, placeHolder: string) {
  return { title: `New table (${step}/4)`, placeHolder, ignoreFocusOut: true };
}

async function pickFields(fields: readonly Field[], asked: ReturnType<typeof question>): Promise<string[] | undefined> {
  const items = fields.map((field) => ({ label: field.name, description: field.type }));
  return (await window.showQuickPick(items, { ...asked, canPickMany: true }))?.map((item) => item.label);
}

/** One field at a time, since their order counts. */
async function pickOrder(
  fields: readonly Field[],
  check: (order: Order[]) => Promise<unknown>,
  chosen: Order[] = [],
): Promise<Order[] | undefined> {
  const items: (QuickPickItem & { order: Order[] })[] = [
    { label: chosen.length > 0 ? "Nothing more" : "Nothing", order: chosen },
  ];
  for (const { name, type } of fields.filter((field) => chosen.every((by) => by.field !== field.name))) {
    items.push(
      { label: `${name} ascending`, description: type, order: [...chosen, { field: name, descending: false }] },
      { label: `${name} descending`, description: type, order: [...chosen, { field: name, descending: true }] },
    );
  }
  const item = await untilPossible(
    () => window.showQuickPick(items, question(3, chosen.length > 0 ? "Then by?" : "What do you sort by?")),
    (item) => check(item.order),
  );
  return item && item.order !== chosen ? pickOrder(fields, check, item.order) : item?.order;
}
