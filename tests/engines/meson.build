foreach name : ['beginner', 'pvs', 'textbook']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_support_dep),
    depends: plugins,
    suite: 'engines',
    kwargs: test_options,
  )
endforeach
