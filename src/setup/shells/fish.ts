import { join } from 'node:path';
import { xdgConfig } from '../host';
import { placesOf, type Shell, shellWord } from './shell';

export const fish: Shell = {
  extension: 'fish',
  program: /^fish/,
  oldest: { program: 'fish', version: '3.6' },
  rcFiles: (host) => [join(xdgConfig(host), 'fish', 'config.fish')],
  sourceLine(script, home) {
    const word = shellWord(script, home, (text) => text.replace(/['\\]/g, '\\$&'));
    return `if test -r ${word}; source ${word}; end`;
  },
  completion: (rules) => ({
    define: `# Sets __oracle_offers. It fails for another program called oracle: ours is installed beside the long name.
function __oracle_complete
    set -l typed_words (commandline -opc)
    set -l program (command -s -- $typed_words[1]); and not test -e (path dirname $program)/answer-oracle; and return 1
    set -l place ''
    set -l word ''
    set -l offers
    for word in $typed_words[2..]
        contains -- $place/$word ${placesOf(rules).join(' ')}; and set place $place/$word
    end
    switch "$place $word"
${rules.map(([pattern, words]) => `        case '${pattern}'\n            set offers ${words.join(' ')}`.trimEnd()).join('\n')}
    end
    set -l typed (commandline -ct)
    test -n "$typed"; or set offers (string match -v -- '-*' '' $offers)[2..]
    set -g __oracle_offers (string match -- "$typed*" '' $offers | string match -r '.+'; or __fish_complete_path "$typed")
    return 0
end
`,
    register: "complete -c oracle -c answer-oracle -f -n __oracle_complete -a '$__oracle_offers'\n",
  }),
};
