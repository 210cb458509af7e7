import { join } from 'node:path';
import { outputOf } from '../../platform/spawn';
import { offersCase, type Shell, shellWord } from './shell';

export const zsh: Shell = {
  extension: 'zsh',
  program: /^zsh/,
  // ZDOTDIR is often set in .zshenv and not exported, so only zsh knows it.
  rcFiles({ home, env }) {
    const stdout = outputOf('zsh', ['-c', `builtin print -r -- $'\\n'"zdotdir:$ZDOTDIR"`], {
      env,
      stdio: ['ignore', 'pipe', 'ignore'],
      timeout: 5000,
    });
    return [join(/^zdotdir:(.+)$/m.exec(stdout ?? '')?.[1] || env.ZDOTDIR || home, '.zshrc')];
  },
  sourceLine(script, home) {
    const word = shellWord(script, home);
    return `if [ -r ${word} ]; then \\. ${word}; fi`;
  },
  completion: (rules) => ({
    define: `#compdef oracle answer-oracle
__oracle_complete() {
  local place= word=
  local -a offers
  for word in "\${(@)words[2,CURRENT-1]}"; do
${offersCase(rules)}
  [[ -n $PREFIX ]] || offers=(\${offers:#-*})
  compadd -a offers || _files
}
`,
    register:
      'if [[ $funcstack[1] == _oracle ]]; then __oracle_complete; else compdef __oracle_complete oracle answer-oracle; fi\n',
  }),
};
