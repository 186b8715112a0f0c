model_tests += files('test-study-keeper.c', 'test-study.c')
