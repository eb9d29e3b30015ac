The second command would pass for prose.

    $ true

  $ false
