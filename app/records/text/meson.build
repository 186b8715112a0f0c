records_sources += files(
  'ql-charset.c',
  'ql-rows.c',
  'ql-text.c',
)
