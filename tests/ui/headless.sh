#!/bin/sh
# SPDX-License-Identifier: GPL-3.0-or-later
# Runs a command with a display, a session bus and a home folder of its own.
set -eu

HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
mkdir -m 700 "$HOME/run"
unset WAYLAND_DISPLAY XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME
unset GDK_SCALE GTK_THEME
export HOME TMPDIR="$HOME" XDG_RUNTIME_DIR="$HOME/run"
export GDK_BACKEND=x11 GSK_RENDERER=cairo GTK_A11Y=test GTK_IM_MODULE=simple GTK_MEDIA=none
export ADW_DISABLE_PORTAL=1
# GTK 4.16 renamed these switches, and each GTK complains of the names that it does not know.
if pkg-config --atleast-version=4.16 gtk4; then
  export GDK_DEBUG=no-portals GDK_DISABLE=gl,vulkan
else
  export GDK_DEBUG=gl-disable
fi
# GTK then finds none of its modules. It would load the one for media at every start, and leak it.
export GTK_EXE_PREFIX="$HOME"

# GTK 4.8 leaks a date whenever it drops old entries from the recent files.
mkdir -p "$HOME/xdg/gtk-4.0"
printf '[Settings]\ngtk-recent-files-max-age=-1\n' >"$HOME/xdg/gtk-4.0/settings.ini"
export XDG_CONFIG_DIRS="$HOME/xdg:${XDG_CONFIG_DIRS:-/etc/xdg}"

# Where portals are installed, the bus would start them, and they would mount a folder in $HOME.
mkdir -m 700 "$HOME/run/dbus-1" "$HOME/run/dbus-1/services"
for name in org.freedesktop.portal.Desktop org.freedesktop.portal.Documents; do
  printf '[D-BUS Service]\nName=%s\nExec=/bin/false\n' $name >"$HOME/run/dbus-1/services/$name.service"
done

# xvfb-run's search for a free display is a race, so tests that start together begin far apart.
# Only the command keeps standard output, since the bus's services print there too.
xvfb-run --server-num=$((200 + $$ % 500 * 4)) --auto-servernum \
  --server-args='-screen 0 1280x900x24 -nolisten tcp -noreset' \
  dbus-run-session -- sh -c 'exec "$@" >&4 4>&-' sh "$@" 4>&1 >&2
