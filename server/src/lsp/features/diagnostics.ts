import { isDeepStrictEqual } from "node:util";
import { DocumentDiagnosticReportKind, type Diagnostic } from "vscode-languageserver";
import { addToGroup } from "../../groups.ts";
import { canonical } from "../../paper/uri.ts";
import type { Feature, Server } from "../feature.ts";
import { toDiagnostic } from "../render/diagnostic.ts";

/** A paper's diagnostics, by file. */
type Report = ReadonlyMap<string, Diagnostic[]>;

export const diagnostics: Feature = (server) => {
  const { connection, client, buffers, sessions } = server;
  const pulls = client.capabilities.textDocument?.diagnostic !== undefined;
  const publisher = new Publisher(server, pulls);

  sessions.onDidChange(() => {
    if (!pulls) publisher.recheck(buffers.uris);
    else if (client.capabilities.workspace?.diagnostics?.refreshSupport) {
      client.inBackground(connection.languages.diagnostics.refresh());
    }
  });
  buffers.onDidChange((uri) => {
    if (!pulls) publisher.recheck([uri]);
  });
  buffers.onDidClose((document) => {
    publisher.close(document.uri);
  });
  connection.languages.diagnostics.on(async ({ textDocument }) => ({
    kind: DocumentDiagnosticReportKind.Full,
    items: await publisher.check(canonical(textDocument.uri)),
  }));

  const diagnosticProvider = {
    identifier: "ccs-lens",
    interFileDependencies: true,
    workspaceDiagnostics: false,
  };
  return pulls ? { diagnosticProvider } : {};
};

/**
 * Pushes what the client does not pull. Even a client that pulls never asks about a file that is not
 * open, and the declaration may be in one.
 */
class Publisher {
  readonly #rootOf = new Map<string, string>();
  readonly #reports = new Map<string, Report>();
  readonly #published = new Map<string, { diagnostics: Diagnostic[]; version?: number }>();
  readonly #waiting = new Set<string>();

  constructor(
    private readonly server: Server,
    private readonly pulls: boolean,
  ) {}

  /** Keystrokes that arrive together share one check. */
  recheck(uris: readonly string[]): void {
    for (const uri of uris) this.#waiting.add(uri);
    setImmediate(() => {
      for (const uri of this.#waiting) this.server.client.inBackground(this.check(uri));
      this.#waiting.clear();
    });
  }

  /** Gives the document's own diagnostics, and publishes what changed in its paper's other files. */
  async check(uri: string): Promise<Diagnostic[]> {
    const { buffers, service, papers, sessions } = this.server;
    const open = await papers.find(uri);
    const report = new Map<string, Diagnostic[]>();
    if (open) {
      // The model is not run for a paper that has no concepts and needs none.
      const { declarations, dialect } = open.paper;
      const needsModel = declarations.length + dialect.requires.length > 0;
      for (const finding of service.findings(
        open,
        needsModel ? sessions.cachedRankings(open) : {},
      )) {
        addToGroup(report, finding.span.uri, toDiagnostic(open, finding));
      }
    }
    if (buffers.get(uri) && open?.ranges.areCurrent !== false) {
      const root = open?.paper.uri ?? uri;
      this.#rootOf.set(uri, root);
      this.#reports.set(root, report);
      this.#publish(uri);
    }
    return report.get(uri) ?? [];
  }

  close(spelling: string): void {
    const uri = canonical(spelling);
    const root = this.#rootOf.get(uri);
    this.#rootOf.delete(uri);
    if (this.#published.delete(uri)) this.#send({ uri: spelling, diagnostics: [] });
    // Its unsaved changes are gone, so the rest of its paper is checked again.
    const others = [...this.#rootOf].filter(([, other]) => other === root).map(([part]) => part);
    if (others.length > 0) this.recheck(others);
    else this.#publish();
  }

  /** `checked` is published even if nothing changed, so that each version gets its answer. */
  #publish(checked?: string): void {
    const { buffers } = this.server;
    const roots = new Set(this.#rootOf.values());
    for (const root of this.#reports.keys()) if (!roots.has(root)) this.#reports.delete(root);
    const current = new Map([...this.#reports.values()].flatMap((report) => [...report]));
    if (checked && !current.has(checked)) current.set(checked, []);

    for (const uri of new Set([...current.keys(), ...this.#published.keys()])) {
      const buffer = buffers.get(uri);
      const pulled = this.pulls && buffer !== undefined;
      const diagnostics = (pulled ? undefined : current.get(uri)) ?? [];
      const last = this.#published.get(uri);
      const isNewVersion = uri === checked && !pulled && buffer?.version !== last?.version;
      if (!isNewVersion && isDeepStrictEqual(diagnostics, last?.diagnostics ?? [])) continue;
      const published = { diagnostics, version: buffer?.version };
      if (buffer ?? diagnostics.length > 0) this.#published.set(uri, published);
      else this.#published.delete(uri);
      this.#send({ uri: buffers.spelling(uri), ...published });
    }
  }

  #send(params: { uri: string; diagnostics: Diagnostic[]; version?: number }): void {
    this.server.client.inBackground(this.server.connection.sendDiagnostics(params));
  }
}
