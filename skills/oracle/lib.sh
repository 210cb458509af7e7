# shellcheck shell=sh
# What draw.sh and the commit hook share. Sourced, so it only defines things.
# shellcheck disable=SC2034 # Its variables are for the scripts that source it.

newline='
'

# Sets config_dir and cache_dir as folders.ts does.
find_folders() {
  # shellcheck disable=SC3028 # Where it is set, it saves a process; so does recognising Linux.
  system=${OSTYPE-}
  [ -n "$system" ] || [ -d /proc/sys/kernel ] || system=$(uname -s 2>/dev/null)
  case $system in
    [Dd]arwin*)
      config_dir=${HOME-}/Library/Preferences/answer-oracle
      cache_dir=${HOME-}/Library/Caches/answer-oracle
      ;;
    msys* | cygwin* | MINGW* | MSYS* | CYGWIN*)
      config_dir=${APPDATA:-${HOME-}/AppData/Roaming}/answer-oracle/Config
      cache_dir=${LOCALAPPDATA:-${HOME-}/AppData/Local}/answer-oracle/Cache
      ;;
    *)
      config_dir=${XDG_CONFIG_HOME:-${HOME-}/.config}/answer-oracle
      cache_dir=${XDG_CACHE_HOME:-${HOME-}/.cache}/answer-oracle
      ;;
  esac
  config_dir=${ORACLE_CONFIG_DIR:-$config_dir}
  cache_dir=${ORACLE_CACHE_DIR:-$cache_dir}
}

# Writes a line to a file of ours, in place of whatever is there: opening a pipe would wait for ever.
save_line() {
  if [ -e "$1" ] && [ ! -f "$1" ]; then rm -f "$1" || return 1; fi
  printf '%s\n' "$2" >"$1"
}

# U+3007, 3400-4DBF, 4E00-9FFF, F900-FAFF and 20000-32FFF, as UTF-8. The shell matches them itself, to spare the
# commit hook a process, and under the C locale, where a range of bytes means the same everywhere.
has_chinese() {
  case $1 in *[!\ -~]*) ;; *) return 1 ;; esac
  usual_locale=${LC_ALL-} LC_ALL=C
  [ -z "${ZSH_VERSION-}" ] || setopt local_options no_multibyte
  patterns=$(printf '%b ' '\0343\0200\0207' '\0343[\0220-\0277][\0200-\0277]' '\0344[\0200-\0266\0270-\0277][\0200-\0277]' \
    '[\0345-\0351][\0200-\0277][\0200-\0277]' '\0357[\0244-\0253][\0200-\0277]' '\0360[\0240-\0262][\0200-\0277]')
  while [ -n "$patterns" ]; do
    # shellcheck disable=SC2254 # It is a pattern.
    case $1 in *${patterns%% *}*) break ;; esac
    patterns=${patterns#* }
  done
  { LC_ALL=$usual_locale; } 2>/dev/null
  [ -n "$patterns" ]
}
