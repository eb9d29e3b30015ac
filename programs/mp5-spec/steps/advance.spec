; Runs the game on to a later look at the keyboard.  $since is when the present wait began.
;   sets  $has_ended; and $is_at_rest, if it has ended or is waiting for a key in the monitor
;
; Most games poll once in a generation, but one may poll all through a long pause.  So each
; advance also skips an eighth of the wait so far.  One that takes interrupts does only that.
; The low bit of M[#FF100004], the status, says that a key has come and has not been read.

if steps >= $raise_limit_at
    source "raise-limit.spec"
end

set $then = steps
if $takes_interrupts
    step (steps - $since) / 8 + 1000
else
    step (steps - $since) / 8 + 1
    until poll
end
set $has_ended = steps == $then || PC == 0
set $is_at_rest = $has_ended || (PC < #1000 && !$takes_interrupts && !(M[#FF100004] & 1))
