model_sources += files(
  'ql-arena.c',
  'ql-match-game.c',
  'ql-match.c',
  'ql-schedule.c',
)
