# For other repositories' lefthook, as a remote config. See docs/hook.md.
post-commit:
  scripts:
    oracle:
      runner: sh
