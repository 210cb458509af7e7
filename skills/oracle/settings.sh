# shellcheck shell=sh
# The settings and the choice of language, for a machine without Node. Sourced, so it only defines things.
# shellcheck disable=SC2034,SC2154 # It shares its variables with draw.sh.

bytewise() {
  LC_ALL=C "$@"
}

# Sets encoding from the first two bytes of a file.
guess_encoding() {
  # shellcheck disable=SC2046 # Splitting drops the padding, which differs from one od to the next.
  set -- $(od -An -N2 -tx1 "$1" 2>/dev/null)
  case ${1-}${2-} in
    fffe | ??00) encoding=UTF-16LE ;;
    feff | 00??) encoding=UTF-16BE ;;
    *) encoding=UTF-8 ;;
  esac
}

# A sed script that turns full-width letters and signs into ASCII, from UTF-8 (EF BC xx, EF BD xx) and GBK (A3 xx).
narrowing() {
  code=33
  while [ $code -le 122 ]; do
    case $code in
      35 | 44 | 45 | 4[89] | 5[0-79] | 61 | 6[5-9] | [78]? | 90 | 95 | 9[7-9] | 1??)
        narrow=\\$((code / 64))$((code / 8 % 8))$((code % 8))
        wide=$((code + 32))
        gbk=\\$((code / 64 + 2))$((code / 8 % 8))$((code % 8))
        # shellcheck disable=SC2059 # The escapes are meant for printf.
        printf "s/\\357\\27$((3 + wide / 64))\\2$((wide / 8 % 8))$((wide % 8))/$narrow/g; s/\\243$gbk/$narrow/g\n"
        ;;
    esac
    code=$((code + 1))
  done
}

# A sed script that drops comments, and blanks and quotes beyond ASCII. Where the rest is not UTF-8, only ASCII counts.
meaningless() {
  printf 's/#.*//\n'
  printf 's/\302\240//g; s/\342\200[\200-\237\257]//g; s/\343\200[\200\202\214-\217]//g; s/\357\273\277//g\n'
  printf 's/\343\200\201/,/g\n'
  printf '/[\303-\364][\200-\277][\200-\277]/!s/[\200-\377]//g\n'
}

# Prints each line of the settings as name=value, by the rules of settings-syntax.ts.
setting_lines() {
  file=$config_dir/config
  [ -f "$file" ] && [ -r "$file" ] && [ "$(($(wc -c <"$file")))" -le 65536 ] || return
  guess_encoding "$file"
  { { [ $encoding != UTF-8 ] && iconv -f $encoding -t UTF-8 <"$file" 2>/dev/null; } || cat "$file"; } |
    bytewise tr -d '\000\t "\047' | bytewise tr '\r' '\n' | bytewise sed "$(narrowing; meaningless)" | bytewise tr 'A-Z' 'a-z'
  echo
}

# Sets saved_lang, greeting, style, colour, script and series. The last good line for a setting wins.
load_settings() {
  saved_lang=auto greeting=always style=full colour=magenta script=auto series=all
  entries=$(setting_lines)$newline
  while [ -n "$entries" ]; do
    entry=${entries%%"$newline"*}
    entries=${entries#*"$newline"}
    entry=${entry%;}
    case ${entry%%=*}:${entry#*=} in
      lang:auto | lang:zh | lang:en) saved_lang=${entry#*=} ;;
      greeting:always | greeting:daily | greeting:off) greeting=${entry#*=} ;;
      style:full | style:line | style:plain) style=${entry#*=} ;;
      script:auto | script:simplified | script:traditional) script=${entry#*=} ;;
      series:?*) [ "$entry" = series ] || series=${entry#*=} ;;
      color:* | colour:*) ! parse_colour "${entry#*=}" || colour=${entry#*=} ;;
    esac
  done
}

# Sets colour_code, or fails for an unknown name.
parse_colour() {
  case $1 in
    red) colour_code=31 ;;
    green) colour_code=32 ;;
    yellow) colour_code=33 ;;
    blue) colour_code=34 ;;
    magenta) colour_code=35 ;;
    cyan) colour_code=36 ;;
    none) colour_code= ;;
    *) return 1 ;;
  esac
}

# Sets lang to zh or en when the argument names one, also as zh-CN or en_US.UTF-8; fails otherwise.
parse_lang() {
  set -- "${1#"${1%%[![:space:]]*}"}"
  case ${1%"${1##*[![:space:]]}"} in
    ?? | ??[-_][A-Za-z][A-Za-z] | ??[-_][A-Za-z][A-Za-z][.@]* | ??[-_][Hh][Aa][Nn][SsTt]*) ;;
    *) return 1 ;;
  esac
  case $1 in
    [Zz][Hh]*) lang=zh ;;
    [Ee][Nn]*) lang=en ;;
    *) return 1 ;;
  esac
}

# Sets lang and locale.
system_lang() {
  lang=en
  # macOS names the primary language as USER:SCRIPT:REGION.
  case ${__CF_USER_TEXT_ENCODING-} in
    *:0x19:* | *:25:*) locale=zh_CN ;;
    *:0x2:* | *:2:*) locale=zh_TW ;;
    *) locale='' ;;
  esac
  for locale in "$lc_all" "$lc_messages" "$lc_lang" "$locale"; do
    case $locale in
      '' | C | C.* | POSIX) continue ;;
      [Zz][Hh]*) lang=zh ;;
    esac
    break
  done
}

# Sets bank for lang. Arguments: the forced language and the conversation's. The first name that tells a script wins.
choose_bank() {
  bank=$lang
  [ "$bank" = zh ] || return 0
  system_lang
  lang=zh
  for name in "$1" "$script" "$oracle_lang" "$2" "$locale"; do
    case $name in
      traditional | [Zz][Hh][-_][Tt][Ww]* | [Zz][Hh][-_][Hh][Kk]* | [Zz][Hh][-_][Mm][Oo]* | [Zz][Hh][-_][Hh][Aa][Nn][Tt]*) bank=zh-hant ;;
      simplified | [Zz][Hh][-_]?*) ;;
      *) continue ;;
    esac
    break
  done
}

# Sets lang and bank. Arguments: the forced language, the question and the conversation's language; each may be empty.
walk_ladder() {
  if parse_lang "$1" || parse_lang "$oracle_lang" || parse_lang "$saved_lang"; then
    :
  elif [ -n "$2" ]; then
    if has_chinese "$2"; then lang=zh; else lang=en; fi
  else
    parse_lang "$3" || system_lang
  fi
  choose_bank "$1" "$3"
}
