records_sources += files(
  'ql-picture-png.c',
  'ql-picture-svg.c',
  'ql-picture.c',
)
