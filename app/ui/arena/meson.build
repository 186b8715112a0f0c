ui_sources += files(
  'ql-arena-row.c',
  'ql-arena-setup.c',
  'ql-arena-view.c',
  'ql-arena-window.c',
)
