model_tests += files('test-kept-analysis.c', 'test-causes.c', 'test-move-explanations.c', 'test-play-assistant.c', 'test-review.c')
