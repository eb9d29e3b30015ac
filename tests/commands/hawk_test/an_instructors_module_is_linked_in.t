The spec names it from its own folder.

    $ hawk test course/spec getter
    getter: 1/1 points, 1 of 1 cases
      pass  spec (1/1)

It replaces a student's module of the same name.

    $ cp wrong_data.a getter/data.a
    $ hawk test course/spec getter
    getter: 1/1 points, 1 of 1 cases
      pass  spec (1/1)
