The script has the expectations, and prints nothing if they hold.

    $ sh switches.sh sign_extension.a sign-extension
    $ sh switches.sh number_as_register.a number-as-register
    $ sh switches.sh register_as_number.a register-as-number
    $ sh switches.sh unaligned_word.a unaligned-word
    $ sh switches.sh precedence.a precedence
    $ sh switches.sh stray_endif.a stray-endif
