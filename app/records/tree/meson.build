records_sources += files(
  'ql-format.c',
  'ql-line.c',
  'ql-properties.c',
  'ql-record.c',
  'ql-sgf-values.c',
  'ql-tree.c',
  'ql-verdict.c',
)
