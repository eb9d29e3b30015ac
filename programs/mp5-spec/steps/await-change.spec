; Lets the game run, with no key, to its first poll at which $view is no longer $old_view.
;   sets  $has_changed, which is 0 if the game waits for a key or takes too long
;         $last_poll, the step of the poll before that one, or 0 if there was none
;   needs $population, which is how many cells should stay live, or 0 if that is not known

set $last_poll = 0
set $since = steps
source "look.spec"
while $view == $old_view && !$is_at_rest && steps - $since < $patience
    set $last_poll = steps
    source "advance.spec"
    source "look.spec"
end
expect !$has_ended, "The program has ended, but the game should be running."
set $has_changed = $view != $old_view
if !$has_changed && $population
    expect count($live) == $population, "The pattern of this case has broken up. See the cases about the rules."
end
set $old_view = $view
