model_tests += files('test-analysis.c', 'test-analyzer.c', 'test-opening-chooser.c', 'test-threats.c')
