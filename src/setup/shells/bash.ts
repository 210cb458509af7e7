import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readUserFile } from '../user-files';
import { offersCase, type Shell, shellWord } from './shell';

const LOGIN_FILES = ['.bash_profile', '.bash_login', '.profile'];

export const bash: Shell = {
  extension: 'bash',
  program: /^bash/,
  // A login shell (macOS terminals, ssh, tmux) skips .bashrc and reads the first login file that exists.
  // A new .bash_profile would shadow .profile, while a new .profile shadows nothing.
  rcFiles({ home, platform }) {
    const login = LOGIN_FILES.map((name) => join(home, name)).find((path) => existsSync(path));
    const bashrc = join(home, '.bashrc');
    if (!login) return platform === 'linux' ? [bashrc] : [bashrc, join(home, '.profile')];
    return /^[^#\n]*[\s/"']\.bashrc(?![\w.-])/m.test(readUserFile(login) ?? '') ? [bashrc] : [bashrc, login];
  },
  possibleRcFiles: ({ home }) => ['.bashrc', ...LOGIN_FILES].map((name) => join(home, name)),
  sourceLine(script, home) {
    const word = shellWord(script, home);
    // Other shells read ~/.profile too.
    return `if [ -n "\${BASH_VERSION-}" ] && [ -r ${word} ]; then \\. ${word}; fi`;
  },
  completion: (rules) => ({
    define: `# shellcheck shell=bash
__oracle_complete() {
  local place='' word='' offers=() index typed=\${COMP_WORDS[COMP_CWORD]}
  # Another program called oracle gets its own completion back, from the default loader. 124 means look again.
  if [[ \${1-} == oracle ]] && word=$(type -P oracle) && [[ ! -e \${word%/*}/answer-oracle ]]; then
    complete -r oracle
    if [[ $(complete -p -D 2>/dev/null) =~ -F\\ ([^ ]+) ]]; then "\${BASH_REMATCH[1]}" "$@"; fi
    return 124
  fi
  word=
  for ((index = 1; index < COMP_CWORD; index++)); do
    word=\${COMP_WORDS[index]}
${offersCase(rules)}
  COMPREPLY=()
  for word in \${offers[@]+"\${offers[@]}"}; do
    if [[ $word == "$typed"* && ($word != -* || $typed) ]]; then COMPREPLY+=("$word"); fi
  done
}
`,
    register: 'complete -o default -F __oracle_complete oracle answer-oracle\n',
  }),
};
