import { userInfo } from 'node:os';
import { Argument, type Command } from 'commander';
import { refreshDecks } from '../../fortune/draw';
import { usageError } from '../../platform/errors';
import type { Change } from '../../setup/changes';
import { install, type SetupOptions, uninstall } from '../../setup/install';
import { userShell } from '../../setup/shells';
import { TARGETS, type Target } from '../../setup/site';
import { thisHost } from '../host';
import { report } from '../output';
import { userPlaces } from '../places';
import { type JsonOptions, jsonOption } from './options';

type Options = SetupOptions & JsonOptions;

const VERBS: Record<Exclude<Change['action'], 'manual'>, [planned: string, done: string]> = {
  create: ['Would create', 'Created'],
  edit: ['Would edit', 'Edited'],
  move: ['Would move', 'Moved'],
  remove: ['Would remove', 'Removed'],
  copy: ['Would copy the scripts to', 'Copied the scripts to'],
};

function reportChanges(
  changes: Change[],
  { json, dryRun = false }: Options,
  nothing: string,
  next: string[] = [],
): void {
  const isDone = changes.every(({ action }) => action !== 'manual');
  const lines = changes.map(({ action, path, detail }) =>
    [action === 'manual' ? '' : VERBS[action][dryRun ? 0 : 1], path, detail].join(' ').trim(),
  );
  if (!isDone && !dryRun) process.exitCode = 1;
  report(json, { dryRun, changes }, lines.length === 0 ? [nothing] : lines.concat(isDone && !dryRun ? next : []));
}

function runInstall(named: Target | undefined, options: Options): void {
  const target = named ?? userShell({ SHELL: process.env.SHELL || userInfo().shell || '' });
  if (!target) throw usageError('Your shell is not bash, zsh or fish. Name one: oracle install bash');
  const next = target === 'hook' ? 'Your next commit gets a line.' : 'Open a new terminal to be greeted.';
  const changes = install(thisHost(), target, options);
  if (!options.dryRun) refreshDecks(userPlaces());
  reportChanges(changes, options, 'Installed already. Nothing to change.', [next]);
}

function runUninstall(target: Target | undefined, options: Options): void {
  reportChanges(uninstall(thisHost(), target, options), options, 'Not installed. Nothing to change.');
}

export function addInstallCommands(program: Command): void {
  const installing = program
    .command('install')
    .description('greet new terminals, or cheer commits (install hook)')
    .addArgument(new Argument('[target]', 'your own shell if left out').choices(TARGETS))
    .option('--shared', 'allow a hooks folder that other repositories use')
    .action(runInstall);
  const uninstalling = program
    .command('uninstall')
    .description('give your files back as they were')
    .addArgument(new Argument('[target]', 'everything if left out').choices(TARGETS))
    .action(runUninstall);
  for (const command of [installing, uninstalling]) {
    command.option('--dry-run', 'show the changes without making them').addOption(jsonOption());
  }
}
