fuzz_deps = [cli_dep, test_support_dep]
fuzz_lib = static_library(
  'fuzz',
  'ql-fuzz-pbrain.c',
  'ql-fuzz-records.c',
  'ql-fuzz-replies.c',
  'ql-fuzz.c',
  '../../app/cli/pbrain/ql-info-settings.c',
  '../../app/cli/pbrain/ql-opening-query.c',
  '../../app/cli/pbrain/ql-pbrain-commands.c',
  '../../app/cli/pbrain/ql-pbrain.c',
  '../../app/cli/pbrain/ql-protocol.c',
  '../../app/cli/pbrain/ql-stones.c',
  '../../engines/external/ql-search-info.c',
  '../../engines/external/ql-reply.c',
  dependencies: fuzz_deps,
)

test(
  'corpus',
  executable('test-corpus', 'test-corpus.c', dependencies: fuzz_deps, link_with: fuzz_lib),
  depends: plugins,
  suite: 'fuzz',
  kwargs: test_options,
)

if get_option('fuzzer')
  fuzzer = executable(
    'fuzzer',
    'fuzzer.c',
    dependencies: fuzz_deps,
    link_args: '-fsanitize=fuzzer',
    link_with: fuzz_lib,
  )
endif
