ui_sources += files(
  'ql-progress-view.c',
  'ql-rating-graph.c',
)
