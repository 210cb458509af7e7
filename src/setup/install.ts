import { existsSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { awaitedFolders } from '../platform/dotfiles';
import { OracleError } from '../platform/errors';
import { withLock } from '../platform/lock';
import { isSameEntry } from '../platform/paths';
import { isFile } from '../platform/programs';
import { blockOffset, mentionsOurScript } from './block';
import { type Change, planInstall, planUninstall } from './changes';
import { planScriptsCopy, planScriptsRemoval, scriptsState } from './copied-scripts';
import { allFiles, globalPlacement, type HookOptions, privateFiles, repositoryPlacements } from './hook/placements';
import { findRepository, globalConfigs, isTracked, requireRepository } from './hook/repository';
import { HOOK, planRescue, withMovedCopies } from './hook/tools';
import { type Host, scriptsFolder } from './host';
import { type Install, ledgerPath, readLedger, saveLedger, uniqueInstalls } from './ledger';
import { setupText } from './messages';
import { type Placement, shellPlacements, type Target } from './placement';
import { linkToScripts } from './script-links';
import { possibleRcFiles, SHELL_NAMES, type ShellName, whyTooOld } from './shells';
import { countMissingFolders, peek, removeEmptyFolders } from './user-files';

export interface SetupOptions extends HookOptions {
  dryRun?: boolean;
}

function applyAll(changes: Change[]): Change[] {
  for (const change of changes) change.apply?.();
  return changes;
}

type Act = (changes: Change[]) => Change[];

/** Where blocks go, and what has to be cleared away first. */
interface Plan {
  placements: Placement[];
  before(act: Act): Change[];
}

function planHook(host: Host, options: HookOptions): Plan {
  if (options.global) return { placements: [globalPlacement(host)], before: () => [] };
  const repository = requireRepository(host);
  const placements = repositoryPlacements(host, repository, options);
  // The block moves: where it was, it may be in another tool's way. It stays if the new place cannot take it.
  const canMove = placements.flatMap(planInstall).every(({ action }) => action !== 'manual');
  const isElsewhere = (file: string): boolean =>
    canMove && placements.every((placement) => !isSameEntry(placement.file, file));
  const before = (act: Act): Change[] => [
    ...act(planRescue(repository.hooks)),
    ...privateFiles(repository)
      .filter(isElsewhere)
      .flatMap((file) => act(planUninstall(file))),
  ];
  return { placements, before };
}

function planShell(host: Host, shell: ShellName): Plan {
  const tooOld = whyTooOld(shell, host);
  if (tooOld) throw new OracleError('old-shell', tooOld);
  return { placements: shellPlacements(shell, host), before: () => [] };
}

export function install(host: Host, target: Target, options: SetupOptions): Change[] {
  const { placements, before } = target === 'hook' ? planHook(host, options) : planShell(host, target);
  // Each is planned at its turn: two of them may be links to one file.
  const run = (act: Act): Change[] => [
    ...act(planScriptsCopy(host)),
    ...before(act),
    ...placements.flatMap((placement) => act(planInstall(placement))),
  ];
  // Planned first in any case, so that a refusal comes before anything is written.
  const preview = run((changes) => changes);
  if (options.dryRun) return preview;
  const missingFolders = countMissingFolders(host.data);
  return withLock(ledgerPath(host), () => {
    const { madeFolders, installs } = readLedger(host);
    saveLedger(host, { madeFolders: madeFolders || missingFolders, installs: [...installs, ...placements] });
    return run(applyAll);
  });
}

/** Replaces an older copy of the scripts, or supplies the one that synced dotfiles load. No rc file or hook changes. */
export function refreshRuntime(host: Host): void {
  const madeFolders = countMissingFolders(host.data);
  withLock(ledgerPath(host), () => {
    if (madeFolders > 0) saveLedger(host, { ...readLedger(host), madeFolders });
    // A link to a data folder that has since gone would be in the copy's way.
    if (scriptsState(host) === 'missing') rmSync(scriptsFolder(host), { force: true });
    if (scriptsState(host) !== 'current') applyAll(planScriptsCopy(host));
    for (const folder of awaitedFolders(host.home, host.env)) linkToScripts(folder, host);
  });
}

function isInUse({ file }: Install): boolean {
  return withMovedCopies(file).some((copy) => mentionsOurScript(peek(copy)) || blockOffset(peek(copy)) !== undefined);
}

function planKeepingTracked(file: string): Change[] {
  return blockOffset(peek(file)) === undefined ? [] : [{ action: 'keep', path: file, detail: setupText.tracked() }];
}

/** Without a target, it undoes every install, but for a hook that git tracks: that one is a team's. */
export function uninstall(host: Host, target: Target | undefined, options: SetupOptions): Change[] {
  const isHere = target === 'hook' && !options.global;
  const repository = isHere ? requireRepository(host) : findRepository(host);
  // This repository may have moved since it was recorded, so its files are looked at in any case.
  const here = !repository
    ? []
    : isHere
      ? allFiles(repository)
      : [join(repository.gitFolder, 'config'), ...privateFiles(repository)];
  // On Windows, 0.2.0 wrote to the native home, wherever git's was.
  const global = [host.home, host.nativeHome].flatMap((home) => globalConfigs({ ...host, home }));
  const isChosen = ({ target: kind, file }: Install): boolean =>
    target === 'hook' ? (isHere ? here : global).some((each) => isSameEntry(each, file)) : !target || kind === target;

  const run = (act: Act): { changes: Change[]; left: Install[] } => {
    const known = uniqueInstalls([
      ...SHELL_NAMES.flatMap((shell) => possibleRcFiles(shell, host).map((file) => ({ target: shell, file }))),
      ...readLedger(host).installs,
      ...[...here, ...global].filter(isFile).map((file): Install => ({ target: 'hook', file })),
    ]);
    const chosen = known.filter(isChosen).flatMap(({ file }) => withMovedCopies(file));
    const hooks = [
      ...known.filter((candidate) => candidate.target === 'hook').flatMap(({ file }) => withMovedCopies(file)),
      ...(repository ? allFiles(repository) : []),
    ];
    const tracked = target ? [] : hooks.filter((file) => !global.includes(file) && isTracked(host, file));
    const hookFolders = [
      ...(repository && (isHere || !target) ? [repository.hooks] : []),
      ...chosen.filter((file) => basename(file) === HOOK).map(dirname),
    ];
    const changes = [
      ...[...new Set(hookFolders)].flatMap((folder) => act(planRescue(folder))),
      ...[...new Set([...chosen, ...tracked])].flatMap((file) =>
        act(tracked.includes(file) ? planKeepingTracked(file) : planUninstall(file)),
      ),
    ];
    const isUntouched = ({ file }: Install): boolean => !withMovedCopies(file).some((copy) => chosen.includes(copy));
    const left = known.filter((candidate) => isUntouched(candidate) && isInUse(candidate));
    return { changes: changes.concat(left.length > 0 ? [] : act(planScriptsRemoval(host))), left };
  };
  if (options.dryRun) return run((changes) => changes).changes;
  if (!existsSync(host.data)) return run(applyAll).changes;

  const { madeFolders } = readLedger(host);
  const changes = withLock(ledgerPath(host), () => {
    const { changes: applied, left } = run(applyAll);
    if (left.length > 0) saveLedger(host, { madeFolders, installs: left });
    else rmSync(ledgerPath(host), { force: true });
    return applied;
  });
  removeEmptyFolders(host.data, madeFolders);
  return changes;
}
