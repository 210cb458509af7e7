// What all the parts of consult share. It imports none of them.
import type { ErrorCode } from '../platform/error-codes';
import type { Config } from './config';

export type Protocol = 'openai' | 'anthropic' | 'gemini' | 'compatible';

/** Where a model is asked. It names the variable that holds the key, never the key. */
export interface Endpoint {
  protocol: Protocol;
  baseUrl: string;
  keyName: string;
  /** A server of the user's own choosing may need no key. */
  needsKey: boolean;
}

/** A model, and the way to reach it. */
export type Destination =
  | { engine: 'api'; model: string; endpoint: Endpoint }
  | { engine: 'paste'; model: string }
  | {
      engine: 'browser';
      model: string;
      remoteUrl?: string;
      cookiesFile?: string;
      /** No model was named, so the site's newest is meant. `model` then serves only a page with the oldest picker. */
      newest?: boolean;
    };

export interface Usage {
  inputTokens: number;
  outputTokens: number;
  /** The part of `inputTokens` that came from the provider's cache, where it says so. */
  cachedInputTokens?: number;
}

export interface Failure {
  code: ErrorCode;
  message: string;
}

export interface RunSettings {
  timeoutMs: number;
  zombieTimeoutMs: number;
  reasoningEffort?: string;
  reasoningMode?: string;
  maxOutput?: number;
  /** The instruction that goes before the bundle. In a job, it has passed `bundle/secret-gate.ts`. */
  system?: string;
  /** The provider may search the web. */
  search?: boolean;
  /** An absolute path. */
  writeOutput?: string;
}

/** A picture or PDF that goes beside the text. */
export interface Attachment {
  /** Its path as the preview shows it. */
  name: string;
  mediaType: string;
  bytes: Buffer;
}

/** A page that the model cites, as the provider names it. */
export interface Source {
  url?: string;
  title?: string | null;
}

/** One question and its answer on a chat site. */
export interface Turn {
  /** The conversation's address. */
  url: string;
  /** How many questions come before it there. */
  index: number;
  /** The question's first letters, by which it is known again. */
  opening: string;
}

/** What a site holds already, so that a follow-up can leave it out. */
export interface Continuation {
  /** The turn that is followed up. */
  after: Turn;
  /** How many characters at the start of the text, and how many of the first attachments, are the earlier turns'. */
  characters: number;
  attachments: number;
}

/** Whoever follows a run in a terminal. */
export interface Person {
  isThere(): boolean;
  /** Shows what to do by hand, also to somebody who comes later. An empty request withdraws the last. */
  ask(request: string): void;
}

/** All that an engine gets and may do. It returns when the answer is complete, and throws otherwise. */
export interface Run {
  text: string;
  /** Empty when a run is picked up again. */
  attachments: Attachment[];
  target: Destination;
  settings: RunSettings;
  context: Context;
  /** A folder for screenshots and the like. */
  artifacts: string;
  /** Fires at a cancel or the timeout, with the error to report as its reason. */
  signal: AbortSignal;
  /** Set when an earlier worker sent the prompt already. */
  responseId?: string;
  /** Where on a chat site that worker sent it. */
  turn?: Turn;
  continues?: Continuation;
  person?: Person;
  /** Saves where on a chat site the prompt went, to pick it up or follow it up there. */
  holdTurn?(turn: Turn): void;
  append(text: string): void;
  replace(text: string): void;
  /** A word for whoever is waiting. */
  note(message: string): void;
  count(usage: Usage): void;
  /** Adds to the list that ends the answer. */
  cite(sources: Source[]): void;
  /** Records that the site's current model answers, whichever that is. */
  admitSiteModel(): void;
  /** Records the model and effort that the page showed when the prompt went. */
  answeredBy(label: string): void;
  /** Saves the ID under which the provider holds the run. */
  hold(responseId: string): void;
  /** Says that there is nothing left to pick up: the run itself has ended. A request that failed never shows that. */
  settle(): void;
}

/** The surroundings of one request. */
export interface Context {
  /** Where consult keeps its settings and sessions. */
  consultFolder: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  config: Config;
}

export interface Place {
  panel: string;
  /** The ID of the member that first had it. */
  seat: string;
}

/** What is sent, where and how: all that it takes to start the sessions. */
export interface Job {
  /** It has passed `bundle/secret-gate.ts`. */
  text: string;
  attachments: Attachment[];
  /** The question alone, for listings. */
  prompt: string;
  destinations: Destination[];
  settings: RunSettings;
  /** The session that this one follows up or restarts. */
  parent?: string;
  continues?: Continuation;
  /** The place in a panel that a restart takes over. */
  place?: Place;
  slug?: string;
  keepSecrets?: boolean;
  /** Start it even if the same prompt is running. */
  force?: boolean;
}
