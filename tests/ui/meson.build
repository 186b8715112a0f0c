headless = find_program('headless.sh')

ui_test_dep = declare_dependency(
  dependencies: [test_support_dep, ui_dep],
  link_with: static_library(
    'ui-test',
    'ql-study-test.c',
    'ql-ui-test.c',
    'ql-xdotool.c',
    dependencies: [test_support_dep, ui_base_dep],
  ),
)

# Unwinding through GTK at each allocation would make these five times slower under ASan. Only the
# test that starts the real program needs it.
quick_options = test_options + {'env': test_env}

# These have a stand-in for the file chooser.
choosing_files = ['repertoire', 'soak', 'study', 'study-files']

foreach name : [
  'arena',
  'board',
  'club',
  'coach',
  'dialogs',
  'fast-input',
  'games',
  'help',
  'layout',
  'learn',
  'play',
  'program',
  'programs',
  'puzzles',
  'repertoire',
  'review',
  'soak',
  'sound',
  'study',
  'study-files',
  'think',
  'text-direction',
]
  test(
    name,
    headless,
    args: executable(
      'test-' + name,
      'test-' + name + '.c',
      dependencies: ui_test_dep,
      link_args: name in choosing_files ? '-Wl,--wrap=ql_compat_choose_files_async' : [],
    ),
    depends: [compiled_schemas, mock_brain, mock_plugin, plugins, quinline],
    kwargs: name == 'program' ? test_options : quick_options,
    suite: 'ui',
  )
endforeach

if python_support.length() > 0
  test(
    'python-window',
    headless,
    args: executable('test-python', 'test-python.c', dependencies: ui_test_dep),
    depends: [compiled_schemas, mock_plugin, python_support],
    kwargs: quick_options,
    suite: 'ui',
  )
endif

# pyatspi belongs to the distribution's Python, which need not be the first in PATH. libatspi warns
# of GTK 4.8's late start, so warnings are fatal only in the program under test.
test(
  'screen-reader',
  headless,
  args: [
    ['env', '-u', 'G_DEBUG', '/usr/bin/python3', files('test-screen-reader.py'), quinline],
    meson.project_build_root() / 'tests/mocks',
    meson.project_build_root() / 'engines',
  ],
  depends: [compiled_schemas, mock_plugin, plugins],
  kwargs: test_options,
  suite: 'ui',
)

test('mnemonics', find_program('test-mnemonics.py'), suite: 'ui')

bench_window = executable('bench-window', 'bench-window.c', dependencies: ui_test_dep)
foreach backend : ['dconf', 'keyfile']
  benchmark(
    'window-' + backend,
    headless,
    args: [bench_window, backend],
    depends: [compiled_schemas, mock_plugin, plugins],
    env: test_env,
    timeout: 300,
  )
endforeach
