#!/bin/sh
# What `oracle` runs in a clone that npm has not installed: it draws, and for anything else says how to install.
#
# Starts  ../skills/oracle/draw.sh, which needs no Node.

needs_install() {
  case ${ORACLE_LANG:-${LC_ALL:-${LC_MESSAGES:-${LANG-}}}} in
    zh*) echo 'oracle: 只有克隆的仓库时，只能抽签：oracle [zh | en | 问题]。其他功能请先安装：npm install -g git+仓库地址' ;;
    *) echo 'oracle: A clone alone only draws: oracle [zh | en | QUESTION]. For the rest, install it: npm install -g git+URL, with the URL of its repository' ;;
  esac >&2
  exit 1
}

# As in the real command, a question may begin with a command's name.
case $* in
  draw | 'draw '*) [ "$1" != draw ] || shift ;;
  *\? | *？) ;;
  help) needs_install ;;
  *)
    case ${1-} in
      answers | config | install | uninstall | doctor | init | completion | akinator) needs_install ;;
      consult | models | status | session | restart | tui | mcp | login | serve | bridge) needs_install ;;
    esac
    ;;
esac

case ${1-} in
  --lang* | --conversation* | --plain | --stdin | -n | *[[:space:]]*) ;;
  -[A-Za-z]* | --[A-Za-z]*) needs_install ;;
esac
for argument; do
  case $argument in
    --) break ;;
    --today | --json | --series | --series=* | --help) needs_install ;;
  esac
done

exec sh "${0%/*}/../skills/oracle/draw.sh" "$@"
