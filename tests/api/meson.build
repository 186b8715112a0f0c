foreach name : ['engine', 'position', 'registry', 'rules', 'search-board']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_support_dep),
    depends: plugins + mock_plugin + broken_plugins,
    suite: 'api',
    kwargs: test_options,
  )
endforeach
