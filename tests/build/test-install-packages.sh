#!/bin/sh
# SPDX-License-Identifier: GPL-3.0-or-later
# install-packages, against package managers that only print how they were called.
set -eu

script=$G_TEST_SRCDIR/../build-aux/install-packages
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cat >"$scratch/table" <<'END'
# comment
one  cmd:absent|cmd:sort  unused     unused  unused
one  file:/absent/*       new|old    rpm     arch
two  cmd:absent           only-two   two     two
END

# Usage: expect NAME MANAGER GROUP OUTPUT
expect() {
  bin=$scratch/$1
  mkdir "$bin"
  for tool in env grep id sed sort tr; do ln -s "$(command -v $tool)" "$bin"; done
  printf '#!/bin/sh\nexec "$@"\n' >"$bin/sudo"
  printf '#!/bin/sh\necho "  Candidate: (none)"\n' >"$bin/apt-cache"
  printf '#!/bin/sh\necho "%s $*"\n' "$2" >"$bin/$2"
  chmod +x "$bin/sudo" "$bin/apt-cache" "$bin/$2"

  output=$(PATH=$bin QUINLINE_PACKAGE_TABLE=$scratch/table "$script" "$3" | paste -sd ';')
  if [ "$output" = "$4" ]; then echo "ok - $1"; else echo "not ok - $1: $output"; fi
}

notice='Quinline needs packages that are not installed. Installing with'
echo 1..5
expect apt apt-get one "$notice apt-get: new or old;apt-get update -q;apt-get install -q -y --no-install-recommends old"
expect dnf dnf one "$notice dnf: rpm;dnf install -y rpm"
expect pacman pacman one "$notice pacman: arch;pacman -S --needed --noconfirm arch"
expect nothing-missing dnf three ""
expect unknown-manager zypper two "There is no apt, dnf or pacman here to install with, and these seem to be missing: cmd:absent"
