# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Bash completion for quinline-cli. Commands, flags, rules, engines and options all come from the
# program itself. The helpers read `program`, `command` and `help` of _quinline_cli.

_quinline_cli_ask() {
  LC_ALL=C LANGUAGE=C "$program" "$@" 2>/dev/null </dev/null
}

_quinline_cli_commands() {
  sed -n '/^Commands:/,/^$/s/^  \([a-z-]*\) .*/\1/p' <<<"$help"
}

_quinline_cli_engines() {
  _quinline_cli_ask engines | sed -n 's/^\([A-Za-z0-9_-]*\): .*/\1/p'
}

# The options of the engine that the line names, or else those of all.
_quinline_cli_options() {
  local engine='[^ ]*'
  [[ $COMP_LINE =~ --engine[=\ ]+([A-Za-z0-9_-]+) ]] && engine=${BASH_REMATCH[1]}
  _quinline_cli_ask engines | awk -v heading="^$engine: " '
    /^[^ ]/ { wanted = $0 ~ heading }
    wanted && match($0, /^    [A-Za-z0-9-]+=/) { print substr($0, 5, RLENGTH - 4) }'
}

# Prints what may follow the flag $1, or stand alone if that is empty. Fails where a file may.
_quinline_cli_words() {
  local flag=$1 current=$2 value=
  [[ $flag == --* ]] && value=$(sed -n "s/^ .*$flag=\([^ ]*\) .*/\1/p" <<<"$help")

  case $flag=$value in
    *=FILE) return 1 ;;
    *=RULE) sed -n "s/.*$flag=RULE//p" <<<"$help" | sed 's/(default)//; s/,\| or / /g' ;;
    *=*\|*) echo "${value//|/ }" ;;
    *=PLAYER) echo human && _quinline_cli_engines ;;
    --engine=*) _quinline_cli_engines ;;
    --set=*) _quinline_cli_options ;;
    *=?*) ;;
    *)
      if [[ $current == -* ]]; then
        echo --help
        sed -n 's/^  \(-., \)\?\(--[a-z0-9-]*\).*/\2/p' <<<"$help"
      elif [[ $help == *$'\nCommands:'* ]]; then
        _quinline_cli_commands | grep -v '^-'
      elif [[ $help =~ \]\ (ENGINE|PLAYER) ]]; then
        _quinline_cli_engines
      else
        return 1
      fi
      ;;
  esac
}

_quinline_cli() {
  local program=${1/#\~/$HOME} current=$2 flag=$3 command=() help word words

  help=$(_quinline_cli_ask --help)
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    if [[ $word == -* ]] || ! _quinline_cli_commands | grep -qxF -e "$word"; then break; fi
    command+=("$word")
    help=$(_quinline_cli_ask "${command[@]}" --help)
  done

  # Bash splits --flag=value into three words.
  [[ $flag == = ]] && flag=${COMP_WORDS[COMP_CWORD - 2]}
  [[ $current == = ]] && current=
  [[ $flag =~ ^--[a-z0-9-]+$ ]] || flag=

  COMPREPLY=()
  if words=$(_quinline_cli_words "$flag" "$current"); then
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current" | sort -u)
    [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace
  else
    compopt -o default
  fi
}

complete -F _quinline_cli quinline-cli
