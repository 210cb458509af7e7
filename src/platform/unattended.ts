import { join } from 'node:path';
import { readBytes } from './read';

export const UNATTENDED_FILE = 'shell/unattended.txt';

/** Greets even under a coding agent or on a build server. */
export const GREET_ANYWAY = 'export ORACLE_QUIET=0';

/** The variables that mark a coding agent or a build server, from the file that the snippets and the hook read. */
export function unattendedVariables(root: string): string[] {
  const [row = ''] = (readBytes(join(root, UNATTENDED_FILE), 65_536)?.toString() ?? '').split('\n');
  return row.split(' ').filter(Boolean);
}

/** The variable that says nobody is reading here, unless ORACLE_QUIET=0 overrules it. */
export function unattendedSign(root: string, env: NodeJS.ProcessEnv): string | undefined {
  if (env.ORACLE_QUIET === '0') return undefined;
  return unattendedVariables(root).find((name) => !/^(0|false|)$/i.test(env[name] ?? ''));
}
