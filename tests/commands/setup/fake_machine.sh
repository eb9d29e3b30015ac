#!/bin/sh
# fake_machine.sh MANAGER UID makes bin/, with stand-ins for that package manager, sudo and id, and
# hardly anything else.  The first two write what they are asked to the file log.
rm -rf bin && mkdir bin
: >log
ln -s "$(command -v env)" "$(command -v chmod)" bin

cat >bin/id <<END
#!/bin/sh
echo $2
END

cat >bin/sudo <<'END'
#!/bin/sh
printf 'sudo ' >>log
exec "$@"
END

cat >"bin/$1" <<END
#!/bin/sh
echo $1 "\$*" >>log
echo >bin/tmux
chmod +x bin/tmux
END

chmod +x bin/id bin/sudo "bin/$1"
