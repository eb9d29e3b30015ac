The clean file, and then as Notepad, PowerShell, an old Mac and DOS save it. No line end is added.

    $ printf 'a\nb' >clean && printf '\357\273\277a\r\nb' >notepad && printf 'a\rb' >mac
    $ printf '\377\376a\0\r\0\n\0b\0' >powershell && printf 'a\r\nb\032' >dos
    $ for keys in clean notepad powershell mac dos; do hawk run shows_keys.a --keys $keys; done
      97  10  98
      97  10  98
      97  10  98
      97  10  98
      97  10  98

The other two ways to give keys are exact.

    $ hawk run shows_keys.a --keys - <dos
      97  13  10  98  26
    $ hawk run shows_keys.a --type 'a\r\nb\x1A'
      97  13  10  98  26
