Its queue wraps round, and with no full stop it goes idle.

    $ cd "$ROOT/programs/examples"
    $ hawk run --max-steps 10M interrupt.a --type 'More keys than the queue has slots. Unread'
    Type, and end with a full stop.
    More keys than the queue has slots.
    $ hawk run --max-steps 10M interrupt.a --type 'Not yet'
    Type, and end with a full stop.
    Not yet
