records_sources += files(
  'ql-export.c',
  'ql-losses.c',
  'ql-records.c',
  'ql-save.c',
)
