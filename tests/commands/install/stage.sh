#!/bin/sh
# stage.sh TARGET makes that target of the project, for places whose names need quoting.
MAKEFLAGS='' make -s -C "$ROOT" BUILD="$BUILD" "$1" DESTDIR="$PWD/a stage" PREFIX="/it's R&D"
