#!/bin/sh
# SPDX-License-Identifier: GPL-3.0-or-later
# Usage: test-python.sh QUINLINE-CLI
# Engines in Python: the example, what reaches an engine, and each way in which one goes wrong.
set -eu
# shellcheck source=tests/support/tap.sh
. "$G_TEST_SRCDIR/support/tap.sh"

cli=$1
example=$G_TEST_SRCDIR/../engines/example-python
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export HOME="$scratch" QUINLINE_PLUGIN_PATH="$scratch:$example"
unset XDG_DATA_HOME
printf '[Plugin]\nModule=mine\nLoader=python\nName=Mine\nX-Api-Version=1\n' >"$scratch/mine.plugin"

# Usage: write_engine AT-IMPORT IN-CONSTRUCTOR IN-SEARCH
write_engine() {
  cat >"$scratch/mine.py" <<END
from gi.repository import GObject, Quinline
$1
class Mine(GObject.Object, Quinline.Engine):
    flag = GObject.Property(type=bool, default=False)
    share = GObject.Property(type=float, default=0.5, minimum=0, maximum=1)
    text = GObject.Property(type=str, default="")
    def __init__(self):
        super().__init__(); $2
    def do_search(self, position, limits, progress, cancellable):
        result = Quinline.Result.new(3, 4); $3
        result.add_line([Quinline.point(0, 1), Quinline.point(2, 3)], 5, 0.75, 0)
        return result
END
}

# Usage: move AT-IMPORT IN-CONSTRUCTOR IN-SEARCH [FLAG...]
move() {
  write_engine "$1" "$2" "$3"
  shift 3
  "$cli" move --engine mine --moves 'b2 c3 e5' "$@"
}

in_one_line() {
  "$@" 2>&1 | tr '\n' ' '
}

only_output() {
  "$@" 2>/dev/null | head -n 1
}

# The host is killed, so it has no say in it.
ends_with_its_host() {
  mkfifo "$scratch/life"
  write_engine '' '' "life = open('$scratch/life', 'w'); print(1, file=life, flush=True); sum(iter(int, 1))"
  "$cli" move --engine mine --moves h8 &
  timeout 60 sh -c "{ read -r _ && kill -9 $! && cat; } <'$scratch/life'"
}

# Usage: count_python_libraries ARGUMENT...
count_python_libraries() {
  LD_DEBUG=files "$cli" "$@" >/dev/null 2>"$scratch/libraries" &&
    { grep -c 'file=libpython' "$scratch/libraries" || true; }
}

expect example-is-under-60-lines '^[1-5][0-9]$' sh -c "cat '$example'/pyexample.* | wc -l"
expect example-conforms '"id":"fours"[^}]*"notes":\[\].*"passed":true\}$' \
  "$cli" check pyexample,depth=1 --slack-ms 20000 --json
expect example-finds-a-double-three '"move":"h8"' \
  "$cli" move --engine pyexample --set depth=5 --nodes 100000 --moves 'f8 a1 g8 o1 h9 a15 h10 o15' --json

expect the-search-arrives-whole '^caro 9 2 True b2 c3 e5 6 7 8 True 0.25 a"b$' move '' '' \
  'print(Quinline.rule_to_string(position.get_rule()), position.get_size(), int(position.get_turn()),
position.get_last_move() == Quinline.point(4, 4), *(Quinline.point_format(position.get_stone(i)) for i in range(3)),
limits.get_depth(), limits.get_nodes(), limits.get_seed(), self.flag, self.share, self.text)' \
  --rule caro --size 9 --depth 6 --nodes 7 --seed 8 --set flag=true --set share=0.25 --set 'text=a"b'
expect printing-spares-the-json '^\{"move":"a2".*"a2","c4"' only_output move 'print(1)' '' 'print(2)' --json

expect_status exception-at-import 1 'Mine is unavailable.*ZeroDivisionError.* \(mine.py:2\)$' move '1 / 0' '' ''
expect_status syntax-error 1 'SyntaxError.* \(mine.py:2\)$' move 'def' '' ''
expect_status exception-in-constructor 1 'NameError.* \(mine.py:8\)$' move '' 'typo' ''
expect exception-has-a-traceback 'KeyError: 1 \(mine.py:2\) .*line 10, in do_search.*line 2, in look' \
  in_one_line move 'def look(): return {}[1]' '' 'look()'
expect_status misuse-names-the-line 1 'ValueError: ql_search_board_undo.* \(mine.py:10\)$' \
  move '' '' 'Quinline.SearchBoard.new(position).undo()'
expect_status wrong-result 1 'TypeError' move '' '' 'return 5'
expect_status exit-ends-only-the-engine 1 'ended the process with status 3' move 'import sys' '' 'sys.exit(3)'
expect_status no-engine-class 1 'no class that derives' move 'class Quinline: Engine = type("E", (), {})' '' ''

write_engine 'import ctypes' '' 'limits.get_nodes() or ctypes.PyDLL(None).sleep(1000)'
expect_status stuck-search-is-ended 1 'still busy 3 s after' "$cli" check mine --only cancellation
expect_silence stuck-engine-ends-with-its-host ends_with_its_host

expect python-is-loaded-when-needed '^[1-9]' count_python_libraries move --engine pyexample --moves h8
expect python-is-not-loaded-otherwise '^0$' count_python_libraries move --engine beginner --moves h8
expect missing-python-is-the-reason '"id":"pyexample"[^}]*"available":false,"reason":"It needs Python' \
  env PEAS_PLUGIN_LOADERS_DIR="$scratch" "$cli" engines --json
sed -i s/=python/=ruby/ "$scratch/mine.plugin"
expect unknown-loader-is-the-reason 'Loader must be .C. or .python., not .ruby.' env -u G_DEBUG "$cli" engines
finish
