/** What CCS Lens adds to the Language Server Protocol, typed once for the server and the client. */
import { NotificationType0, RequestType, type ProgressToken } from "vscode-languageserver-protocol";
import type { AcmScheme } from "../taxonomy/taxonomy.ts";

export { percent } from "../amounts.ts";
export { RELEVANCE } from "../paper/paper.ts";

export interface InitializationOptions {
  /** False in Restricted Mode, where a model that the workspace names is ignored. */
  readonly trusted?: boolean;
  /** Whether the client answers `ReadFile` and `ListFolder`. */
  readonly servesFiles?: boolean;
  /** The commands that the client carries out itself. */
  readonly commands?: readonly string[];
}

/** Each takes the URI of any file of the paper, then a list of `Chosen` if it is about concepts. */
export const Commands = {
  /** Only a client can carry this out. */
  choose: "ccsLens.chooseConcepts",
  /** A client that has a clipboard should carry this out, with the `Xml` request. */
  copyXml: "ccsLens.copyXml",
  insertRecommended: "ccsLens.insertRecommended",
  /** Makes the paper declare exactly these concepts. */
  declare: "ccsLens.declare",
  add: "ccsLens.add",
  remove: "ccsLens.remove",
  /** Stops suggesting these concepts for this paper. */
  dismiss: "ccsLens.dismiss",
  /** Stops doubting these declared concepts. */
  keep: "ccsLens.keep",
  /** Follows an edit that the client applied: what the paper declares beyond these was accepted. */
  learn: "ccsLens.learn",
} as const;

/** VS Code renders `[text](command:...)` in a notification, which may quote a stranger's file. */
export function withoutLinks(message: string): string {
  return message.replaceAll("](", "] (");
}

export interface Chosen {
  readonly scheme: AcmScheme;
  readonly id: string;
  readonly weight?: number;
  readonly descriptors?: readonly string[];
}

export interface Support {
  readonly probability: number;
  /** The paper's own words that led to it. */
  readonly evidence: readonly string[];
}

/** A concept as a list or a tree shows it. */
export interface Shown extends Chosen {
  /** With its code, in the 1998 scheme. */
  readonly label: string;
  /** The labels of its ancestors, from the area down. */
  readonly path: readonly string[];
  readonly note?: string;
  readonly hasChildren: boolean;
  /** False for an area and for a retired code. */
  readonly declarable: boolean;
  /** How well the paper supports it, where that was asked. */
  readonly support?: Support;
  readonly recommended?: boolean;
}

export interface Overview {
  readonly title: string;
  /** The schemes to choose in, the main one first. */
  readonly schemes: readonly AcmScheme[];
  /** A template's sample does not count. */
  readonly declared: readonly Shown[];
  /** Those that it does not declare yet, most likely first. */
  readonly suggested: readonly Shown[];
  /** Why nothing is recommended. */
  readonly abstention?: string;
  readonly similar: readonly SimilarPaper[];
}

export interface SimilarPaper {
  readonly title: string;
  readonly link?: string;
  readonly declared: readonly Shown[];
}

export interface Review {
  /** Markdown that also reads well as plain text. */
  readonly report: string;
  /** What a reviewer can paste into a review form. */
  readonly comments: readonly { readonly paper: string; readonly text: string }[];
}

export interface Retrained {
  /** False if the new model was no better, and the old one stays. */
  readonly switched: boolean;
  readonly report: string;
}

export interface PaperFeedback {
  readonly id: string;
  readonly title: string;
  readonly accepted: readonly string[];
  readonly rejected: readonly string[];
}

interface About {
  readonly uri: string;
}

interface LongWork extends About {
  readonly workDoneToken?: ProgressToken;
}

const request = <Params, Result>(name: string): RequestType<Params, Result, void> =>
  new RequestType(`ccsLens/${name}`);

/** From the client to the server. */
export const Requests = {
  /** Null if the file is no paper. If the user `asked`, any document counts as one. */
  overview: request<About & { readonly asked?: boolean }, Overview | null>("overview"),
  search: request<About & { readonly query: string }, readonly Shown[]>("search"),
  /** Without an id, the areas. */
  children: request<{ scheme: AcmScheme; id?: string }, readonly Shown[]>("children"),
  xml: request<About, string>("xml"),
  /** Of a paper's source, a PDF or a folder. */
  review: request<LongWork, Review>("review"),
  /** From a folder or a corpus file. */
  retrain: request<LongWork, Retrained>("retrain"),
  useShippedModel: request<object, null>("useShippedModel"),
  feedback: request<object, readonly PaperFeedback[]>("feedback"),
  eraseFeedback: request<{ readonly ids: readonly string[] }, null>("eraseFeedback"),
};

/** From the server to the client: a file's bytes in base64, or null if there is none. */
export const ReadFile = request<About, string | null>("readFile");
/** From the server to the client: the URIs of the files directly in a folder. */
export const ListFolder = request<About, string[]>("listFolder");
/** From the server to the client: an overview may have changed, though no open document did. */
export const Changed = new NotificationType0("ccsLens/changed");
