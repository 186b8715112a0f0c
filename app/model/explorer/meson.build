model_sources += files(
  'ql-analysis-table.c',
  'ql-database.c',
  'ql-exploration.c',
  'ql-explorer.c',
  'ql-game-batch.c',
  'ql-library-index.c',
  'ql-proof-table.c',
  'ql-references.c',
  'ql-schema.c',
  'ql-score-table.c',
  'ql-sql.c',
  'ql-stored-moves.c',
)
