model_sources += files(
  'ql-backups.c',
  'ql-current-game.c',
  'ql-library-transaction.c',
  'ql-library.c',
  'ql-query.c',
  'ql-results.c',
  'ql-saved-game-labels.c',
  'ql-saved-game.c',
  'ql-transfer.c',
)
