test_model_deps = [model_dep, test_records_dep]
test_model_dep = declare_dependency(
  dependencies: test_model_deps,
  include_directories: '.',
  link_with: static_library('test-model', 'ql-test-model.c', 'ql-test-referee.c', 'ql-test-remote-player.c', 'ql-test-study.c', dependencies: test_model_deps),
)

model_tests = []
subdir('analysis')
subdir('base')
subdir('coach')
subdir('explorer')
subdir('game')
subdir('learn')
subdir('match')
subdir('play')
subdir('roster')
subdir('runner')
subdir('storage')
subdir('study')
subdir('thinking')

foreach source : model_tests
  test(
    fs.stem(source).substring(5),
    executable(fs.stem(source), source, dependencies: test_model_dep),
    depends: [compiled_schemas, mock_brain, mock_plugin, plugins],
    suite: 'model',
    kwargs: test_options,
  )
endforeach
