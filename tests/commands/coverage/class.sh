#!/bin/sh
# Makes three submissions of sign.a.  Bob's uses a file of its own, and Cy's does not assemble.
mkdir ann bob cy
cp sign.a ann
cp sign.a bob
echo 'USE "own.inc"' >>bob/sign.a
echo >bob/own.inc
echo BAD >cy/sign.a
