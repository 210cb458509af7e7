#!/bin/sh
# Remakes terminal.png from a real bash in tmux. Needs Chromium, and the DejaVu, Noto CJK and Noto emoji fonts.
set -eu
docs=$(cd "$(dirname "$0")" && pwd)
home=$(mktemp -d)
run() { env -i HOME="$home" PATH="$home/bin:$PATH" LANG=C.UTF-8 "$@"; }
terminal() { run tmux -S "$home/tmux" "$@"; }
trap 'terminal kill-server; sleep 1; rm -rf "$home"' EXIT
cd "$home"

mkdir bin
ln -s "$docs/../dist/oracle.cjs" bin/oracle
printf '%s\n' "PS1='\[\e[36m\]~/kite \$\[\e[0m\] '" >.bashrc
printf '[user]\nname = oracle\nemail = oracle@example.com\n' >.gitconfig
run git init -q -b main kite
cd kite
run git commit -q --allow-empty -m Start
echo string >tail.txt
run git add tail.txt
run oracle install bash
run oracle install hook

terminal new-session -d -x 76 -y 15 bash
for command in 'oracle "我该出发吗"' 'git commit -m "Give the kite a tail"'; do
  sleep 1
  terminal send-keys "$command" Enter
done
sleep 1

{
  echo '<meta charset="utf-8"><body style="margin:0;background:#1c1b29"><pre style="margin:22px;color:#e4e2f0;'
  echo "font:16px/24px 'DejaVu Sans Mono','Noto Sans CJK SC','Noto Color Emoji'\"><span>" | tr -d '\n'
  terminal capture-pane -p -e | sed 's/&/\&amp;/g; s/</\&lt;/g; s/\x1b\[1m//g
    s/\x1b\[35m/<\/span><span style="color:#e2a6ff;font-weight:bold">/g
    s/\x1b\[36m/<\/span><span style="color:#7fd6e0">/g; s/\x1b\[\(0\|39\)m/<\/span><span>/g; s/\x1b\[[0-9;]*m//g'
} >"$home/page.html"
set -- --headless --disable-gpu --disable-background-networking --hide-scrollbars --force-device-scale-factor=2
[ "$(id -u)" != 0 ] || set -- "$@" --no-sandbox
run chromium "$@" --window-size=720,384 --screenshot="$docs/terminal.png" "file://$home/page.html"
