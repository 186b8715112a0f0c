# The lab runs where it is built, so the trainer's inner loops may use all that this processor has.
trainer_flags = ['-ffast-math', '-ffp-contract=fast']
if not meson.is_cross_build()
  trainer_flags += ['-march=native', '-mprefer-vector-width=512']
endif

trainer = static_library(
  'trainer',
  'ql-float-layers.c',
  'ql-pass.c',
  c_args: cc.get_supported_arguments(trainer_flags),
  dependencies: kit_dep,
)

lab_dep = declare_dependency(
  dependencies: [kit_dep, host_dep],
  include_directories: '.',
  link_with: static_library(
    'lab',
    'ql-checkpoint.c',
    'ql-example-stream.c',
    'ql-example.c',
    'ql-game-line.c',
    'ql-labelling.c',
    'ql-model.c',
    'ql-openings.c',
    'ql-samples.c',
    'ql-selfplay-game.c',
    'ql-shard.c',
    dependencies: [kit_dep, host_dep],
    link_with: trainer,
  ),
)

quinline_lab = executable(
  'quinline-lab',
  'ql-book-scribe.c',
  'ql-duel.c',
  'ql-examiner.c',
  'ql-fit.c',
  'ql-grow-book.c',
  'ql-lab.c',
  'ql-learn.c',
  'ql-plot.c',
  'ql-puzzle-set.c',
  'ql-puzzles.c',
  'ql-selfplay.c',
  'ql-sensitivity.c',
  'ql-train.c',
  'ql-tune.c',
  dependencies: lab_dep,
)
