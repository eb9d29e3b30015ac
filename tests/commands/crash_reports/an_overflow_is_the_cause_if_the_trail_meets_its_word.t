The finding is at the first line to stray, and the bad value went through the same word by another line.

    $ hawk run spills.a 2>&1 >/dev/null | grep -E 'replay|Apart|error'
    spills.a:14:9: error: bus trap: a jump to #07000000, where no code can be
    A replay with the checks on found what led there:
    spills.a:11:9: error: this stores at offset 4 of QUEUE, a COMMON block of 4 bytes; check the index, or make the block larger [common-overflow]

    $ hawk run unended.a 2>&1 >/dev/null | grep -E 'replay|Apart|error'
    unended.a:11:9: error: bus trap: a load from #00656E6C, where there is no memory
    A replay with the checks on found what led there:
    unended.a:8:9: error: this loads at offset 8 of the table TABLE, which is past its end; check the index, and that the table has the 0 that this looks for [table-overflow]
