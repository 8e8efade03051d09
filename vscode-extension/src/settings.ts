// Reads the user's Java settings, and chooses how to launch the server.
import { homedir } from "node:os";
import { join } from "node:path";
import { commands, env, window, workspace } from "vscode";
import { candidates, launcherIn, type Machine } from "./java/candidates";
import { findJava, type Java, MINIMUM_JAVA, noJavaMessage } from "./java/discovery";
import { type Launch, refusal } from "./server/launch";

/** package.json restricts these settings, so VS Code hides an untrusted workspace's values from us. */
export const JAVA_SETTINGS = "cqm.java";

/** How to run the server in `folder`. Tells the user when there is no way, or when a setting had to be passed over. */
export async function chooseLaunch(folder: string): Promise<Launch | undefined> {
  const settings = workspace.getConfiguration(JAVA_SETTINGS);
  const java = await chooseJava(settings.get<string | null>("home") ?? "", join(folder, "runtime"));
  if (!java) {
    return undefined;
  }
  const launch = { java, folder, userArguments: settings.get<string[] | null>("arguments") ?? [] };
  const reason = launch.userArguments.length > 0 ? await refusal(launch) : undefined;
  if (reason === undefined) {
    return launch;
  }
  const message = `Java refuses cqm.java.arguments, so cqm runs without them. ${reason}`;
  void offerSetting("arguments", window.showWarningMessage, message);
  return { ...launch, userArguments: [] };
}

async function chooseJava(home: string, bundledHome: string): Promise<Java | undefined> {
  const machine: Machine = { platform: process.platform, env: process.env, userHome: homedir(), root: "/", bundledHome };
  const { java, tooOld } = await findJava(candidates(home, machine));
  if (!java) {
    void offerSetting("home", window.showErrorMessage, noJavaMessage(tooOld));
  } else if (home !== "" && java.launcher !== launcherIn(home, machine)) {
    const message = `cqm.java.home holds no Java ${MINIMUM_JAVA} or later, so cqm uses ${java.launcher}.`;
    void offerSetting("home", window.showWarningMessage, message);
  }
  return java;
}

type Show = (message: string, button: string) => Thenable<string | undefined>;

async function offerSetting(name: "home" | "arguments", show: Show, message: string): Promise<void> {
  if (await show(message, "Open Setting")) {
    // In a remote window, the user's own settings page does not list a machine's settings.
    const page = env.remoteName === undefined ? "openSettings" : "openRemoteSettings";
    await commands.executeCommand(`workbench.action.${page}`, { query: `${JAVA_SETTINGS}.${name}` });
  }
}
