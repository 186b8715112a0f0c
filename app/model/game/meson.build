model_sources += files(
  'ql-excerpt.c',
  'ql-game-action.c',
  'ql-opening-names.c',
  'ql-opening-rule.c',
  'ql-opening-state.c',
  'ql-stopwatch.c',
  'ql-time-control.c',
)
