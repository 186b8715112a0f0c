foreach name : ['book', 'learning', 'proof', 'selfplay', 'training']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), 'ql-test-lab.c', dependencies: [test_support_dep, lab_dep]),
    depends: plugins + quinline_lab,
    suite: 'lab',
    kwargs: test_options,
  )
endforeach
