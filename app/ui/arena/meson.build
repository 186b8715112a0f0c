ui_sources += files(
  'ql-arena-page.c',
  'ql-arena-row.c',
  'ql-arena-setup.c',
  'ql-arena-view.c',
)
