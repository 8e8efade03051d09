// Lists the places on this machine where Java may be installed.
import { readdirSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

/** What discovery knows of the machine. */
export interface Machine {
  readonly platform: NodeJS.Platform;
  readonly env: NodeJS.ProcessEnv;
  readonly userHome: string;
  /** The folder under which system-wide installations are, "/" outside tests. */
  readonly root: string;
  /** Where a .vsix for one platform has its own runtime. */
  readonly bundledHome?: string;
}

/** The launcher of the installation in `home`, which may start with `~`. */
export function launcherIn(home: string, machine: Machine): string {
  const folder = /^~[/\\]/.test(home) ? join(machine.userHome, home.slice(2)) : home;
  return join(folder, "bin", launcherName(machine));
}

/** Where a Java launcher may be, best first. Lazy, so that the usual case lists no folder. */
export function* candidates(configuredHome: string, machine: Machine): Generator<string> {
  const { JAVA_HOME, JDK_HOME, PATH = "" } = machine.env;
  const homes = [configuredHome, machine.bundledHome, JAVA_HOME, JDK_HOME];
  const launchers = [
    ...homes.flatMap((home) => (home ? [launcherIn(home, machine)] : [])),
    ...PATH.split(delimiter).map((folder) => join(folder, launcherName(machine))),
  ];
  // A relative path would run whatever the current folder happens to hold.
  yield* launchers.filter((launcher) => isAbsolute(launcher));

  for (const parent of installFolders(machine)) {
    for (const name of newestFirst(parent)) {
      yield launcherIn(join(parent, name), machine);
      if (machine.platform === "darwin") {
        yield launcherIn(join(parent, name, "Contents", "Home"), machine);
      }
    }
  }
}

function launcherName({ platform }: Machine): string {
  return platform === "win32" ? "java.exe" : "java";
}

/** Folders in which each subfolder may be an installation. */
function installFolders({ platform, env, userHome, root }: Machine): string[] {
  const under = (parent: string, ...folders: string[]) => folders.map((folder) => join(parent, folder));
  const personal = under(userHome, ".sdkman/candidates/java", ".jdks");
  switch (platform) {
    case "win32": {
      const vendors = ["Eclipse Adoptium", "Microsoft", "Java", "Amazon Corretto", "Zulu", "BellSoft"];
      return [...personal, ...under(env.ProgramFiles ?? "C:\\Program Files", ...vendors)];
    }
    case "darwin": {
      const bundles = "Library/Java/JavaVirtualMachines";
      return [...personal, join(userHome, bundles), ...under(root, bundles, "opt/homebrew/opt", "usr/local/opt")];
    }
    default:
      return [...personal, ...under(root, "usr/lib/jvm", "usr/lib64/jvm", "usr/java", "opt/java")];
  }
}

function newestFirst(folder: string): string[] {
  try {
    return readdirSync(folder).sort((a, b) => b.localeCompare(a, "en", { numeric: true }));
  } catch {
    return []; // Most of these folders do not exist on any one machine.
  }
}
