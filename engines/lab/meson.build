lab_dep = declare_dependency(
  dependencies: kit_dep,
  include_directories: '.',
  link_with: static_library(
    'lab',
    'ql-model.c',
    'ql-openings.c',
    'ql-samples.c',
    'ql-shard.c',
    dependencies: kit_dep,
  ),
)

quinline_lab = executable(
  'quinline-lab',
  'ql-duel.c',
  'ql-fit.c',
  'ql-lab.c',
  'ql-plot.c',
  'ql-selfplay.c',
  'ql-sensitivity.c',
  'ql-tune.c',
  dependencies: lab_dep,
)
