test_model_deps = [model_dep, test_records_dep]
test_model_lib = static_library('test-model', 'ql-test-model.c', dependencies: test_model_deps)

foreach name : [
  'analysis',
  'arena',
  'chooser',
  'clocks',
  'crashes',
  'draws',
  'ladder',
  'library',
  'openings',
  'options',
  'puzzle-book',
  'puzzles',
  'review',
  'session',
  'study',
  'study-keeper',
  'tally',
  'workspace',
]
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    dependencies: test_model_deps,
    link_with: test_model_lib,
  )
  test(
    name,
    program,
    depends: [compiled_schemas, mock_plugin, plugins],
    suite: 'model',
    kwargs: test_options,
  )
endforeach

test_referee_lib = static_library('test-referee', 'ql-test-referee.c', dependencies: test_model_deps)

foreach name : ['coach', 'programs', 'reasons', 'threats']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    dependencies: test_model_deps,
    link_with: [test_model_lib, test_referee_lib],
  )
  test(name, program, depends: [compiled_schemas, mock_brain, mock_plugin, plugins], suite: 'model', kwargs: test_options)
endforeach
