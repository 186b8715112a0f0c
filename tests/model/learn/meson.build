model_tests += files('test-puzzle-book.c', 'test-puzzles.c')
