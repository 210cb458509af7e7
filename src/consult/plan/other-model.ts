// A stored consult that goes to another model is checked like a new one.
import { OracleError, usageError } from '../../platform/errors';
import { checkAttachments } from '../attachments/limits';
import { attachmentTokens } from '../attachments/media';
import { formatSystem } from '../bundle/format';
import { estimateTokens } from '../bundle/tokens';
import { inputLimit, tokensFor } from '../providers/models';
import type { Context, Destination, Job } from '../types';
import { chooseDestinations } from './destinations';
import { checkReasoning, checkSearch, keptSettings, type Request, withGiven } from './request';
import { modelWarnings, routingWarnings } from './warnings';

export type Restart = Job & { warnings: string[] };

export function tokensIn({ text, attachments, settings }: Job): number {
  return attachments.reduce(
    (sum, one) => sum + attachmentTokens(one),
    estimateTokens(formatSystem(settings.system) + text),
  );
}

function checkLength({ model }: Destination, job: Job): void {
  const tokens = tokensFor(model, tokensIn(job));
  const limit = inputLimit(model) ?? Infinity;
  if (tokens <= limit) return;
  throw new OracleError(
    'too-large',
    `The stored bundle is an estimated ${tokens} tokens, over the limit of ${model} (${limit}), so nothing was sent. Ask another model, or start a new consult with fewer files.`,
  );
}

/** `job` is the restart as it would go to the models that were first asked. */
export function toOtherModel(
  job: Restart,
  { model, baseUrl, settings: given }: Pick<Request, 'baseUrl' | 'settings'> & { model: string },
  context: Context,
): Restart {
  if (!model.trim()) throw usageError('The model is empty. Name one with -m, or leave the option out.');
  const destinations = chooseDestinations({ prompt: job.prompt, models: [model], baseUrl }, job.destinations, context);
  const kept = keptSettings(destinations, job.settings, context.config, given);
  const unreasoned = { ...job.settings, reasoningEffort: undefined, reasoningMode: undefined };
  // The job's system text is the given one, masked.
  const settings = { ...withGiven({ ...unreasoned, ...kept.settings }, given), system: job.settings.system };
  checkReasoning(destinations, settings);
  checkSearch(destinations, settings);
  checkAttachments(destinations, job.attachments, Buffer.byteLength(job.text));
  for (const destination of destinations) checkLength(destination, job);
  return {
    ...job,
    destinations,
    settings,
    // Another model's answer must not hide this member's from its panel.
    place: destinations[0]?.model === job.destinations[0]?.model ? job.place : undefined,
    warnings: [
      ...modelWarnings(destinations),
      ...routingWarnings(destinations, job.destinations, context),
      ...kept.warnings,
      ...job.warnings,
    ],
  };
}
