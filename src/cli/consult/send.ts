import { resolve } from 'node:path';
import { whyUnserved } from '../../consult/browser/sites';
import { MAX_BUNDLE_BYTES } from '../../consult/bundle/bundle';
import { describePlan, type Plan, planConsult, type Request } from '../../consult/plan';
import { type LaunchOptions, startConsult } from '../../consult/sessions/launch';
import { copyToClipboard } from '../../platform/clipboard';
import { OracleError } from '../../platform/errors';
import { readInput } from '../../platform/read';
import type { ConsultOptions, RunOptions } from '../commands/consult';
import { printJson, report, tell, warn } from '../output';
import { collectNew, printText } from './collect';
import { thisLauncher } from './context';
import { previewLines } from './preview';

const PARTS_PER_WRITE = 200;

export function launchOptions({
  slug,
  force,
  timeout,
  zombieTimeout,
  writeOutput,
  reasoningEffort,
  maxOutput,
}: RunOptions): LaunchOptions {
  return {
    slug,
    force,
    reasoningEffort,
    maxOutput,
    timeoutMs: timeout,
    zombieTimeoutMs: zombieTimeout,
    writeOutput: writeOutput && resolve(writeOutput),
  };
}

function requestFrom(options: ConsultOptions): Request {
  if (options.mode || options.browser) warn(`--${options.mode ? 'mode' : 'browser'} is an old spelling. Use --engine.`);
  return {
    ...options,
    prompt: options.prompt === '-' ? readInput('-', MAX_BUNDLE_BYTES) : options.prompt,
    files: options.file,
    cookiesFile: options.cookies && resolve(options.cookies),
    models: options.models ?? (options.model ? [options.model] : []),
    engine: options.engine ?? options.mode ?? (options.browser ? 'browser' : undefined),
  };
}

function render(plan: Plan, options: ConsultOptions): void {
  const { parts } = plan.bundle;
  if (plan.overLimit) warn(plan.overLimit);
  if (options.json) printJson({ ...describePlan(plan), ...(options.render && { bundle: parts.join('') }) });
  else if (options.render) {
    for (let start = 0; start < parts.length; start += PARTS_PER_WRITE)
      printText(parts.slice(start, start + PARTS_PER_WRITE).join(''));
  }
}

export async function consult(options: ConsultOptions): Promise<void> {
  const launcher = thisLauncher(options.remoteToken);
  const request = requestFrom(options);
  const plan = planConsult(request, launcher);
  plan.bundle.warnings.forEach(warn);
  if (options.copy) {
    copyToClipboard(plan.bundle.parts.join(''), launcher.env);
    tell('The bundle is on the clipboard. Nothing was sent.');
  }
  if (options.render || options.copy) {
    if (options.filesReport || options.dryRun) tell(previewLines(plan, true).join('\n'));
    render(plan, options);
  } else if (options.dryRun || options.filesReport) {
    const error = plan.overLimit && new OracleError('too-large', plan.overLimit);
    report(
      options.json,
      { ...describePlan(plan), ...(error && { error: { code: error.code, message: error.message } }) },
      previewLines(plan, options.filesReport ?? false),
    );
    for (const refusal of plan.engine === 'browser'
      ? plan.targets.flatMap(({ model }) => whyUnserved(model) ?? [])
      : [])
      warn(refusal);
    if (error) process.exitCode = 1;
    if (error) warn(error.message);
    else tell('Nothing was sent.');
  } else {
    await collectNew(startConsult(launcher, plan, request, launchOptions(options)), options);
  }
}
