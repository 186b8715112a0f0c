model_tests += files('test-tally.c')
