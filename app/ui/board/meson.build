ui_sources += files(
  'ql-board-cell.c',
  'ql-board-view.c',
  'ql-board-widget.c',
  'ql-geometry.c',
  'ql-paint-marks.c',
  'ql-paint.c',
  'ql-stone-icon.c',
  'ql-textures.c',
)
