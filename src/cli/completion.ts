import type { Command } from 'commander';
import { SETTINGS } from '../fortune/settings';
import { LANGS } from '../platform/language';
import type { Shell } from '../setup/shells';

/**
 * What to offer, by `PLACE PREVIOUS-WORD`, where a place is a command's path such as `/answers/add`. The first
 * pattern that matches wins. Where no word fits, the shell offers files.
 */
type Rule = [pattern: string, words: readonly string[]];

function rulesOf(command: Command, place: string): Rule[] {
  const options = command.createHelp().visibleOptions(command);
  const valueRules = options
    .filter((option) => option.required)
    .flatMap(({ short, long, argChoices = [] }) =>
      [short, long].filter(Boolean).map((flag): Rule => [`${place} ${flag}`, argChoices]),
    );
  const settingRules = Object.entries(place === '/config' ? SETTINGS : {}).map(
    ([key, values]): Rule => [`${place} ${key}`, values],
  );
  const words = [
    ...(place === '' || place === '/draw' ? LANGS : []),
    ...command.commands.map((subcommand) => subcommand.name()),
    ...command.registeredArguments.flatMap((argument) => argument.argChoices ?? []),
    ...options.map(({ short, long }) => long ?? short ?? ''),
  ];
  const below = command.commands.flatMap((subcommand) => rulesOf(subcommand, `${place}/${subcommand.name()}`));
  return [...valueRules, ...settingRules, [`${place} *`, words], ...below];
}

function placesOf(rules: Rule[]): string[] {
  return [...new Set(rules.map(([pattern]) => pattern.split(' ')[0] ?? ''))].filter(Boolean);
}

function posixCases(rules: Rule[]): string {
  const cases = rules.map(
    ([pattern, words]) => `    '${`${pattern}'`.replace("*'", "'*")}) offers=(${words.join(' ')}) ;;`,
  );
  return `    case $place/$word in ${placesOf(rules).join(' | ')}) place=$place/$word ;; esac
  done
  case "$place $word" in
${cases.join('\n')}
  esac`;
}

const SCRIPTS: Record<Shell, (rules: Rule[]) => string> = {
  bash: (rules) => `# shellcheck shell=bash
__oracle_complete() {
  local place='' word='' offers=() index typed=\${COMP_WORDS[COMP_CWORD]}
  for ((index = 1; index < COMP_CWORD; index++)); do
    word=\${COMP_WORDS[index]}
${posixCases(rules)}
  COMPREPLY=()
  for word in \${offers[@]+"\${offers[@]}"}; do
    if [[ $word == "$typed"* && ($word != -* || $typed) ]]; then COMPREPLY+=("$word"); fi
  done
}
complete -o default -F __oracle_complete oracle answer-oracle
`,
  zsh: (rules) => `#compdef oracle answer-oracle
__oracle_complete() {
  local place= word=
  local -a offers
  for word in "\${(@)words[2,CURRENT-1]}"; do
${posixCases(rules)}
  [[ -n $PREFIX ]] || offers=(\${offers:#-*})
  compadd -a offers || _files
}
if [[ $funcstack[1] == _oracle ]]; then __oracle_complete; else compdef __oracle_complete oracle answer-oracle; fi
`,
  fish: (rules) => `function __oracle_complete
    set -l place ''
    set -l word ''
    set -l offers
    for word in (commandline -opc)[2..]
        contains -- $place/$word ${placesOf(rules).join(' ')}; and set place $place/$word
    end
    switch "$place $word"
${rules.map(([pattern, words]) => `        case '${pattern}'\n            set offers ${words.join(' ')}`.trimEnd()).join('\n')}
    end
    set -l typed (commandline -ct)
    test -n "$typed"; or set offers (string match -v -- '-*' '' $offers)[2..]
    string match -- "$typed*" '' $offers | string match -r '.+'; or __fish_complete_path "$typed"
end
complete -c oracle -c answer-oracle -f -a '(__oracle_complete)'
`,
};

/** Derived from the program, so that it cannot drift from it. */
export function completionScript(program: Command, shell: Shell): string {
  return SCRIPTS[shell](rulesOf(program, ''));
}
