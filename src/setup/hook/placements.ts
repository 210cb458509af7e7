// Where the line that cheers a commit belongs.

import { basename, join } from 'node:path';
import { OracleError } from '../../platform/errors';
import { isWithin, slashed } from '../../platform/paths';
import { withoutBlock } from '../block';
import { type Host, scriptsFolder } from '../host';
import { setupText } from '../messages';
import type { Placement } from '../placement';
import { shellWord } from '../shells/shell';
import { peek } from '../user-files';
import { CONFIG_HOOKS_SINCE, gitVersion, globalConfigs, hasConfigHooks, type Repository, whyNoGit } from './repository';
import { packagedHook } from './team';
import { HOOK, hookFilesIn, lefthookConfigs, legacyOf, ownerOf } from './tools';

export interface HookOptions {
  global?: boolean;
  file?: boolean;
  shared?: boolean;
}

const PERSONAL_COPIES = [
  `\${ORACLE_DATA_DIR:-\${XDG_DATA_HOME:-\${HOME-}/.local/share}/answer-oracle}`,
  `\${HOME-}/Library/Application Support/answer-oracle`,
  `\${LOCALAPPDATA:-\${HOME-}}/answer-oracle/Data`,
].map((data) => `"${data}/runtime/hooks/${HOOK}"`);

/** For a file that is committed: it names no personal path, and is silent under `sh -e` where oracle is missing. */
function portableLine(repository: Repository): string {
  const own = packagedHook(repository);
  const copies = [...(own ? [shellWord(own)] : []), ...PERSONAL_COPIES].join(' ');
  return `for oracle_copy in ${copies}; do if [ -r "$oracle_copy" ]; then sh "$oracle_copy" || :; break; fi; done`;
}

function scriptWord(host: Host): string {
  return shellWord(join(scriptsFolder(host), 'hooks', HOOK), host.home);
}

function personalLine(host: Host): string {
  return `if [ -r ${scriptWord(host)} ]; then sh ${scriptWord(host)} || :; fi`;
}

/** Every config uses the one name `oracle`, so git runs it once. It has started a shell already, which we reuse. */
function configPlacement(host: Host, file: string): Placement {
  const command = `oracle_hook=${scriptWord(host)}; if [ -r "$oracle_hook" ]; then . "$oracle_hook"; fi`;
  return {
    target: 'hook',
    file,
    line: `[hook "oracle"]\n\tevent = ${HOOK}\n\tcommand = "${command.replace(/["\\]/g, '\\$&')}"`,
  };
}

export function globalPlacement(host: Host): Placement {
  if (hasConfigHooks(host)) return configPlacement(host, globalConfigs(host)[0]);
  throw new OracleError('old-git', whyNoGit(host) ?? setupText.oldGit(CONFIG_HOOKS_SINCE, gitVersion(host)));
}

/** Where a command joins lefthook's YAML, under the keys that it has already. Only the usual block style is understood. */
function placeInYaml(text: string, command: string): Pick<Placement, 'line' | 'offset'> | undefined {
  const endOfKey = String.raw`:[ \t]*(?:#.*)?\r?\n`;
  const firstChild = String.raw`(?=(?:[ \t]*(?:#.*)?\r?\n)*( +)[^\s#])`;
  const hook = new RegExp(`^${HOOK}${endOfKey}${firstChild}`, 'm').exec(text);
  if (!hook) {
    return /^(["']?post-commit|[ \t]*\{|\.\.\.)/m.test(text)
      ? undefined
      : { line: `${HOOK}: { commands: { ${command} } }` };
  }
  const start = hook.index + hook[0].length;
  const indent = hook[1];
  const section = text.slice(start).split(/^[^\s#]/m)[0] ?? '';
  const commands = new RegExp(`^${indent}commands${endOfKey}${firstChild}`, 'm').exec(section);
  if (commands && commands[1] !== indent)
    return { line: commands[1] + command, offset: start + commands.index + commands[0].length };
  return /^ +["']?commands/m.test(section) ? undefined : { line: `${indent}commands: { ${command} }`, offset: start };
}

/** lefthook rewrites its hook file, but reads a second config that is meant to stay out of the repository. */
function lefthookPlacements(host: Host, repository: Repository, workTree: string): Placement[] {
  const configs = lefthookConfigs(repository);
  const usual = (configs[0] ?? join(workTree, 'lefthook.yml')).replace(/\.\w+$/, '-local.yml');
  const file = configs.find((config) => basename(config).includes('-local.')) ?? usual;
  const run = personalLine(host);
  const command = `oracle: { run: '${run.replaceAll("'", "''")}' }`;
  const place = /\.ya?ml$/.test(file) ? placeInYaml(withoutBlock(peek(file)).text, command) : undefined;
  if (!place) return [{ target: 'hook', file, line: run, byHand: setupText.addToLefthook(HOOK, run) }];
  const ignored = `/${slashed(workTree, file)}`;
  return [
    { target: 'hook', file, ...place },
    { target: 'hook', file: join(repository.gitFolder, 'info', 'exclude'), line: ignored },
  ];
}

function filePlacements(host: Host, repository: Repository, mayShare: boolean): Placement[] {
  const { hooks, hooksAre, husky, workTree } = repository;
  if (hooksAre === 'shared' && !mayShare) {
    throw new OracleError('shared-hooks', setupText.sharedHooks(hooks));
  }
  // husky points git at .husky/_ and erases edits there. It runs its scripts through sh, whatever their mode.
  if (husky)
    return [
      {
        target: 'hook',
        file: join(husky, HOOK),
        line: portableLine(repository),
        form: husky === hooks ? 'hook' : 'script',
      },
    ];
  const owner = ownerOf(join(hooks, HOOK));
  if (owner === 'lefthook' && workTree) return lefthookPlacements(host, repository, workTree);
  const file = legacyOf(join(hooks, HOOK)) ?? join(hooks, HOOK);
  return [
    {
      target: 'hook',
      file,
      line: hooksAre === 'committed' ? portableLine(repository) : personalLine(host),
      form: 'hook',
    },
  ];
}

export function repositoryPlacements(
  host: Host,
  repository: Repository,
  { file, shared = false }: HookOptions,
): Placement[] {
  const wantsFile = file || (shared && repository.hooksAre === 'shared') || repository.husky || !hasConfigHooks(host);
  return wantsFile
    ? filePlacements(host, repository, shared)
    : [configPlacement(host, join(repository.gitFolder, 'config'))];
}

/** The hook files and lefthook settings that are this clone's alone. A block elsewhere may be a teammate's. */
export function privateFiles(repository: Repository): string[] {
  const { gitFolder, hooks } = repository;
  const folders = [join(gitFolder, 'hooks'), hooks].filter((folder) => isWithin(folder, gitFolder));
  const local = lefthookConfigs(repository).filter((config) => basename(config).includes('-local.'));
  return [...new Set([...folders.flatMap(hookFilesIn), ...local, join(gitFolder, 'info', 'exclude')])];
}

/** Every file through which this repository may cheer, but for the user's global config. */
export function allFiles(repository: Repository): string[] {
  const { gitFolder, hooks, husky } = repository;
  return [...new Set([join(gitFolder, 'config'), ...privateFiles(repository), ...hookFilesIn(husky ?? hooks)])];
}
