; Types a space, and waits for the game to stop.  It may first finish a generation, and a pause.
;   sets  $has_stopped
;
; It has stopped when it waits in KBGETC.  An editor that polls for itself gives no such sign,
; so it must show a cursor, and is given the time for two generations.

set $key = ' '
source "send.spec"
set $has_stopped = $is_at_rest
while !$has_stopped && steps - $since < $patience + 2*$pace
    source "advance.spec"
    set $has_stopped = $is_at_rest || (steps - $since > 2*$pace && count($dead) + count($live) == 24*80 - 1)
end
set $has_stopped = $has_stopped && !$has_ended
