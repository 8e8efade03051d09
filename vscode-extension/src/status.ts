import { Disposable, languages, LanguageStatusSeverity } from "vscode";
import { DOCUMENTS, type LanguageServer, type ServerState } from "./server/languageServer";

/** The server's state, under the language's name in the status bar. */
export function showStatus(server: LanguageServer): Disposable {
  const item = languages.createLanguageStatusItem("cqm.server", DOCUMENTS);
  item.name = "cqm";
  item.text = "cqm";
  const show = ({ phase, detail }: ServerState) => {
    const stopped = phase === "stopped";
    item.detail = detail;
    item.busy = phase === "starting";
    item.severity = stopped ? LanguageStatusSeverity.Error : LanguageStatusSeverity.Information;
    item.command = stopped
      ? { title: "Restart", command: "cqm.restartServer" }
      : { title: "Show Log", command: "cqm.showLog" };
  };
  return Disposable.from(item, server.onDidChangeState(show));
}
