// Where VS Code can do better than the answers that the server gives to every editor.
import { commands, CompletionItemKind, CompletionList, workspace } from "vscode";
import type { Middleware } from "vscode-languageclient";

/** The argument of a code lens's command. The server's CodeLenses defines it. */
interface LensTarget {
  readonly uri: string;
  readonly action: string;
  /** The name of the query or write, as it is written. */
  readonly name: string;
}

export const middleware: Middleware = {
  /**
   * The server puts the word as it was typed first, as an item of the kind Text, so that Enter cannot replace it.
   * Where Enter accepts nothing, that item would only stand between Tab and the best suggestion.
   */
  async provideCompletionItem(document, position, context, token, next) {
    const list = await next(document, position, context, token);
    const onEnter = workspace.getConfiguration("editor", document).get("acceptSuggestionOnEnter");
    if (list instanceof CompletionList && onEnter === "off") {
      list.items = list.items.filter(({ kind }) => kind !== CompletionItemKind.Text);
    }
    return list;
  },

  /** "Show CQL" gets a view that follows typing, where other editors get a temporary file. */
  executeCommand(command, args, next): unknown {
    const target = args[0] as LensTarget | undefined;
    return command === "cqm.lens" && target?.action === "SHOW_CQL"
      ? commands.executeCommand("cqm.showCql", target.uri, target.name)
      : next(command, args);
  },
};
