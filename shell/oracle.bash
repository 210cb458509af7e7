# shellcheck shell=bash
# Greets a new terminal. With a dealt deck it starts no process, not even a subshell. Keep to bash 3.2.

# Aliases would be expanded into the functions below, and allexport would hand them to every child.
\builtin shopt -q expand_aliases && __oracle_undo=aliases || __oracle_undo=
\builtin shopt -u expand_aliases
if [[ $- == *a* ]]; then
  builtin set +a
  __oracle_undo="$__oracle_undo allexport"
fi

__oracle_root=${BASH_SOURCE[0]}
[[ $__oracle_root == /* || $__oracle_root == ?:* ]] || __oracle_root=$PWD/$__oracle_root
__oracle_root=${__oracle_root%/*}/..

# Sets the caller's config, cache, lang and greeting.
__oracle_settings() {
  case $OSTYPE in
    darwin*) config=${HOME-}/Library/Preferences/answer-oracle cache=${HOME-}/Library/Caches/answer-oracle ;;
    msys* | cygwin*) config=${APPDATA-}/answer-oracle/Config cache=${LOCALAPPDATA-}/answer-oracle/Cache ;;
    *) config=${XDG_CONFIG_HOME:-${HOME-}/.config}/answer-oracle cache=${XDG_CACHE_HOME:-${HOME-}/.cache}/answer-oracle ;;
  esac
  config=${ORACLE_CONFIG_DIR:-$config} cache=${ORACLE_CACHE_DIR:-$cache} lang='' greeting=always
  builtin local row='' entry rows=0
  if [[ -f $config/config && -r $config/config ]]; then
    while IFS= builtin read -r -n 4096 row || [[ $row ]] && ((++rows < 2000)); do
      while [[ $row ]]; do
        entry=${row%%$'\r'*}
        row=${row:${#entry}+1}
        entry=${entry%%#*}
        entry=${entry//[![:ascii:]]/}
        case ${entry//[[:space:]\"\']/} in
          [Ll][Aa][Nn][Gg]=[Zz][Hh]) lang=zh ;;
          [Ll][Aa][Nn][Gg]=[Ee][Nn]) lang=en ;;
          [Ll][Aa][Nn][Gg]=[Aa][Uu][Tt][Oo]) lang= ;;
          [Gg][Rr][Ee][Ee][Tt][Ii][Nn][Gg]=[Aa][Ll][Ww][Aa][Yy][Ss]) greeting=always ;;
          [Gg][Rr][Ee][Ee][Tt][Ii][Nn][Gg]=[Dd][Aa][Ii][Ll][Yy]) greeting=daily ;;
          [Gg][Rr][Ee][Ee][Tt][Ii][Nn][Gg]=[Oo][Ff][Ff]) greeting=off ;;
        esac
      done
    done <"$config/config"
  fi
  entry=${ORACLE_LANG-}
  case ${entry//[[:space:]]/} in [Zz][Hh]) lang=zh ;; [Ee][Nn]) lang=en ;; esac
  for entry in "$lang" "${LC_ALL-}" "${LC_MESSAGES-}" "${LANG-}" en; do
    case $entry in '' | C | C.* | POSIX) continue ;; [Zz][Hh]*) lang=zh ;; *) lang=en ;; esac
    break
  done
}

# Sets the caller's card, or fails when the deck is missing, stale, spent, damaged or unwritable.
__oracle_take() {
  builtin local deck="$cache/deck-$lang" own="$config/answers-$lang.txt" taken='' rows
  [[ -f $deck/taken && -e $deck/bank && ! $__oracle_root/skills/oracle/answers-$lang.txt -nt $deck/bank ]] || return
  # A file that is missing counts as older than any other, so these also notice one that came or went.
  [[ ! $own -nt $deck/own-until && ! $deck/own-from -nt $own ]] || return
  IFS= builtin read -r taken <"$deck/taken" || :
  [[ $taken != [!.]* ]] || return
  IFS=$'\n' builtin read -r -d '' -a rows <"$deck/page-$((${#taken} / 25))" || :
  # The last row is the page's end mark, or else it is torn.
  card=${rows[${#taken} % 25]-}
  [[ ${rows[${#taken} % 25 + 1]-} && $card == "${#taken} "?* ]] || return
  card=${card#* }
  builtin printf . >>"$deck/taken"
}

__oracle_show() {
  builtin local card opener='🔮 You give the crystal ball a shake…' on='' off=''
  if ! __oracle_take; then
    # -p keeps exported functions and options out.
    ORACLE_CONFIG_DIR=$config ORACLE_CACHE_DIR=$cache NO_COLOR=${NO_COLOR-} \
      builtin command "$BASH" -p "$__oracle_root/skills/oracle/draw.sh" "$lang" </dev/null
    return
  fi
  [[ $lang == en ]] || opener='🔮 你摇了摇水晶球…'
  [[ ! -t 1 || ${NO_COLOR-} || ${TERM-} == dumb ]] || on=$'\e[1;35m' off=$'\e[0m'
  builtin printf '%s\n\n%s> %s%s\n' "$opener" "$on" "$card" "$off"
}

__oracle_first_today() {
  builtin local today last=''
  # shellcheck disable=SC2183 # bash 4.2 and later have a clock.
  builtin printf -v today '%(%Y-%m-%d)T' -1 || today=$(builtin command date +%Y-%m-%d)
  IFS= builtin read -r last <"$cache/greeted"
  [[ $last != "$today" ]] || return
  [[ -d $cache ]] || builtin command mkdir -p "$cache"
  builtin printf '%s\n' "$today" >|"$cache/greeted"
  return 0
}

__oracle_welcome() {
  builtin local config cache lang greeting
  __oracle_settings
  case $greeting in
    always) __oracle_show ;;
    daily) __oracle_first_today && __oracle_show ;;
  esac
}

oracle_greet() {
  builtin local config cache lang greeting
  { __oracle_settings && __oracle_show; } 2>/dev/null || :
}

# The first Tab loads the real function over this one.
__oracle_complete() {
  # shellcheck source=/dev/null
  builtin . "$__oracle_root/dist/completions/oracle.bash" 2>/dev/null && __oracle_complete
}

if [[ $- == *i* && -z ${BASH_EXECUTION_STRING+set} && -z ${__oracle_greeted-} ]]; then
  __oracle_greeted=1
  builtin complete -o default -F __oracle_complete answer-oracle
  # Another program may be called oracle.
  builtin complete -p oracle >/dev/null 2>&1 || builtin complete -o default -F __oracle_complete oracle
  # In `bash -i script`, $0 is the script.
  if [[ -t 0 && -t 1 && ${ORACLE_QUIET:-0} == 0 && (! -f $0 || $0 -ef $BASH || $0 == bash) ]]; then
    __oracle_welcome 2>/dev/null || :
  fi
fi

[[ $__oracle_undo != *allexport ]] || builtin set -a
[[ $__oracle_undo != aliases* ]] || builtin shopt -s expand_aliases
\builtin unset __oracle_undo
