model_tests += files('test-move-explanations.c', 'test-play-assistant.c', 'test-review.c')
