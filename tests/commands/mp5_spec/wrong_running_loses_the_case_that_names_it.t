A game must run by itself.

    $ sh grade.sh wrong/waits_for_a_key.sed wrong/waits_at_the_status.sed
    waits_for_a_key: 85/100
      once started, it runs by itself, without waiting for a key (0/10)
        A blinker should keep turning, with no key typed. Test the keyboard's status, and read a key only if one is ready.
      a glider travels across the board (0/5)
        The game should keep running, with no key typed, but the display stopped changing.
    waits_at_the_status: 85/100
      once started, it runs by itself, without waiting for a key (0/10)
        A blinker should keep turning, with no key typed. Test the keyboard's status, and read a key only if one is ready.
      a glider travels across the board (0/5)
        The game should keep running, with no key typed, but the display stopped changing.

Space must start it and stop it, any number of times.

    $ sh grade.sh wrong/starts_only_once.sed wrong/ends_after_a_stop.sed wrong/never_stops.sed
    starts_only_once: 85/100
      it can be started a second time, and again (0/5)
        Space should start the game each time that it is stopped, but no generation was shown.
      other keys are ignored while it runs (0/5)
        Space should start the game again, but no generation was shown.
      it stops only after a complete update of the display (0/5)
        Space should start the game each time that it is stopped, but no generation was shown.
    ends_after_a_stop: 75/100
      space stops it, and the program does not end (0/5)
        The program has ended. Space should only stop the game, and bring back the editor.
      it can be started a second time, and again (0/5)
        The program has ended. Space should only stop the game, and bring back the editor.
      other keys are ignored while it runs (0/5)
        The program has ended. Space should only stop the game, and bring back the editor.
      it stops only after a complete update of the display (0/5)
        The program has ended. Space should only stop the game, and bring back the editor.
      a glider travels across the board (0/5)
        The program has ended. Space should only stop the game, and bring back the editor.
    never_stops: 75/100
      space stops it, and the program does not end (0/5)
        Space should stop the game, and the cursor should then show.
      it can be started a second time, and again (0/5)
        Space should stop the game, and the cursor should then show.
      other keys are ignored while it runs (0/5)
        Space should stop the game, and the cursor should then show.
      it stops only after a complete update of the display (0/5)
        Space should stop the game, and the cursor should then show.
      a glider travels across the board (0/5)
        Space should stop the game, and the cursor should then show.
    $ sh grade.sh wrong/starts_running.sed >report; head -n 3 report
    starts_running: 0/100
      starts stopped, and shows a cursor (0/5)
        No cursor shows at the start. The game must start stopped, and show one.

Other keys must be ignored while it runs.

    $ sh grade.sh wrong/obeys_the_editor_while_running.sed wrong/any_key_stops.sed
    obeys_the_editor_while_running: 95/100
      other keys are ignored while it runs (0/5)
        h, k, u and m should not move the cursor while the game runs.
    any_key_stops: 95/100
      other keys are ignored while it runs (0/5)
        The game should run on after any key but space.
    $ sh grade.sh wrong/toggles_while_running.sed wrong/moves_while_running.sed
    toggles_while_running: 95/100
      other keys are ignored while it runs (0/5)
        j should not toggle a cell while the game runs.
    moves_while_running: 95/100
      other keys are ignored while it runs (0/5)
        h, k, u and m should not move the cursor while the game runs.

It must finish an update.  A game that does not is left with a damaged board, and so fails more.

    $ sh grade.sh wrong/stops_in_mid_update.sed wrong/stops_half_way_down.sed | grep -e 100 -e update
    stops_in_mid_update: 61/100
      it stops only after a complete update of the display (0/5)
        The three blinkers should be whole, and point the same way. If your rules are right, then the game stopped before the update was complete.
    stops_half_way_down: 85/100
      it stops only after a complete update of the display (0/5)
        The three blinkers should be whole, and point the same way. If your rules are right, then the game stopped before the update was complete.

It must go on for as long as no space is typed.

    $ sh grade.sh wrong/stops_after_12_generations.sed wrong/stops_after_100_generations.sed
    stops_after_12_generations: 85/100
      once started, it runs by itself, without waiting for a key (0/10)
        The game should run until a space is typed, but the blinker stopped turning in a long run.
      other keys are ignored while it runs (0/5)
        The game should run on after any key but space.
    stops_after_100_generations: 90/100
      once started, it runs by itself, without waiting for a key (0/10)
        The game should run until a space is typed, but the blinker stopped turning in a long run.
    $ sh grade.sh wrong/leaks_heap.sed wrong/leaks_stack.sed wrong/leaks_a_word.sed | grep -e 100 -e '^  once' -e 'The game'
    leaks_heap: 90/100
      once started, it runs by itself, without waiting for a key (0/10)
        The game should run until a space is typed, but the program ended in a long run. Does each generation use up stack or heap?
    leaks_stack: 90/100
      once started, it runs by itself, without waiting for a key (0/10)
        The game should run until a space is typed, but the program ended in a long run. Does each generation use up stack or heap?
    leaks_a_word: 90/100
      once started, it runs by itself, without waiting for a key (0/10)
        The game should run until a space is typed, but it keeps using up stack or heap, and so will run out.
    $ sh grade.sh wrong/enter_stops.sed wrong/a_digit_stops.sed
    enter_stops: 95/100
      other keys are ignored while it runs (0/5)
        The game should run on after any key but space.
    a_digit_stops: 95/100
      other keys are ignored while it runs (0/5)
        The game should run on after any key but space.
