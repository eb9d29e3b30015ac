; Leaves just the next generation on the display, however the game reads its keys.
;   sets  $has_changed, which is 0 if no generation was seen

source "start.spec"

; The game may be in the middle of an update, so it is stopped.
if $has_changed
    set $first_change = steps
    source "try-to-stop.spec"
    source "look.spec"

    ; A fault in stopping belongs to other cases.
    if !$has_stopped
        goto-step $first_change
    end

    ; If the watched cells changed after the space, it may have come one poll too late.
    if $has_stopped && $last_poll && ($view ^ $old_view) & 15
        goto-step $last_poll
        source "try-to-stop.spec"
    end
end
