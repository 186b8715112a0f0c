model_tests += files('test-remote-player.c')
