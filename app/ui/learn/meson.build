ui_sources += files(
  'ql-learn-page.c',
)
