import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { MAX_BUNDLE_BYTES, wholeParts } from '../../consult/bundle/bundle';
import { whyUnserved } from '../../consult/engines/browser/sites';
import { describePlan } from '../../consult/plan/describe';
import { jobOf, type Plan, planConsult } from '../../consult/plan/plan';
import type { Request } from '../../consult/plan/request';
import { startSessions } from '../../consult/sessions/start';
import type { Destination } from '../../consult/types';
import { ENGINES, type EngineName, parseAmount } from '../../consult/vocabulary';
import { copyToClipboard } from '../../platform/clipboard';
import { OracleError, usageError } from '../../platform/errors';
import { whyMissing } from '../../platform/programs';
import { readInput } from '../../platform/read';
import { collectNew, printText } from '../consult/collect';
import { addRunOptions, parsedOption, type RunOptions, runRequest, thisContext } from '../consult/options';
import { withPipedTexts } from '../consult/piped';
import { previewLines } from '../consult/preview';
import { retypedWith } from '../consult/retype';
import { printJson, report, tell, warn } from '../output';

interface ConsultOptions extends RunOptions {
  prompt: string;
  file?: string[];
  diff?: string | true;
  staged?: boolean;
  diffOnly?: boolean;
  model?: string;
  models?: string[];
  engine?: EngineName;
  mode?: EngineName;
  browser?: boolean;
  baseUrl?: string;
  remoteHost?: string;
  cookies?: string;
  followup?: string;
  followupModel?: string;
  maxInput?: number;
  keepSecrets?: boolean;
  render?: boolean;
  copy?: boolean;
  dryRun?: boolean;
  filesReport?: boolean;
}

const PARTS_PER_WRITE = 200;

function requestFrom(options: ConsultOptions): Request {
  if (options.mode || options.browser) warn(`--${options.mode ? 'mode' : 'browser'} is an old spelling. Use --engine.`);
  return {
    ...options,
    ...runRequest(options),
    prompt: options.prompt === '-' ? readInput('-', MAX_BUNDLE_BYTES) : options.prompt,
    files: options.file,
    textOnly: options.render || options.copy,
    cookiesFile: options.cookies && resolve(options.cookies),
    models: options.models ?? (options.model ? [options.model] : []),
    engine: options.engine ?? options.mode ?? (options.browser ? 'browser' : undefined),
  };
}

function render(plan: Plan, options: ConsultOptions): void {
  const parts = wholeParts(plan.bundle);
  if (plan.overLimit) warn(plan.overLimit);
  if (options.json) printJson({ ...describePlan(plan), ...(options.render && { bundle: parts.join('') }) });
  else if (options.render) {
    for (let start = 0; start < parts.length; start += PARTS_PER_WRITE)
      printText(parts.slice(start, start + PARTS_PER_WRITE).join(''));
  }
}

async function copy({ bundle }: Plan): Promise<void> {
  await copyToClipboard(wholeParts(bundle).join(''));
  tell('The bundle is on the clipboard. Nothing was sent.');
}

/** What a preview cannot show, and would stop the real run. */
function browserRefusal(target: Destination): string | undefined {
  if (target.engine !== 'browser') return undefined;
  return whyUnserved(target.model) ?? (target.remoteUrl ? undefined : whyMissing('playwright-core'));
}

async function consult(options: ConsultOptions): Promise<void> {
  if (process.stderr.isTTY) tell('Preparing the bundle…');
  const context = thisContext(options.remoteToken);
  const request = await withPipedTexts(requestFrom(options), options.prompt === '-');
  // What was piped in is not among the arguments, and a token is never printed.
  const isRepeatable = options.prompt !== '-' && !request.texts?.length && !options.remoteToken;
  const retype: Request['retype'] = (patterns, isMasked) => retypedWith(patterns, isRepeatable && !isMasked);
  const plan = planConsult({ ...request, retype }, context);
  plan.warnings.forEach(warn);
  if (options.copy) await copy(plan);
  if (options.render || options.copy) {
    if (options.filesReport || options.dryRun) tell(previewLines(plan, options.filesReport ?? false).join('\n'));
    render(plan, options);
  } else if (options.dryRun || options.filesReport) {
    const error = plan.overLimit && new OracleError('too-large', plan.overLimit);
    report(
      options.json,
      { ...describePlan(plan), ...(error && { error: { code: error.code, message: error.message } }) },
      previewLines(plan, options.filesReport ?? false),
    );
    for (const refusal of new Set(plan.destinations.map(browserRefusal))) if (refusal) warn(refusal);
    if (error) process.exitCode = 1;
    if (error) warn(error.message);
    else tell('Nothing was sent.');
  } else {
    await collectNew(startSessions(context, jobOf(plan)), options, plan.bundle.estimatedTokens);
  }
}

function parseModels(name: string, text: string): string[] {
  const models = text.split(',').map((model) => model.trim());
  if (models.includes('')) throw usageError(`${name} has an empty entry. Write it like a,b.`);
  return models;
}

export function addCommand(program: Command): void {
  const command = program
    .command('consult')
    .description('send a prompt and files once to a Pro model (or: oracle -p)')
    .requiredOption('-p, --prompt <text>', 'the question; - reads standard input')
    .option('-f, --file <glob...>', 'files, folders or globs; a leading ! excludes; - reads standard input')
    .option('--diff [ref]', "add git's diff and the changed files (default: all that is uncommitted)")
    .option('--staged', 'the same for what is staged')
    .option('--diff-only', 'with --diff or --staged: leave out the whole files')
    .option('-m, --model <id>', 'an ID, or opus, sonnet or gemini for the newest (see oracle models)')
    .addOption(parsedOption('--models <a,b>', 'ask several models at once', parseModels).conflicts('model'))
    .addOption(
      new Option('-e, --engine <engine>', 'how to reach the model; with paste, you carry it to a chat').choices(
        ENGINES,
      ),
    )
    .addOption(new Option('--mode <engine>').choices(ENGINES).hideHelp())
    .addOption(new Option('--browser').hideHelp())
    .option('--base-url <url>', 'another server for the API')
    .option('--remote-host <host:port>', "use another machine's browser (oracle serve)")
    .option('--cookies <file>', 'sign the browser in with cookies from a JSON file')
    .option('--followup <session>', 'continue from a stored run')
    .addOption(new Option('--allow-partial').hideHelp())
    .addOption(new Option('--followup-model <id>').hideHelp())
    .option('--keep-secrets', 'do not mask keys and passwords')
    .option('--render', 'print the bundle; send nothing')
    .option('--copy', 'copy the bundle to the clipboard; send nothing')
    .option('--dry-run', 'show server, key, files and price; send nothing')
    .option('--files-report', 'the same, with every file, the largest first')
    .addOption(
      parsedOption('--max-input <tokens>', "refuse a longer bundle, in place of the model's limit", parseAmount),
    );
  addRunOptions(command).action(consult);
}
