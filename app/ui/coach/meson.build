ui_sources += files(
  'ql-engine-card.c',
  'ql-graph.c',
  'ql-hint-card.c',
  'ql-legend-dialog.c',
  'ql-line-row.c',
  'ql-review-actions.c',
  'ql-review-card.c',
  'ql-tool-actions.c',
  'ql-tree-analysis-bar.c',
  'ql-verdict-view.c',
)
