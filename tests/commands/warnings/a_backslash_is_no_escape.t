Where the two characters do not fit, the warning's words become the error's.

    $ smal escapes.a 2>&1 | grep escapes.a
    escapes.a:3:21: warning: SMAL has no escapes, so \n is 2 characters, not a line feed; write 10 (LF in ascii.h), with no quotes [-Wbackslash]
    escapes.a:4:21: warning: SMAL has no escapes, so \0 is 2 characters, not a zero byte; write 0 (NUL in ascii.h), with no quotes [-Wbackslash]
    escapes.a:5:20: error: SMAL has no escapes, so \t is 2 characters, not a tab; write 9 (HT in ascii.h), with no quotes
    escapes.a:6:20: error: SMAL has no escapes, so \\ is 2 characters, not one backslash; write 92, with no quotes
    escapes.a:7:18: warning: SMAL has no escapes, so \r is 2 characters, not a carriage return; write 13 (CR in ascii.h), with no quotes [-Wbackslash]
    escapes.a:8:20: error: SMAL has no escapes, so \r is 2 characters, not a carriage return; write 13 (CR in ascii.h), with no quotes
    escapes.a:9:17: error: SMAL has no escapes, so \0 is 2 characters, not a zero byte; write 0 (NUL in ascii.h), with no quotes
    escapes.a:10:19: warning: SMAL has no escapes, so \t is 2 characters, not a tab; put 9 (HT in ascii.h) outside the quotes, as in "text",9 [-Wbackslash]
    escapes.a:11:20: warning: SMAL has no escapes, so \n is 2 characters, not a line feed; put 10 (LF in ascii.h) outside the quotes, as in "text",10 [-Wbackslash]
    escapes.a:12:21: warning: SMAL has no escapes, so \0 is 2 characters, not a zero byte; put 0 (NUL in ascii.h) outside the quotes, as in "text",0 [-Wbackslash]
    escapes.a:13:18: warning: SMAL has no escapes, so \033 is 4 characters, not an escape; put 27 (ESC in ascii.h) outside the quotes, as in "text",27 [-Wbackslash]
    escapes.a:14:24: error: SMAL has no escapes, so the quote after the backslash ends the string; put a string that holds one kind of quote inside the other kind
    escapes.a:15:20: error: SMAL has no escapes, so the quote after the backslash ends the string; put a string that holds one kind of quote inside the other kind
    $ smal -w escapes.a 2>&1 | grep -c 'error: SMAL has no escapes'
    6
    $ smal pictures.a
    $ sh switches.sh backslash.a backslash
