# Greets a new terminal. With a dealt deck it starts no process, not even a subshell.

# These options change how the rest is parsed, or would export it. Quoted words are safe from every kind of alias.
'builtin' 'typeset' '-g' '__oracle_undo='
[[ ! -o 'all_export' ]] || __oracle_undo+=' all_export'
[[ ! -o 'aliases' ]] || __oracle_undo+=' aliases'
[[ ! -o 'sh_glob' ]] || __oracle_undo+=' sh_glob'
[[ ! -o 'ignore_braces' ]] || __oracle_undo+=' ignore_braces'
'builtin' 'unsetopt' 'all_export' 'aliases' 'sh_glob' 'ignore_braces'

# Sets the caller's config, cache, lang and greeting.
__oracle_settings() {
  case $OSTYPE in
    (darwin*) config=$HOME/Library/Preferences/answer-oracle cache=$HOME/Library/Caches/answer-oracle ;;
    (msys* | cygwin*) config=$APPDATA/answer-oracle/Config cache=$LOCALAPPDATA/answer-oracle/Cache ;;
    (*) config=${XDG_CONFIG_HOME:-$HOME/.config}/answer-oracle cache=${XDG_CACHE_HOME:-$HOME/.cache}/answer-oracle ;;
  esac
  config=${ORACLE_CONFIG_DIR:-$config} cache=${ORACLE_CACHE_DIR:-$cache} lang= greeting=always
  local entry text=
  [[ -f $config/config && -r $config/config ]] && text=$(<$config/config)
  (( $#text > 65536 )) || for entry in ${(f)${text//$'\r'/$'\n'}}; do
    entry=${(L)${${entry%%\#*}//[^!-~]}//[\"\']}
    case $entry in
      (lang=(zh|en|auto)) lang=${${entry#*=}#auto} ;;
      (greeting=(always|daily|off)) greeting=${entry#*=} ;;
    esac
  done
  for entry in ${(M)${(L)ORACLE_LANG//[[:space:]]}:#(zh|en)} $lang $LC_ALL $LC_MESSAGES $LANG en; do
    case $entry in (C | C.* | POSIX) continue ;; ([Zz][Hh]*) lang=zh ;; (*) lang=en ;; esac
    break
  done
}

# Sets the caller's card, or fails when the deck is missing, stale, spent, damaged or unwritable.
__oracle_take() {
  local deck=$cache/deck-$lang own=$config/answers-$lang.txt taken page
  [[ -f $deck/taken && -e $deck/bank && ! $__oracle_root/skills/oracle/answers-$lang.txt -nt $deck/bank ]] || return
  if [[ -e $own ]]; then
    [[ -e $deck/own-until && ! $own -nt $deck/own-until && ! $deck/own-from -nt $own ]] || return
  else
    [[ ! -e $deck/own-until ]] || return
  fi
  taken=$(<$deck/taken)
  [[ $taken == ${(l:$#taken::.:)} ]] && page=$(<$deck/page-$(($#taken / 25))) || return
  # The last row is the page's end mark, or else it is torn.
  local -a rows=(${(f)page})
  (( $#taken % 25 + 1 < $#rows )) || return
  card=$rows[$#taken%25+1]
  [[ $card == "$#taken "?* ]] || return
  card=${card#* }
  builtin printf . >>$deck/taken
}

__oracle_show() {
  local card opener='🔮 You give the crystal ball a shake…' on= off=
  if ! __oracle_take; then
    ORACLE_CONFIG_DIR=$config ORACLE_CACHE_DIR=$cache NO_COLOR=$NO_COLOR \
      command sh $__oracle_root/skills/oracle/draw.sh $lang </dev/null
    return
  fi
  [[ $lang == en ]] || opener='🔮 你摇了摇水晶球…'
  [[ ! -t 1 || -n $NO_COLOR || $TERM == dumb ]] || on=$'\e[1;35m' off=$'\e[0m'
  builtin printf '%s\n\n%s> %s%s\n' $opener "$on" $card "$off"
}

__oracle_first_today() {
  local today='%D{%Y-%m-%d}'
  today=${(%)today}
  [[ -f $cache/greeted && "$(<$cache/greeted)" == $today ]] && return 1
  [[ -d $cache ]] || command mkdir -p $cache
  builtin print -r -- $today >|$cache/greeted
  return 0
}

oracle_greet() {
  builtin emulate -L zsh
  local config cache lang greeting
  { __oracle_settings; __oracle_show } 2>/dev/null || :
}

# The first Tab loads the real function over this one.
__oracle_complete() {
  builtin source $__oracle_root/dist/completions/oracle.zsh 2>/dev/null && __oracle_complete
}

# Waits for the first prompt, when the rc file has set PATH and run compinit.
__oracle_register() {
  builtin emulate -L zsh
  precmd_functions=(${precmd_functions:#__oracle_register})
  local name=oracle long_name=answer-oracle
  local -a names=($long_name)
  # Another program may be called oracle. Ours is installed beside the long name.
  [[ ${name:c:h} != ${long_name:c:h} ]] || names+=($name)
  for name in $names; do
    # Without noglob, zsh refuses `oracle work?` as a wildcard that matches nothing.
    [[ ${name:c} == $name ]] || builtin alias $name >/dev/null || builtin alias $name="noglob $name"
  done
  ! builtin typeset +f compdef >/dev/null || compdef __oracle_complete $names
}

() {
  builtin emulate -L zsh
  typeset -g __oracle_root=${${(%):-%x}:A:h:h}
  [[ -o interactive && -z ${ZSH_EXECUTION_STRING+set}$ZSH_SCRIPT$__oracle_greeted ]] || return 0
  typeset -g __oracle_greeted=1
  typeset -ga precmd_functions
  precmd_functions+=(__oracle_register)
  [[ -t 0 && -t 1 && ${ORACLE_QUIET:-0} == 0 ]] || return 0
  local config cache lang greeting
  __oracle_settings
  case $greeting in
    (always) __oracle_show ;;
    (daily) __oracle_first_today && __oracle_show ;;
  esac
} 2>/dev/null || :

[[ -z $__oracle_undo ]] || IFS=' ' builtin eval "builtin setopt $__oracle_undo"
'builtin' 'unset' '__oracle_undo'
