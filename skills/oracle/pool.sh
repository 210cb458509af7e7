# shellcheck shell=sh
# The lines to draw from, for a machine without Node. Sourced, so it only defines things.
# shellcheck disable=SC2034,SC2154 # It shares its variables with draw.sh.

# Turns control characters, direction overrides and byte-order marks into spaces, and trims each line.
safe_lines() {
  bytewise tr '\000' ' ' | bytewise sed "$(
    printf 's/[\001-\011\013-\037\177]/ /g\n'
    printf 's/\302[\200-\237]/ /g; s/\342\200[\250-\256]/ /g; s/\342\201[\246-\251]/ /g; s/\357\273\277/ /g\n'
    printf 's/  */ /g\n:trim\n'
    for blank in ' ' '\302\240' '\341\232\200' '\342\200[\200-\212\257]' '\342\201\237' '\343\200\200'; do
      # shellcheck disable=SC2059 # The escapes are meant for printf.
      printf "s/^$blank//; s/$blank\$//\n"
    done
    printf 't trim\n'
  )"
}

# Prints a file as UTF-8, or fails where it is not text that can be read here.
decoded() {
  [ -f "$1" ] && [ -r "$1" ] && [ "$(($(wc -c <"$1")))" -le 33554432 ] || return 1
  guess_encoding "$1"
  if command -v iconv >/dev/null; then
    # The trial goes into a pipe: writing to /dev/null, a Mac's iconv fails on good text of over 1 KB.
    { trial=$(iconv -f "$encoding" -t UTF-8 <"$1"); } 2>/dev/null && iconv -f "$encoding" -t UTF-8 <"$1"
  else
    [ "$encoding" = UTF-8 ] && cat "$1"
  fi
}

# Prints one of the user's files as clean lines, if it is there.
user_lines() {
  [ -e "$1" ] || return 0
  { decoded "$1" || printf 'oracle: %s cannot be read as text. Save it as UTF-8, under 32 MB.\n' "$1" >&2; } |
    bytewise tr '\r' '\n' | safe_lines
  echo
}

# Prints the lines of a pack that are in this language. They are many and were saved clean, so only the drawn one is cleaned.
pack_lines() {
  decoded "$1" | bytewise tr '\r' '\n' | bytewise sed -n "/^# lang: ..\$/h; x; /$lang\$/{x;p;d;}; /./{x;d;}; x; $(unmarked_lines)"
  echo
}

# A sed script for the lines above any mark, which go by their characters.
unmarked_lines() {
  chinese=$(printf '[\344-\351][\200-\277][\200-\277]')
  if [ "$lang" = zh ]; then printf '/%s/p' "$chinese"; else printf '/%s/!p' "$chinese"; fi
}

# Prints the lines of the series and packs in a list such as ",courage,own,".
lines_named() {
  case $1 in *,all,*) set -- ,courage,comfort,wonder,timing,play,own, ;; esac
  ranges='' first=1
  for name in courage comfort wonder timing play; do
    last=$((first + series_length - 1))
    case $1 in *,"$name",*) ranges="$ranges$first,${last}p;" ;; esac
    first=$((last + 1))
  done
  bytewise tr '\r' '\n' 2>/dev/null <"$here/$kind-$bank.txt" | safe_lines | bytewise sed '/^$/d' | bytewise sed -n "$ranges"
  echo
  case $1 in *,own,*) user_lines "$config_dir/answers-$lang.txt" ;; esac
  for pack in "$config_dir"/pack-*.txt; do
    name=${pack##*/pack-}
    case $1 in *,own,* | *,"${name%.txt}",*) pack_lines "$pack" ;; esac
  done
}

# Hidden lines are added twice, so only the others stand once. As an argument, a long list would not fit.
without_hidden() {
  hidden=$(user_lines "$config_dir/hidden.txt")
  if [ -z "$hidden" ]; then cat; else { cat && printf '%s\n' "$hidden" "$hidden"; } | bytewise sort | bytewise uniq -u; fi
}

pool() {
  lines_named ",$1," | bytewise sed '/^$/d; /^#$/d; /^# /d' | bytewise sort -u | without_hidden
}

# Sets lines for bank, once a run.
load_lines() {
  [ "$loaded_bank" != "$bank" ] || return 0
  loaded_bank=$bank
  lines=$(pool "$series")
  [ -n "$lines" ] || lines=$(pool all)
  [ -z "$lines" ] || return 0
  if [ -n "$(lines_named ,all,)" ]; then
    printf 'oracle: Every line is hidden. Take some out of %s.\n' "$config_dir/hidden.txt" >&2
  else
    printf 'oracle: %s is missing or empty. Install oracle again.\n' "$here/$kind-$bank.txt" >&2
  fi
  exit 1
}

# awk's own generator repeats within a second and clamps large seeds, so the number comes from /dev/urandom.
pick_with_awk() {
  number=$(od -An -N4 -tu4 /dev/urandom 2>/dev/null)
  # shellcheck disable=SC2016 # An awk program.
  bytewise awk -v number="$((${number:-$$}))" '{ lines[NR] = $0 } END { if (NR) print lines[number % NR + 1] }'
}

# Sets line, in the language lang and the script of bank. It tries not to repeat a line of the same run.
pick() {
  load_lines
  for _ in 1 2 3 4 5; do
    line=$(printf '%s\n' "$lines" | shuf -n 1 2>/dev/null) || line=
    [ -n "$line" ] || line=$(printf '%s\n' "$lines" | pick_with_awk)
    line=$(printf '%s\n' "$line" | safe_lines)
    case ${drawn-} in *"$newline$line$newline"*) ;; *) break ;; esac
  done
  drawn=${drawn:-$newline}$line$newline
  # For `oracle answers hide --last`, should Node come back.
  # shellcheck disable=SC3067 # Every sh has -O.
  if [ -O "$cache_dir" ]; then save_line "$cache_dir/last-$lang" "$line" 2>/dev/null || :; fi
}
