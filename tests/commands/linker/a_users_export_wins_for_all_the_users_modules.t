The user exports SHOW, FREE, LIMIT and OWN as 1 to 4, and also FREE__SYSTEM, which the system would
have taken as its private name. The monitor, whose words are the first three, keeps its own.

    $ toy_link system uses_system_names.o exports_system_names.o
    words: 0 808 800 1 2 3 4
    there is no entry
