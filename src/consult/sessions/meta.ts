import type { JsonObject } from '../../platform/json';
import { among, isAmount, isFlag, isText, isTime, listOf, optional, shape } from '../../platform/json';
import type { ProcessRecord } from '../../platform/machine';
import type { Continuation, Destination, Endpoint, Failure, RunSettings, Turn, Usage } from '../types';

export const STATUSES = ['pending', 'running', 'completed', 'failed', 'zombie'] as const;
export type Status = (typeof STATUSES)[number];

export interface KeptAttachment {
  name: string;
  mediaType: string;
  sha256: string;
}

/** `meta.json`, a stored format: see ARCHITECTURE.md before changing it. */
export interface Meta {
  /** See `versionFor`. */
  version: 1 | 2;
  id: string;
  status: Status;
  createdAt: string;
  /** Sorts it after every session that was there before, whatever the clock said. On the scale of `Date.now()`. */
  order?: number;
  endedAt?: string;
  promptPreview: string;
  bundleHash: string;
  attachments?: KeptAttachment[];
  target: Destination;
  settings: RunSettings;
  /** The session that this one follows up or restarts. */
  parent?: string;
  /** The name shared by the sessions that one `--models` started. */
  panel?: string;
  /** In a restarted member, the ID of the one that first had its place. */
  seat?: string;
  /** The user chose to send secrets unmasked, which holds for a restart too. */
  keepSecrets?: boolean;
  worker?: ProcessRecord;
  /** Set while the provider holds a run that can be picked up again. */
  responseId?: string;
  /** Where on a chat site it was sent. */
  turn?: Turn;
  continues?: Continuation;
  /** The site has no model picker, so its current model answered. */
  usedSiteModel?: boolean;
  /** The model and effort that the site showed when the prompt went. */
  answeredBy?: string;
  usage?: Usage;
  error?: Failure;
}

const PROTOCOLS: Record<Endpoint['protocol'], true> = { openai: true, anthropic: true, gemini: true, compatible: true };

const isApiTarget = shape<Extract<Destination, { engine: 'api' }>>({
  engine: among('api'),
  model: isText,
  endpoint: shape<Endpoint>({
    protocol: among(...Object.keys(PROTOCOLS)),
    baseUrl: isText,
    keyName: isText,
    needsKey: isFlag,
  }),
});

const isBrowserTarget = shape<Extract<Destination, { engine: 'browser' }>>({
  engine: among('browser'),
  model: isText,
  remoteUrl: optional(isText),
  cookiesFile: optional(isText),
  newest: optional(isFlag),
});

const isPasteTarget = shape<Extract<Destination, { engine: 'paste' }>>({ engine: among('paste'), model: isText });

const isTurn = shape<Turn>({ url: isText, index: isAmount, opening: isText });

const hasMetaShape = shape<Meta>({
  version: among(1, 2),
  id: isText,
  status: among(...STATUSES),
  createdAt: isTime,
  order: optional(isAmount),
  endedAt: optional(isTime),
  promptPreview: isText,
  bundleHash: isText,
  attachments: optional(listOf(shape<KeptAttachment>({ name: isText, mediaType: isText, sha256: isText }))),
  target: (value) => isApiTarget(value) || isBrowserTarget(value) || isPasteTarget(value),
  settings: shape<RunSettings>({
    timeoutMs: isAmount,
    zombieTimeoutMs: isAmount,
    reasoningEffort: optional(isText),
    reasoningMode: optional(isText),
    maxOutput: optional(isAmount),
    system: optional(isText),
    search: optional(isFlag),
    writeOutput: optional(isText),
  }),
  parent: optional(isText),
  panel: optional(isText),
  seat: optional(isText),
  keepSecrets: optional(isFlag),
  worker: optional(shape<NonNullable<Meta['worker']>>({ pid: isAmount, host: isText, machine: optional(isText) })),
  responseId: optional(isText),
  turn: optional(isTurn),
  continues: optional(shape<Continuation>({ after: isTurn, characters: isAmount, attachments: isAmount })),
  usedSiteModel: optional(isFlag),
  answeredBy: optional(isText),
  usage: optional(
    shape<Usage>({ inputTokens: isAmount, outputTokens: isAmount, cachedInputTokens: optional(isAmount) }),
  ),
  // Any code will do: another release may know others.
  error: optional(shape<Failure>({ code: isText, message: isText })),
});

/** A release that lacks an engine takes its session for damaged in format 1, but reads its answer in a later one. */
export function versionFor({ engine }: Destination): Meta['version'] {
  return engine === 'paste' ? 2 : 1;
}

export function isMeta(value: unknown): value is Meta {
  return hasMetaShape(value) && value.version === versionFor(value.target);
}

/** It waits for a person, with no process and for as long as they like. */
export function awaitsPaste(meta: Meta | undefined): boolean {
  return meta?.target.engine === 'paste' && isOpen(meta.status);
}

/** Whether oracle wrote this in format 1, whatever has become of it since. Other tools store no `bundleHash` or `target`. */
export function looksOurs(object: JsonObject): boolean {
  const isNewer = typeof object.version === 'number' && object.version > 1;
  return !isNewer && ('bundleHash' in object || ('target' in object && 'settings' in object));
}

export function isOpen(status: string): boolean {
  return status === 'pending' || status === 'running';
}

/** The status for people to read. JSON keeps `zombie`, and `failed` for a cancelled run. */
export function statusWord({ status, error }: { status: string; error: Failure | null }): string {
  if (status === 'failed' && error?.code === 'cancelled') return 'cancelled';
  return status === 'zombie' ? 'interrupted' : status;
}
