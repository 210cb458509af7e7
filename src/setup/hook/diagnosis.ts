// What would really happen on a commit here. Each fix is a command that can be run as it stands.

import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Finding } from '../../platform/errors';
import { isWithin } from '../../platform/paths';
import { findOnPath, isFile } from '../../platform/programs';
import { GREET_ANYWAY, unattendedSign } from '../../platform/unattended';
import { mentionsOurScript } from '../block';
import { off, ok, problem, setupCheckText } from '../check-messages';
import { type Host, scriptsFolder } from '../host';
import { isPresent } from '../kept-hook';
import { readLedger } from '../ledger';
import { setupText } from '../messages';
import { shellWord } from '../shells/shell';
import { peek } from '../user-files';
import { allFiles } from './placements';
import { findRepository, git, gitVersion, globalConfigs, hasConfigHooks, type Repository } from './repository';
import { callsPackagedHook, findSubscription } from './team';
import {
  HOOK,
  hookFilesIn,
  lefthookConfigs,
  legacyOf,
  ownerOf,
  planRescue,
  preCommitConfigs,
  strandedHook,
  usesLfs,
} from './tools';

/** A link to our script, known by the note that only it writes. */
const isOurScript = (file: string): boolean => peek(file).includes('$git_dir/oracle-cheered');
const calls = (file: string): boolean => isOurScript(file) || mentionsOurScript(peek(file).replace(/^\s*#.*/gm, ''));

function isRunnable(file: string, { platform }: Host): boolean {
  return isFile(file) && (platform === 'win32' || (statSync(file).mode & 0o100) !== 0);
}

function isConfigured(host: Host): boolean {
  return mentionsOurScript(git(host, 'config', 'hook.oracle.command') ?? '');
}

/** The files that call our script when git runs this repository's hook file. */
function liveFiles(host: Host, repository: Repository): string[] {
  const { hooks, husky } = repository;
  const hook = join(hooks, HOOK);
  if (!isRunnable(hook, host)) return [];
  if (husky && husky !== hooks) return host.env.HUSKY === '0' ? [] : [join(husky, HOOK)].filter(calls);
  const owner = ownerOf(hook);
  const legacy = legacyOf(hook);
  const isCalled = (file: string): boolean =>
    legacy ? file === legacy : peek(hook).includes(basename(dirname(file) === hooks ? file : dirname(file)));
  const moved = hookFilesIn(hooks).filter((file) => file !== hook && isCalled(file) && isRunnable(file, host));
  // pre-commit hides what a hook prints unless it is verbose.
  const recipe = preCommitConfigs(repository).filter((file) => /verbose *[:=] *true/.test(peek(file)));
  const settings = owner === 'lefthook' ? lefthookConfigs(repository) : legacy ? recipe : [];
  return [hook, ...moved, ...settings].filter(calls);
}

function installCommand(host: Host, { hooksAre, husky }: Repository): string {
  return `oracle install hook${hooksAre === 'shared' && (husky || !hasConfigHooks(host)) ? ' --shared' : ''}`;
}

/** git-lfs refuses to install its hooks while post-commit holds anything else. */
function lfsFinding(host: Host, repository: Repository): Finding | undefined {
  const hook = join(repository.hooks, HOOK);
  if (repository.husky || !calls(hook) || !findOnPath('git-lfs', host.env)) return undefined;
  if (!usesLfs(repository) && !existsSync(join(repository.gitFolder, 'lfs'))) return undefined;
  const isBroken =
    usesLfs(repository) && ![HOOK, 'post-merge'].every((name) => /git[ -]lfs/.test(peek(join(repository.hooks, name))));
  return {
    status: isBroken ? 'problem' : 'ok',
    detail: setupCheckText.lfsFails(hook),
    // Whatever git-lfs makes of the user's own hook, the line comes back.
    fix: `oracle uninstall hook && git lfs install; ${installCommand(host, repository)}`,
  };
}

/** A fix goes where the setting came from, or it would mend this repository alone. */
function scopeOf(host: Host, key: string): string {
  return git(host, 'config', '--show-scope', key)?.startsWith('global') ? '--global ' : '';
}

function overrideCommand(host: Host, key: string, value: boolean): string {
  return `git config ${scopeOf(host, key)}${key} ${value}`;
}

function disabledFinding(host: Host): Finding | undefined {
  if (!isConfigured(host) || git(host, 'config', '--type=bool', 'hook.oracle.enabled') !== 'false') return undefined;
  return off(setupCheckText.hookDisabled(), overrideCommand(host, 'hook.oracle.enabled', true));
}

function quietFinding(host: Host): Finding | undefined {
  if (host.env.ORACLE_QUIET && host.env.ORACLE_QUIET !== '0') {
    return off(setupCheckText.quietVariable(), 'unset ORACLE_QUIET');
  }
  if (git(host, 'config', '--type=bool', 'oracle.quiet') !== 'true') return undefined;
  return off(setupCheckText.quietSetting(), overrideCommand(host, 'oracle.quiet', false));
}

function whySilent(host: Host, repository: Repository, fix: string): Finding {
  const { hooks, husky, gitFolder } = repository;
  const hook = join(hooks, HOOK);
  const disabled = disabledFinding(host);
  if (disabled) return disabled;
  if (husky && calls(join(husky, HOOK))) {
    if (host.env.HUSKY === '0') return off(setupCheckText.huskyOff(), 'unset HUSKY');
    if (!existsSync(hook)) return problem(setupCheckText.noHusky(), 'npx husky');
  }
  const subscription = findSubscription(repository);
  if (subscription) return problem(setupCheckText.neverRun(subscription.file), subscription.fix);
  if (calls(hook) && !isRunnable(hook, host))
    return problem(setupCheckText.notExecutable(hook), `chmod +x ${shellWord(hook)}`);
  if (isConfigured(host) && !hasConfigHooks(host)) return problem(setupCheckText.configIgnored(gitVersion(host)), fix);
  const unused = [...allFiles(repository), ...lefthookConfigs(repository), ...preCommitConfigs(repository)].find(calls);
  if (unused) return problem(setupCheckText.neverRun(unused), fix);
  // Not all of .git, which holds the submodules too.
  const places = [...['config', 'hooks', 'info'].map((name) => join(gitFolder, name)), husky ?? hooks];
  const erased = readLedger(host).installs.find(
    ({ target, file }) => target === 'hook' && places.some((place) => isWithin(file, place)),
  );
  return erased ? problem(setupCheckText.blockLost(erased.file), fix) : off(setupCheckText.notInstalled(), fix);
}

function diagnoseOutsideRepository(host: Host): Finding {
  const file = globalConfigs(host).find(calls);
  if (!hasConfigHooks(host)) return off(setupCheckText.noRepository());
  const fix = 'oracle install hook --global';
  if (!file) return off(setupCheckText.noRepository(), fix);
  if (!existsSync(scriptsFolder(host))) return problem(setupCheckText.gone(scriptsFolder(host)), fix);
  return disabledFinding(host) ?? quietFinding(host) ?? ok(file);
}

function diagnoseForPerson(host: Host): Finding {
  const repository = findRepository(host);
  if (!repository) return diagnoseOutsideRepository(host);
  const hook = join(repository.hooks, HOOK);
  const fix = installCommand(host, repository);
  const kept = strandedHook(repository.hooks);
  if (kept) {
    const isBlocked = planRescue(repository.hooks).length === 0 && isPresent(hook);
    return problem(setupCheckText.stranded(kept), isBlocked ? setupCheckText.mergeHook(hook) : fix);
  }
  const isInConfig =
    hasConfigHooks(host) && isConfigured(host) && git(host, 'hook', 'list', HOOK)?.split('\n').includes('oracle');
  const files = liveFiles(host, repository);
  const subscription = findSubscription(repository);
  const subscribed = subscription?.isLive ? [subscription.file] : [];
  const live = [...(isInConfig ? [setupCheckText.gitConfig()] : []), ...files, ...subscribed];
  if (live.length === 0) return whySilent(host, repository, fix);
  const bringsScript =
    subscribed.length > 0 || files.some((file) => isOurScript(file) || callsPackagedHook(repository, file));
  if (!bringsScript && !existsSync(scriptsFolder(host))) {
    const isGlobal = isInConfig && scopeOf(host, 'hook.oracle.command') !== '';
    return problem(setupCheckText.gone(scriptsFolder(host)), isGlobal ? 'oracle install hook --global' : fix);
  }
  const quiet = quietFinding(host);
  if (quiet) return quiet;
  const owner = live.length === 1 && live[0] === hook ? ownerOf(hook) : undefined;
  if (owner) return problem(setupCheckText.willErase(owner, hook), fix);
  return lfsFinding(host, repository) ?? ok(live.join(', '));
}

/** Silence for an agent is named last, so that it hides no fault from the agent that was sent to find it. */
function unlessUnattended(host: Host, finding: Finding): Finding {
  const sign = finding.status === 'ok' && unattendedSign(host.root, host.env);
  return sign ? off(setupCheckText.unattended(sign), GREET_ANYWAY) : finding;
}

export function diagnoseHook(host: Host): Finding {
  return unlessUnattended(host, diagnoseForPerson(host));
}

/** What someone who has just installed or removed the hook here should know. */
export function hookNotes(host: Host, isInstall: boolean): string[] {
  const repository = findRepository(host);
  if (!repository) return [];
  const finding = diagnoseForPerson(host);
  const { status } = finding;
  if (!isInstall) {
    const isGlobal = status === 'ok' && globalConfigs(host).some(calls);
    return isGlobal ? [setupText.stillGlobal()] : [];
  }
  const owner = ownerOf(join(repository.hooks, HOOK));
  const notes = owner && status === 'ok' && !isConfigured(host) ? [setupText.ownerRewrites(owner)] : [];
  const { detail, fix } = unlessUnattended(host, finding);
  const isAbsent = status === 'off' && fix === installCommand(host, repository);
  return fix && !isAbsent ? [...notes, setupText.whatWorks(detail, fix)] : notes;
}
