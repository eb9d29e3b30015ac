; What text.a exports.

        EXT     GREETING
