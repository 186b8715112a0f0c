# Only a program that writes PNG ends up linked to it.
pangocairo_dep = dependency('pangocairo')
records_deps = [quinline_dep, pangocairo_dep, m_dep]

records_lib = static_library(
  'records',
  'ql-charset.c',
  'ql-export.c',
  'ql-format.c',
  'ql-line.c',
  'ql-losses.c',
  'ql-move-layout.c',
  'ql-move-list.c',
  'ql-move-scanner.c',
  'ql-opening-list.c',
  'ql-picture-png.c',
  'ql-picture-svg.c',
  'ql-picture.c',
  'ql-playok.c',
  'ql-pos.c',
  'ql-properties.c',
  'ql-psq.c',
  'ql-record.c',
  'ql-records.c',
  'ql-renlib-notes.c',
  'ql-renlib.c',
  'ql-rows.c',
  'ql-sav.c',
  'ql-save.c',
  'ql-sequence.c',
  'ql-sgf-reader.c',
  'ql-sgf-scanner.c',
  'ql-sgf-values.c',
  'ql-sgf-writer.c',
  'ql-text.c',
  'ql-verdict.c',
  dependencies: records_deps,
)

records_dep = declare_dependency(
  dependencies: records_deps,
  include_directories: '.',
  link_with: records_lib,
)
