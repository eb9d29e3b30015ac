PUTAT still finds the second row.

    $ hawk run --max-steps 100k --display 5x40 calls_times.a times.a

      t
