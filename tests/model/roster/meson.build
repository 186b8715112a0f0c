model_tests += files('test-crashes.c', 'test-ladder.c', 'test-options.c', 'test-programs.c')
