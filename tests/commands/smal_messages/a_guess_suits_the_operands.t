Of the operations that are equally near, the one offered suits the operands.

    $ smal near_operations.a 2>&1 | sed -n 's/.*error: \(.*\) is not.*mean/\1/p'
    'LISS' 'LIS'?
    'LIT' 'LIST'?
    'LISR' 'LIS'?
    'EXTT' 'EXT'?
    'EXTA' 'EXTB'?
