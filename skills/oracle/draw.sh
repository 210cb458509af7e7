#!/bin/sh
# Draws a line with whatever this machine has: Node, else shuf, else awk.
#   sh draw.sh [zh | en | QUESTION...] [--lang zh|en] [--conversation zh|en] [-n COUNT] [--plain] [--stdin]
#   sh draw.sh --cards
#   sh draw.sh --welcome KEY | --greet KEY    (for the greeting and the hook)
#
# Reads   the lines beside this file, and your settings and own lines in oracle's settings folder.
# Writes  only in oracle's cache: the deck, the decision for the shells, the day's mark and the last line shown.
# Starts  node with scripts/draw.cjs, or without Node such tools as sed and sort. Nothing uses the network.

case $0 in
  */*) here=${0%/*} ;;
  *\\*) here=${0%\\*} ;;
  *) here=. ;;
esac
[ -z "${ZSH_VERSION-}" ] || emulate sh
# shellcheck source=skills/oracle/lib.sh
. "$here/lib.sh"
# shellcheck source=skills/oracle/settings.sh
. "$here/settings.sh"
# shellcheck source=skills/oracle/pool.sh
. "$here/pool.sh"

misuse() {
  printf 'oracle: %s\n' "$(printf '%s\n' "$1" | safe_lines)" >&2
  exit 2
}

# Node counts as working only when the script ran to its end: a version manager's shim may print anything.
draw_with_node() {
  node=node
  # Git clients and the top of an rc file have no version manager on PATH, so an install notes where Node was.
  if ! command -v node >/dev/null && [ -r "$here/node-path" ]; then IFS= read -r node <"$here/node-path"; fi
  output=$(
    # Git Bash rewrites arguments that look like paths. Our paths need that, and the question, after its space, does not.
    unset MSYS_NO_PATHCONV
    export MSYS2_ARG_CONV_EXCL=' '
    "$node" "$here/scripts/draw.cjs" "$config_dir" "$cache_dir" "$output_mode" "$@" 2>/dev/null </dev/null
  ) || return 1
  case $output in *"${newline}end") ;; *) return 1 ;; esac
  printf '%s\n' "$output" | while IFS= read -r row; do
    case $row in
      out:*) printf '%s\n' "${row#out:}" ;;
      err:*) printf '%s\n' "${row#err:}" >&2 ;;
    esac
  done
  return 0
}

print_cards() {
  load_settings
  if parse_lang "$oracle_lang" || parse_lang "$saved_lang"; then echo "forced: $lang"; else echo 'forced: none'; fi
  system_lang
  echo "system: $lang"
  for lang in en zh; do
    choose_bank '' ''
    pick
    printf '%s: %s\n' $lang "$line"
  done
  [ "$bank" != zh-hant ] || echo 'script: traditional'
}

# Sets on and off.
paint() {
  on='' off=''
  parse_colour "$colour"
  [ "$output_mode" != colour ] || [ -z "$colour_code" ] || on="\\033[1;${colour_code}m" off='\033[0m'
}

print_opener() {
  # shellcheck disable=SC1111 # The curly quotes are output.
  case $bank in
    zh-hant) printf '🔮 你搖了搖水晶球…\n%s' "${question:+「${question}」$newline}" ;;
    zh) printf '🔮 你摇了摇水晶球…\n%s' "${question:+「${question}」$newline}" ;;
    en) printf '🔮 You give the crystal ball a shake…\n%s' "${question:+“${question}”$newline}" ;;
  esac
}

print_quoted() {
  printf '\n%b> %s%b\n' "$on" "$line" "$off"
}

print_draw() {
  load_settings
  question=$(printf '%s\n' "$question" | bytewise tr '\n' ' ' | safe_lines)
  if parse_lang "$question"; then forced=$question question=; fi
  walk_ladder "$forced" "$question" "$conversation"
  paint
  pick
  [ -n "$plain" ] || print_opener
  while :; do
    if [ -n "$plain" ]; then printf '%s\n' "$line"; else print_quoted; fi
    [ $((count -= 1)) -gt 0 ] || break
    pick
  done
}

# Terminals that open together each append their process ID to the day's file, and the first one there greets.
is_first_today() {
  mark=$cache_dir/greeted-$(date +%Y-%m-%d)
  [ ! -e "$mark" ] || return 1
  # shellcheck disable=SC3067 # Every sh has -O. Root leaves another user's home alone.
  { [ -O "${HOME-}" ] && mkdir -p "$cache_dir" && echo $$ >>"$mark"; } 2>/dev/null || return 0
  for old in "$cache_dir"/greeted*; do [ "$old" = "$mark" ] || rm -f "$old"; done
  [ "$(head -n 1 "$mark")" = $$ ]
}

print_greeting() {
  load_settings
  set -f
  IFS=,
  # shellcheck disable=SC2086 # The key is a list.
  set -- $key
  unset IFS
  set +f
  oracle_lang=${2-} lc_all=${3-} lc_messages=${4-} lc_lang=${5-}
  if [ "${1-}" = commit ]; then
    kind=cheers series_length=60 colour=none
    [ "$style" != full ] || style=line
  elif [ "$occasion" = --welcome ] && [ "$greeting" != always ]; then
    [ "$greeting" = daily ] && is_first_today || return 0
  fi
  walk_ladder "${6-}" '' "${7-}"
  pick
  paint
  case $style in
    full) print_opener && print_quoted ;;
    line) printf '🔮 %b%s%b\n' "$on" "$line" "$off" ;;
    plain)
      line=${line%✨}
      printf '%b%s%b\n' "$on" "${line% }" "$off"
      ;;
  esac
}

question='' forced='' conversation='' plain='' count=1 cards='' occasion='' loaded_bank='' output_mode=plain
kind=answers series_length=100
oracle_lang=${ORACLE_LANG-} lc_all=${LC_ALL-} lc_messages=${LC_MESSAGES-} lc_lang=${LANG-}
while [ $# -gt 0 ]; do
  argument=$1
  shift
  case $argument in
    --lang=* | --conversation=*) set -- "${argument%%=*}" "${argument#*=}" "$@" ;;
    --lang | --conversation)
      parse_lang "${1-}" || misuse "$argument cannot be \"${1-}\". Use one of: zh, en."
      if [ "$argument" = --lang ]; then forced=$1; else conversation=$1; fi
      shift
      ;;
    --plain) plain=--plain ;;
    -n)
      case ${1-} in
        [1-9] | [1-9][0-9]) count=$1 && shift ;;
        *) if [ -n "$question" ]; then question="$question -n"; else misuse "-n cannot be \"${1-}\". Use 1 to 99, or the oracle command."; fi ;;
      esac
      ;;
    --cards) cards=yes ;;
    --welcome | --greet)
      occasion=$argument key=${1-}
      break
      ;;
    --stdin)
      question=$(head -c 65537 | bytewise tr '\000' ' ')
      [ "$(($(printf %s "$question" | wc -c)))" -le 65536 ] || misuse 'The question is over 64 KB. Shorten it.'
      ;;
    --)
      question="$question $*"
      break
      ;;
    *)
      case $argument in
        *[[:space:]]* | *\? | *？) ;;
        -[A-Za-z]* | --[A-Za-z]*)
          if [ -z "$question" ] || parse_lang "$question"; then
            misuse "draw.sh has no option $argument. Use the oracle command, or put -- before a question."
          fi
          ;;
      esac
      question="$question $argument"
      ;;
  esac
done

find_folders
if [ -t 1 ] && [ -z "${NO_COLOR-}" ] && [ "${TERM-}" != dumb ]; then output_mode=colour; fi
if [ -n "$occasion" ]; then
  draw_with_node "$occasion" "$key" || print_greeting
elif [ -n "$cards" ]; then
  draw_with_node --cards || print_cards
else
  draw_with_node ${forced:+"--lang=$forced"} ${conversation:+"--conversation=$conversation"} $plain -n "$count" -- " ${question# }" ||
    print_draw
fi
