model_tests += files('test-openings.c')
