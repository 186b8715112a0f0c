records_sources += files(
  'ql-format.c',
  'ql-glyph.c',
  'ql-line.c',
  'ql-offers.c',
  'ql-position-key.c',
  'ql-properties.c',
  'ql-record.c',
  'ql-sgf-values.c',
  'ql-tree.c',
  'ql-verdict.c',
)
