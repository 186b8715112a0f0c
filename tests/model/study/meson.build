model_tests += files('test-annotations.c', 'test-game-file.c', 'test-repertoire.c', 'test-study-autosave.c', 'test-study-document.c', 'test-study.c')
