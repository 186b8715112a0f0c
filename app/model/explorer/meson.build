model_sources += files(
  'ql-analysis-table.c',
  'ql-database.c',
  'ql-proof-table.c',
  'ql-schema.c',
  'ql-score-table.c',
  'ql-sql.c',
  'ql-stored-moves.c',
)
