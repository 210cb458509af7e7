import { OracleError, usageError } from '../../platform/errors';
import { checkAttachments, notInTextWarnings } from '../attachments/limits';
import { namedAttachments, withAttachments } from '../attachments/named';
import { type Bundle, buildBundle, DEFAULT_MAX_FILE_BYTES } from '../bundle/bundle';
import { changesIn } from '../bundle/diff';
import { selectFiles } from '../bundle/select';
import { estimateTokens } from '../bundle/tokens';
import { requireRoom } from '../engines/remote/order';
import { inputLimit } from '../providers/models';
import { tokensFor } from '../providers/tokens';
import type { Context, Job } from '../types';
import { type EngineName, parseAmount } from '../vocabulary';
import { chooseDestinations } from './destinations';
import { continuationOf, type Earlier, earlierExchange, requestsFor } from './follow-up';
import { checkReasoning, modelWarnings } from './model-checks';
import { type Recipient, recipientAt } from './recipients';
import type { Request } from './request';
import { keptSettings, usualSettings, withGiven } from './run-settings';
import { routingWarnings } from './unused';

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
}

function describeExcess(estimate: number, models: string[], maxInput: number | undefined): string | undefined {
  for (const model of models) {
    const tokens = tokensFor(model, estimate);
    const [name, limit] = maxInput ? ['--max-input', maxInput] : [`the limit of ${model}`, inputLimit(model)];
    if (limit === undefined || tokens <= limit) continue;
    const counted = tokens === estimate ? '' : ` as ${model} counts them`;
    return `The bundle is an estimated ${tokens} tokens${counted}, over ${name} (${limit}). Send fewer files; --files-report shows the largest.`;
  }
  return undefined;
}

function bundleFor(
  { prompt, files = [], texts = [], diff = false, keepSecrets }: Request,
  earlier: Earlier | undefined,
  { cwd, env, config }: Context,
): Bundle {
  const override = env.ORACLE_MAX_FILE_SIZE_BYTES;
  const maxFileBytes = override ? parseAmount('ORACLE_MAX_FILE_SIZE_BYTES', override) : config.maxFileSizeBytes;
  const history = earlier?.history ?? '';
  const limit = maxFileBytes ?? DEFAULT_MAX_FILE_BYTES;
  const changes = diff === false ? undefined : changesIn({ ref: diff, patterns: files, maxFileBytes: limit }, cwd, env);
  const { paths: selected, ...selection } = changes?.selection ?? selectFiles(files, cwd, env);
  const named = namedAttachments(selected, selection.named, cwd);
  const paths = selected.filter((path) => !named.some(({ name }) => name === path));
  const bundle = buildBundle(
    {
      history,
      prompt,
      texts: texts.concat(changes?.diff ?? []),
      paths,
      selection,
      maxFileBytes: limit,
      keepSecrets,
      hasAttachments: named.length > 0,
    },
    cwd,
  );
  return withAttachments({ ...bundle, changed: changes?.changed }, [...(earlier?.attachments ?? []), ...named]);
}

export function planConsult(request: Request, context: Context): Plan {
  const { prompt, slug, force } = request;
  if (!prompt.trim()) throw usageError('The prompt is empty. Give one with -p, or pipe it to -p -.');
  const earlier = earlierExchange(request, context.consultFolder);
  const choices = requestsFor(request, earlier).map(([part, before]) => ({
    before,
    ...chooseDestinations(part, before, context),
  }));
  const { engine } = choices[0] as (typeof choices)[number];
  const destinations = choices.flatMap((choice) => choice.destinations);
  const kept = keptSettings(destinations, earlier?.settings, request.settings);
  const settings = withGiven({ ...usualSettings(engine, context), ...kept.settings }, request.settings);
  checkReasoning(destinations, settings);
  const bundle = bundleFor(request, earlier, context);
  if (!request.textOnly) checkAttachments(destinations, bundle.attached, bundle.bytes);
  const isRemote = destinations.some((target) => target.engine === 'browser' && target.remoteUrl);
  if (isRemote && !request.textOnly && bundle.attached.length > 0) requireRoom(bundle.bytes, bundle.attached);
  const overLimit = describeExcess(
    bundle.estimatedTokens,
    destinations.map(({ model }) => model),
    request.maxInput,
  );
  const continuation = continuationOf(earlier, destinations, bundle.historyLength);
  return {
    engine,
    destinations,
    recipients: destinations.map((target) => recipientAt(target, bundle.estimatedTokens, settings, context)),
    earlierTurns: earlier ? { id: earlier.id, estimatedTokens: estimateTokens(earlier.history) } : null,
    settings,
    bundle,
    warnings: [
      ...modelWarnings(destinations),
      ...new Set(choices.flatMap((choice) => routingWarnings(choice.destinations, choice.before, context))),
      ...(earlier?.warnings ?? []),
      ...(request.textOnly ? [] : continuation.warnings),
      ...kept.warnings,
      ...bundle.warnings,
      ...(request.textOnly ? notInTextWarnings(bundle.attached) : []),
    ],
    overLimit,
    prompt: bundle.prompt,
    parent: earlier?.id,
    continues: continuation.continues,
    slug,
    force,
  };
}

/** The job that carries the plan out. */
export function jobOf({
  bundle,
  overLimit,
  engine: _,
  warnings: __,
  recipients: ___,
  earlierTurns: ____,
  ...job
}: Plan): Job {
  if (overLimit) throw new OracleError('too-large', overLimit);
  return { ...job, text: bundle.parts.join(''), attachments: bundle.attached };
}
