ui_sources += files(
  'ql-board-cell.c',
  'ql-board-layout.c',
  'ql-board-page.c',
  'ql-board-view.c',
  'ql-board-widget.c',
  'ql-geometry.c',
  'ql-paint-marks.c',
  'ql-paint.c',
  'ql-sound.c',
  'ql-stone-icon.c',
  'ql-textures.c',
)
