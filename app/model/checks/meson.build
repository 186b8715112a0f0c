model_sources += files(
  'ql-bench.c',
  'ql-conformance-process.c',
  'ql-conformance-run.c',
  'ql-conformance.c',
)
