; Types $key, and runs to the first poll after the program has taken it.

type ($key)
set $since = steps
source "advance.spec"
while M[#FF100004] & 1 && !$has_ended && steps - $since < $patience
    source "advance.spec"
end
