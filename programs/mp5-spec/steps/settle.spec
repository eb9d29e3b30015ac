; Lets the editor deal with any key that is waiting, and finish drawing.
;
; `continue` runs until the program is idle, which one that counts its polls never is.  So unless
; the monitor or an interrupt does the waiting, the program is followed from poll to poll.

if $edits_by_kbgetc || M[#FF100004] & #80
    continue
    expect idle, "The program should be waiting for a key."
else
    set $quiet_polls = 0
    while $quiet_polls < 3
        if steps >= $raise_limit_at
            source "raise-limit.spec"
        end
        set $then = steps
        until poll
        expect steps > $then, "The program should be waiting for a key, but it has ended."
        set $quiet_polls = M[#FF100004] & 1 ? 0 : $quiet_polls + 1
    end
end
