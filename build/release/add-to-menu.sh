#!/bin/sh
# Adds Inkhound to your desktop's menu. Run it again if you move this folder.
set -eu
here=$(dirname "$(readlink -f "$0")")
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
quoted=$(printf %s "$here" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
mkdir -p "$menu"
{
  grep -v -e ^Icon= -e ^Exec= "$here/inkhound.desktop"
  printf 'Icon=%s/inkhound.png\nExec="%s/inkhound"\n' "$here" "$quoted"
} > "$menu/inkhound.desktop"
echo "Added Inkhound to the menu. To take it out, delete $menu/inkhound.desktop"
