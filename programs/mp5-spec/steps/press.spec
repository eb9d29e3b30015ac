; Types $key to the editor $times times, and lets it deal with each before the next.

if steps >= $raise_limit_at
    source "raise-limit.spec"
end

; The first way does the same as the second, and grades a class sooner.
if $edits_by_kbgetc
    repeat $times
        type ($key)
        continue
    end
else
    repeat $times
        type ($key)
        source "settle.spec"
    end
end
