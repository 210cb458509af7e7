import { join } from 'node:path';
import { OracleError } from '../../platform/errors';
import { outputOf } from '../../platform/spawn';
import { type Host, xdgConfig } from '../host';
import { setupText } from '../messages';
import { placesOf, type Shell, splitAtHome } from './shell';

interface Profile {
  file: string;
  runsScripts: boolean;
}

const PROFILE_QUERY = `[Convert]::ToBase64String([Text.Encoding]::UTF8.GetBytes($PROFILE)); [string](Get-ExecutionPolicy)`;

// Windows PowerShell cannot load Get-ExecutionPolicy from the module folders that PowerShell 7 hands down, and a policy
// set for this terminal alone says nothing of the next.
const OF_THIS_TERMINAL = /^(PSModulePath|PSExecutionPolicyPreference)$/i;

export function asInNewTerminal(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !OF_THIS_TERMINAL.test(name)));
}

// On Windows, Documents may lie anywhere (OneDrive moves it), and PowerShell 5.1 and 7 have a profile each.
function profiles(host: Host): Profile[] {
  if (host.platform !== 'win32') {
    return [{ file: join(xdgConfig(host), 'powershell', 'Microsoft.PowerShell_profile.ps1'), runsScripts: true }];
  }
  return ['pwsh', 'powershell'].flatMap((name) => {
    const args = ['-NoProfile', '-NonInteractive', '-Command', PROFILE_QUERY];
    const answer = outputOf(name, args, { env: asInNewTerminal(host.env), timeout: 20_000 }) ?? '';
    const [file, policy = ''] = answer.trim().split(/\s+/);
    return file
      ? [{ file: Buffer.from(file, 'base64').toString(), runsScripts: !['Restricted', 'AllSigned'].includes(policy) }]
      : [];
  });
}

const list = (words: readonly string[]): string => `@(${words.map((word) => `'${word}'`).join(', ')})`;

export const powershell: Shell = {
  extension: 'ps1',
  program: /^(pwsh|powershell)/,
  isNative: true,
  rcFiles(host) {
    const found = profiles(host);
    if (found.length === 0) throw new OracleError('no-shell', setupText.noPowerShell());
    // Where scripts may not run, a profile would bring an error to every new terminal.
    const usable = found.filter(({ runsScripts }) => runsScripts);
    if (usable.length > 0) return usable.map(({ file }) => file);
    throw new OracleError('execution-policy', setupText.executionPolicy());
  },
  possibleRcFiles: (host) => profiles(host).map(({ file }) => file),
  sourceLine(script, home) {
    const { isInHome, rest } = splitAtHome(script, home);
    // In ASCII, the line means the same in every encoding that a profile may have.
    const escaped = rest.replace(/["$`]/g, '`$&').replace(/[^ -~]/g, (unit) => `$([char]${unit.charCodeAt(0)})`);
    const word = `"${isInHome ? '$HOME' : ''}${escaped}"`;
    return `if ([IO.File]::Exists(${word})) { . ${word} }`;
  },
  completion: (rules) => ({
    define: `function global:__oracle_complete($typed, $command, $cursor) {
  $place = $word = ''
  foreach ($element in $command.CommandElements | Select-Object -Skip 1 | Where-Object { $_.Extent.EndOffset -lt $cursor }) {
    $word = $element.Extent.Text
    if ("$place/$word" -cin ${list(placesOf(rules))}) { $place = "$place/$word" }
  }
  $offers = switch -Wildcard -CaseSensitive ("$place $word") {
${rules.map(([pattern, words]) => `    '${pattern}' { ${list(words)}; break }`).join('\n')}
  }
  $offers | Where-Object { $_ -and $_.StartsWith($typed) -and ($typed -or $_ -notlike '-*') }
}
`,
    register:
      'Register-ArgumentCompleter -Native -CommandName oracle, answer-oracle -ScriptBlock { __oracle_complete @args }\n',
  }),
};
