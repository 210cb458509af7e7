import { join } from 'node:path';
import { type Host, xdgConfig } from '../host';
import { placesOf, type Shell, splitAtHome } from './shell';

function configFolder(host: Host): string {
  const { env, nativeHome: home, platform } = host;
  if (!env.XDG_CONFIG_HOME && platform === 'darwin') return join(home, 'Library', 'Application Support');
  if (!env.XDG_CONFIG_HOME && platform === 'win32') return env.APPDATA || join(home, 'AppData', 'Roaming');
  return xdgConfig(host);
}

const ownFile = (host: Host): string => join(configFolder(host), 'nushell', 'autoload', 'oracle.nu');

export const nushell: Shell = {
  extension: 'nu',
  program: /^nu(\.exe)?$/,
  isNative: true,
  oldest: { program: 'nu', version: '0.106' },
  // Nushell's syntax changes often, and a script that it cannot parse takes down the whole file that sources it.
  rcFiles: (host) => [ownFile(host)],
  possibleRcFiles: (host) => [ownFile(host), join(configFolder(host), 'nushell', 'config.nu')],
  sourceLine(script, home) {
    const { isInHome, rest } = splitAtHome(script, home);
    const path = `"${isInHome ? '~' : ''}${rest.replace(/["\\]/g, '\\$&')}" | path expand`;
    // `source` is resolved while parsing, so it cannot stand inside the `if`.
    return `source (if (${path} | path exists) { ${path} } else { null })`;
  },
  completion: (rules) => ({
    define: `def __oracle_complete [line: string] {
  let typed = $line | split row --regex ' +' | skip 1 | drop 1
  let places = ${JSON.stringify(placesOf(rules))}
  let place = $typed | reduce --fold '' {|word, place| if $'($place)/($word)' in $places { $'($place)/($word)' } else { $place } }
  let offers = {
${rules.map(([pattern, words]) => `    '${pattern}': ${JSON.stringify(words)}`).join('\n')}
  }
  $offers | get --optional $'($place) ([""] | append $typed | last)' | default ($offers | get $'($place) *') | where $it !~ '^-' | default --empty null
}
`,
    register: ['oracle', 'answer-oracle']
      .map((name) => `extern ${name} [...words: string@__oracle_complete]\n`)
      .join(''),
  }),
};
