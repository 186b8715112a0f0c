model_tests += files('test-causes.c', 'test-move-explanations.c', 'test-play-assistant.c', 'test-review.c')
