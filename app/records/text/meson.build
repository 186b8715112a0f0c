records_sources += files(
  'ql-charset.c',
  'ql-isolate.c',
  'ql-text.c',
)
