# shellcheck shell=sh
# The folders, the settings and the ladder in POSIX sh. Sourced, so it only defines things.
# shellcheck disable=SC2034 # Its variables are for the scripts that source it.

newline='
'

# Sets config_dir and cache_dir as env-paths does.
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

# Sets lang to zh or en when the argument names one, in any case and with blanks around it; fails otherwise.
parse_lang() {
  set -- "${1#"${1%%[![:space:]]*}"}"
  case ${1%"${1##*[![:space:]]}"} in
    [Zz][Hh]) lang=zh ;;
    [Ee][Nn]) lang=en ;;
    *) return 1 ;;
  esac
}

# Whether the settings could name a language at all, found out with no process.
may_name_lang() {
  while IFS= read -r entry || [ -n "$entry" ]; do
    case $entry in *[Ll]*[Aa]*[Nn]*[Gg]*) return 0 ;; esac
  done <"$config_dir/config"
  return 1
}

# Sets lang from the saved setting, or fails. One tr disposes of blanks, quotes, a byte-order mark and UTF-16.
saved_lang() {
  [ -f "$config_dir/config" ] && [ -r "$config_dir/config" ] && may_name_lang || return 1
  saved=
  entries=$(LC_ALL=C exec tr -d '\000\t "\047\200-\377' <"$config_dir/config")$newline
  [ ${#entries} -le 65536 ] || return 1
  while [ -n "$entries" ]; do
    entry=${entries%%[[:cntrl:]]*}
    entries=${entries#*[[:cntrl:]]}
    case ${entry%%#*} in
      [Ll][Aa][Nn][Gg]=[Zz][Hh]) saved=zh ;;
      [Ll][Aa][Nn][Gg]=[Ee][Nn]) saved=en ;;
      [Ll][Aa][Nn][Gg]=[Aa][Uu][Tt][Oo]) saved= ;;
    esac
  done
  parse_lang "$saved"
}

system_lang() {
  lang=en
  for locale in "${LC_ALL-}" "${LC_MESSAGES-}" "${LANG-}"; do
    case $locale in
      '' | C | C.* | POSIX) continue ;;
      [Zz][Hh]*) lang=zh ;;
    esac
    break
  done
}

# U+3007, 3400-4DBF, 4E00-9FFF, F900-FAFF and 20000-32FFF, as UTF-8. The shell matches them itself, to spare the
# commit hook a process, and under the C locale, where a range of bytes means the same everywhere.
has_chinese() {
  case $1 in *[!\ -~]*) ;; *) return 1 ;; esac
  (
    LC_ALL=C
    set -f
    [ -z "${ZSH_VERSION-}" ] || unsetopt multibyte
    for pattern in $(printf '\343\200\207 \343[\220-\277][\200-\277] \344[\200-\266\270-\277][\200-\277]
      [\345-\351][\200-\277][\200-\277] \357[\244-\253][\200-\277] \360[\240-\262][\200-\277]'); do
      # shellcheck disable=SC2254 # It is a pattern.
      case $1 in *$pattern*) exit 0 ;; esac
    done
    exit 1
  )
}

# Sets lang. Arguments: the forced language, the question and the conversation's language; each may be empty.
walk_ladder() {
  if parse_lang "$1" || parse_lang "${ORACLE_LANG-}" || saved_lang; then
    return
  elif [ -n "$2" ]; then
    if has_chinese "$2"; then lang=zh; else lang=en; fi
  else
    parse_lang "$3" || system_lang
  fi
}
