import { OracleError, usageError } from '../../platform/errors';
import { checkAttachments, notInTextWarnings } from '../attachments/limits';
import { namedAttachments, withAttachments } from '../attachments/named';
import { type Bundle, buildBundle, DEFAULT_MAX_FILE_BYTES } from '../bundle/bundle';
import { changesIn } from '../bundle/diff';
import { openGate } from '../bundle/secret-gate';
import { selectFiles } from '../bundle/select';
import { estimateTokens } from '../bundle/tokens';
import { requireRoom } from '../engines/remote/protocol';
import { inputLimit, tokensFor } from '../providers/models';
import { readAttachments, readQuestion } from '../sessions/contents';
import { findSessions, placeOf } from '../sessions/lookup';
import { readBundleText, requireOurs } from '../sessions/store';
import type { Context, Destination, Job } from '../types';
import { type EngineName, parseAmount } from '../vocabulary';
import { chooseDestinations } from './destinations';
import { describeFit, fittingSavings, type Saving, savingsIn } from './fit';
import { continuationOf, type Earlier, earlierExchange } from './follow-up';
import { type Restart, toOtherModel } from './other-model';
import { type Recipient, recipientAt } from './recipients';
import type { Request } from './request';
import { checkReasoning, checkSearch, keptSettings, usualSettings, withGiven } from './request';
import { modelWarnings, routingWarnings } from './warnings';

/** All that a consult would do, worked out with no key and no network. The preview prints this very plan. */
export interface Plan extends Omit<Job, 'text' | 'attachments'> {
  engine: EngineName;
  /** One for each destination. */
  recipients: Recipient[];
  /** What a follow-up sends again. */
  earlierTurns: { id: string; estimatedTokens: number } | null;
  bundle: Bundle;
  warnings: string[];
  /** Set when the bundle is too long for a model or for `--max-input`. */
  overLimit?: string;
  /** Worked out when asked for, since it matches every path many times. */
  savings: () => Saving[];
}

function describeExcess(estimate: number, destinations: Destination[], maxInput?: number): string | undefined {
  for (const { model } of destinations) {
    const tokens = tokensFor(model, estimate);
    const limit = maxInput ?? inputLimit(model);
    if (limit === undefined || tokens <= limit) continue;
    const name = maxInput ? '--max-input' : `the limit of ${model}`;
    const counted = tokens === estimate ? '' : ` as ${model} counts them`;
    return `The bundle is an estimated ${tokens} tokens${counted}, over ${name} (${limit}).`;
  }
  return undefined;
}

function bundleFor(
  { prompt, files = [], texts = [], diff = false, staged, diffOnly, keepSecrets }: Request,
  earlier: Earlier | undefined,
  system: string | undefined,
  { cwd, env, config }: Context,
): Bundle {
  const override = env.ORACLE_MAX_FILE_SIZE_BYTES;
  const maxFileBytes = override ? parseAmount('ORACLE_MAX_FILE_SIZE_BYTES', override) : config.maxFileSizeBytes;
  const history = earlier?.history ?? '';
  const limit = maxFileBytes ?? DEFAULT_MAX_FILE_BYTES;
  const ref = diff === false ? staged || diffOnly || undefined : diff;
  const changes =
    ref === undefined
      ? undefined
      : changesIn({ ref, staged, diffOnly, patterns: files, maxFileBytes: limit }, cwd, env);
  const { paths: selected, ...selection } = changes?.selection ?? selectFiles(files, cwd, env);
  const named = namedAttachments(selected, selection.named, cwd, changes?.stored);
  const paths = selected.filter((path) => !named.some(({ name }) => name === path));
  const bundle = buildBundle(
    {
      system,
      history,
      prompt,
      texts: texts.concat(changes?.texts ?? []),
      paths,
      stored: changes?.stored,
      selection,
      maxFileBytes: limit,
      keepSecrets,
      hasAttachments: named.length > 0,
    },
    cwd,
  );
  return withAttachments({ ...bundle, changed: changes?.changed }, [...(earlier?.attachments ?? []), ...named]);
}

/** Why the bundle is too long, if it is, and what would fit. */
function refusalOf(
  bundle: Bundle,
  destinations: Destination[],
  request: Request,
  earlier: Earlier | undefined,
  context: Context,
): string | undefined {
  const { files = [], maxInput, retype } = request;
  const excessOf = ({ estimatedTokens }: Bundle): string | undefined =>
    describeExcess(estimatedTokens, destinations, maxInput);
  const excess = excessOf(bundle);
  if (!excess) return undefined;
  const fits = (patterns: string[]): boolean =>
    !excessOf(bundleFor({ ...request, files: [...files, ...patterns] }, earlier, bundle.system, context));
  const fit = fittingSavings(savingsIn(bundle, context.cwd), fits);
  const isMasked = bundle.prompt !== request.prompt;
  return `${excess} ${describeFit(fit, retype && ((patterns) => retype(patterns, isMasked)))}`;
}

export function planConsult(request: Request, context: Context): Plan {
  const { prompt, slug, force } = request;
  if (!prompt.trim()) throw usageError('The prompt is empty. Give one with -p, or pipe it to -p -.');
  const earlier = earlierExchange(request, context.consultFolder);
  const destinations = chooseDestinations(request, earlier?.targets ?? [], context);
  const { engine } = destinations[0] as Destination;
  const kept = keptSettings(destinations, earlier && { ...earlier.settings }, context.config, request.settings);
  const settings = withGiven({ ...usualSettings(engine, context), ...kept.settings }, request.settings);
  checkReasoning(destinations, settings);
  checkSearch(destinations, settings);
  const bundle = bundleFor(request, earlier, settings.system, context);
  if (!request.textOnly) checkAttachments(destinations, bundle.attached, bundle.bytes);
  const isRemote = destinations.some((target) => target.engine === 'browser' && target.remoteUrl);
  if (isRemote && !request.textOnly && bundle.attached.length > 0) requireRoom(bundle.bytes, bundle.attached);
  const continuation = continuationOf(earlier, destinations, bundle);
  return {
    engine,
    destinations,
    recipients: destinations.map((target) => recipientAt(target, bundle.estimatedTokens, settings, context)),
    earlierTurns: earlier ? { id: earlier.id, estimatedTokens: estimateTokens(earlier.history) } : null,
    settings: { ...settings, system: bundle.system },
    bundle,
    warnings: [
      ...modelWarnings(destinations),
      ...routingWarnings(destinations, earlier?.targets ?? [], context),
      ...(earlier?.warnings ?? []),
      ...(request.textOnly ? [] : continuation.warnings),
      ...kept.warnings,
      ...bundle.warnings,
      ...(request.textOnly ? notInTextWarnings(bundle.attached) : []),
    ],
    overLimit: refusalOf(bundle, destinations, request, earlier, context),
    savings: () => savingsIn(bundle, context.cwd),
    prompt: bundle.prompt,
    keepSecrets: request.keepSecrets,
    parent: earlier?.id,
    continues: continuation.continues,
    slug,
    force,
  };
}

/** The job that carries the plan out. */
export function jobOf(plan: Plan): Job {
  if (plan.overLimit) throw new OracleError('too-large', plan.overLimit);
  return { ...plan, text: plan.bundle.parts.join(''), attachments: plan.bundle.attached };
}

/** The stored bundle, to be sent again as a new session or panel. */
export function restartJob(
  context: Context,
  typed: string,
  request: Pick<Request, 'settings' | 'slug' | 'force' | 'keepSecrets' | 'baseUrl'> & { model?: string },
): Restart {
  const { settings: given, slug, force, keepSecrets: isAsked, model, baseUrl } = request;
  if (baseUrl !== undefined && model === undefined)
    throw usageError('--base-url needs the model to ask there. Add -m.');
  const { name, sessions, isPrefix } = findSessions(context.consultFolder, typed);
  // IDs start with the words of a question, so `oracle restart career` may match one by chance.
  if (isPrefix && !typed.includes('-')) {
    throw new OracleError(
      'no-session',
      `"${typed}" is only the start of an ID, so nothing was sent. Run oracle restart ${name}, or ask it as a question with oracle draw.`,
    );
  }
  const [first] = sessions;
  const destinations = sessions.map((session) => requireOurs(session).target);
  const settings = withGiven({ ...requireOurs(first).settings, writeOutput: undefined }, given);
  if (model === undefined) checkReasoning(destinations, settings);
  if (model === undefined) checkSearch(destinations, settings);
  const keepSecrets = isAsked ?? requireOurs(first).keepSecrets;
  const earlier = readBundleText(first);
  const warnings: string[] = [];
  const gate = openGate({
    keepSecrets,
    earlier: earlier + (settings.system ?? ''),
    warn: (warning) => warnings.push(warning),
  });
  const system = gate.system(settings.system);
  const text = gate.stored('prompt', earlier) + gate.note();
  const job: Restart = {
    destinations,
    text,
    keepSecrets,
    warnings: [...warnings],
    attachments: readAttachments(first),
    prompt: gate.text('prompt', readQuestion(first)),
    settings: { ...settings, system },
    parent: name,
    place: sessions.length === 1 ? placeOf(first) : undefined,
    slug,
    force,
  };
  return model === undefined ? job : toOtherModel(job, { ...request, model }, context);
}
