headless = find_program('headless.sh')

ui_test_dep = declare_dependency(
  dependencies: [test_support_dep, ui_dep],
  link_with: static_library(
    'ui-test',
    'ql-ui-test.c',
    'ql-xdotool.c',
    dependencies: [test_support_dep, ui_base_dep],
  ),
)

foreach name : ['board', 'dialogs', 'games', 'layout', 'play', 'program']
  test(
    name,
    headless,
    args: executable('test-' + name, 'test-' + name + '.c', dependencies: ui_test_dep),
    depends: [compiled_schemas, mock_plugin, quinline],
    kwargs: test_options,
    suite: 'ui',
  )
endforeach
