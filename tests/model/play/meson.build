model_tests += files('test-clocks.c', 'test-draws.c', 'test-ladder.c', 'test-session.c')
