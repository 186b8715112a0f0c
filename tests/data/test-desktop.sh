#!/bin/sh
# SPDX-License-Identifier: GPL-3.0-or-later
# Usage: test-desktop.sh DESKTOP-FILE METAINFO MIME-PACKAGE VERSION
set -eu
# shellcheck source=tests/support/tap.sh
. "$G_TEST_SRCDIR/support/tap.sh"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export HOME="$scratch" XDG_DATA_HOME="$scratch/share"

# Quinline has no website to name, and newer validators warn of that.
list_metainfo_faults() {
  appstreamcli validate --no-net --no-color "$1" >"$scratch/report" 2>&1 ||
    grep -q url-homepage-missing "$scratch/report" || cat "$scratch/report"
  sed -n '/url-homepage-missing/d; /^[EW]:/p' "$scratch/report"
}

# Usage: guess_type NAME CONTENT
guess_type() {
  printf '%b' "$2" >"$scratch/$1"
  gio info --attributes=standard::content-type "$scratch/$1"
}

# Usage: list_claims NAME CONTENT
list_claims() {
  guess_type "$@" >"$scratch/type" && ! grep -E 'gomoku|piskvork|renlib' "$scratch/type"
}

# The content is consulted only where two types claim a name.
list_unrivalled_globs() {
  grep -o '<glob pattern="[^"]*"' "$1" | while read -r glob; do
    grep -qF "$glob" /usr/share/mime/packages/freedesktop.org.xml || echo "$glob"
  done
}

expect_silence desktop-file-is-valid desktop-file-validate "$1"
expect_silence metainfo-is-valid list_metainfo_faults "$2"
expect metainfo-names-this-release "^$4\$" xmllint --xpath 'string(//release[1]/@version)' "$2"

icon=$G_TEST_SRCDIR/../data/icons/$(sed -n 's/^Icon=//p' "$1")
expect_silence icons-are-well-formed xmllint --noout "$icon.svg" "$icon-symbolic.svg"

# As under /usr, the types join those of shared-mime-info in one database.
mkdir -p "$XDG_DATA_HOME/mime/packages"
cp "$3" /usr/share/mime/packages/freedesktop.org.xml "$XDG_DATA_HOME/mime/packages"
expect_silence mime-package-is-valid env PKGSYSTEM_ENABLE_FSYNC=0 update-mime-database "$XDG_DATA_HOME/mime"

ours=$(sed -n 's/^MimeType=\([^;]*\);.*/\1/p' "$1")
expect a-saved-game-is-ours "$ours" guess_type saved.sgf "$(cat "$G_TEST_SRCDIR/fixtures/saved-game-1.sgf")"
expect any-order-of-properties-is-ours "$ours" guess_type other.sgf '(;GM[4]FF[4]SZ[15];B[hh])'
expect go-stays-with-go x-go-sgf guess_type go.sgf '(;FF[4]GM[1]SZ[19];B[pd])'
expect go-without-a-header-stays-with-go x-go-sgf guess_type bare.sgf '(;SZ[19];B[pd])'
expect piskvork-is-ours x-piskvork-game guess_type game.psq 'Piskvorky 15x15, 0:0, 0\r\n'
expect renlib-is-ours x-renlib-library guess_type tree '\0377RenLib\0377\0003'
expect_silence a-kicad-library-is-not-ours list_claims parts.lib 'EESchema-LIBRARY Version 2.4\n'
expect_silence a-spice-library-is-not-ours list_claims models.lib '* Diodes\n.MODEL D1 D (IS=1e-14)\n'
expect_silence a-blast-database-is-not-ours list_claims proteins.psq '\0000\0014\0001\0000'
expect_silence every-glob-has-a-rival list_unrivalled_globs "$3"
expect text-about-sgf-stays-text text/plain guess_type notes 'Gomoku is GM[4].\n'
finish
