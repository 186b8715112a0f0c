#!/bin/sh
# SPDX-License-Identifier: GPL-3.0-or-later
# install-packages, against package managers that only print how they were called.
set -eu
# shellcheck source=tests/support/tap.sh
. "$G_TEST_SRCDIR/support/tap.sh"

script=$G_TEST_SRCDIR/../build-aux/install-packages
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cat >"$scratch/table" <<END
# comment
one       cmd:absent|cmd:sort       unused    unused  unused
one       file:$scratch/installed*  new|old   rpm     arch
blind     cmd:absent                blind     blind   blind
present   lib:libc.so.[0-9]         unused    unused  unused
present   pc:gio-2.0>=2.74          unused    unused  unused
too-old   pc:gio-2.0>=99            newer     newer   newer
END
# The project's own table, on a machine that has nothing.
sed -E 's/^([a-z]+ +)[^ ]+/\1cmd:absent/' "$G_TEST_SRCDIR/../build-aux/packages.txt" >"$scratch/bare"

# Usage: install_with MANAGER GROUP [TABLE]
install_with() {
  bin=$(mktemp -d "$scratch/bin.XXXXXX")
  for tool in env grep id paste pkg-config sed sort tr; do ln -s "$(command -v $tool)" "$bin"; done
  printf '#!/bin/sh\nexec "$@"\n' >"$bin/sudo"
  printf '#!/bin/sh\necho "  Candidate: (none)"\n' >"$bin/apt-cache"
  printf '#!/bin/sh\necho "%s $*"\n: >%s/installed\n' "$1" "$scratch" >"$bin/$1"
  chmod +x "$bin/sudo" "$bin/apt-cache" "$bin/$1"
  PATH=$bin QUINLINE_PACKAGE_TABLE=$scratch/${3:-table} "$script" "$2" | paste -sd ';'
}

install_afresh() {
  rm -f "$scratch/installed"
  install_with "$@"
}

notice='^Quinline needs packages that are not installed. Installing with'
expect apt "$notice apt-get: new or old;apt-get update -q;apt-get install -q -y --no-install-recommends old\$" \
  install_afresh apt-get one
expect dnf "$notice dnf: rpm;dnf install -y rpm\$" install_afresh dnf one
expect pacman "$notice pacman: arch;pacman -S --needed --noconfirm arch\$" install_afresh pacman one
expect_silence a-second-run-installs-nothing install_with apt-get one
expect_silence libraries-and-versions-are-found install_with apt-get present
expect an-old-version-is-missing 'dnf install -y newer' install_with dnf too-old
expect a-probe-that-misses-its-package-is-named 'still fail: cmd:absent$' install_with dnf blind
expect unknown-manager '^There is no apt, dnf or pacman here to install with, and these seem to be missing: cmd:absent$' \
  install_with zypper blind
# flatpak and appstreamcli both read the app's icon on the host.
expect the-flatpak-group-has-an-svg-loader 'apt-get install .* librsvg2-common' install_with apt-get flatpak bare
finish
