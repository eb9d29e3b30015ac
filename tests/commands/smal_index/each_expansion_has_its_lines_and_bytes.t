"3<4<18" is line 3, by way of the call on line 4, by way of the call on line 18.  Bytes are shown as
SIZE@ADDRESS, and arguments as FORMAL:RANGE=VALUE.

    $ smal_dump expansions macros.a
    1 MACRO at +0
    8 MACRO at +0
    16 COMMON at +0
    17 at +0
    18 FILL at +0, stores 1@+0 1@+1, expands FILL item:18:17[STAR] count:18:22[1+1]=2
    2<18 IF at +0
    3<18 B at +0, stores 1@+0
    4<18 FILL at +1, stores 1@+1, expands FILL item:18:17[STAR] count:=1
    2<4<18 IF at +1
    3<4<18 B at +1, stores 1@+1
    4<4<18 FILL at +2, expands FILL item:18:17[STAR] count:=0
    2<4<4<18 IF at +2
    5<4<18 ENDIF at +2
    5<18 ENDIF at +2
    19 ASIDE at +2, stores 2@POOL+0 4@+2, expands ASIDE text:19:17[("hi")]
    9<19 at +2
    10<19 at +2
    11<19 ASCII at POOL+0, stores 2@POOL+0
    12<19 at POOL+2
    13<19 W at +2, stores 4@+2
    21 B at +5, stores 1@+5
    $ smal_dump owners macros.a
    +0: 3<18
    +1: 3<4<18
    +2: 13<19
    +3: 13<19
    +4: 13<19
    +5: 21
    +6: none
    +7: none

A name that is passed as text is used on the line of the body, but written in the call.

    $ smal_dump at macros.a 18 17
    18:17[STAR] uses symbol STAR = 42, line 3<18, operand 1, from 17:1[STAR]
    18:17[STAR] uses symbol STAR = 42, line 3<4<18, operand 1, from 17:1[STAR]
    $ smal_dump mentions macros.a
    1:9[MACRO] uses directive MACRO, line 1
    1:17[FILL] defines macro FILL, line 1, operand 1
    1:22[item] defines formal item, line 1, operand 1
    1:28[count] defines formal count, line 1, operand 2
    2:17[count] uses formal count, line 1, from 1:28[count]
    3:17[item] uses formal item, line 1, from 1:22[item]
    4:18[item] uses formal item, line 1, from 1:22[item]
    4:23[count] uses formal count, line 1, from 1:28[count]
    8:9[MACRO] uses directive MACRO, line 8
    8:17[ASIDE] defines macro ASIDE, line 8, operand 1
    8:24[text] defines formal text, line 8, operand 1
    11:17[text] uses formal text, line 8, from 8:24[text]
    16:9[COMMON] uses directive COMMON, line 16
    16:17[POOL] defines common POOL = POOL+0, line 16, operand 1
    17:1[STAR] defines constant STAR = 42, line 17
    18:9[FILL] uses macro FILL, line 18, from 1:17[FILL]
    2:11[IF] uses directive IF, line 2<18
    3:13[B] uses directive B, line 3<18
    18:17[STAR] uses symbol STAR = 42, line 3<18, operand 1, from 17:1[STAR]
    4:13[FILL] uses macro FILL, line 4<18, from 1:17[FILL]
    2:11[IF] uses directive IF, line 2<4<18
    3:13[B] uses directive B, line 3<4<18
    18:17[STAR] uses symbol STAR = 42, line 3<4<18, operand 1, from 17:1[STAR]
    4:13[FILL] uses macro FILL, line 4<4<18, from 1:17[FILL]
    2:11[IF] uses directive IF, line 2<4<4<18
    5:11[ENDIF] uses directive ENDIF, line 5<4<18
    5:11[ENDIF] uses directive ENDIF, line 5<18
    19:9[ASIDE] uses macro ASIDE, line 19, from 8:17[ASIDE]
    9:1[SAVED] defines constant SAVED = +2, line 9<19
    10:17[POOL] uses symbol POOL = POOL+0, line 10<19, operand 1, from 16:17[POOL]
    11:11[ASCII] uses directive ASCII, line 11<19
    12:17[SAVED] uses symbol SAVED = +2, line 12<19, operand 1, from 9:1[SAVED]
    13:11[W] uses directive W, line 13<19
    13:17[POOL] uses symbol POOL = POOL+0, line 13<19, operand 1, from 16:17[POOL]
    21:9[B] uses directive B, line 21
