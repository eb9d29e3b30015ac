; Starts the game, and runs it until the display changes, as await-change.spec does.
;   sets  $pace, the steps which that took

source "look.spec"
set $old_view = $view
set $started = steps
set $patience = 30000000

set $key = ' '
source "send.spec"
source "await-change.spec"
set $pace = steps - $started
