The clean file, and then as Notepad, PowerShell and DOS save it. No line end is added.

    $ printf 'a\nb' >clean && printf '\357\273\277a\r\nb' >notepad
    $ printf '\377\376a\0\r\0\n\0b\0' >powershell && printf 'a\r\nb\032' >dos
    $ for keys in clean notepad powershell dos; do hawk run shows_keys.a --keys $keys; done
      97  10  98
      97  10  98
      97  10  98
      97  10  98

In any other file a CR is the Return key, and control-Z is a key too.

    $ printf 'a\rb' >return && printf 'a\r\nb\n\032' >mixed
    $ for keys in return mixed; do hawk run shows_keys.a --keys $keys; done
      97  13  98
      97  13  10  98  10  26

The other two ways to give keys are exact.

    $ hawk run shows_keys.a --keys - <dos
      97  13  10  98  26
    $ hawk run shows_keys.a --type 'a\r\nb\x1A'
      97  13  10  98  26
