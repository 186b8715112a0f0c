model_tests += files('test-clocks.c', 'test-draws.c', 'test-session.c')
