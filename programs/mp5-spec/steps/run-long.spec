; Lets the game run with no key for 32 million steps, or a slow one for about 24 generations.
;   sets  $is_leaking, if it had less free memory after each half of that time than before it

limit 4000M
set $raise_limit_at = #7FFFFFFF
set $half = 12*$pace > 16000000 ? 12*$pace : 16000000

set $is_leaking = 1
repeat 2
    set $place = PC
    set $room = M[HEAPLOW] - R2
    set $since = steps
    while !$is_at_rest && steps - $since < $half
        source "advance.spec"
    end
    set $is_leaking = $is_leaking && PC == $place && M[HEAPLOW] - R2 <= $room - 256
end
