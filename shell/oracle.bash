# shellcheck shell=bash
# Greets a new terminal with a line, and defines oracle_greet and Tab completion. Keep to bash 3.2.
#
# Reads   oracle's cache: the decision (language and look) and the next card of the deck. Both are only printed.
#         Also unattended.txt and the variables that it names, to stay silent for coding agents and build servers.
# Writes  in that cache, one byte to count the card, and with `greeting = daily` a mark for the day (see daily.bash).
# Starts  nothing, unless the cache is missing or out of date: then ../skills/oracle/draw.sh, which renews it.
#
# `builtin` keeps your own functions from standing in for bash's commands.

# Aliases would be expanded into the functions below, and allexport would hand them to every child.
# Both are put back at the end.
__oracle_restore=
\builtin shopt -q expand_aliases && __oracle_restore=aliases
\builtin shopt -u expand_aliases
if [[ $- == *a* ]]; then
  builtin set +a
  __oracle_restore+=' allexport'
fi

# The folder above this file's, as a full path.
__oracle_root=${BASH_SOURCE[0]}
[[ $__oracle_root == /* || $__oracle_root == ?:* ]] || __oracle_root=$PWD/$__oracle_root
__oracle_root=${__oracle_root%/*}/..

# Sets config and cache.
__oracle_find_folders() {
  case $OSTYPE in
    darwin*) config=~/Library/Preferences/answer-oracle cache=~/Library/Caches/answer-oracle ;;
    msys* | cygwin*) config=${APPDATA-}/answer-oracle/Config cache=${LOCALAPPDATA-}/answer-oracle/Cache ;;
    *) config=${XDG_CONFIG_HOME:-~/.config}/answer-oracle cache=${XDG_CACHE_HOME:-~/.cache}/answer-oracle ;;
  esac
  config=${ORACLE_CONFIG_DIR:-$config}
  cache=${ORACLE_CACHE_DIR:-$cache}
}

# Sets the decision's fields. Fails unless it is yours, whole, made for this settings folder and newer than its sources.
__oracle_read_decision() {
  builtin local decision="$cache/decisions-2/$key" source
  [[ -f $decision && -O $decision ]] || return 1
  IFS='|' builtin read -r deck own bank folder accent before coloured after greeting <"$decision" || return 1
  case $greeting in always | daily | off) ;; *) return 1 ;; esac
  [[ $folder -ef $config || (-z $folder && ! -e $config) ]] || return 1
  for source in "$bank" "$config" "$config/config" "$config/$own"; do
    [[ ! $source -nt $decision ]] || return 1
  done
}

# The file `taken` holds one byte for each card that was shown, so its length is the number of the next.
__oracle_print_card() {
  builtin local taken='' card mark
  # Opening a pipe would wait for ever. A sound tally has no newline, so reading it "fails".
  [[ -f $cache/$deck/taken ]] && ! builtin read -r taken <"$cache/$deck/taken" || return 1
  [[ -f $cache/$deck/card-${#taken} ]] || return 1
  IFS=$'\n' builtin read -r -d '' card mark <"$cache/$deck/card-${#taken}"
  [[ ${mark-} == end ]] || return 1
  builtin printf . >>"$cache/$deck/taken" || return 1
  card=${card%"$accent"}
  if [[ -t 1 && -z ${NO_COLOR-} && ${TERM-} != dumb ]]; then
    builtin printf '%b%s%b\n' "$coloured" "$card" "$after"
  else
    builtin printf '%b%s\n' "$before" "$card"
  fi
}

# The occasion is --welcome for a new terminal, which obeys the setting `greeting`, or --greet.
__oracle_draw() {
  builtin local occasion="$1" key="greeting,${ORACLE_LANG-},${LC_ALL-},${LC_MESSAGES-},${LANG-}"
  builtin local config cache deck own bank folder accent before coloured after greeting
  __oracle_find_folders
  if __oracle_read_decision; then
    if [[ $occasion == --welcome && $greeting != always ]]; then
      [[ $greeting == daily ]] || return 0
      # shellcheck source=shell/daily.bash
      builtin . "$__oracle_root/shell/daily.bash" "$cache" || return 0
      occasion=--greet
    fi
    __oracle_print_card && return 0
  fi
  # -p keeps exported functions and options out.
  ORACLE_CONFIG_DIR=$config ORACLE_CACHE_DIR=$cache NO_COLOR=${NO_COLOR-} \
    builtin command "$BASH" -p "$__oracle_root/skills/oracle/draw.sh" "$occasion" "$key" </dev/null
}

oracle_greet() {
  case ${1-} in zh | en) builtin local ORACLE_LANG="$1" ;; esac
  __oracle_draw --greet 2>/dev/null || :
}

# The first Tab loads the real function over this one.
__oracle_complete() {
  # shellcheck source=/dev/null
  builtin . "$__oracle_root/dist/completions/oracle.bash" 2>/dev/null && __oracle_complete "$@"
}

# Fails under a coding agent or on a build server. The names are checked, as bash would run a subscript in one.
__oracle_is_for_person() {
  builtin local names='' name
  builtin read -r names <"$__oracle_root/shell/unattended.txt"
  [[ $names != *[!A-Z_\ ]* ]] || return 0
  builtin local IFS=' '
  for name in $names; do
    [[ ${!name:-0} == 0 || ${!name} == [Ff][Aa][Ll][Ss][Ee] ]] || return 1
  done
}

# Runs once, and only in a shell that a person types into.
__oracle_start() {
  [[ $- == *i* && -z ${BASH_EXECUTION_STRING+set} && -z ${__oracle_greeted-} ]] || return 0
  __oracle_greeted=1
  builtin complete -o default -F __oracle_complete answer-oracle
  # Another program may be called oracle, and keeps its completion.
  builtin complete -p oracle >/dev/null || builtin complete -o default -F __oracle_complete oracle
  # In `bash -i script`, $0 is the script.
  [[ ! -f $0 || $0 -ef $BASH || $0 == bash ]] || return 0
  [[ -t 0 && -t 1 && ${ORACLE_QUIET:-0} == 0 ]] || return 0
  [[ ${ORACLE_QUIET-} == 0 ]] || __oracle_is_for_person || return 0
  __oracle_draw --welcome
}

__oracle_start 2>/dev/null || :
# shellcheck source=shell/clone.bash
[[ ! -e $__oracle_root/shell/clone.bash ]] || builtin . "$__oracle_root/shell/clone.bash"

[[ $__oracle_restore != *allexport ]] || builtin set -a
[[ $__oracle_restore != aliases* ]] || builtin shopt -s expand_aliases
\builtin unset __oracle_restore
