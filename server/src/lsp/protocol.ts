/** What CCS Lens adds to the Language Server Protocol, typed once for the server and the client. */
import { NotificationType0, RequestType, type ProgressToken } from "vscode-languageserver-protocol";
import type { Answer, Question } from "../service/assistant/types.ts";
import type { ConceptItem, Forms, Overview, PaperFeedback } from "../service/authoring/types.ts";
import type { AcmScheme } from "../taxonomy/taxonomy.ts";

export type * from "../service/assistant/types.ts";
export type * from "../service/authoring/types.ts";
export { percent } from "../amounts.ts";
export { globOf, PAPER_EXTENSIONS, SOURCE_FORMATS } from "../formats/registry.ts";
export { hasExtension } from "../paper/uri.ts";
export { RELEVANCE } from "../paper/paper.ts";

export interface InitializationOptions {
  /** False in Restricted Mode, where a model that the workspace names is ignored. */
  readonly trusted?: boolean;
  /** Whether the client answers `ReadFile` and `ListFolder`. */
  readonly servesFiles?: boolean;
  /** The commands that the client handles itself. */
  readonly commands?: readonly string[];
}

/** Each takes the URI of any file of the paper, then a list of `ConceptRef` if it is about concepts. */
export const Commands = {
  /** Only a client can handle this. */
  choose: "ccsLens.chooseConcepts",
  /** A client that has a clipboard should handle this, with the `Xml` request. */
  copyXml: "ccsLens.copyXml",
  insertRecommended: "ccsLens.insertRecommended",
  /** Makes the paper declare exactly these concepts. */
  declare: "ccsLens.declare",
  /** It takes a `ConceptChange`. */
  change: "ccsLens.change",
  add: "ccsLens.add",
  remove: "ccsLens.remove",
  /** Stops suggesting these concepts for this paper. */
  dismiss: "ccsLens.dismiss",
  /** Stops calling these declared concepts unlikely. */
  keep: "ccsLens.keep",
  /** Takes back `dismiss` or `keep`. */
  forget: "ccsLens.forget",
  /** Shows why an action was refused. It takes that message in place of the concepts. */
  explain: "ccsLens.explain",
  /** Follows an edit of another file, and shows it. It takes a `Location`. */
  reveal: "ccsLens.reveal",
} as const;

/** VS Code renders `[text](command:...)` in a notification, which may quote an untrusted file. */
export function withoutLinks(message: string): string {
  return message.replaceAll("](", "] (");
}

export interface Review {
  /** Markdown that also reads well as plain text. */
  readonly report: string;
  /** What a reviewer can paste into a review form. */
  readonly comments: readonly { readonly paper: string; readonly text: string }[];
}

export interface Retrained {
  /** False if the new model did clearly worse, and the old one stays. */
  readonly switched: boolean;
  readonly report: string;
}

/** What a report of retraining tells the user to run or to press. */
export const RETRAINING_COMMANDS = {
  useAnyway: "Use It Anyway",
  undo: "CCS Lens: Undo Last Retraining",
  reset: "CCS Lens: Go Back to the Shipped Model",
};

export interface NamedModel {
  readonly folder: string;
  /** The setting or the file that names it. */
  readonly by: string;
}

interface Located {
  readonly uri: string;
}

interface LongRequest extends Located {
  readonly workDoneToken?: ProgressToken;
}

const request = <Params, Result>(name: string): RequestType<Params, Result, void> =>
  new RequestType(`ccsLens/${name}`);

/** From the client to the server. */
export const Requests = {
  /** Null if the file is not a paper. */
  overview: request<Located, Overview | null>("overview"),
  search: request<Located & { readonly query: string }, readonly ConceptItem[]>("search"),
  /** Without an id, the areas. */
  children: request<{ scheme: AcmScheme; id?: string }, readonly ConceptItem[]>("children"),
  /** What to send to a language model about an open paper. */
  question: request<Located, Question>("question"),
  /** The concepts in its reply. */
  answer: request<Located & { scheme: AcmScheme; reply: string }, Answer>("answer"),
  xml: request<Located, string>("xml"),
  /** What the paper declares, in each form that a submission asks for. */
  forms: request<Located, Forms>("forms"),
  /** Of a paper's source, a PDF or a folder, and of any `others` in the same report. */
  review: request<LongRequest & { readonly others?: readonly string[] }, Review>("review"),
  /** From a folder or a corpus file. */
  retrain: request<LongRequest, Retrained>("retrain"),
  /** Installs the model that the last retraining refused. */
  useRefusedModel: request<object, Retrained>("useRefusedModel"),
  /** The model that a setting names for a paper or, with none given, for the workspace. */
  namedModel: request<Partial<Located>, NamedModel | null>("namedModel"),
  /** False if there is nothing to undo. A second call redoes. */
  undoRetrain: request<object, boolean>("undoRetrain"),
  useShippedModel: request<object, unknown>("useShippedModel"),
  feedback: request<object, readonly PaperFeedback[]>("feedback"),
  eraseFeedback: request<{ readonly ids: readonly string[] }, unknown>("eraseFeedback"),
};

/** From the server to the client: a file's bytes in base64, or null if there is none. */
export const ReadFile = request<Located, string | null>("readFile");
/** From the server to the client: the URIs of the files directly in a folder. */
export const ListFolder = request<Located, string[]>("listFolder");
/** From the server to the client: an overview may have changed, though no open document did. */
export const Changed = new NotificationType0("ccsLens/changed");
