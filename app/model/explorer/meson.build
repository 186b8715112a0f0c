model_sources += files(
  'ql-database.c',
  'ql-schema.c',
  'ql-sql.c',
)
