model_tests += files('test-thinking.c')
