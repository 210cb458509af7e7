import { OracleError, usageError } from '../platform/errors';
import { type Bundle, buildBundle, DEFAULT_MAX_FILE_BYTES } from './bundle/bundle';
import { formatEarlierRun } from './bundle/format';
import { selectFiles } from './bundle/select';
import { type Config, type Context, loadConfig } from './config';
import { DEFAULT_MODEL, endpointFor, inputLimit, reachableModel } from './providers';
import type { Target } from './sessions/meta';
import { readAnswer, readBundleText, requireSession, type Session } from './sessions/store';
import { type EngineName, parseAmount } from './vocabulary';

export interface Request {
  prompt: string;
  files?: string[];
  models?: string[];
  engine?: EngineName;
  baseUrl?: string;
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

function chooseEngine(request: Request, config: Config, env: NodeJS.ProcessEnv): EngineName {
  return request.engine ?? config.engine ?? (reachableModel(env) || request.baseUrl ? 'api' : 'browser');
}

function targetFor(
  model: string,
  engine: EngineName,
  request: Request,
  config: Config,
  env: NodeJS.ProcessEnv,
): Target {
  if (engine === 'api') return { engine, model, endpoint: endpointFor(model, env, request.baseUrl, config.apiBaseUrl) };
  return { engine, model };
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

export function planConsult(request: Request, { home, cwd, env }: Context): Plan {
  if (!request.prompt.trim()) throw usageError('The prompt is empty. Give one with -p, or pipe it to -p -.');
  const config = loadConfig(home);
  const earlier = request.followup === undefined ? undefined : earlierRun(home, request.followup);
  const engine = request.engine ?? earlier?.meta?.target.engine ?? chooseEngine(request, config, env);
  const usual =
    earlier?.meta?.target.model ??
    config.model ??
    (engine === 'api' ? reachableModel(env) : undefined) ??
    DEFAULT_MODEL;
  const models = [...new Set(request.models?.length ? request.models : [usual])];
  // A follow-up stays on the server of the run that it follows: a private exchange must not move to a public one.
  const stays = (model: string): boolean =>
    earlier?.meta?.target.model === model && !request.engine && !request.baseUrl;
  const targets = models.map((model) =>
    earlier?.meta && stays(model) ? earlier.meta.target : targetFor(model, engine, request, config, env),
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
