import {
  CLIENT_CAPABILITIES_META_KEY,
  inputRequired,
  inputResponse,
  McpServer,
  type ClientCapabilities,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import manifest from "../../../package.json" with { type: "json" };
import { locationOf, uriOf } from "../node/files/disk.ts";
import { nodeHost } from "../node/host.ts";
import { folderOf } from "../paper/uri.ts";
import { requireStat } from "../service/files/read-file.ts";
import type { Host } from "../service/ports.ts";
import { TOOLS } from "./tools.ts";
import { openWorkspace } from "./workspace.ts";

const INSTRUCTIONS =
  "Classifies papers with the ACM Computing Classification System (CCS). Never write CCS concepts or CCSXML from memory: call suggest_concepts, choose, then call declare_concepts.";

/** The client's roots, or undefined if it has some and must still be asked for them. */
function clientRoots({ server }: McpServer, { mcpReq }: ServerContext): string[] | undefined {
  const envelope = mcpReq.envelope as Partial<Record<string, ClientCapabilities>> | undefined;
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- A 2025 client sends no envelope.
  const capabilities = envelope?.[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities();
  if (!capabilities?.roots) return [];
  const response = inputResponse(mcpReq.inputResponses, "roots");
  return response.kind === "roots" ? response.roots.map(({ uri }) => uri) : undefined;
}

function createServer(host: Host, folders: readonly string[]): McpServer {
  const { name, version, displayName: title } = manifest;
  const server = new McpServer({ name, title, version }, { instructions: INSTRUCTIONS });
  const { workingFolder } = host.files;
  // A desktop application starts its servers at the top of the disk, which nobody means to share.
  const fallback = folderOf(workingFolder) === workingFolder ? [] : [workingFolder];
  for (const { name, run, ...definition } of TOOLS) {
    server.registerTool(name, definition, async (input, context) => {
      const roots = folders.length > 0 ? folders : clientRoots(server, context);
      if (!roots) return inputRequired({ inputRequests: { roots: inputRequired.listRoots() } });
      const workspace = await openWorkspace(host, roots.length > 0 ? roots : fallback);
      return { content: [{ type: "text", text: await run(input, workspace) }] };
    });
  }
  return server;
}

/** Serves one client over standard input and output. Any `folders` count instead of its roots. */
export async function serve(folders: readonly string[]): Promise<void> {
  const host = nodeHost();
  for (const folder of folders) await requireStat(host.files, locationOf(folder));
  serveStdio(() => createServer(host, folders.map(uriOf)));
}
