// What the Pull command asks, which answers it accepts, and which it suggests. Nothing here needs VS Code.
import { BlockList, isIP } from "node:net";
import type { Cluster } from "./pull";

export const FIRST_ANSWERS: Cluster = {
  host: "localhost",
  port: "9042",
  datacenter: "",
  keyspace: "",
  user: "",
  tls: false,
  caFile: "",
};

export interface Question {
  readonly name: "host" | "port" | "datacenter" | "keyspace" | "user";
  readonly prompt: string;
  /** Says what is wrong with an answer, if anything is. */
  readonly fault?: (answer: string) => string | undefined;
}

export const QUESTIONS: readonly Question[] = [
  {
    name: "host",
    prompt: "Host of a node",
    fault: (host) => (/^\S+$/.test(host) ? undefined : "Enter a host name or an address, with no spaces."),
  },
  {
    name: "port",
    prompt: "Its port for clients",
    fault: (port) =>
      /^\d+$/.test(port) && Number(port) >= 1 && Number(port) <= 65535 ? undefined : "Enter a number from 1 to 65535.",
  },
  { name: "datacenter", prompt: "Its data centre; empty for any" },
  {
    name: "keyspace",
    prompt: "Keyspaces, with commas between; empty for all",
    fault: (names) => (/^[\w",\s]*$/.test(names) ? undefined : "Enter the names of keyspaces, such as: shop, temporal"),
  },
  { name: "user", prompt: "User; empty for no login" },
];

/** A way to secure the connection. Where `caFile` is missing, the user still has to choose the file. */
export interface Security {
  readonly label: string;
  readonly description: string;
  readonly tls: boolean;
  readonly caFile?: string;
}

const TLS: Security = { label: "TLS", description: "Trust the authorities that Java trusts", tls: true, caFile: "" };
const NEW_FILE: Security = {
  label: "TLS with a CA file",
  description: "Trust the certificates in a PEM file",
  tls: true,
};
const NO_TLS: Security = { label: "No TLS", description: "A password travels in the clear", tls: false, caFile: "" };

/**
 * The choices, with the suggested one first. That is the last answer for the same node, and otherwise what `cqm pull` does:
 * TLS for a login to another machine. "No TLS" is never carried over to another node or user.
 */
export function securityChoices(cluster: Cluster, last: Cluster): Security[] {
  const isSameNode = cluster.host === last.host && cluster.port === last.port;
  if (isSameNode && last.tls && last.caFile !== "") {
    const sameFile = { label: "TLS with the same CA file", description: last.caFile, tls: true, caFile: last.caFile };
    return [sameFile, TLS, NEW_FILE, NO_TLS];
  }
  const isRemembered = isSameNode && (last.tls || cluster.user === last.user);
  const tls = isRemembered ? last.tls : cluster.user !== "" && !isLoopback(cluster.host);
  return tls ? [TLS, NEW_FILE, NO_TLS] : [NO_TLS, TLS, NEW_FILE];
}

/** Judged by its spelling alone, so that no name is looked up. */
function isLoopback(host: string): boolean {
  const loopback = new BlockList();
  loopback.addSubnet("127.0.0.0", 8);
  loopback.addAddress("::1", "ipv6");
  const version = isIP(host);
  return version === 0 ? host.toLowerCase() === "localhost" : loopback.check(host, version === 4 ? "ipv4" : "ipv6");
}
