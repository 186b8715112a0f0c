records_sources += files(
  'ql-picture-cells.c',
  'ql-picture-png.c',
  'ql-picture-svg.c',
  'ql-picture.c',
)
