import { Emitter } from "vscode-languageserver";
import { rankingsWanted } from "../../rules/check.ts";
import type { Rankings } from "../../rules/rule.ts";
import { cachedRankings, type Session } from "../../service/authoring/draft.ts";
import type { Authoring } from "../../service/authoring/use-cases.ts";
import type { Client } from "../client.ts";
import { canonical } from "../../paper/uri.ts";
import type { Buffers } from "./buffers.ts";
import type { OpenPaper } from "./papers.ts";

const PAUSE_IN_TYPING_MS = 300;
/** How often to look whether another process has changed the model or the feedback. */
const POLL_MS = 1000;

export interface PaperSession extends Session {
  /** The paper's files that are open in the editor. */
  readonly documents: Set<string>;
  /** The paper as it was last read. */
  latest: Omit<OpenPaper, "session">;
  timer?: NodeJS.Timeout;
}

/** Gives each paper a session, which holds its rankings until its last document is closed. */
export class Sessions {
  readonly #sessions = new Map<string, PaperSession>();
  readonly #changed = new Emitter<void>();
  /** Fires when any paper's findings or suggestions may have changed, though its text has not. */
  readonly onDidChange = this.#changed.event;

  constructor(
    private readonly service: Authoring,
    private readonly client: Client,
    private readonly buffers: Buffers,
  ) {
    buffers.onDidClose((document) => {
      for (const [root, { documents, timer }] of this.#sessions) {
        documents.delete(canonical(document.uri));
        if (documents.size > 0) continue;
        clearTimeout(timer);
        this.#sessions.delete(root);
      }
    });
  }

  readonly invalidate = (): void => {
    this.#changed.fire();
  };

  /** The last rankings, without waiting. They are brought up to date when the typing pauses. */
  cachedRankings(open: OpenPaper): Rankings {
    this.#rankAfter(PAUSE_IN_TYPING_MS, open.session);
    return cachedRankings(open);
  }

  /** The rankings that the rules need, up to date. If no model can be read, there are none. */
  rankings(open: OpenPaper): Rankings {
    try {
      return this.service.rankings(open, rankingsWanted(open.paper));
    } catch (error) {
      this.client.warn(error, "There will be no suggestions.");
      return {};
    }
  }

  #rankAfter(delay: number, session: PaperSession): void {
    clearTimeout(session.timer);
    if (session.documents.size === 0) return;
    session.timer = setTimeout(() => {
      this.rankings({ ...session.latest, session });
      this.#rankAfter(POLL_MS, session);
    }, delay).unref();
  }

  attach(open: PaperSession["latest"]): OpenPaper {
    const root = open.paper.uri;
    const session: PaperSession = this.#sessions.get(root) ?? {
      latest: open,
      documents: new Set(),
      cache: new Map(),
      onRanked: (scheme) => {
        this.client.connection.console.info(`Ranked ${root} in ${scheme}`);
        this.#rankAfter(POLL_MS, session);
        this.invalidate();
      },
      onModelError: (error) => {
        this.client.warn(error, "The shipped model is used instead.");
      },
    };
    session.latest = open;
    if (this.buffers.get(open.uri)) {
      session.documents.add(open.uri);
      this.#sessions.set(root, session);
    }
    return { ...open, session };
  }
}
