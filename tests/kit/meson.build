foreach name : ['books', 'budget', 'network', 'pattern-count', 'prover', 'table', 'tactics', 'threat-board', 'weights']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [test_support_dep, kit_dep]),
    depends: plugins,
    suite: name == 'table' ? ['kit', 'threads'] : 'kit',
    kwargs: test_options,
  )
endforeach
