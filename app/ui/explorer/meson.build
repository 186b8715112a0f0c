ui_sources += files(
  'ql-explorer-card.c',
  'ql-explorer-list.c',
  'ql-explorer-row.c',
  'ql-references-dialog.c',
  'ql-results-bar.c',
)
