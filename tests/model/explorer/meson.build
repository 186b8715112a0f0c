model_tests += files('test-analysis-table.c', 'test-database.c', 'test-explorer.c')
