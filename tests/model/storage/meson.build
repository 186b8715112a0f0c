model_tests += files('test-library.c', 'test-workspace.c')
