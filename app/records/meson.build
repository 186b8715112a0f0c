records_lib = static_library(
  'records',
  'ql-format.c',
  'ql-line.c',
  'ql-move-list.c',
  'ql-opening-list.c',
  'ql-properties.c',
  'ql-record.c',
  'ql-records.c',
  'ql-sgf-reader.c',
  'ql-sgf-scanner.c',
  'ql-sgf-values.c',
  'ql-sgf-writer.c',
  'ql-text.c',
  'ql-verdict.c',
  dependencies: quinline_dep,
)

records_dep = declare_dependency(
  dependencies: quinline_dep,
  include_directories: '.',
  link_with: records_lib,
)
