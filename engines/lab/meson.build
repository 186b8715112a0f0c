# The lab runs where it is built, so the trainer's inner loops may use all that this processor has.
trainer_flags = ['-ffast-math', '-ffp-contract=fast']
if not meson.is_cross_build()
  trainer_flags += ['-march=native', '-mprefer-vector-width=512']
endif

trainer = static_library(
  'trainer',
  'network/ql-backprop.c',
  'network/ql-float-layers.c',
  c_args: cc.get_supported_arguments(trainer_flags),
  dependencies: kit_dep,
)

lab_dep = declare_dependency(
  dependencies: [kit_dep, host_dep],
  link_with: static_library(
    'lab',
    'base/ql-lab.c',
    'base/ql-plot.c',
    'book/ql-book-builder.c',
    'book/ql-grow-book.c',
    'games/ql-game-line.c',
    'games/ql-lab-match.c',
    'games/ql-labelling.c',
    'games/ql-random-openings.c',
    'games/ql-selfplay-game.c',
    'games/ql-selfplay.c',
    'games/ql-shard.c',
    'linear/ql-fit.c',
    'linear/ql-linear-model.c',
    'linear/ql-samples.c',
    'network/ql-checkpoint.c',
    'network/ql-example-stream.c',
    'network/ql-example.c',
    'network/ql-learn.c',
    'network/ql-train.c',
    'proof/ql-proof-checker.c',
    'proof/ql-proof-goal.c',
    'proof/ql-proof-search.c',
    'proof/ql-prove-game.c',
    'proof/ql-threat-trees.c',
    'puzzles/ql-mine-puzzles.c',
    'puzzles/ql-puzzle-set.c',
    'puzzles/ql-puzzle-themes.c',
    'puzzles/ql-puzzle-verifier.c',
    'tuning/ql-sensitivity.c',
    'tuning/ql-tune.c',
    dependencies: [kit_dep, host_dep],
    link_with: trainer,
  ),
)

quinline_lab = executable('quinline-lab', 'ql-lab-main.c', dependencies: lab_dep)
