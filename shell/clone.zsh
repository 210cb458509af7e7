# Gives a clone the command `oracle`, unless that name is taken. `oracle install` does not copy this file.

if builtin whence oracle >/dev/null || builtin alias oracle >/dev/null; then return 0; fi

oracle() {
  builtin emulate -L zsh
  # A real command may have come since.
  if builtin whence -p oracle >/dev/null; then
    command oracle "$@"
  else
    command sh $__oracle_root/shell/clone.sh "$@"
  fi
}

# The noglob alias of oracle.zsh, for this function. Another program called oracle keeps its wildcards.
__oracle_clone_precmd() {
  builtin emulate -L zsh
  [[ $functions[oracle] == *__oracle_root* ]] || return 0
  builtin whence -p answer-oracle >/dev/null || ! builtin whence -p oracle >/dev/null || return 0
  builtin alias oracle >/dev/null || builtin alias oracle='noglob oracle'
}

__oracle_clone_preexec() {
  builtin emulate -L zsh
  [[ $aliases[oracle] != 'noglob oracle' ]] || builtin unalias oracle
}

typeset -ga precmd_functions preexec_functions
precmd_functions+=(__oracle_clone_precmd)
preexec_functions+=(__oracle_clone_preexec)
