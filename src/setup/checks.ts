import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Check, Finding } from '../platform/errors';
import { errorMessage } from '../platform/errors';
import { findOnPath, isFile } from '../platform/programs';
import { readText } from '../platform/read';
import { mentionsRuntime } from './block';
import { planInstall } from './changes';
import { setupCheckText } from './check-messages';
import { checkHook } from './hook/check';
import type { Host } from './host';
import { lateVariableChecks, type SavedSettings } from './late-variables';
import { readLedger } from './ledger';
import { runtimeFolder, runtimeState } from './runtime';
import { possibleRcFiles, SHELL_NAMES, type ShellName, whyTooOld } from './shells';
import { hasBlock, isBelowInstantPrompt, type Site, shellSites } from './site';
import { readSiteText } from './site-file';

function siteProblem(site: Site, host: Host): string | undefined {
  const text = readSiteText(site.file) ?? '';
  if (!hasBlock(site.file)) return mentionsRuntime(text) ? undefined : setupCheckText.noBlock(site.file);
  if (isBelowInstantPrompt(text)) return setupCheckText.belowInstantPrompt(site.file);
  if (planInstall(site).length > 0) return setupCheckText.oldBlock(site.file);
  return runtimeState(host) === 'missing' ? setupCheckText.gone(runtimeFolder(host)) : undefined;
}

function checkSites(sites: Site[], host: Host, fix: string): Finding {
  const recorded = readLedger(host).installs.map(({ file }) => file);
  const isInstalled = ({ file }: Site): boolean => recorded.includes(file) || mentionsRuntime(readSiteText(file) ?? '');
  if (!sites.some(isInstalled)) return { status: 'off', detail: setupCheckText.notInstalled(), fix };
  const problem = sites.map((site) => siteProblem(site, host)).find(Boolean);
  return problem
    ? { status: 'problem', detail: problem, fix }
    : { status: 'ok', detail: sites.map(({ file }) => file).join(', ') };
}

function checkShell(shell: ShellName, host: Host): Finding {
  const fix = `oracle install ${shell}`;
  const files = possibleRcFiles(shell, host).filter(isFile);
  if (files.length === 0) return { status: 'off', detail: setupCheckText.notInstalled(), fix };
  const tooOld = whyTooOld(shell, host);
  if (tooOld) {
    return files.some(hasBlock)
      ? { status: 'problem', detail: tooOld, fix: `oracle uninstall ${shell}` }
      : { status: 'off', detail: tooOld };
  }
  const finding = checkSites(shellSites(shell, host, runtimeFolder(host)), host, fix);
  const byHand = files.find((file) =>
    /^[^#\n]*(oracle init |shell\/oracle\.|oracle\.plugin\.zsh)/m.test(readSiteText(file) ?? ''),
  );
  return finding.status === 'off' && byHand ? { status: 'ok', detail: setupCheckText.loadedByHand(byHand) } : finding;
}

function checkRuntime(host: Host): Finding {
  const state = runtimeState(host);
  if (state === 'missing') return { status: 'off', detail: setupCheckText.notCopied() };
  if (state !== 'outdated') return { status: 'ok', detail: runtimeFolder(host) };
  const shell = readLedger(host).installs.find(({ target }) => target !== 'hook')?.target;
  const fix = `oracle install ${shell ?? 'hook'}`;
  return { status: 'problem', detail: setupCheckText.oldCopy(runtimeFolder(host)), fix };
}

function checkCommand({ env }: Host): Finding {
  const [short, long] = [findOnPath('oracle', env), findOnPath('answer-oracle', env)];
  if (!long) return { status: 'off', detail: setupCheckText.notOnPath(), fix: setupCheckText.installWithNpm() };
  const isOurs = short !== undefined && dirname(short) === dirname(long);
  return { status: 'ok', detail: isOurs ? short : setupCheckText.useLongName(long) };
}

function checkPlugin({ env, home }: Host, version: string): Finding {
  const folder = env.CLAUDE_CONFIG_DIR || join(home, '.claude');
  const copy = join(folder, 'skills', 'oracle');
  let installed: string | undefined;
  try {
    const list = readText(join(folder, 'plugins', 'installed_plugins.json'), 1024 ** 2)?.text ?? '{}';
    installed = JSON.parse(list).plugins?.['oracle@oracle']?.[0]?.version;
  } catch {
    // The file is Claude Code's, and may change its shape.
  }
  if (installed === version) return { status: 'ok', detail: setupCheckText.pluginVersion(version) };
  if (installed) {
    return {
      status: 'problem',
      detail: setupCheckText.pluginDiffers(installed, version),
      fix: setupCheckText.updateOlder(),
    };
  }
  if (existsSync(join(copy, 'draw.sh'))) return { status: 'ok', detail: copy };
  return {
    status: 'off',
    detail: setupCheckText.noPlugin(),
    fix: setupCheckText.addPlugin(),
  };
}

/** What the greeting misses, in the rc files that hold a block. */
export function lateChecks(host: Host, saved: SavedSettings, only?: ShellName): Check[] {
  return readLedger(host).installs.flatMap(({ target, file }) =>
    target !== 'hook' && target === (only ?? target) && isFile(file)
      ? lateVariableChecks(target, file, host, saved)
      : [],
  );
}

export function setupChecks(host: Host, version: string, saved: SavedSettings): Check[] {
  const checks: [string, () => Finding][] = [
    ['command', () => checkCommand(host)],
    ...SHELL_NAMES.map((shell): [string, () => Finding] => [shell, () => checkShell(shell, host)]),
    ['hook', () => checkHook(host)],
    ['scripts', () => checkRuntime(host)],
    ['plugin', () => checkPlugin(host, version)],
  ];
  const found = checks.map(([name, check]): Check => {
    try {
      return { name, ...check() };
    } catch (error) {
      return {
        name,
        status: 'problem',
        detail: errorMessage(error),
        fix: setupCheckText.mendFile(),
      };
    }
  });
  return found.concat(lateChecks(host, saved));
}
