# For pre-commit and prek. See docs/hook.md.
- id: answer-oracle
  name: oracle
  entry: hooks/post-commit
  language: script
  stages: [post-commit]
  always_run: true
  pass_filenames: false
  # Both tools hide what a passing hook prints.
  verbose: true
