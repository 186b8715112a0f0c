model_sources += files(
  'ql-clock.c',
  'ql-excerpt.c',
  'ql-game-action.c',
  'ql-game-search.c',
  'ql-game-state.c',
  'ql-opening-names.c',
  'ql-opening-notes.c',
  'ql-opening-rule.c',
  'ql-opening-state.c',
  'ql-time-control.c',
)
