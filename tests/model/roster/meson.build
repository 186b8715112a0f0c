model_tests += files('test-crashes.c', 'test-options.c', 'test-programs.c')
