import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { quote, sandbox } from './sandbox';
import { withoutEscapes } from './terminal';
import { which } from './tools';

export const RC_FILES = { bash: '.bashrc', zsh: '.zshrc', fish: '.config/fish/config.fish' };

/** A home whose owner uses `shell`. `open` opens a terminal, types `commands` and gives what it showed. */
export function shellUser(shell, { rc, install = true } = {}) {
  const box = sandbox({ LANG: 'C.UTF-8' });
  // Without this folder, fish starts indexing manual pages in the background.
  box.write('.local/share/fish/generated_completions/none', '');
  // Debian's own zshrc would run compinit.
  box.write('.zshenv', 'unsetopt global_rcs\n');
  if (rc !== undefined) box.write(RC_FILES[shell], rc);
  if (install) box.oracle(['install', shell]);
  const input = (commands) => `${commands ? `${commands}\n` : ''}exit\n`;
  return {
    box,
    rc: RC_FILES[shell],
    append: (text) =>
      box.write(RC_FILES[shell], `${box.exists(RC_FILES[shell]) ? box.read(RC_FILES[shell]) : ''}${text}\n`),
    open: (commands, { env, before = [], args = [] } = {}) =>
      withoutEscapes(box.onTerminal([...before, which(shell), ...args], { env, input: input(commands) })),
    start: () =>
      box.start('script', ['-E', 'never', '-qec', quote(which(shell)), '/dev/null'], {
        env: { TERM: 'xterm' },
        input: input(),
      }),
  };
}

/** Every name under a folder, with its bytes or its link. */
export function snapshot(folder) {
  const contentOf = (entry, path) =>
    entry.isSymbolicLink()
      ? `-> ${readlinkSync(path)}`
      : entry.isFile()
        ? readFileSync(path, 'latin1')
        : snapshot(path);
  return Object.fromEntries(
    readdirSync(folder, { withFileTypes: true }).map((entry) => [
      entry.name,
      contentOf(entry, join(folder, entry.name)),
    ]),
  );
}
