foreach name : ['beginner', 'conformance', 'external', 'levels', 'mcts', 'perfect', 'signature', 'solver', 'strong', 'textbook', 'threads', 'trace', 'wins']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [test_support_dep, model_dep]),
    depends: [compiled_schemas, mock_brain, mock_plugin, pbrain_quinline, plugins],
    suite: name == 'threads' ? ['engines', 'threads'] : 'engines',
    kwargs: test_options,
  )
endforeach
