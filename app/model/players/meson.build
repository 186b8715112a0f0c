model_sources += files(
  'ql-engine-player.c',
  'ql-person.c',
  'ql-player-factory.c',
  'ql-player.c',
)
