import { resolve } from 'node:path';
import { OracleError, usageError } from '../platform/errors';
import { type Bundle, buildBundle, DEFAULT_MAX_FILE_BYTES } from './bundle/bundle';
import { formatEarlierRun } from './bundle/format';
import { selectFiles } from './bundle/select';
import { type Config, type Context, expandHome, loadConfig } from './config';
import { DEFAULT_MODEL, endpointFor, inputLimit, reachableModel } from './providers';
import { remoteUrl } from './remote/protocol';
import type { Target } from './sessions/meta';
import { readAnswer, readBundleText, requireSession, type Session } from './sessions/store';
import { type EngineName, parseAmount } from './vocabulary';

export interface Request {
  prompt: string;
  files?: string[];
  models?: string[];
  engine?: EngineName;
  baseUrl?: string;
  remoteHost?: string;
  /** An absolute path. */
  cookiesFile?: string;
  followup?: string;
  maxInput?: number;
}

/** All that a consult would do, worked out with no key and no network. */
export interface Plan {
  engine: EngineName;
  targets: Target[];
  bundle: Bundle;
  /** Set when the bundle is too long for a model or for `--max-input`. */
  overLimit?: string;
}

/** The engine that the request names, outright or by an option that only one engine has. */
function namedEngine({ engine, baseUrl, remoteHost, cookiesFile }: Request): EngineName | undefined {
  const named = engine ?? (remoteHost || cookiesFile ? 'browser' : baseUrl ? 'api' : undefined);
  if (named === 'api' ? remoteHost || cookiesFile : baseUrl) {
    throw usageError(
      '--base-url is for the API, and --remote-host and --cookies are for the browser. Pick one engine.',
    );
  }
  if (remoteHost && cookiesFile) throw usageError('A remote host uses its own sign-in. Leave out --cookies.');
  return named;
}

export function localBrowserTarget(model: string, { browser }: Config, home: string): Target {
  return {
    engine: 'browser',
    model,
    cookiesFile: browser.cookiesFile && resolve(home, expandHome(browser.cookiesFile)),
  };
}

function targetFor(
  model: string,
  engine: EngineName,
  request: Request,
  config: Config,
  { home, env }: Context,
): Target {
  if (engine === 'api') return { engine, model, endpoint: endpointFor(model, env, request.baseUrl, config.apiBaseUrl) };
  if (request.cookiesFile) return { engine, model, cookiesFile: request.cookiesFile };
  const remoteHost = request.remoteHost ?? config.browser.remoteHost;
  return remoteHost ? { engine, model, remoteUrl: remoteUrl(remoteHost) } : localBrowserTarget(model, config, home);
}

/** A follow-up stays where its run was, unless told otherwise: a private exchange must not move to a public server. */
function inheritedTarget(
  earlier: Target | undefined,
  model: string,
  engine: EngineName,
  request: Request,
): Target | undefined {
  if (earlier?.engine !== engine || request.baseUrl || request.remoteHost || request.cookiesFile) return undefined;
  const isOwnServer =
    earlier.engine === 'api' && !earlier.endpoint.needsKey && earlier.endpoint.keyName === 'OPENAI_API_KEY';
  return earlier.model === model || isOwnServer || earlier.engine === 'browser' ? { ...earlier, model } : undefined;
}

function describeExcess(tokens: number, models: string[], maxInput: number | undefined): string | undefined {
  const limits = maxInput
    ? [['--max-input', maxInput] as const]
    : models.map((model) => [`the limit of ${model}`, inputLimit(model)] as const);
  const [name, limit] = limits.find(([, most]) => most !== undefined && tokens > most) ?? [];
  return (
    name &&
    `The bundle is an estimated ${tokens} tokens, over ${name} (${limit}). Send fewer files; --files-report shows the largest.`
  );
}

function earlierRun(home: string, id: string): Session {
  const session = requireSession(home, id);
  if (session.status === 'pending' || session.status === 'running' || !readAnswer(session)) {
    throw new OracleError('no-answer', `${id} has no finished answer to follow up. See: oracle session ${id}`);
  }
  return session;
}

export function planConsult(request: Request, context: Context): Plan {
  const { home, cwd, env } = context;
  if (!request.prompt.trim()) throw usageError('The prompt is empty. Give one with -p, or pipe it to -p -.');
  const config = loadConfig(home);
  const earlier = request.followup === undefined ? undefined : earlierRun(home, request.followup);
  const named = namedEngine(request);
  const engine = named ?? earlier?.meta?.target.engine ?? config.engine ?? (reachableModel(env) ? 'api' : 'browser');
  const usual =
    earlier?.meta?.target.model ??
    config.model ??
    (engine === 'api' ? reachableModel(env) : undefined) ??
    DEFAULT_MODEL;
  const models = [...new Set(request.models?.length ? request.models : [usual])];
  const targets = models.map(
    (model) =>
      inheritedTarget(earlier?.meta?.target, model, engine, request) ??
      targetFor(model, engine, request, config, context),
  );

  const override = env.ORACLE_MAX_FILE_SIZE_BYTES;
  const maxFileBytes = override ? parseAmount('ORACLE_MAX_FILE_SIZE_BYTES', override) : config.maxFileSizeBytes;
  const history = earlier ? formatEarlierRun(readBundleText(earlier), readAnswer(earlier)) : '';
  const paths = selectFiles(request.files ?? [], cwd, env);
  const bundle = buildBundle(history + request.prompt, paths, cwd, maxFileBytes ?? DEFAULT_MAX_FILE_BYTES);
  return { engine, targets, bundle, overLimit: describeExcess(bundle.estimatedTokens, models, request.maxInput) };
}

/** What `--dry-run --json` prints. */
export function describePlan({ engine, targets, bundle, overLimit }: Plan): object {
  const { files, skipped, bytes, estimatedTokens } = bundle;
  const warnings = bundle.warnings.concat(overLimit ?? []);
  return { engine, models: targets.map(({ model }) => model), files, skipped, bytes, estimatedTokens, warnings };
}
