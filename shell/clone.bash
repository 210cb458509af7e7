# shellcheck shell=bash disable=SC2154 # oracle.bash sets __oracle_root.
# Gives a clone the command `oracle`, unless that name is taken. `oracle install` does not copy this file.

if ! builtin type oracle >/dev/null 2>&1 && ! builtin alias oracle >/dev/null 2>&1; then
  oracle() {
    # A real command may have come since.
    if builtin type -P oracle >/dev/null; then
      builtin command oracle "$@"
    else
      builtin command "$BASH" -p "$__oracle_root/shell/clone.sh" "$@"
    fi
  }
fi
