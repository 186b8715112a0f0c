model_sources += files(
  'ql-keyfile.c',
  'ql-progress-file.c',
  'ql-store.c',
  'ql-transaction.c',
)
