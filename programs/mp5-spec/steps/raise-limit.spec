; Keeps the limit well ahead of the run.  So a slow program has as long as it needs for a long
; case, and yet one that hangs is soon given up.

if steps < 10000000
    limit 100M
    set $raise_limit_at = 10000000
else
    if steps < 200000000
        limit 400M
        set $raise_limit_at = 200000000
    else
        limit 4000M
        set $raise_limit_at = #7FFFFFFF
    end
end
