# For oh-my-zsh, antidote and zinit: loads the greeting from this clone, with no npm.
# %x is the prompt's name for the file being read, and :A:h is the full path of its folder.
\builtin source "${${(%):-%x}:A:h}/shell/oracle.zsh"
