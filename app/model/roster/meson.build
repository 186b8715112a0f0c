model_sources += files(
  'ql-crash-guard.c',
  'ql-guarded-engine.c',
  'ql-ladder.c',
  'ql-options.c',
  'ql-player-spec.c',
  'ql-program-folder.c',
  'ql-program-probe.c',
  'ql-rating-history.c',
  'ql-roster-labels.c',
  'ql-roster-programs.c',
  'ql-roster.c',
  'ql-transcript.c',
)
