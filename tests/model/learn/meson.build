model_tests += files('test-study-review.c', 'test-puzzle-book.c', 'test-puzzles.c')
