import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { Argument, type Command, Option } from 'commander';
import { greetingKey, prepareDecisions } from '../../fortune/decision';
import { sampleGreeting } from '../../fortune/greeting';
import { loadSettings } from '../../fortune/settings';
import { usageError } from '../../platform/errors';
import { outputOf } from '../../platform/spawn';
import { instantPromptOffset } from '../../setup/block';
import { diagnoseHook, hookNotes } from '../../setup/hook/diagnosis';
import { git } from '../../setup/hook/repository';
import type { Host } from '../../setup/host';
import { install, uninstall } from '../../setup/install';
import { setupText } from '../../setup/messages';
import { TARGETS, type Target } from '../../setup/placement';
import { interactiveShell, SHELL_NAMES, type ShellName, shellAt } from '../../setup/shells';
import { peek } from '../../setup/user-files';
import { helpText } from '../help-messages';
import { userLanguage } from '../language';
import { jsonOption } from '../options';
import { print, printLines, tell, wantsColour, warn } from '../output';
import { userPlaces } from '../places';
import { type Options, reportChanges, requireHookTarget, thisHost } from '../setup';

/** $SHELL names the login shell, which need not be the one that this was typed in. */
function typedShell(): ShellName | undefined {
  if (process.platform === 'win32' || !process.stdin.isTTY) return undefined;
  return interactiveShell(outputOf('ps', ['-o', 'args=', '-p', String(process.ppid)], { timeout: 5000 }) ?? '');
}

function userShell(): ShellName {
  const shell = typedShell() ?? shellAt(process.env.SHELL || userInfo().shell || '', process.platform);
  if (!shell) throw usageError(setupText.unknownShell(SHELL_NAMES));
  return shell;
}

function showSample(): void {
  const places = userPlaces();
  const other = loadSettings(places.config).settings.style === 'line' ? 'full' : 'line';
  print(`\n${sampleGreeting(places, greetingKey(process.env), wantsColour())}\n`);
  // npx leaves no command behind.
  printLines([setupText.changeLook(process.env.npm_command === 'exec' ? 'npx answer-oracle' : 'oracle', other)]);
}

function adviseOnHook(host: Host, { global }: Options): void {
  hookNotes(host, true).forEach(warn);
  const { lang, rung } = userLanguage();
  if (lang === 'zh' && rung === 'system' && !git(host, 'config', 'oracle.lang')) {
    tell(setupText.englishSubject(global ? '--global ' : ''));
  }
}

function runInstall(named: Target | undefined, options: Options): void {
  requireHookTarget(named, options);
  const target = named ?? userShell();
  const host = thisHost();
  const places = userPlaces();
  const changes = install(host, target, options);
  const willCheer = (): string[] => (diagnoseHook(host).status === 'ok' ? [setupText.nextCommit()] : []);
  const next = target === 'hook' ? willCheer() : [setupText.openTerminal()];
  reportChanges(changes, options, setupText.installedAlready(), next);
  if (options.dryRun) return;
  // A home with no cache gets none yet, so that uninstalling leaves it as it was.
  if (existsSync(places.cache)) prepareDecisions(places, host.env, userLanguage().lang);
  if (target === 'hook') adviseOnHook(host, options);
  else if (!options.json && !process.exitCode) showSample();
  if (changes.some(({ path }) => instantPromptOffset(peek(path)) !== undefined)) tell(setupText.greetsFirst());
}

function addInstall(program: Command): void {
  program
    .command('install')
    .description(helpText.install())
    .addArgument(new Argument('[target]', helpText.installTarget()).choices(TARGETS))
    .addOption(new Option('--global', helpText.installGlobal()).conflicts(['file', 'shared']))
    .option('--file', helpText.file())
    .option('--shared', helpText.shared())
    .option('--dry-run', helpText.dryRun())
    .addOption(jsonOption())
    .action(runInstall);
}

function runUninstall(target: Target | undefined, options: Options): void {
  requireHookTarget(target, options);
  reportChanges(uninstall(thisHost(), target, options), options, setupText.nothingInstalled());
  if (target === 'hook' && !options.dryRun) hookNotes(thisHost(), false).forEach(warn);
}

function addUninstall(program: Command): void {
  program
    .command('uninstall')
    .description(helpText.uninstall())
    .addArgument(new Argument('[target]', helpText.uninstallTarget()).choices(TARGETS))
    .option('--global', helpText.uninstallGlobal())
    .option('--dry-run', helpText.dryRun())
    .addOption(jsonOption())
    .action(runUninstall);
}

export function addCommand(program: Command): void {
  addInstall(program);
  addUninstall(program);
}
