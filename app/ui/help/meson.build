ui_sources += files(
  'ql-figure.c',
  'ql-help-dialog.c',
  'ql-help-topics.c',
)
