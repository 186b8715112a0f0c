records_sources += files(
  'ql-collection.c',
  'ql-export.c',
  'ql-losses.c',
  'ql-missing-rule.c',
  'ql-records.c',
  'ql-save.c',
  'ql-source.c',
)
