import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Check, errorMessage, type Finding } from '../platform/errors';
import { isSameEntry } from '../platform/paths';
import { findOnPath, isFile } from '../platform/programs';
import { readText } from '../platform/read';
import { mentionsOurScript } from './block';
import { planInstall } from './changes';
import { off, ok, problem, setupCheckText } from './check-messages';
import { scriptsState } from './copied-scripts';
import { diagnoseHook } from './hook/diagnosis';
import { type Host, scriptsFolder } from './host';
import { readLedger } from './ledger';
import { hasBlock, isBelowInstantPrompt, type Placement, shellPlacements } from './placement';
import { possibleRcFiles, SHELL_NAMES, type ShellName, whyTooOld } from './shells';
import { readUserFile } from './user-files';

// A line that sources a script of ours, or our name in oh-my-zsh's list.
const LOADED_BY_HAND =
  /oracle init |shell\/oracle\.|oracle\.plugin\.zsh|answer-oracle\.fish|\bplugins\+?=\((?:[^)]*\s)?oracle[\s)]/;

function placementProblem(placement: Placement, host: Host): string | undefined {
  const text = readUserFile(placement.file) ?? '';
  if (!hasBlock(placement.file)) return mentionsOurScript(text) ? undefined : setupCheckText.noBlock(placement.file);
  if (isBelowInstantPrompt(text)) return setupCheckText.belowInstantPrompt(placement.file);
  if (planInstall(placement).length > 0) return setupCheckText.oldBlock(placement.file);
  return scriptsState(host) === 'missing' ? setupCheckText.gone(scriptsFolder(host)) : undefined;
}

function checkPlacements(placements: Placement[], host: Host, fix: string): Finding {
  const recorded = readLedger(host).installs.map(({ file }) => file);
  const isInstalled = ({ file }: Placement): boolean =>
    recorded.some((each) => isSameEntry(each, file)) || mentionsOurScript(readUserFile(file) ?? '');
  if (!placements.some(isInstalled)) return off(setupCheckText.notInstalled(), fix);
  const fault = placements.map((placement) => placementProblem(placement, host)).find(Boolean);
  return fault ? problem(fault, fix) : ok(placements.map(({ file }) => file).join(', '));
}

function checkShell(shell: ShellName, host: Host): Finding {
  const fix = `oracle install ${shell}`;
  const files = possibleRcFiles(shell, host).filter(isFile);
  if (files.length === 0) return off(setupCheckText.notInstalled(), fix);
  const tooOld = whyTooOld(shell, host);
  if (tooOld) {
    return files.some(hasBlock) ? problem(tooOld, `oracle uninstall ${shell}`) : off(tooOld);
  }
  const finding = checkPlacements(shellPlacements(shell, host), host, fix);
  const byHand = files.find((file) => LOADED_BY_HAND.test((readUserFile(file) ?? '').replace(/(^|\s)#.*/g, '')));
  return finding.status === 'off' && byHand ? ok(setupCheckText.loadedByHand(byHand)) : finding;
}

function checkScripts(host: Host): Finding {
  const state = scriptsState(host);
  if (state === 'missing') return off(setupCheckText.notCopied());
  if (state !== 'outdated') return ok(scriptsFolder(host));
  const shell = readLedger(host).installs.find(({ target }) => target !== 'hook')?.target;
  const fix = `oracle install ${shell ?? 'hook'}`;
  return problem(setupCheckText.oldCopy(scriptsFolder(host)), fix);
}

function checkCommand({ env }: Host): Finding {
  const short = findOnPath('oracle', env);
  const long = findOnPath('answer-oracle', env);
  if (!long) return off(setupCheckText.notOnPath(), setupCheckText.installWithNpm());
  const isOurs = short !== undefined && dirname(short) === dirname(long);
  return ok(isOurs ? short : setupCheckText.useLongName(long));
}

function checkPlugin({ env, nativeHome }: Host, version: string): Finding {
  const folder = env.CLAUDE_CONFIG_DIR || join(nativeHome, '.claude');
  const copy = join(folder, 'skills', 'oracle');
  let installed: string | undefined;
  try {
    const list = readText(join(folder, 'plugins', 'installed_plugins.json'), 1024 ** 2)?.text ?? '{}';
    installed = JSON.parse(list).plugins?.['oracle@oracle']?.[0]?.version;
  } catch {
    // The file is Claude Code's, and may change its shape.
  }
  if (installed === version) return ok(setupCheckText.pluginVersion(version));
  if (installed) return problem(setupCheckText.pluginDiffers(installed, version), setupCheckText.updateOlder());
  if (existsSync(join(copy, 'draw.sh'))) return ok(copy);
  return off(setupCheckText.noPlugin(), setupCheckText.addPlugin());
}

export function setupChecks(host: Host, version: string): Check[] {
  const checks: [string, () => Finding][] = [
    ['command', () => checkCommand(host)],
    ...SHELL_NAMES.map((shell): [string, () => Finding] => [shell, () => checkShell(shell, host)]),
    ['hook', () => diagnoseHook(host)],
    ['scripts', () => checkScripts(host)],
    ['plugin', () => checkPlugin(host, version)],
  ];
  return checks.map(([name, check]): Check => {
    try {
      return { name, ...check() };
    } catch (error) {
      return { name, ...problem(errorMessage(error), setupCheckText.mendFile()) };
    }
  });
}
