model_sources += files(
  'ql-analysis.c',
  'ql-analyzer.c',
  'ql-defences.c',
  'ql-evaluation.c',
  'ql-move-filter.c',
  'ql-opening-balance.c',
  'ql-opening-chooser.c',
  'ql-opening-proposals.c',
  'ql-opening-search.c',
  'ql-proofs.c',
  'ql-scored-line.c',
  'ql-threats.c',
)
