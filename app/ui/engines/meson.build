ui_sources += files(
  'ql-compare-panel.c',
  'ql-engines-window.c',
  'ql-nodes-plot.c',
  'ql-switch-list.c',
  'ql-think-page.c',
  'ql-trace-outline.c',
  'ql-trace-panel.c',
)
