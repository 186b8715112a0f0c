model_tests += files('test-arena.c')
