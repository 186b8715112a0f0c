model_sources += files(
  'ql-game-runner.c',
  'ql-reply-check.c',
)
