foreach name : ['beginner', 'conformance', 'pvs', 'signature', 'textbook']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [test_support_dep, model_dep]),
    depends: plugins + mock_plugin,
    suite: 'engines',
    kwargs: test_options,
  )
endforeach
