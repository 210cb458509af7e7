# Greets a new terminal with a line, and defines oracle_greet, Tab completion and a noglob alias for oracle.
#
# Reads   oracle's cache: the decision (language and look) and the next card of the deck. Both are only printed.
#         Also unattended.txt and the variables that it names, to stay silent for coding agents and build servers.
# Writes  in that cache, one byte to count the card, and with `greeting = daily` a mark for the day.
# Starts  nothing, unless the cache is missing or out of date: then ../skills/oracle/draw.sh, which renews it.
#
# `builtin` keeps your own functions from standing in for zsh's commands, and `emulate -L zsh` sets your options
# aside until the function returns.

# These options would change how the rest is parsed, or export it. They are put back at the end.
# The quotes keep aliases from touching a word.
'builtin' 'typeset' '-g' '__oracle_restore='
[[ ! -o 'all_export' ]] || __oracle_restore+=' all_export'
[[ ! -o 'aliases' ]] || __oracle_restore+=' aliases'
[[ ! -o 'sh_glob' ]] || __oracle_restore+=' sh_glob'
[[ ! -o 'ignore_braces' ]] || __oracle_restore+=' ignore_braces'
'builtin' 'unsetopt' 'all_export' 'aliases' 'sh_glob' 'ignore_braces'

# Sets config and cache.
__oracle_find_folders() {
  case $OSTYPE in
    (darwin*) config=$HOME/Library/Preferences/answer-oracle cache=$HOME/Library/Caches/answer-oracle ;;
    (msys* | cygwin*) config=$APPDATA/answer-oracle/Config cache=$LOCALAPPDATA/answer-oracle/Cache ;;
    (*) config=${XDG_CONFIG_HOME:-$HOME/.config}/answer-oracle cache=${XDG_CACHE_HOME:-$HOME/.cache}/answer-oracle ;;
  esac
  config=${ORACLE_CONFIG_DIR:-$config}
  cache=${ORACLE_CACHE_DIR:-$cache}
}

# Sets the decision's fields. Fails unless it is yours, whole, made for this settings folder and newer than its sources.
__oracle_read_decision() {
  local decision=$cache/decisions-2/$key source
  [[ -f $decision && -O $decision ]] || return 1
  IFS='|' builtin read -r deck own bank folder accent before coloured after greeting <$decision || return 1
  [[ $greeting == (always|daily|off) ]] || return 1
  [[ $folder -ef $config || (-z $folder && ! -e $config) ]] || return 1
  for source in $bank $config $config/config $config/$own; do
    [[ ! $source -nt $decision ]] || return 1
  done
}

# Terminals that open together each append their process ID to the day's mark, and the first one there greets.
__oracle_is_first_today() {
  local today='%D{%Y-%m-%d}' first
  local mark=$cache/greeted-${(%)today} # (%) fills in the date as a prompt would, with no process.
  [[ ! -e $mark ]] || return 1
  builtin print $$ >>$mark || return 0
  builtin read -r first <$mark
  [[ $first == $$ ]]
}

# The file `taken` holds one byte for each card that was shown, so its length is the number of the next.
__oracle_print_card() {
  local taken card
  [[ -f $cache/$deck/taken ]] || return 1 # Opening a pipe would wait for ever.
  taken=$(<$cache/$deck/taken) || return 1
  [[ -f $cache/$deck/card-${#taken} ]] || return 1
  card=$(<$cache/$deck/card-${#taken})
  [[ $card == *$'\n'end ]] || return 1
  card=${card%$'\n'end}
  builtin printf . >>$cache/$deck/taken || return 1
  card=${card%$accent}
  if [[ -t 1 && -z $NO_COLOR && $TERM != dumb ]]; then
    builtin printf '%b%s%b\n' "$coloured" "$card" "$after"
  else
    builtin printf '%b%s\n' "$before" "$card"
  fi
}

# The occasion is --welcome for a new terminal, which obeys the setting `greeting`, or --greet.
__oracle_draw() {
  builtin emulate -L zsh
  local occasion=$1 key=greeting,$ORACLE_LANG,$LC_ALL,$LC_MESSAGES,$LANG
  local config cache deck own bank folder accent before coloured after greeting
  __oracle_find_folders
  if __oracle_read_decision; then
    if [[ $occasion == --welcome && $greeting != always ]]; then
      [[ $greeting == daily ]] && __oracle_is_first_today || return 0
      occasion=--greet
    fi
    __oracle_print_card && return 0
  fi
  ORACLE_CONFIG_DIR=$config ORACLE_CACHE_DIR=$cache NO_COLOR=$NO_COLOR \
    command sh $__oracle_root/skills/oracle/draw.sh $occasion $key </dev/null
}

oracle_greet() {
  case ${1-} in (zh | en) local ORACLE_LANG=$1 ;; esac
  __oracle_draw --greet 2>/dev/null || :
}

# The first Tab loads the real function over this one.
__oracle_complete() {
  builtin source $__oracle_root/dist/completions/oracle.zsh 2>/dev/null && __oracle_complete
}

# Sets __oracle_names to our commands on PATH, and completes those that have no completion yet.
# Another program may be called oracle: ours lies beside answer-oracle. `:c` finds a command, and `:h` is its folder.
__oracle_find_commands() {
  local short=oracle long=answer-oracle name
  __oracle_names=()
  [[ ${long:c} != $long ]] || return
  __oracle_names=($long)
  [[ ${short:c:h} == ${long:c:h} ]] && __oracle_names+=($short)
  [[ -n ${_comps+set} ]] || return # compinit has not run.
  for name in $__oracle_names; do
    [[ -n $_comps[$name] ]] || _comps[$name]=__oracle_complete
  done
}

# Without noglob, zsh refuses `oracle work?` as a wildcard that matches nothing. Your own function or alias wins.
__oracle_precmd() {
  builtin emulate -L zsh
  local name
  if [[ $PATH != $__oracle_searched_path ]]; then
    __oracle_searched_path=$PATH
    __oracle_find_commands
  fi
  for name in $__oracle_names; do
    builtin functions $name >/dev/null && continue
    builtin alias $name >/dev/null || builtin alias $name="noglob $name"
  done
  return 0
}

# The alias exists only at the prompt: in a sourced file it would turn your own `oracle() {…}` into a parse error.
__oracle_preexec() {
  builtin emulate -L zsh
  local name
  for name in $__oracle_names; do
    [[ $aliases[$name] != "noglob $name" ]] || builtin unalias $name
  done
}

# Fails under a coding agent or on a build server. The names are checked, as zsh would run a subscript in one.
__oracle_is_for_person() {
  local names name
  builtin read -r names <$__oracle_root/shell/unattended.txt
  [[ $names != *[^A-Z_\ ]* ]] || return 0
  for name in ${(s: :)names}; do
    [[ ${(LP)name} == (|0|false) ]] || return 1 # (LP) is the value of the variable so named, in lower case.
  done
}

__oracle_start() {
  builtin emulate -L zsh
  local this_file=${(%):-%x} # %x is the prompt's name for the file being read.
  typeset -g __oracle_root=${this_file:A:h:h} # Its full path, two levels up.
  [[ ! -e $__oracle_root/shell/clone.zsh ]] || builtin source $__oracle_root/shell/clone.zsh
  # The rest runs once, and only in a shell that a person types into.
  [[ -o interactive && -z ${ZSH_EXECUTION_STRING+set} && -z $ZSH_SCRIPT && -z $__oracle_greeted ]] || return 0
  typeset -g __oracle_greeted=1 __oracle_searched_path=
  typeset -ga __oracle_names precmd_functions preexec_functions
  precmd_functions+=(__oracle_precmd)
  preexec_functions+=(__oracle_preexec)
  [[ -t 0 && -t 1 && ${ORACLE_QUIET:-0} == 0 ]] || return 0
  [[ $ORACLE_QUIET == 0 ]] || __oracle_is_for_person || return 0
  __oracle_draw --welcome
}

__oracle_start 2>/dev/null || :

# eval splits the list of options into words.
[[ -z $__oracle_restore ]] || IFS=' ' builtin eval "builtin setopt $__oracle_restore"
'builtin' 'unset' '__oracle_restore'
