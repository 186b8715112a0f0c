model_sources += files(
  'ql-keyfile.c',
  'ql-store.c',
  'ql-transaction.c',
)
